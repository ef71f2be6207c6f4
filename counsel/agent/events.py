"""Everything that can happen in a review. Events are stored, so they may only gain optional fields.

An event with a `basis` holds only while the files and facts that it was worked out from stay as they were.
"""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Discriminator

from counsel.agent.records import (
    Asked,
    Choice,
    DeliveryResult,
    Exit,
    Fate,
    Finding,
    Limits,
    Mark,
    Message,
    Move,
    OutsideClause,
    Person,
    Purpose,
    Request,
    Topic,
    Verdict,
)
from counsel.documents.model import Notice
from counsel.dossier.model import Change, Check, Cycle, Deal, Evidence, KeyDate, Kind, Reference, Renewal, Standing
from counsel.language import Language, Text
from counsel.playbook import Playbook
from counsel.terms.model import Reading, Value

# What people do.


@dataclass(frozen=True, slots=True)
class Opened:
    review: str
    playbook: Playbook
    playbook_sha256: str
    as_of: date
    by: Person
    at: datetime
    versions: dict[str, str]
    title: str | None = None
    language: Language = "en"
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Briefed:
    """Instructions for the review, at its start or later. What is left out stays as it was.

    With `ask_again`, letters that were already decided are put up for approval once more. `start` is the
    day on which the contract starts, and `company` our own name.
    """

    by: Person
    facts: dict[str, Value] = field(default_factory=dict)
    repositories: tuple[str, ...] = ()
    vendor_contact: str | None = None
    model: str | None = None
    limits: Limits = field(default_factory=Limits)
    ask_again: bool = False
    start: date | None = None
    company: str | None = None
    type: Literal["briefed"] = "briefed"


@dataclass(frozen=True, slots=True)
class FactChanged:
    """A deal fact given after the start. If it `waits`, it counts only from a `ChangeApplied`.

    `affects` names the rules and triggers whose result it alters, and `lifts` what it takes out of the way.
    `account` says all of it in a sentence. With no `value`, the answer is taken back.
    """

    fact: str
    before: Value | None
    value: Value | None
    affects: tuple[tuple[Topic, str], ...]
    lifts: tuple[Text, ...]
    account: Text
    by: Person
    at: datetime
    waits: bool = False
    type: Literal["fact_changed"] = "fact_changed"


@dataclass(frozen=True, slots=True)
class PlaybookChanged:
    """The review goes on under another playbook. Decisions stand, but for those on the `changed` rules."""

    playbook: Playbook
    playbook_sha256: str
    changed: tuple[str, ...]
    account: Text
    by: Person
    at: datetime
    type: Literal["playbook_changed"] = "playbook_changed"


@dataclass(frozen=True, slots=True)
class FileAdded:
    """With no `by`, Counsel took the file from an authorised repository."""

    file: str
    sha256: str
    size: int
    origin: str
    round: int
    by: Person | None
    at: datetime
    type: Literal["file_added"] = "file_added"


@dataclass(frozen=True, slots=True)
class FileRemoved:
    """The file stops counting. Its bytes and what was said of it stay on the record."""

    file: str
    reason: str
    by: Person
    at: datetime
    type: Literal["file_removed"] = "file_removed"


@dataclass(frozen=True, slots=True)
class Answered:
    request: str
    value: Value
    by: Person
    at: datetime
    type: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Decided:
    """`message` is the letter as the approver edited it."""

    request: str
    verdict: Verdict
    reason: str
    by: Person
    at: datetime
    message: Message | None = None
    type: Literal["decided"] = "decided"


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """A role takes its decision back. If the matter still stands, it is put to that role afresh."""

    request: str
    reason: str
    by: Person
    at: datetime
    type: Literal["withdrawn"] = "withdrawn"


@dataclass(frozen=True, slots=True)
class Corrected:
    """`passage` is a digest of the clause pointed at; `embedded`, the binding of what the embedded reader found."""

    original: Finding
    reading: Reading
    passage: str
    embedded: str
    reason: str
    by: Person
    at: datetime
    says: Text | None = None
    type: Literal["corrected"] = "corrected"


@dataclass(frozen=True, slots=True)
class Waived:
    """A person goes on without a missing annex or an unreadable file, for as long as `binding` fits it."""

    subject: str
    binding: str
    reason: str
    by: Person
    at: datetime
    type: Literal["waived"] = "waived"


@dataclass(frozen=True, slots=True)
class Chose:
    """Replaces any earlier choice on the rule. `account` says what it changed, in a sentence."""

    rule: str
    choice: Choice
    account: Text
    by: Person
    at: datetime
    type: Literal["chose"] = "chose"


@dataclass(frozen=True, slots=True)
class RedlineIssued:
    """A person took the redline's files, or had them put up for approval as a `letter`."""

    asks: tuple[Asked, ...]
    by: Person
    at: datetime
    letter: Message | None = None
    type: Literal["redline_issued"] = "redline_issued"


@dataclass(frozen=True, slots=True)
class Marked:
    """What became of the deal, `on` which day, and who looks after the contract."""

    fate: Fate
    on: date
    owner: str | None
    by: Person
    at: datetime
    type: Literal["marked"] = "marked"


@dataclass(frozen=True, slots=True)
class Questioned:
    """A question about the paper, and its answer. `rules` are those that cover it. It changes no finding.

    Unless the paper `answers`, the `evidence` is only the nearest. `model` wrote the answer, if any did, and
    `confidence` is the search's own, that the clause which it put first answers the question.
    """

    question: str
    answer: Text
    answers: bool
    evidence: tuple[Evidence, ...]
    rules: tuple[str, ...]
    model: str | None
    by: Person
    at: datetime
    confidence: float
    type: Literal["questioned"] = "questioned"


# What the loop does.


@dataclass(frozen=True, slots=True)
class FileRead:
    """`edition` names the stored text that the review's offsets point into."""

    file: str
    edition: str
    kind: Kind
    contractual: bool
    title: str
    format: str
    language: Language
    vendor: str | None
    customer: str | None
    pages: int
    unread_pages: tuple[int, ...]
    ocr_pages: tuple[int, ...]
    notices: tuple[Notice, ...]
    hazards: tuple[Check, ...]
    ocr_tried: bool = False
    type: Literal["file_read"] = "file_read"


@dataclass(frozen=True, slots=True)
class FileUnreadable:
    file: str
    reason: Text
    type: Literal["file_unreadable"] = "file_unreadable"


@dataclass(frozen=True, slots=True)
class ValidityChecked:
    basis: str
    standings: dict[str, Standing]
    vendor: str | None
    type: Literal["validity_checked"] = "validity_checked"


@dataclass(frozen=True, slots=True)
class VersionsCompared:
    old: str
    new: str
    changes: tuple[Change, ...]
    type: Literal["versions_compared"] = "versions_compared"


@dataclass(frozen=True, slots=True)
class ReferencesFound:
    basis: str
    references: tuple[Reference, ...]
    type: Literal["references_found"] = "references_found"


@dataclass(frozen=True, slots=True)
class AnnexSought:
    """`found` is where the dossier holds it, or `None`."""

    basis: str
    kind: Kind
    found: Evidence | None
    type: Literal["annex_sought"] = "annex_sought"


@dataclass(frozen=True, slots=True)
class RepositorySearched:
    kind: Kind
    repository: str
    reformulated: bool
    round: int
    type: Literal["repository_searched"] = "repository_searched"


@dataclass(frozen=True, slots=True)
class FileDiscarded:
    file: str
    sha256: str
    origin: str
    sought: Kind
    reason: Text
    type: Literal["file_discarded"] = "file_discarded"


@dataclass(frozen=True, slots=True)
class GapRecorded:
    basis: str
    kind: Kind
    reason: Text
    reference: Reference | None
    type: Literal["gap_recorded"] = "gap_recorded"


@dataclass(frozen=True, slots=True)
class LetterDrafted:
    kind: Kind
    message: Message
    type: Literal["letter_drafted"] = "letter_drafted"


@dataclass(frozen=True, slots=True)
class RuleAssessed:
    basis: str
    finding: Finding
    type: Literal["rule_assessed"] = "rule_assessed"


@dataclass(frozen=True, slots=True)
class FindingsRechecked:
    """`standing` gives the new basis of each finding that the change did not touch."""

    standing: dict[str, str]
    reopened: tuple[str, ...]
    type: Literal["findings_rechecked"] = "findings_rechecked"


@dataclass(frozen=True, slots=True)
class DossierScanned:
    """`triggers` has the passages that mention each, and `bindings` what a decision on it is bound to."""

    basis: str
    triggers: dict[str, tuple[Evidence, ...]]
    bindings: dict[str, str]
    outside: tuple[OutsideClause, ...]
    type: Literal["dossier_scanned"] = "dossier_scanned"


@dataclass(frozen=True, slots=True)
class DealRead:
    basis: str
    deal: Deal
    type: Literal["deal_read"] = "deal_read"


@dataclass(frozen=True, slots=True)
class SideRead:
    """What the paper tells of the `fact` of whether we disclose, receive or both. A person's answer counts over it.

    `parties` are names, each with "us" if it is ours, or else with its side where that is plain.
    """

    basis: str
    fact: str
    side: str | None
    account: Text
    evidence: tuple[Evidence, ...]
    parties: tuple[tuple[str, str | None], ...] = ()
    type: Literal["side_read"] = "side_read"


@dataclass(frozen=True, slots=True)
class DatesWorkedOut:
    basis: str
    dates: tuple[KeyDate, ...]
    renewal: Renewal | None = None
    cycle: Cycle | None = None
    type: Literal["dates_worked_out"] = "dates_worked_out"


@dataclass(frozen=True, slots=True)
class Abstained:
    rules: tuple[str, ...]
    reason: Text
    type: Literal["abstained"] = "abstained"


@dataclass(frozen=True, slots=True)
class Requested:
    request: Request
    type: Literal["requested"] = "requested"


@dataclass(frozen=True, slots=True)
class Lapsed:
    request: str
    reason: Text
    type: Literal["lapsed"] = "lapsed"


@dataclass(frozen=True, slots=True)
class ChangeApplied:
    binding: str
    type: Literal["change_applied"] = "change_applied"


@dataclass(frozen=True, slots=True)
class PassedOn:
    """An overdue request goes to another role."""

    request: str
    role: str
    at: datetime
    type: Literal["passed_on"] = "passed_on"


@dataclass(frozen=True, slots=True)
class DeliveryStarted:
    """Committed before anything is sent. With no `DeliveryEnded` after it, nobody knows whether the message left."""

    message: Message
    at: datetime
    type: Literal["delivery_started"] = "delivery_started"


@dataclass(frozen=True, slots=True)
class DeliveryEnded:
    """A failure `is_final` when the server said that trying again is of no use."""

    key: str
    result: DeliveryResult
    detail: Text
    is_final: bool = False
    type: Literal["delivery_ended"] = "delivery_ended"


@dataclass(frozen=True, slots=True)
class ModelTried:
    """Whether a model, asked blind, read a clause that plainly fails as failing. `None` if it gave no answer."""

    model: str
    rule: str
    agreed: bool | None
    type: Literal["model_tried"] = "model_tried"


@dataclass(frozen=True, slots=True)
class MatterRaised:
    """A model found a clause that no rule asks about, and that `role` should see."""

    title: str
    reason: str
    role: str
    evidence: Evidence
    binding: str
    type: Literal["matter_raised"] = "matter_raised"


@dataclass(frozen=True, slots=True)
class Surveyed:
    basis: str
    type: Literal["surveyed"] = "surveyed"


@dataclass(frozen=True, slots=True)
class ModelCalled:
    """One attempt. `prompt` is a digest, under which `reply` is used again; `sent` lists what left the machine.

    `setback` names the kind of its `fault`.
    """

    model: str
    purpose: Purpose
    prompt: str
    sent: tuple[Evidence, ...] = ()
    reply: str | None = None
    fault: Text | None = None
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = None
    setback: str | None = None
    type: Literal["model_called"] = "model_called"


@dataclass(frozen=True, slots=True)
class ModelNoted:
    """What will be sent and to whom, before the first call; or why the review went on without the model."""

    note: Literal["disclosed", "dropped"]
    detail: Text
    type: Literal["model_noted"] = "model_noted"


@dataclass(frozen=True, slots=True)
class StepTaken:
    """A turn of the loop. `ran` says that the action completed; `served`, that its result helped the task."""

    observed: Text
    decided: Text
    action: str
    title: Text
    result: Text
    evaluated: Text
    corrected: Text | None
    next: Text
    ran: bool
    served: bool
    mark: Mark
    policy: str
    seconds: float
    at: datetime
    move: Move | None = None
    type: Literal["step_taken"] = "step_taken"


@dataclass(frozen=True, slots=True)
class Stopped:
    exit: Exit
    limits: Limits
    versions: dict[str, str]
    type: Literal["stopped"] = "stopped"


Act = FactChanged | PlaybookChanged | FileRemoved | Answered | Decided | Withdrawn | Corrected | Waived | Chose | Marked
Input = Briefed | FileAdded | RedlineIssued | Act
Paperwork = FileRead | FileUnreadable | ValidityChecked | VersionsCompared | ReferencesFound | AnnexSought
Pursuit = RepositorySearched | FileDiscarded | GapRecorded | LetterDrafted
Assessment = RuleAssessed | FindingsRechecked | DossierScanned | DealRead | DatesWorkedOut | Abstained
Correspondence = Requested | Lapsed | PassedOn | DeliveryStarted | DeliveryEnded
ModelWork = ModelTried | MatterRaised | Surveyed
Progress = StepTaken | Stopped | ModelCalled | ModelNoted
Work = Paperwork | Pursuit | Assessment | Correspondence | ModelWork | SideRead | ChangeApplied
Event = Annotated[Opened | Input | Questioned | Work | Progress, Discriminator("type")]
