"""What reading a file gives: one text, with pages, clauses and sentences as spans of it."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from counsel.language import Language, Text, fold

Coverage = Literal["text", "ocr", "blank", "unread"]


@dataclass(frozen=True, slots=True)
class SourceFile:
    """A file as it was received. `origin` says where from: a path, or a path inside an archive or a mail."""

    name: str
    data: bytes
    origin: str
    is_unpacked: bool = field(default=False, compare=False)  # the files inside it are already beside it


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    start: int
    end: int
    coverage: Coverage


@dataclass(frozen=True, slots=True)
class Clause:
    """A numbered or headed stretch, up to the next one. `parent` indexes the clause that it sits under."""

    number: str | None
    heading: str
    start: int
    end: int
    parent: int | None


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence, list item or table row, without its clause number. `clause` indexes `Document.clauses`."""

    start: int
    end: int
    clause: int
    is_heading: bool = False


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that a careful reader should know about the file."""

    code: str
    message: Text
    page: int | None = None
    quote: str = ""


@dataclass(frozen=True, slots=True)
class DigitalSignature:
    signer: str
    altered: bool
    signer_verified: bool
    detail: Text


@dataclass(frozen=True)
class Document:
    """`text` has a paragraph or table row on each line. Hidden, deleted and commented words are not in it."""

    format: str
    text: str
    language: Language
    pages: tuple[Page, ...]
    clauses: tuple[Clause, ...]
    sentences: tuple[Sentence, ...]
    notices: tuple[Notice, ...] = ()
    hidden: tuple[str, ...] = ()
    signatures: tuple[DigitalSignature, ...] = ()
    insertions: tuple[tuple[int, int], ...] = ()  # pending tracked insertions; an empty span marks a deletion
    margins: tuple[str, ...] = ()  # running headers and footers, watermarks and stamps, once each
    comments: tuple[str, ...] = ()

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @property
    def unread_pages(self) -> list[int]:
        return [page.number for page in self.pages if page.coverage == "unread"]

    def page_at(self, offset: int) -> Page:
        return self.pages[max(0, bisect_right(self.pages, offset, key=lambda page: page.start) - 1)]

    def clause_at(self, offset: int) -> Clause:
        return self.clauses[max(0, bisect_right(self.clauses, offset, key=lambda clause: clause.start) - 1)]

    def sentence_index(self, offset: int) -> int:
        return max(0, bisect_right(self.sentences, offset, key=lambda sentence: sentence.start) - 1)

    def lineage(self, clause: Clause) -> list[Clause]:
        """The clause and those above it, innermost first."""
        line = [clause]
        while (parent := line[-1].parent) is not None:
            line.append(self.clauses[parent])
        return line
