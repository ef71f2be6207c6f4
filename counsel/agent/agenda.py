"""What is left to do. The agenda is worked out from the state at every turn, so each result can change it."""

from collections.abc import Iterator

from counsel import documents
from counsel.agent import gaps, matters
from counsel.agent.actions import Action, Inquiry
from counsel.agent.actions.annexes import DraftLetter, FindReferences, RecordGap, SearchRepository, SeekAnnex
from counsel.agent.actions.asking import ApplyChange, Ask, PassOn, Withdraw, moot_tickets, overdue_tickets
from counsel.agent.actions.assessing import Abstain, Assess, Recheck, out_of_date
from counsel.agent.actions.challenging import Challenge, FollowLead, awaiting
from counsel.agent.actions.deal import ReadDeal, WorkOutDates, dates_basis
from counsel.agent.actions.files import Read, Recognise
from counsel.agent.actions.scanning import Scan
from counsel.agent.actions.sending import Send, announcements, approved_messages, notices
from counsel.agent.actions.siding import ReadSide
from counsel.agent.actions.validity import CheckValidity, CompareVersions
from counsel.agent.events import RepositorySearched
from counsel.agent.matters import Item
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier.model import Kind
from counsel.playbook import unknown


class Agenda:
    """`actions` are all mandatory and all permitted now, most pressing first."""

    def __init__(self, tools: Tools) -> None:
        state = self.state = tools.state
        self.docket = matters.docket(state)
        self.open_to_inquiry = False
        if allowed := matters.allowed_changes(state, self.docket):
            self.actions: list[Action] = [ApplyChange(fact) for fact in allowed]
        elif hazards := matters.hazards(self.docket):
            changes = [item for item in self.docket if item.matter.topic == "change"]  # one may lift the stop
            self.actions = [Ask(item) for item in (*hazards, *changes) if item.state == "due"]
        elif not (groundwork := _groundwork(state)):
            self.actions = list(_review(tools, self.docket)) or list(_tidying(state, self.docket))
            self.open_to_inquiry = True
        else:
            self.actions = groundwork
        if not self.actions and overdue_tickets(state, tools.clock()):
            self.actions = [PassOn()]
        if not self.actions:
            messages = notices(state, tools.courier) or announcements(state, self.docket, tools.courier)
            self.actions = [Send(message) for message in messages]

    def permits(self, action: Action) -> bool:
        if isinstance(action, Inquiry):
            return self.open_to_inquiry and action.fits(self.state)
        return action in self.actions


def _groundwork(state: State) -> list[Action]:
    """No clause is judged before every file is read and it is known which of them count."""
    files = state.files.values()
    if unread := [file.name for file in files if not file.read and not file.unreadable]:
        return [Read(name) for name in unread]
    scans = [file.name for file in gaps.partly_read_files(state) if file.read and not file.read.ocr_tried]
    if scans and documents.ocr_engine():
        return [Recognise(name) for name in scans]
    if not state.is_current(state.validity):
        return [CheckValidity()]
    if not state.is_current(state.references):
        return [FindReferences()]
    return []


def _review(tools: Tools, docket: list[Item]) -> Iterator[Action]:
    state, assistant = tools.state, tools.assistant
    if not state.is_current(state.deal):
        yield ReadDeal()
    if state.playbook.side_fact and not state.is_current(state.side):
        yield ReadSide()
    yield from _comparisons(state)
    yield from map(SeekAnnex, unsought := gaps.unsought_kinds(state))
    yield from (step for kind in gaps.missing_kinds(state) if kind not in unsought for step in _pursuit(kind, state))
    if out_of_date(state):
        yield Recheck()
    with_model = {
        rule: action
        for rule in (state.current_findings() if assistant else ())
        if assistant and (action := assistant.work_on(state, rule))
    }
    due = [item for item in docket if item.state == "due" and not (unsought and item.matter.topic == "letter")]
    yield from (Ask(item) for item in due if item.matter.topic != "finding" or item.matter.subject not in with_model)
    rules = [rule for rule in state.playbook.rules if rule.id not in state.bases]
    rules.sort(key=lambda rule: rule.prohibited is None)
    yield from (Assess(rule.id) for rule in rules if not (rule.when and unknown(rule.when, state.facts)))
    yield from map(FollowLead, awaiting(state, "lead"))
    if awaiting(state, "due"):
        yield Challenge()
    yield from assistant.beforehand(state) if assistant and with_model else ()
    yield from with_model.values()
    if not state.is_current(state.scan):
        yield Scan()
    elif assistant:
        yield from assistant.afterwards(tools)


def _comparisons(state: State) -> Iterator[Action]:
    for file in state.files.values():
        newer = file.standing.related if file.standing and file.standing.status == "superseded" else None
        if newer and file.name not in state.comparisons:
            yield CompareVersions(file.name, newer)


def _pursuit(kind: Kind, state: State) -> list[Action]:
    """The next thing to try for a missing annex: each repository, twice; then the record; then a letter."""
    for repository in state.repositories if kind != "master" or state.vendor else ():
        for reformulated in (False, True):
            if RepositorySearched(kind, repository, reformulated, state.round) not in state.searches:
                return [SearchRepository(kind, repository, reformulated)]
    if not state.is_current(state.gaps.get(kind)):
        return [RecordGap(kind)]
    return [] if kind in state.letters else [DraftLetter(kind)]


def _tidying(state: State, docket: list[Item]) -> Iterator[Action]:
    """What can be done only once the findings are settled."""
    if not state.dates or state.dates.basis != dates_basis(state):
        yield WorkOutDates()
    if any(finding.rule not in state.abstentions for finding in matters.held_back(state)):
        yield Abstain()
    if moot_tickets(state, docket):
        yield Withdraw()
    yield from map(Send, approved_messages(state, docket))
