"""Ways to walk a document: by line, by clause with all that sits under it, by list."""

from collections.abc import Iterator

from counsel.documents import Document
from counsel.dossier.model import Part

Span = tuple[int, int]


def lines(document: Document, start: int = 0, end: int | None = None) -> Iterator[Span]:
    """The paragraphs that start in a stretch."""
    text = document.text
    while start < min(len(text), len(text) if end is None else end):
        stop = line_end(document, start)
        yield start, stop
        start = stop + 1


def line_start(document: Document, offset: int) -> int:
    return document.text.rfind("\n", 0, offset) + 1


def line_end(document: Document, offset: int) -> int:
    end = document.text.find("\n", offset)
    return end if end >= 0 else len(document.text)


def section(document: Document, index: int) -> Span:
    """A clause with its sub-clauses, from its first word."""
    clauses, last = document.clauses, index
    while last + 1 < len(clauses) and (parent := clauses[last + 1].parent) is not None and parent >= index:
        last += 1
    return first_word(document, clauses[index].start), clauses[last].end


def first_word(document: Document, offset: int) -> int:
    """Skips a clause's number, which belongs to no sentence."""
    index = document.sentence_index(offset)
    if document.sentences[index].end <= offset and index + 1 < len(document.sentences):
        index += 1
    return max(offset, document.sentences[index].start)


def with_list(document: Document, end: int) -> int:
    """Where a sentence really ends, if it stops at a colon and goes on as a list."""
    text = document.text
    if text[end - 1 : end] != ":":
        return end
    opener = document.clause_at(end - 1)
    for start, stop in lines(document, end + 1, end + 3000):
        is_first = text[end - 1] == ":"
        clause = document.clause_at(start)
        is_item = text[start : start + 1] == "•" or (
            clause.start == start and clause.number and opener in document.lineage(clause)
        )
        if not (is_first or is_item or text[end - 1] != "."):
            break
        end = stop
    return end


def title_start(document: Document, part: Part) -> int:
    """Where a part really begins, below any menu or warning. Its title may be only in the running header."""
    return max(part.start, document.text.find(part.title, part.start, min(part.end, part.start + 12_000)))


def is_under_colon(document: Document, offset: int) -> bool:
    """Whether a line is an item of a list that a sentence opens, and not a heading or an entry in a menu."""
    start = line_start(document, offset)
    for _ in range(12):
        previous = line_start(document, max(0, start - 1))
        if document.text[start - 2 : start] == ":\n":
            return True
        if start == 0 or start - previous > 200 or document.text[start - 2] == ".":
            break
        start = previous
    return False
