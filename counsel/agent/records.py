"""What a review's events speak of. These are stored, so they may only gain optional fields."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol, get_args

from counsel.dossier.model import Evidence
from counsel.language import Text
from counsel.playbook import FindingStatus, Severity
from counsel.terms.model import Reading, Value

Criterion = Literal["safety", "resources", "insufficient_evidence", "control", "objective"]
Outcome = Literal["do_not_sign", "incomplete", "needs_decision", "negotiate", "ready_for_signoff"]
RequestKind = Literal["information", "approval", "escalation"]
Topic = Literal["fact", "finding", "trigger", "check", "hazard", "letter", "delivery", "change"]
Verdict = Literal["approve", "reject"]
DeliveryResult = Literal["sent", "saved", "failed", "unknown"]
# `fallback_next` asks for the preferred position, and offers the fallback once the vendor has not given it.
Stance = Literal["preferred", "fallback", "fallback_next"]
Purpose = Literal["policy", "reader", "survey", "errand", "answer", "drafter"]  # of a call to a model
Fate = Literal["signed", "dropped", "open"]
Mark = Literal["routine", "correction", "discard", "request", "abstention", "effect", "stumble", "exit"]


@dataclass(frozen=True, slots=True)
class Person:
    """`verified` means that a sign-in vouched for the name. Otherwise the person declared it."""

    name: str
    role: str | None = None
    verified: bool = False


@dataclass(frozen=True, slots=True)
class Limits:
    """Totals for the whole life of a review. `None` leaves a limit as it was."""

    steps: int | None = None
    seconds: float | None = None
    calls: int | None = None
    tokens: int | None = None
    cost: float | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """One rule, judged.

    `binding` is a digest of the rule and of the clauses judged: a decision holds for as long as it stays the same.
    `consulted` says that a model has had its turn at the rule, whatever came of it.
    For silence that the playbook accepts, `home` gives the kinds of document in which the clause could be.
    While a `challenge` is due, or has a lead to follow, the finding neither passes nor goes to a person.
    `confidence` is the embedded reader's in a value. A model sets it to 0 for a pass that it wants to check.
    """

    rule: str
    term: str
    status: FindingStatus
    passes: bool
    severity: Severity
    title: Text
    says: Text
    positions: tuple[tuple[str, Text], ...]  # by tier, best first; a mapping would lose its order in the log
    reading: Reading
    binding: str
    consulted: bool = False
    home: tuple[str, ...] = ()
    challenge: Literal["due", "lead"] | None = None
    confidence: float | None = None


class Judged(Protocol):
    @property
    def status(self) -> FindingStatus: ...
    @property
    def passes(self) -> bool: ...
    @property
    def severity(self) -> Severity: ...


_STATUSES = ("prohibited", "walk_away", "outside", "conflict", "absent", "undetermined", "fallback", "preferred")


def gravity(finding: Judged) -> tuple[bool, bool, bool, int, int]:
    """Sorts findings worst first, wherever they are listed. Exports are verified in this order, so it is fixed."""
    status, severity = finding.status, get_args(Severity).index(finding.severity)
    place = _STATUSES.index(status) if status in _STATUSES else 0
    return status != "prohibited", finding.passes, status == "not_applicable", severity, place


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    sha256: str


@dataclass(frozen=True, slots=True)
class Message:
    """An effect on the outside world. `key` identifies it across attempts; `requests` are those that it announces."""

    key: str
    audience: Literal["vendor", "approver", "webhook", "owner"]
    to: tuple[str, ...]
    subject: str
    body: str
    requests: tuple[str, ...] = ()
    role: str | None = None
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True, slots=True)
class Rewording:
    """The vendor's words, and what a person wants in their place. Words that are only added have no `before`."""

    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Choice:
    """What a person wants done about one rule in the redline. What is `None` or empty is left to Counsel."""

    send: bool | None = None
    stance: Stance = "preferred"
    comment: str | None = None
    words: tuple[Rewording, ...] = ()


@dataclass(frozen=True, slots=True)
class Asked:
    """An ask. `expected` is the rule's status once it is accepted; `kinds`, the papers that it changes."""

    rule: str
    position: Literal["preferred", "fallback", "own"]
    expected: FindingStatus
    kinds: tuple[str, ...]
    words: tuple[Rewording, ...]
    comment: str


@dataclass(frozen=True, slots=True)
class Request:
    """Something put to a person. With several `approvers`, each gets a request in turn, under one `binding`.

    A question has a `suggested` answer where the paper gives one.
    """

    id: str
    kind: RequestKind
    topic: Topic
    subject: str
    binding: str
    role: str
    approvers: tuple[str, ...]
    title: Text
    detail: Text
    opened: datetime
    evidence: tuple[Evidence, ...] = ()
    position: Text | None = None
    stake: Text | None = None
    wording: Text | None = None
    severity: Severity = "medium"
    message: Message | None = None
    due: datetime | None = None
    overdue_to: str | None = None
    suggested: Value | None = None


@dataclass(frozen=True, slots=True)
class OutsideClause:
    """A risky clause that no rule of the playbook covers."""

    type: str
    title: Text
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Move:
    """A model's tool call on a `case`, as JSON, and what it `found`. Calls made in the same reply are `queued`."""

    case: str
    call: str
    queued: tuple[str, ...] = ()
    found: tuple[Evidence, ...] = ()


@dataclass(frozen=True, slots=True)
class Ground:
    criterion: Criterion
    reason: Text


@dataclass(frozen=True, slots=True)
class Task:
    """Something that a person should do next. With no `role`, whoever runs the review."""

    what: Text
    role: str | None = None


@dataclass(frozen=True, slots=True)
class Point:
    rule: str
    sentence: Text


@dataclass(frozen=True, slots=True)
class Advice:
    """Whether to sign and why, and the worst findings in plain words."""

    recommendation: Text
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Exit:
    """Why a run ended. `also` lists the criteria that held too, but rank lower."""

    criterion: Criterion
    reason: Text
    outcome: Outcome
    also: tuple[Ground, ...] = ()
    tasks: tuple[Task, ...] = ()
    advice: Advice | None = None
