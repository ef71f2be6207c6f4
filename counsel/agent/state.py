"""What is known about a review at one moment. Only `folding.py` changes it."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import TYPE_CHECKING, Literal

from counsel.agent import events as e
from counsel.agent.records import Choice, DeliveryResult, Exit, Finding, Limits, Message, Request
from counsel.dossier.model import Deal, Kind, Standing, Status
from counsel.language import Text
from counsel.playbook import Playbook
from counsel.terms.model import Value

if TYPE_CHECKING:
    from counsel.agent.matters import Item

FromPaper = (
    e.ValidityChecked
    | e.ReferencesFound
    | e.AnnexSought
    | e.GapRecorded
    | e.DossierScanned
    | e.DealRead
    | e.SideRead
    | e.Surveyed
)
RequestState = Literal["open", "answered", "approved", "rejected", "lapsed"]


@dataclass
class File:
    added: e.FileAdded
    read: e.FileRead | None = None
    unreadable: Text | None = None
    standing: Standing | None = None

    @property
    def name(self) -> str:
        return self.added.file

    @property
    def applicable(self) -> bool:
        return self.status == "applicable"

    @property
    def unread_pages(self) -> tuple[int, ...]:
        return self.read.unread_pages if self.read else ()

    @property
    def status(self) -> Status | None:
        return self.standing.status if self.standing else "unreadable" if self.unreadable else None


@dataclass
class Ticket:
    """A request and what became of it. `role` is who holds it now."""

    request: Request
    role: str
    state: RequestState = "open"
    response: e.Answered | e.Decided | None = None
    passed_on: e.PassedOn | None = None
    lapse: Text | None = None
    withdrawn: e.Withdrawn | None = None

    @property
    def passes_on(self) -> datetime | None:
        """When it will go to another role, if it still can."""
        request = self.request
        return request.due if request.overdue_to not in (None, self.role) and self.state == "open" else None


@dataclass
class Change:
    """A change of fact, and whether it came to count. Requests about it carry its `binding`."""

    event: e.FactChanged
    binding: str
    is_applied: bool = False


@dataclass
class Delivery:
    """`attempts` counts the whole life of the message; `failures`, the present run."""

    message: Message
    at: datetime
    result: DeliveryResult = "unknown"
    detail: Text | None = None
    attempts: int = 0
    failures: int = 0
    is_final: bool = False

    @property
    def may_be_retried(self) -> bool:
        return self.result == "failed" and not self.is_final


@dataclass(frozen=True)
class Redline:
    """`findings` are those that its asks were made on."""

    issued: e.RedlineIssued
    round: int
    findings: dict[str, Finding]


@dataclass
class Usage:
    """`cost` is what is known to have been spent. `unpriced` calls went to a model with no known price."""

    steps: int = 0
    seconds: float = 0
    calls: int = 0
    tokens: int = 0
    cached_tokens: int = 0
    cost: float = 0
    unpriced: int = 0


@dataclass
class Pace:
    """What the brakes watch. It starts afresh with each run."""

    progressed: bool = False
    idle: int = 0
    repeats: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)


@dataclass
class State:
    opened: e.Opened
    facts: dict[str, Value]
    given_facts: set[str] = field(default_factory=set)
    changes: list[Change] = field(default_factory=list)
    proposed: dict[str, Change] = field(default_factory=dict)  # by fact: its latest change, while that does not count
    repositories: tuple[str, ...] = ()
    vendor_contact: str | None = None
    model: str | None = None
    limits: Limits = field(default_factory=Limits)
    start: date | None = None
    company: str | None = None
    marked: e.Marked | None = None
    moves: list[e.PlaybookChanged] = field(default_factory=list)

    round: int = 1
    files: dict[str, File] = field(default_factory=dict)
    removed: dict[str, tuple[File, e.FileRemoved]] = field(default_factory=dict)
    validity: e.ValidityChecked | None = None
    comparisons: dict[str, e.VersionsCompared] = field(default_factory=dict)  # by the older file
    references: e.ReferencesFound | None = None
    annexes: dict[Kind, e.AnnexSought] = field(default_factory=dict)
    searches: set[e.RepositorySearched] = field(default_factory=set)
    discarded: list[e.FileDiscarded] = field(default_factory=list)
    gaps: dict[Kind, e.GapRecorded] = field(default_factory=dict)
    letters: dict[Kind, Message] = field(default_factory=dict)
    askings: Counter[str] = field(default_factory=Counter)  # by kind: how often its letter was put up again
    waivers: dict[str, e.Waived] = field(default_factory=dict)  # by binding

    findings: dict[str, Finding] = field(default_factory=dict)
    bases: dict[str, str] = field(default_factory=dict)  # by rule, for the findings that have not been reopened
    rounds: dict[int, dict[str, Finding]] = field(default_factory=dict)  # the findings as each earlier round ended
    corrections: dict[str, list[e.Corrected]] = field(default_factory=dict)
    abstentions: dict[str, Text] = field(default_factory=dict)
    scan: e.DossierScanned | None = None
    deal: e.DealRead | None = None
    side: e.SideRead | None = None
    dates: e.DatesWorkedOut | None = None

    tickets: dict[str, Ticket] = field(default_factory=dict)
    bound: dict[str, list[Ticket]] = field(default_factory=dict)  # the same tickets, by binding
    asked_on: dict[str, Finding] = field(default_factory=dict)  # by request: the finding as it was put
    deliveries: dict[str, Delivery] = field(default_factory=dict)

    choices: list[e.Chose] = field(default_factory=list)
    redlines: list[Redline] = field(default_factory=list)
    cover: Message | None = None  # the last redline's letter, until the choices or the files change

    steps: list[e.StepTaken] = field(default_factory=list)
    calls: list[tuple[int, e.ModelCalled]] = field(default_factory=list)  # with their step's number, or 0
    model_notes: list[e.ModelNoted] = field(default_factory=list)
    model_dropped: bool = False
    trials: list[e.ModelTried] = field(default_factory=list)
    survey: e.Surveyed | None = None
    raised: dict[str, e.MatterRaised] = field(default_factory=dict)  # by the subject of their requests
    questions: list[e.Questioned] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    pace: Pace = field(default_factory=Pace)
    news: list[e.Input] = field(default_factory=list)  # what people did since the last step
    inputs: int = 0
    runs: int = 0
    stopped: e.Stopped | None = None  # None while there may be work to do

    # Where each deviation stands, by rule. `matters.py` fills it, and `folding.py` drops what an event outdates.
    docketed: "dict[str, Item]" = field(default_factory=dict, compare=False, repr=False)

    paper_edition: int = 0
    fact_edition: int = 0

    @property
    def id(self) -> str:
        return self.opened.review

    @property
    def playbook(self) -> Playbook:
        """With the positions for this deal."""
        return self.adopted.playbook.under(self.facts)

    @property
    def adopted(self) -> e.Opened | e.PlaybookChanged:
        """The event that brought the playbook in force."""
        return self.moves[-1] if self.moves else self.opened

    def edition_of(self, rule: str) -> str:
        """The digest of the playbook in which the rule last changed."""
        return next((one for one in reversed(self.moves) if rule in one.changed), self.opened).playbook_sha256

    @property
    def raised_in_force(self) -> dict[str, e.MatterRaised]:
        """What a model raised about files that still count."""
        files = {name for name, file in self.files.items() if file.applicable} if self.raised else set()
        return {subject: one for subject, one in self.raised.items() if one.evidence.file in files}

    def question_on(self, fact: str) -> Text:
        """Also for a fact that only an earlier playbook had."""
        deals = [*(move.playbook.deal for move in reversed(self.moves)), self.opened.playbook.deal]
        return next(deal[fact].in_both("question") for deal in deals if fact in deal)

    @property
    def exit(self) -> Exit | None:
        return self.stopped.exit if self.stopped else None

    @property
    def vendor(self) -> str | None:
        """Under an NDA it is the other party, once it is known which of the two we are."""
        if not self.side:
            return self.validity.vendor if self.validity else None
        roles = dict(self.side.parties)
        ours = "us" if "us" in roles.values() else self.facts.get(self.side.fact, "")
        others = [name for name, role in roles.items() if role != ours]
        return others[0] if len(others) == 1 else None

    @property
    def title(self) -> str:
        read = self.deal.deal if self.deal else Deal()
        both = " · ".join(name for name, _ in self.side.parties) if self.side else None
        named = self.vendor or both or (read.vendor.words if read.vendor else read.title)
        return self.opened.title or named or next(iter(self.files), self.id)

    @property
    def yearly_value(self) -> tuple[float, str | None] | None:
        """With its currency: what a person said that we pay in a year, or else what the paper says."""
        for name, fact in self.playbook.deal.items():
            if fact.from_paper == "yearly_value" and name in self.given_facts:
                return float(self.facts[name]), fact.currency
        deal = self.deal.deal if self.deal else Deal()
        return (deal.yearly_value, deal.price.currency) if deal.price and deal.yearly_value else None

    @property
    def all_files(self) -> dict[str, File]:
        """With those that were taken out. They keep their names, because the record still cites them."""
        return self.files | {name: file for name, (file, _) in self.removed.items()}

    @property
    def open_tickets(self) -> list[Ticket]:
        return [ticket for ticket in self.tickets.values() if ticket.state == "open"]

    @property
    def paper_basis(self) -> str:
        """Changes whenever a file joins, leaves or is read."""
        return str(self.paper_edition)

    @property
    def basis(self) -> str:
        """Changes with the files or the deal facts."""
        return f"{self.paper_edition}.{self.fact_edition}"

    def is_current(self, result: FromPaper | None) -> bool:
        """Whether there is such a result, worked out from the files as they are now."""
        return result is not None and result.basis == self.paper_basis

    def facts_with(self, name: str, value: Value | None) -> dict[str, Value]:
        """A fact with no value goes back to what the paper tells, to the playbook's default, or to being unknown."""
        others = {fact: given for fact, given in self.facts.items() if fact != name}
        read = {self.side.fact: self.side.side} if self.side and self.side.side else {}
        return self.playbook.defaults | read | others | ({} if value is None else {name: value})

    def choice(self, rule: str) -> Choice:
        return next((one.choice for one in reversed(self.choices) if one.rule == rule), Choice())

    def is_superseded(self, file: File) -> bool:
        """A duplicate shares the fate of its twin."""
        twin = file.standing.related if file.standing and file.status == "duplicate" else None
        return self.files.get(twin or "", file).status == "superseded"

    def basis_of(self, rule: str) -> str:
        """Also changes when a person corrects the rule's value."""
        return f"{self.basis}.{len(self.corrections.get(rule, ()))}"

    def current_findings(self) -> dict[str, Finding]:
        """By rule, those that are not out of date. Every step asks for them, so the usual basis is spelled once."""
        usual = f"{self.basis}.0"
        return {
            rule: self.findings[rule]
            for rule, basis in self.bases.items()
            if basis == (self.basis_of(rule) if rule in self.corrections else usual)
        }

    def finding(self, rule: str) -> Finding | None:
        """The rule's finding, unless it is out of date."""
        return self.findings[rule] if self.bases.get(rule) == self.basis_of(rule) else None
