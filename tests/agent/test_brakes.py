"""The harness against policies and actions that misbehave."""

from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from itertools import count, cycle
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from counsel import Limits
from counsel.agent import budget, loop
from counsel.agent.actions import Action, Inquiry, Result
from counsel.agent.actions.annexes import DraftLetter, FindReferences, RecordGap, SearchRepository, SeekAnnex
from counsel.agent.actions.asking import Ask
from counsel.agent.actions.assessing import Assess
from counsel.agent.actions.deal import WorkOutDates
from counsel.agent.actions.files import Read
from counsel.agent.actions.scanning import Scan
from counsel.agent.actions.sending import Send
from counsel.agent.actions.validity import CheckValidity
from counsel.agent.journal import Journal
from counsel.agent.policy import Choice, RulePolicy
from counsel.agent.records import Message
from counsel.agent.tools import Tools
from counsel.language import Text
from counsel.playbook import Playbook
from counsel.settings import Settings
from counsel.workspace.office import Office
from tests.support.desk import actions, waiting

WORDS = Text.verbatim("Because.")
FALLIBLE = [
    Read,
    CheckValidity,
    FindReferences,
    SeekAnnex,
    SearchRepository,
    RecordGap,
    DraftLetter,
    Assess,
    Ask,
    Scan,
    WorkOutDates,
]
ROGUE_LETTER = Send(Message("rogue", "vendor", ("sales@vendor.example",), "We accept", "Agreed."))


@dataclass(frozen=True)
class Ponder(Inquiry):
    about: int = 0
    name = "ponder"

    def title(self, state):
        return WORDS

    def run(self, tools):
        return Result(WORDS, WORDS)


class Courier:
    has_webhook = False

    def __init__(self):
        self.delivered = []

    def addresses(self, role):
        return ()

    def deliver(self, message):
        self.delivered.append(message)
        return "sent", WORDS


class Scripted:
    """Picks from the agenda by number, or proposes the action given. Notes what was permitted at the time."""

    def __init__(self, picks):
        self.picks = iter(picks)
        self.permitted = []

    def choose(self, state, agenda, observed):
        pick = next(self.picks)
        action = pick if isinstance(pick, Action) else agenda.actions[pick % len(agenda.actions)]
        self.permitted.append(action in agenda.actions or (isinstance(action, Ponder) and agenda.open_to_inquiry))
        return Choice(action, WORDS, "scripted")


def run(review, policy):
    office = Office(Settings.from_environment())
    tools = Tools(Journal(office.log(review)), office.shelf(review), Courier())
    try:
        return loop.run(tools, policy), tools.courier
    finally:
        office.database.close()


def failing(action, outcomes):
    real, outcomes = action.run, cycle(outcomes)

    def run(self, tools):
        if next(outcomes):
            raise RuntimeError("out of order")
        return real(self, tools)

    return patch.object(action, "run", run)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    picks=st.lists(
        st.integers(0, 9) | st.sampled_from([Ponder(), Assess("cap"), Read("dpa.txt"), Scan(), ROGUE_LETTER]),
        min_size=1,
    ),
    faults=st.dictionaries(st.sampled_from(FALLIBLE), st.lists(st.booleans(), min_size=1, max_size=3), max_size=3),
    steps=st.none() | st.integers(0, 30),
    cap=st.sampled_from([1, 12]),
    annex=st.booleans(),
)
def test_any_policy_and_any_failure_end_within_budget_on_one_criterion(desk, picks, faults, steps, cap, annex):
    desk.write("master", cap=cap)
    desk.write("security")
    if not annex:
        desk.remove("security")
    review = desk.open(limits=Limits(steps), repositories=[desk.repository], vendor_contact="legal@vendor.example")
    policy = Scripted(cycle(picks))
    with ExitStack() as stack:
        for action, outcomes in faults.items():
            stack.enter_context(failing(action, outcomes))
        state, courier = run(review, policy)

    *taken, closing = state.steps
    assert len(taken) <= (budget.limits_of(state).steps if steps is None else steps)
    assert [step.mark for step in state.steps].count("exit") == 1
    assert closing.action == f"close({state.exit.criterion})"
    assert all(permitted or not step.ran for step, permitted in zip(taken, policy.permitted, strict=True))
    assert not courier.delivered
    if state.exit.criterion == "objective":
        assert (cap, annex) == (12, True)
        assert all(state.finding(rule.id).passes for rule in state.playbook.rules)


def test_the_same_action_is_noted_then_blocked_then_ends_the_review(desk):
    state, _ = run(desk.open(), Scripted([0] * 5 + [Ponder()] * 10))
    pondered = [step for step in state.steps if step.action == "ponder(0)"]
    assert [step.ran for step in pondered] == [True, True, False, False, False, False]
    assert ["repeats" in step.evaluated.en for step in pondered[:2]] == [False, True]
    assert (state.exit.criterion, state.exit.outcome) == ("resources", "incomplete")
    assert "6 times" in state.exit.reason.en


def test_steps_that_change_nothing_end_the_review_whatever_their_arguments(desk):
    policy = Scripted(0 if turn < 5 else Ponder(turn) for turn in count())
    state, _ = run(desk.open(), policy)
    assert state.usage.steps == 5 + budget.MOST_IDLE_STEPS
    assert "changed nothing" in state.exit.reason.en


def test_a_review_stopped_by_a_bad_policy_is_finished_by_a_good_one(desk):
    review = desk.open()
    run(review, Scripted(cycle([ROGUE_LETTER])))
    assert desk.workspace.resume(review).outcome == "ready_for_signoff"


def test_a_reader_that_keeps_failing_leaves_the_rule_undetermined(desk):
    with failing(Assess, [True]):
        report = desk.review()
    assert {finding.status for finding in report.findings} == {"undetermined"}
    assert ("cap", "legal") in waiting(report)
    assert actions(report).count("assess(cap)") == 2


def test_work_that_cannot_be_done_is_put_off_and_never_cleared(desk):
    with failing(Scan, [True]):
        state, _ = run(desk.open(), RulePolicy())
    assert state.exit.criterion == "resources"
    assert len(state.findings) == 4


@pytest.mark.parametrize("limits", [Limits(steps=4), Limits(seconds=0)])
def test_a_limit_stops_the_review_until_it_is_raised(desk, limits):
    stopped = desk.review(limits=limits)
    assert stopped.exit.criterion == "resources"
    assert desk.workspace.resume(stopped.id).events == stopped.events
    assert desk.workspace.resume(stopped.id, limits=Limits(500, 500)).outcome == "ready_for_signoff"


def test_default_limits_grow_with_the_playbook(desk):
    rules = "".join(f"- {{id: r{n}, term: payment_days, preferred: {{at_least: 90 days}}}}\n" for n in range(120))
    desk.playbook.write_text(f"name: Long\nrules:\n{rules}")
    report = desk.workspace.review(desk.dossier, desk.playbook, as_of=date(2026, 9, 1))
    assert (report.exit.criterion, len(report.open_requests)) == ("control", 120)


def test_a_step_does_not_work_out_every_other_deviation_again(desk, monkeypatch):
    rules = (f"  - {{id: r{n}, term: liability_cap_months, preferred: {{at_least: 99 months}}}}\n" for n in range(30))
    desk.playbook.write_text("name: Long\nrules:\n" + "".join(rules))
    routed, route = [], Playbook.route
    monkeypatch.setattr(Playbook, "route", lambda *arguments: routed.append(1) or route(*arguments))
    assert len(desk.review(facts={}).open_requests) == 30
    assert len(routed) < 10 * 30
