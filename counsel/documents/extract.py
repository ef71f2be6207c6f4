"""What each format's reader hands on: blocks of text in reading order, before clauses and sentences are found."""

import re
from dataclasses import dataclass, field

from counsel.documents.model import Coverage, DigitalSignature, Notice
from counsel.documents.vocabulary import words
from counsel.language import fold, say

# Marks inside a block's text. They move with the words as lines are joined, and become offsets at the end.
PAGE_BREAK = "\f"
INSERTION_START = "\x02"
INSERTION_END = "\x03"

CELL_SEPARATOR = " | "
_QUOTE_LENGTH = 300
_NOTE_NUMBERS = re.compile(r"[(\[]?\d{1,3}(?:[,–-] ?\d{1,3})*[)\]]?")


@dataclass(slots=True)
class Block:
    """A paragraph, list item or table row. `level` is a heading's rank where the format states one, from 1."""

    text: str
    level: int = 0
    is_row: bool = False
    is_bold: bool = False
    is_aside: bool = False  # a footnote or a footer, which belongs to no numbered clause


@dataclass(slots=True)
class Extract:
    format: str
    blocks: list[Block]
    coverage: list[Coverage] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    signatures: list[DigitalSignature] = field(default_factory=list)
    margins: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    attached: list[str] = field(default_factory=list)  # the names of the files inside it
    unread: list[str] = field(default_factory=list)  # the names of parts that could not be read

    def note(self, code: str, passages: list[str], page: int | None = None, *, is_quoted: bool = True) -> None:
        """Adds one notice that quotes the passages, if there are any."""
        passages = [" ".join(passage.split()) for passage in passages if passage.strip()]
        if not passages:
            return
        message = say(f"documents.notice.{code}", count=len(passages), names=", ".join(passages))
        self.notices.append(Notice(code, message, page, " … ".join(passages)[:_QUOTE_LENGTH] if is_quoted else ""))
        if code == "hidden_text":
            self.hidden += passages
        elif code == "comments":
            self.comments += passages

    def cover(self, page: int, coverage: Coverage) -> None:
        """Says how something on a page was read. Whatever is unread leaves the page unread."""
        self.coverage = self.coverage or ["text"] * (1 + sum(block.text.count(PAGE_BREAK) for block in self.blocks))
        if self.coverage[page - 1] != "unread":
            self.coverage[page - 1] = coverage

    def absorb(self, inner: "Extract") -> list[Block]:
        """Takes over the account of a part that is read in place, and gives its blocks."""
        self.notices += inner.notices
        self.hidden += inner.hidden
        self.comments += inner.comments
        self.unread += inner.unread + inner.attached
        return inner.blocks

    def add_margins(self, lines: list[str]) -> None:
        """Keeps headers and footers out of the text, except that one which states something is read once."""
        lines = list(dict.fromkeys(lines))
        self.margins += lines
        self.blocks += [Block(line, is_aside=True) for line in lines if states_something(line)]


def states_something(line: str) -> bool:
    return line.count(" ") > 5 and not words("verbs").isdisjoint(fold(line).split())


def raised(text: str) -> str:
    """Raised figures are a footnote's mark, and must not run into the figure before them."""
    return f"[{text.strip().strip('()[]')}]" if _NOTE_NUMBERS.fullmatch(text.strip()) else text


def link_suffix(text: str, address: str) -> str:
    """The address to put after a link's words, since an annex may be given by its link alone."""
    shown, target = (part.strip().rstrip("/").rpartition("//")[2] for part in (text, address))
    return f" ({address})" if address.startswith(("http://", "https://", "/")) and shown and shown != target else ""


def table_row(cells: list[list[Block]]) -> list[Block]:
    """A row as one block. A row that only lays out running text, or has a single cell, keeps its paragraphs."""
    filled = [cell for cell in cells if cell]
    blocks = [block for cell in filled for block in cell]
    if len(filled) < 2 or len(blocks) > 40:
        return blocks
    return [Block(CELL_SEPARATOR.join(_run_together(cell) for cell in filled), is_row=True)]


def _run_together(cell: list[Block]) -> str:
    return " ".join(block.text for block in cell)
