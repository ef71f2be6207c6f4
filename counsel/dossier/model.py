"""The words in which Counsel speaks of a dossier. Those stored in a review's log may only gain optional fields."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from counsel.analysis import Analysis
from counsel.documents.model import Document
from counsel.language import Text
from counsel.memo import remembered

Kind = Literal["master", "dpa", "sla", "security", "order_form", "amendment", "other"]
Status = Literal["applicable", "draft", "expired", "superseded", "foreign", "duplicate", "unreadable"]


@dataclass(frozen=True, slots=True)
class Evidence:
    """Whole sentences of one file, exactly as `Document.text[start:end]` has them."""

    file: str
    clause: str | None
    page: int | None
    quote: str
    start: int = 0
    end: int = 0
    ocr: bool = False


@dataclass(frozen=True, slots=True)
class Check:
    """One test of a document. A `blocker` needs a person before sign-off; a `hazard` stops the review."""

    code: str
    level: Literal["passed", "note", "blocker", "hazard"]
    message: Text
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    """Whether a file counts, and why. `related` is the file that supersedes it or that it duplicates."""

    status: Status
    reason: Text
    checks: tuple[Check, ...] = ()
    related: str | None = None


@dataclass(frozen=True, slots=True)
class Reference:
    """The paper counts on a document of this kind. With a `url`, it only links to it."""

    kind: Kind
    evidence: Evidence
    url: str | None = None


@dataclass(frozen=True, slots=True)
class KeyDate:
    """`day` is `None` when the paper does not settle it; `basis` says how it was worked out, or why not."""

    name: Literal["effective", "expiry", "renewal", "notice_deadline"]
    day: date | None
    basis: Text
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    """A passage that differs between two versions of a document."""

    clause: str | None
    before: str
    after: str
    tracked: bool


@dataclass(frozen=True, slots=True)
class Ruling:
    """Which of two passages wins, and the clause that says so, if one does."""

    winner: Evidence
    reason: Text
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True, slots=True)
class Part:
    """A stretch of a file that is a document in its own right. A file's parts cover it, in order.

    An annex has a `label` such as "exhibit b". One of no kind of its own takes that of the document it belongs to.
    """

    kind: Kind
    title: str
    start: int
    end: int
    label: str | None = None


@dataclass(frozen=True, eq=False)
class Paper:
    """A file that was read and identified. `file` is unique within a review; `round` says when it came.

    Paper that is not `contractual` (an invoice, a brochure, a covering letter) promises nothing.
    """

    file: str
    sha256: str
    document: Document
    kind: Kind
    title: str
    parts: tuple[Part, ...]
    vendor: str | None = None
    customer: str | None = None
    round: int = 1
    contractual: bool = True

    @remembered
    def analysis(self, vendor: str | None) -> Analysis:
        return Analysis(self.document, vendor, self.customer)

    def part_at(self, offset: int) -> Part:
        return next((part for part in self.parts if offset < part.end), self.parts[-1])

    def cite(self, start: int, end: int) -> Evidence:
        """Evidence for a span, widened to whole sentences."""
        document = self.document
        start = document.sentences[document.sentence_index(start)].start
        end = document.sentences[document.sentence_index(max(start, end - 1))].end
        numbers = (clause.number for clause in document.lineage(document.clause_at(start)))
        first, last = document.page_at(start), document.page_at(end - 1)
        return Evidence(
            file=self.file,
            clause=next((number for number in numbers if number), None),
            page=first.number if document.format == "pdf" else None,
            quote=document.text[start:end],
            start=start,
            end=end,
            ocr="ocr" in (first.coverage, last.coverage),
        )
