"""Turns an extract into a document: one clean text, with its marks replaced by offsets."""

import re
import unicodedata
from dataclasses import replace

from counsel.documents.extract import INSERTION_END, INSERTION_START, PAGE_BREAK, Block, Extract
from counsel.documents.model import Coverage, Document, Notice, Page
from counsel.documents.structure.marks import clear_of_figures
from counsel.documents.structure.segmentation import segment
from counsel.documents.vocabulary import language_of
from counsel.language import say

_MARK = re.compile(f"([{PAGE_BREAK}{INSERTION_START}{INSERTION_END}])")
_INVISIBLE = "\x00\x01\x04-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff"
_TAGS = re.compile("[\U000e0020-\U000e007e]+")
_ODD = re.compile(f"[{_INVISIBLE}ﬀ-ﬆ□◻⬜\U000e0000-\U000e007f\uf000-\uf0ff]")
_SPACES = re.compile(r"\s+")


def assemble(extract: Extract) -> Document:
    # Unicode's tag characters spell out text that no screen shows but a model reads.
    tags = [run for block in extract.blocks if not block.text.isascii() for run in _TAGS.findall(block.text)]
    extract.note("hidden_text", ["".join(chr(ord(tag) - 0xE0000) for tag in run) for run in tags if len(run) > 6])
    if extract.unread:  # the first page stands for them, so that they bar sign-off
        extract.note("unread_parts", extract.unread, 1)
        extract.cover(1, "unread")
    blocks, marks = _clean(extract.blocks)
    text = "\n".join(block.text for block in blocks)
    clauses, sentences = segment(blocks)
    pages = _pages([min(offset, len(text)) for mark, offset in marks if mark == PAGE_BREAK], text, extract.coverage)
    return Document(
        format=extract.format,
        text=text,
        language=language_of(text),
        pages=pages,
        clauses=clauses,
        sentences=sentences,
        notices=(*extract.notices, *_coverage_notices(pages)),
        hidden=tuple(extract.hidden),
        signatures=tuple(extract.signatures),
        insertions=_insertions(marks, len(text)),
        margins=tuple(dict.fromkeys(extract.margins)),
        comments=tuple(extract.comments),
    )


def _clean(blocks: list[Block]) -> tuple[list[Block], list[tuple[str, int]]]:
    """The blocks that have text, singly spaced, and where each mark falls once they are joined."""
    kept, marks, offset = [], [], 0
    for block in blocks:
        plain = unicodedata.normalize("NFC", _ODD.sub(_plain, block.text))
        line, found = _take_marks(clear_of_figures(plain.replace("\n", " ")))
        marks += [(mark, offset + position) for mark, position in found]
        if line:
            kept.append(replace(block, text=line))
            offset += len(line) + 1
    return kept, marks


def _plain(match: re.Match[str]) -> str:
    character = match[0]
    if "\uf000" <= character <= "\uf0ff":  # where symbol fonts keep their bullets
        return "•"
    if character in "□◻⬜":
        return "☐"
    return unicodedata.normalize("NFKC", character) if "ﬀ" <= character <= "ﬆ" else ""


def _take_marks(text: str) -> tuple[str, list[tuple[str, int]]]:
    if not _MARK.search(text):
        return " ".join(text.split()), []
    line, found = "", []
    for position, piece in enumerate(_MARK.split(text)):
        if position % 2:
            found.append((piece, len(line)))
        else:
            piece = _SPACES.sub(" ", piece)
            line += piece.lstrip() if not line or line.endswith(" ") else piece
    line = line.rstrip()
    return line, [(mark, min(position, len(line))) for mark, position in found]


def _pages(breaks: list[int], text: str, coverage: list[Coverage]) -> tuple[Page, ...]:
    spans = list(zip([0, *breaks], [*breaks, len(text)], strict=True))
    coverage = coverage or ["text" if end > start else "blank" for start, end in spans]
    return tuple(
        Page(number, start, end, state)
        for number, ((start, end), state) in enumerate(zip(spans, coverage, strict=True), 1)
    )


def _insertions(marks: list[tuple[str, int]], length: int) -> tuple[tuple[int, int], ...]:
    starts = [min(offset, length) for mark, offset in marks if mark == INSERTION_START]
    ends = [min(offset, length) for mark, offset in marks if mark == INSERTION_END]
    return tuple(zip(starts, ends, strict=False))


def _coverage_notices(pages: tuple[Page, ...]) -> list[Notice]:
    notices = []
    for code, state in (("unread_pages", "unread"), ("ocr", "ocr")):
        if numbers := [page.number for page in pages if page.coverage == state]:
            message = say(f"documents.notice.{code}", count=len(numbers), pages=_ranges(numbers))
            notices.append(Notice(code, message, numbers[0]))
    return notices


def _ranges(numbers: list[int]) -> str:
    """Such as "2, 5–9"."""
    present = set(numbers)
    firsts = [number for number in numbers if number - 1 not in present]
    lasts = [number for number in numbers if number + 1 not in present]
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True))
