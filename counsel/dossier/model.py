"""The words in which Counsel speaks of a dossier. Those stored in a review's log may only gain optional fields."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from counsel.analysis import Analysis
from counsel.documents.model import Document
from counsel.language import Text
from counsel.language.dates import shift
from counsel.language.quantities import Quantity, tidy
from counsel.memo import remembered

Kind = Literal["master", "dpa", "sla", "security", "order_form", "amendment", "other"]
Status = Literal["applicable", "draft", "expired", "superseded", "foreign", "duplicate", "unreadable"]
Charged = Literal["month", "quarter", "year", "term", "once"]

_DAY = timedelta(1)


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
    """The paper counts on a document of this kind. With a `url`, it only links to it.

    `name` is a schedule's label, and `rules` are those whose answer the paper leaves to the document.
    """

    kind: Kind
    evidence: Evidence
    url: str | None = None
    name: str | None = None
    rules: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class KeyDate:
    """`day` is `None` when the paper does not settle it; `basis` says how it was worked out, or why not."""

    name: Literal["effective", "expiry", "renewal", "notice_deadline"]
    day: date | None
    basis: Text
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True, slots=True)
class Renewal:
    """What the review found about renewal."""

    automatic: bool
    notice_days: int | None
    business_days: bool
    evidence: tuple[Evidence, ...]
    months: float | None = None


@dataclass(frozen=True, slots=True)
class Cycle:
    """How a contract's terms follow one another. Notice is due by the earliest day that any of `notices` gives."""

    first_end: date
    renews: bool = False
    period: Quantity | None = None
    notices: tuple[Quantity, ...] = ()

    def ends(self, as_of: date) -> list[date]:
        """The last day of the current term and of the next. Counting from the first keeps a 31st from drifting."""
        if not (self.renews and self.period):
            return [self.first_end]
        second, times = self.first_end + _DAY, 0
        while shift(second, self.period, times) <= as_of:
            times += 1
        return [shift(second, self.period, count) - _DAY for count in (times, times + 1)]

    def notice_for(self, end: date) -> date | None:
        return min((shift(end, period, -1) for period in self.notices if self.renews), default=None)

    def next_exit(self, as_of: date) -> tuple[date, date | None]:
        """The first end of a term for which notice can still be given, with the last day to give it."""
        end = self.ends(as_of)[0]
        while self.period and (due := self.notice_for(end)) and due < as_of:
            end = self.ends(end + _DAY)[0]
        return end, self.notice_for(end)


@dataclass(frozen=True, slots=True)
class Quoted:
    """Some of the paper's own words, with the sentence that holds them."""

    words: str
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Price:
    """`currency` and `period` are `None` where the paper does not say which."""

    amount: float
    currency: str | None
    period: Charged | None
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Deal:
    """What was not found is `None`."""

    vendor: Quoted | None = None
    customer: Quoted | None = None
    subject: Quoted | None = None
    price: Price | None = None
    term_months: float | None = None
    term_evidence: tuple[Evidence, ...] = ()
    is_signed: bool = False
    title: str | None = None

    @property
    def yearly_value(self) -> float | None:
        """A sum that is paid once counts in full, and one for a longer term is spread over it."""
        if not (price := self.price):
            return None
        months = {"month": 1, "quarter": 3, "year": 12, "once": 12, "term": self.term_months}.get(price.period or "")
        if price.period is None and self.term_months == 12:
            months = 12
        return (
            tidy(round(price.amount * 12 / (max(months, 12) if price.period == "term" else months), 2))
            if months
            else None
        )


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
