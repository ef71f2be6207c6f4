import pytest

from counsel.dossier import Change, compare
from tests.dossier.deal import ENGLISH
from tests.support.dossiers import paper_of

OLD = ENGLISH.write("master")
PAYMENT = "Client shall settle invoices in 60 days."


def revised(text, inserted=(), deleted_before=()):
    """A new version with tracked insertions of these words, and tracked deletions just before those."""
    plain = paper_of(text).document.text
    spans = [(plain.index(words), plain.index(words) + len(words)) for words in inserted]
    spans += [(plain.index(words),) * 2 for words in deleted_before]
    return paper_of(text, insertions=tuple(sorted(spans)))


def test_an_untracked_edit_is_found_with_its_clause():
    changes = compare(paper_of(OLD), revised(OLD.replace("60", "15")))
    assert changes == [Change("2.1", PAYMENT, PAYMENT.replace("60", "15"), tracked=False)]


@pytest.mark.parametrize(
    ("sentence", "marks", "tracked"),
    [
        ("Client shall settle invoices in 15 days.", {"inserted": ["15"]}, True),
        ("Client shall settle in 60 days.", {"deleted_before": ["in 60"]}, True),
        ("Client shall settle all invoices in 15 days.", {"inserted": ["15"]}, False),
        ("Client settle invoices in 15 days.", {"inserted": ["15"]}, False),
    ],
)
def test_a_tracked_edit_does_not_cover_for_an_untracked_one(sentence, marks, tracked):
    (change,) = compare(paper_of(OLD), revised(OLD.replace(PAYMENT, sentence), **marks))
    assert change.tracked is tracked


def test_added_and_removed_sentences_stand_apart_from_a_reworded_one():
    new = OLD.replace(PAYMENT, "Prices rise yearly. Client shall settle invoices in 30 days.")
    changes = compare(paper_of(OLD), revised(new.replace("1.1 Supplier hosts its archive software for Client.\n", "")))
    assert [(change.before[:8], change.after[:8]) for change in changes] == [
        ("Supplier", ""),
        ("", "Prices r"),
        ("Client s", "Client s"),
    ]


def test_renumbering_and_typography_are_no_change():
    new = OLD.replace("3. Law\n3.1", "4. LAW\n4.1").replace('"Client"', "“Client”")
    assert compare(paper_of(OLD), paper_of(new)) == []
