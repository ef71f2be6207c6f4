"""A review as people and programs see it, in one language. Its fields are those of the JSON export.

`verify` rebuilds a report from its events and expects the same fields, so nothing here may depend on today's
messages or clock. A new field needs a new `SCHEMA_VERSION`.
"""

import json
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from pydantic_core import to_jsonable_python

from counsel.agent.chain import Entry
from counsel.agent.negotiation import Response
from counsel.agent.records import (
    Asked,
    Criterion,
    DeliveryResult,
    Fate,
    Limits,
    Mark,
    Message,
    Outcome,
    Person,
    RequestKind,
    Rewording,
    Stance,
    Topic,
)
from counsel.agent.state import RequestState, Usage
from counsel.dossier.model import Change, Evidence, Kind, Status
from counsel.language import Language
from counsel.playbook import FindingStatus, Severity
from counsel.report.summary import Summary
from counsel.terms.model import Value

SCHEMA_VERSION = 3


@dataclass(frozen=True, slots=True)
class Ground:
    criterion: Criterion
    reason: str


@dataclass(frozen=True, slots=True)
class Exit:
    criterion: Criterion
    reason: str
    also: list[Ground]


@dataclass(frozen=True, slots=True)
class Task:
    what: str
    role: str | None


@dataclass(frozen=True, slots=True)
class Act:
    """Something that a person did, on the record. For an answer, `reason` is empty."""

    by: Person
    at: datetime
    reason: str


@dataclass(frozen=True, slots=True)
class Fact:
    """An `assumed` value is the playbook's default, or what the paper tells: nobody gave it."""

    name: str
    question: str
    value: Value
    assumed: bool


@dataclass(frozen=True, slots=True)
class FactChange:
    """A fact given after the start. `lifts` is what it took, or would take, out of the way of sign-off."""

    name: str
    question: str
    before: Value | None
    value: Value | None
    state: Literal["applied", "waiting", "refused", "replaced"]
    lifts: list[str]
    act: Act


@dataclass(frozen=True, slots=True)
class Marking:
    """What a person said became of the deal."""

    fate: Fate
    on: date
    owner: str | None
    act: Act


@dataclass(frozen=True, slots=True)
class Question:
    """Unless the paper `answers` it, `evidence` is only the nearest. `rules` are those that cover it."""

    question: str
    answer: str
    answers: bool
    evidence: tuple[Evidence, ...]
    rules: tuple[str, ...]
    model: str | None
    act: Act
    confidence: float

    def to_dict(self) -> dict[str, Any]:
        return dict(to_jsonable_python(self))


@dataclass(frozen=True, slots=True)
class KeyDate:
    name: str
    day: date | None
    basis: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Check:
    code: str
    level: str
    message: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Document:
    """`status` is `None` until validity has been checked. With no `added_by`, it came from a repository."""

    file: str
    sha256: str
    size: int
    kind: Kind
    title: str
    status: Status | None
    reason: str
    vendor: str | None
    customer: str | None
    format: str | None
    language: Language | None
    pages: int
    unread_pages: list[int]
    ocr_pages: list[int]
    checks: list[Check]
    warnings: list[str]
    origin: str
    round: int
    added_by: Person | None
    added_at: datetime


@dataclass(frozen=True, slots=True)
class Missing:
    """`letter` is the drafted request to the vendor."""

    kind: Kind
    reason: str
    url: str | None
    evidence: tuple[Evidence, ...]
    letter: Message | None


@dataclass(frozen=True, slots=True)
class Discarded:
    file: str
    sha256: str
    origin: str
    reason: str


@dataclass(frozen=True, slots=True)
class Waiver:
    subject: str
    act: Act


@dataclass(frozen=True, slots=True)
class Removed:
    file: str
    sha256: str
    origin: str
    act: Act


@dataclass(frozen=True, slots=True)
class LapsedCorrection:
    """`says` is what the person corrected the finding to."""

    rule: str
    title: str
    value: Value | None
    says: str | None
    act: Act


@dataclass(frozen=True, slots=True)
class Correction:
    """What a finding was before a person corrected it."""

    status: FindingStatus
    value: Value | None
    says: str
    evidence: tuple[Evidence, ...]
    act: Act


@dataclass(frozen=True, slots=True)
class Finding:
    """`says` is the value in words. `stake` and `advice` are internal; `wording` is what to propose to the vendor."""

    rule: str
    term: str
    title: str
    status: FindingStatus
    passes: bool
    severity: Severity
    value: Value | None
    says: str
    business_days: bool
    currency: str | None
    unlimited: bool
    note: str | None
    evidence: tuple[Evidence, ...]
    searched: tuple[str, ...]
    reader: str
    positions: dict[str, str]
    stake: str | None
    advice: str | None
    wording: str | None
    decision: RequestState | None
    abstained: str | None
    corrections: list[Correction]

    @property
    def group(self) -> Literal["failing", "passing", "silent", "not_applicable"]:
        """A clause that was found and is acceptable is kept apart from silence that the playbook accepts."""
        if self.status == "not_applicable":
            return "not_applicable"
        return "failing" if not self.passes else "silent" if self.status == "absent" else "passing"


@dataclass(frozen=True, slots=True)
class Unassessed:
    rule: str
    title: str


@dataclass(frozen=True, slots=True)
class OutsideClause:
    type: str
    title: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Request:
    """`role` holds it now; `passed_from` held it until it was overdue. `message` is exactly what would be sent.

    A decision that lapsed, or was `withdrawn`, keeps its `verdict` and `act`.
    """

    id: str
    kind: RequestKind
    topic: Topic
    subject: str
    role: str
    state: RequestState
    approvers: tuple[str, ...]
    title: str
    detail: str
    severity: Severity
    evidence: tuple[Evidence, ...]
    position: str | None
    stake: str | None
    wording: str | None
    message: Message | None
    opened: datetime
    due: datetime | None
    passed_from: str | None
    answer: Value | None
    verdict: str | None
    act: Act | None
    lapse: str | None
    withdrawn: Act | None
    suggested: Value | None

    @property
    def fate(self) -> str:
        """Its state, with the verdict of a decision that no longer stands, as in `reject_lapsed`."""
        if self.state == "lapsed" and self.verdict:
            return f"{self.verdict}_{'withdrawn' if self.withdrawn else 'lapsed'}"
        return self.state


@dataclass(frozen=True, slots=True)
class Delivery:
    message: Message
    result: DeliveryResult
    detail: str | None
    attempts: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Revision:
    """`touches` has, for each change, the titles of the findings that rest on its words."""

    old: str
    new: str
    changes: tuple[Change, ...]
    touches: list[list[str]]

    @property
    def ranked(self) -> list[tuple[Change, list[str]]]:
        """Changes that touch a finding come first, and then those that were not tracked."""
        return sorted(zip(self.changes, self.touches, strict=True), key=lambda one: (not one[1], one[0].tracked))


@dataclass(frozen=True, slots=True)
class Shift:
    """A finding that differs from one round to the next."""

    rule: str
    title: str
    status_before: FindingStatus
    says_before: str
    status: FindingStatus
    says: str


@dataclass(frozen=True, slots=True)
class Reply:
    """What became of one of our asks. The rest of it is the playbook's finding on the words that came back."""

    rule: str
    title: str
    response: Response
    asked: Asked
    status: FindingStatus
    passes: bool
    says: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """A person's choice about one rule in the redline. The last on each rule stands."""

    rule: str
    account: str
    send: bool | None
    stance: Stance
    comment: str | None
    words: tuple[Rewording, ...]
    act: Act


@dataclass(frozen=True, slots=True)
class Redline:
    """A redline that a person took, or put up for approval as a `letter`."""

    round: int
    asks: tuple[Asked, ...]
    letter: Message | None
    act: Act


@dataclass(frozen=True, slots=True)
class Round:
    """A later round, against the one before it."""

    number: int
    files: list[str]
    revisions: list[Revision]
    findings: list[Shift]
    asks: list[Reply]


@dataclass(frozen=True, slots=True)
class ModelCall:
    """`sent` are the passages that left the machine. A `cost` of `None` is unknown, not zero."""

    model: str
    purpose: str
    sent: tuple[Evidence, ...]
    fault: str | None
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int
    cost: float | None


@dataclass(frozen=True, slots=True)
class Step:
    """`action` is the call as a program would write it; `title` is the same in words."""

    step: int
    observed: str
    decided: str
    action: str
    title: str
    result: str
    evaluated: str
    corrected: str | None
    next: str
    ran: bool
    served: bool
    mark: Mark
    policy: str
    seconds: float
    at: datetime
    model_calls: list[ModelCall]


@dataclass(frozen=True, slots=True)
class PlaybookUsed:
    name: str
    version: str
    sha256: str


@dataclass(frozen=True, slots=True)
class Proof:
    """`head` is the hash of the last event. It covers every event before it, and the files' hashes within them."""

    head: str
    events: int
    versions: dict[str, str]


@dataclass(frozen=True)
class Report:
    """While a review is running, or after it was cut off, it has no `exit` and its outcome is `incomplete`."""

    schema_version: int
    id: str
    title: str
    vendor: str | None
    language: Language
    outcome: Outcome
    exit: Exit | None
    summary: Summary
    marks: list[Marking]  # the last one stands
    next_steps: list[Task]
    as_of: date
    opened: datetime
    opened_by: Person
    round: int
    playbook: PlaybookUsed
    facts: list[Fact]
    fact_changes: list[FactChange]
    key_dates: list[KeyDate]
    documents: list[Document]
    missing: list[Missing]
    discarded: list[Discarded]
    removed: list[Removed]
    waivers: list[Waiver]
    lapsed_waivers: list[Waiver]
    lapsed_corrections: list[LapsedCorrection]
    findings: list[Finding]  # what does not pass comes first, and within that the most severe
    unassessed: list[Unassessed]
    outside_playbook: list[OutsideClause]
    requests: list[Request]
    self_declared: bool  # whether anyone who answered, decided or changed something did so without signing in
    deliveries: list[Delivery]
    choices: list[Choice]
    redlines: list[Redline]
    rounds: list[Round]
    questions: list[Question]
    trajectory: list[Step]
    model: str | None
    model_notes: list[str]
    usage: Usage
    limits: Limits | None
    proof: Proof
    events: list[Entry] = field(repr=False)

    @property
    def open_requests(self) -> list[Request]:
        return [request for request in self.requests if request.state == "open"]

    @property
    def mark(self) -> Marking | None:
        """That the deal was signed or dropped, if a person said so."""
        return next((one for one in self.marks[-1:] if one.fate != "open"), None)

    @property
    def is_partial(self) -> bool:
        """Whether there are rules or paper on which the review has reached no view."""
        return bool(self.unassessed or self.missing or self.outcome == "incomplete")

    @property
    def undelivered(self) -> list[Delivery]:
        """For each document that is still missing, the last letter to the vendor, if it failed."""
        keys = [gap.letter.key for gap in self.missing if gap.letter]
        last = {key: one for key in keys for one in self.deliveries if one.message.key.startswith(key)}
        return [one for one in last.values() if one.result == "failed"]

    def is_stop(self, request: Request) -> bool:
        prohibited = (one.rule for one in self.findings if one.status == "prohibited")
        return request.topic == "hazard" or (request.topic == "finding" and request.subject in prohibited)

    def is_routine(self, request: Request) -> bool:
        """Whether it may be decided along with others."""
        return request.kind == "escalation" and not self.is_stop(request)

    def earlier_decisions(self, request: Request) -> list[Request]:
        """On the same matter in this review: by the approvers before this one, or on an earlier draft."""
        same = (one for one in self.requests if (one.topic, one.subject) == (request.topic, request.subject))
        return [one for one in same if one.verdict and not one.withdrawn and one.id != request.id]

    def set_aside(self, round: Round) -> list[Document]:
        """The files of a round from which nothing was taken, other than for a newer version."""
        added = (document for document in self.documents if document.round == round.number)
        return [document for document in added if document.status not in (None, "applicable", "superseded")]

    def finding(self, rule: str) -> Finding:
        return {finding.rule: finding for finding in self.findings}[rule]

    def to_dict(self) -> dict[str, Any]:
        events = [{"sequence": e.sequence, "hash": e.hash, "event": json.loads(e.body)} for e in self.events]
        data: dict[str, Any] = to_jsonable_python({**vars(self), "events": None})
        return data | {"events": events}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False, indent=1)
