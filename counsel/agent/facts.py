"""Changing a fact of the deal once a review is under way. Anyone may, but not to get round a rejection."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime

from counsel.agent import gaps, judging, matters
from counsel.agent.events import FactChanged
from counsel.agent.records import Person, Topic
from counsel.agent.state import State
from counsel.dossier import Dossier
from counsel.language import Text, join, listed, say
from counsel.language.phrases import in_words, the_kind
from counsel.playbook import holds
from counsel.terms.model import Value


def changes(
    state: State, dossier: Dossier, given: Mapping[str, Value | None], by: Person, at: datetime
) -> list[FactChanged]:
    """One event for each fact that is new, or taken back. Giving the present value again drops a change that waits."""
    events = []
    for name, value in given.items():
        if value == (state.facts[name] if name in state.given_facts else None) and name not in state.proposed:
            continue
        after = replace(state, facts=state.facts_with(name, value))
        affects, before = tuple(_affected(state, after, dossier)), state.facts.get(name)
        lifts = tuple(_lifted(affects, state, after))
        account = [_account(name, before, value, by, state)]
        account += [say("agent.change.lifts", matters=listed(lifts))] if lifts else []
        event = FactChanged(name, before, value, affects, lifts, join(account), by, at)
        if matters.objectors(event, state):
            event = replace(event, waits=True)
        else:
            state = after
        events.append(event)
    return events


def _account(name: str, before: Value | None, value: Value | None, by: Person, state: State) -> Text:
    words = {"by": by.name, "question": state.playbook.deal[name].in_both("question")}
    if value is None:
        return say("agent.change.cleared", **words)
    if before is None or before == value:
        return say("agent.change.first", value=in_words(value), **words)
    return say("agent.change.changed", before=in_words(before), value=in_words(value), **words)


def _affected(state: State, after: State, dossier: Dossier) -> Iterator[tuple[Topic, str]]:
    """A fact can switch a rule off. It can also alter a reading: the plan picks one row of an SLA's table."""
    for rule in state.playbook.rules:
        finding = state.findings.get(rule.id)
        if holds(rule.when, state.facts) is False:
            continue
        if holds(rule.when, after.facts) is False or (
            finding
            and not finding.passes
            and judging.assess(rule, state, dossier).binding
            != judging.assess(after.playbook.rule(rule.id), after, dossier).binding
        ):
            yield "finding", rule.id
    for trigger in state.playbook.triggers:
        if matters.is_triggered(trigger, state.facts) and not matters.is_triggered(trigger, after.facts):
            yield "trigger", trigger.id


def _lifted(affects: tuple[tuple[Topic, str], ...], state: State, after: State) -> Iterator[Text]:
    """What stood in the way of sign-off: findings that did not pass, a specialist's review, a missing annex."""
    for rule, finding in state.findings.items():
        if ("finding", rule) in affects and not finding.passes:
            yield finding.title
    for trigger in state.playbook.triggers:
        if ("trigger", trigger.id) in affects and state.scan and trigger.id in state.scan.triggers:
            yield judging.title_of(trigger, state)
    yield from (the_kind(kind) for kind in gaps.missing_kinds(state) if kind not in gaps.needed_kinds(after))
