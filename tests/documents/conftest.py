import pytest

from counsel import documents
from tests.support.files import source


@pytest.fixture
def read():
    """Reads bytes. The name says nothing unless a test gives one, since the format must come from the content."""
    return lambda data, name="paper": documents.read(source(name, data))


@pytest.fixture
def statements():
    return lambda document: [document.text[s.start : s.end] for s in document.sentences if not s.is_heading]


@pytest.fixture
def number_of():
    def number_of(document, words):
        clauses = document.lineage(document.clause_at(document.text.index(words)))
        return next((clause.number for clause in clauses if clause.number), None)

    return number_of


@pytest.fixture
def notices():
    return lambda document: {notice.code: notice for notice in document.notices}
