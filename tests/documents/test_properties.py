"""Whatever comes in, reading gives a consistent document or a clear refusal."""

from contextlib import suppress
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from counsel import documents
from tests.support.files import deleted, docx, inserted, paragraph, pdf, run, source, table

TOKENS = [
    "1.", "2.1", "(a)", "(i)", "(ii)", "I.", "Section 4", "Exhibit A", "PRIMERA.-", "•", "7", "Fees", "the", "shall",
    "Inc.", "pay.", "TERM", ":", ";", "|", "-", "and", "____", "Page 2 of 3", "“Data”",
]  # fmt: skip
words = st.lists(st.sampled_from(TOKENS), min_size=1, max_size=8).map(" ".join)
texts = st.lists(words | st.sampled_from(["\n", "\n\n", "\f"]) | st.text(max_size=4), max_size=25).map("".join)


def assert_consistent(document):
    text = document.text
    assert not {"\f", "\x02", "\x03"} & set(text)
    assert (document.pages[0].start, document.pages[-1].end) == (0, len(text))
    assert all(one.end == other.start for one, other in pairwise(document.pages))
    assert all(one.end <= other.start for one, other in pairwise(document.sentences))
    assert all(0 <= start <= end <= len(text) for start, end in document.insertions)
    assert all(clause.parent is None or clause.parent < n for n, clause in enumerate(document.clauses))
    for sentence in document.sentences:
        clause = document.clauses[sentence.clause]
        assert clause.start <= sentence.start < sentence.end <= clause.end
        assert "\n" not in text[sentence.start : sentence.end]


@given(texts)
def test_any_text_is_consistent(text):
    assert_consistent(documents.from_text(text))


@given(st.lists(words, max_size=12))
def test_plain_text_loses_nothing_but_white_space(lines):
    assert documents.from_text("\n".join(lines)).text.replace("\n", "").replace(" ", "") == "".join(lines).replace(
        " ", ""
    )


@given(
    st.lists(texts | st.sampled_from(["<ol>", "<li>", "</p>", "<table><tr><td>", "<h2>", "# ", "**", "<s>"])),
    st.sampled_from(["a.html", "a.md"]),
)
def test_any_markup_is_consistent(pieces, name):
    assert_consistent(documents.read(source(name, "<p>Fees</p>" + "".join(pieces).replace("\0", ""))))


runs = st.builds(lambda make, text: make(text), st.sampled_from([run, inserted, deleted]), words)
paragraphs = st.lists(runs | st.just('<w:r><w:br w:type="page"/></w:r>'), max_size=4).map(lambda each: paragraph(*each))


@given(st.lists(paragraphs | st.lists(paragraphs, min_size=1, max_size=3).map(table), max_size=6))
def test_any_word_file_is_consistent(body):
    assert_consistent(documents.read(source("a", docx(*body))))


@given(st.lists(st.tuples(st.integers(20, 400), st.integers(20, 120), words), max_size=20))
def test_any_arrangement_of_words_on_a_page_is_read(placed):
    document = documents.read(source("a", pdf(lambda canvas: [canvas.drawString(x, 6 * y, t) for x, y, t in placed])))
    assert_consistent(document)


ORIGINAL = pdf("1. Fees. Invoices are due within 45 days.", "2. Term. One year.", pageCompression=0)


@given(st.lists(st.tuples(st.integers(9, len(ORIGINAL) - 1), st.integers(0, 255)), max_size=8))
def test_a_corrupted_pdf_is_read_or_refused(changes):
    data = bytearray(ORIGINAL)
    for position, byte in changes:
        data[position] = byte
    with suppress(documents.Unreadable):
        assert_consistent(documents.read(source("a", bytes(data))))
