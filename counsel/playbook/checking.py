"""Finds what a well-formed playbook still gets wrong: unknown names, wrong units, positions that contradict."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from counsel import terms as reader
from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.playbook.conditions import LIMITS
from counsel.playbook.fields import Condition, Position
from counsel.playbook.judging import FAILING, PASSING, verdicts_on
from counsel.playbook.outline import KeyPath
from counsel.playbook.problems import suggest
from counsel.playbook.rules import Routed, Rule, Trigger
from counsel.playbook.schema import Playbook
from counsel.playbook.values import QUANTITIES, parse_hours, parse_limit, parse_value
from counsel.terms.model import Reading, Term, Value


class Fault(NamedTuple):
    path: KeyPath
    message: Text
    suggestion: Text | None = None


def faults(playbook: Playbook) -> Iterator[Fault]:
    yield from _definitions(playbook)
    for path, condition in conditions(playbook):
        yield from _condition(playbook, path, condition)
    seen: set[str] = set()
    for path, item in _routed(playbook):
        if item.due:
            yield from _refused((*path, "due"), parse_hours, item.due)
        if isinstance(item, Rule | Trigger):
            if item.id in seen:
                yield Fault((*path, "id"), say("playbook.same_id", name=item.id))
            seen.add(item.id)
            yield from _rule(playbook, path, item) if isinstance(item, Rule) else _trigger(playbook, path, item)


def omissions(playbook: Playbook) -> Iterator[Fault]:
    """Gaps that would let a review pass unchecked. Worth reporting only if no misspelt key explains them."""
    if not playbook.rules:
        yield Fault(("rules",), say("playbook.no_rules"))
    for index, rule in enumerate(playbook.rules):
        if not (rule.term or rule.require):
            yield Fault(("rules", index), say("playbook.rule.no_term"), _meant(rule, playbook))
    for path, rule in editions(playbook):
        if (rule.term or rule.require) and not (rule.preferred or rule.fallback):
            yield Fault(path, say("playbook.rule.no_position"))
        for tier, position in rule.tiers.items():
            if not position.tests:
                yield Fault((*path, tier), say("playbook.expected.something"))
    for path, condition in conditions(playbook):
        empty = (name for name, position in condition.items() if not position.tests)
        yield from (Fault((*path, name), say("playbook.expected.something")) for name in empty)


def _meant(rule: Rule, playbook: Playbook) -> Text | None:
    """Most likely an inherited rule, called by its term or misspelt."""
    ids = {one.term: one.id for one in playbook.rules if one.term}
    if rule.id in reader.catalogue() and rule.id not in ids:
        return say("playbook.did_you_mean", option=f"term: {rule.id}")
    return suggest(ids.get(rule.id, rule.id), ids.values())


def editions(playbook: Playbook) -> Iterator[tuple[KeyPath, Rule]]:
    """Each rule, and the same with each of its variants."""
    for index, rule in enumerate(playbook.rules):
        yield from _with_variants(("rules", index), rule)


def _with_variants(path: KeyPath, rule: Rule) -> Iterator[tuple[KeyPath, Rule]]:
    yield path, rule
    yield from (((*path, "instead", at), rule.as_in(one)) for at, one in enumerate(rule.instead))


def conditions(playbook: Playbook) -> Iterator[tuple[KeyPath, Condition]]:
    for kind, requirement in playbook.documents.items():
        yield ("documents", kind, "required_when"), requirement.when or {}
    yield from ((("tiers", index, "when"), tier.when) for index, tier in enumerate(playbook.tiers))
    for path, item in _routed(playbook):
        if isinstance(item, Rule | Trigger):
            yield (*path, "when"), item.when
        for index, variant in enumerate(item.instead if isinstance(item, Rule) else ()):
            yield (*path, "instead", index, "when"), variant.when
        for index, extra in enumerate(item.also):
            yield (*path, "also", index, "when"), extra.when


def _routed(playbook: Playbook) -> Iterator[tuple[KeyPath, Routed]]:
    yield (), playbook
    yield from ((("rules", index), rule) for index, rule in enumerate(playbook.rules))
    yield from ((("triggers", index), trigger) for index, trigger in enumerate(playbook.triggers))


def _refused(path: KeyPath, parse: Callable[[Value], object], written: Value) -> Iterator[Fault]:
    try:
        parse(written)
    except CounselError as error:
        yield Fault(path, error.text)


def _definitions(playbook: Playbook) -> Iterator[Fault]:
    for name, fact in playbook.deal.items():
        if (fact.type == "choice") != bool(fact.choices):
            yield Fault(("deal", name), say("playbook.choices"))
        elif fact.from_paper == "our_side" and set(fact.choices) != {"both", "discloser", "recipient"}:
            yield Fault(("deal", name, "from_paper"), say("playbook.our_side"))
        elif fact.from_paper == "yearly_value" and fact.type not in ("money", "number"):
            yield Fault(("deal", name, "from_paper"), say("playbook.from_paper"))
        elif fact.default is not None:
            yield from _refused(("deal", name, "default"), fact.parse, fact.default)
    for name, own in playbook.terms.items():
        if name in reader.catalogue():
            yield Fault(("terms", name), say("playbook.term.built_in", name=name))
        if (own.type == "choice") != bool(own.choices):
            yield Fault(("terms", name), say("playbook.choices"))
        if not (own.phrases or own.examples):
            yield Fault(("terms", name), say("playbook.term.nothing_to_find"))


def _condition(playbook: Playbook, path: KeyPath, condition: Condition) -> Iterator[Fault]:
    for name, position in condition.items():
        if fact := playbook.deal.get(name):
            yield from _operands((*path, name), position, fact.type, fact.parse, several_limits=False)
        else:
            yield _unknown_fact(playbook, (*path, name), name)


def _unknown_fact(playbook: Playbook, path: KeyPath, name: str) -> Fault:
    return Fault(path, say("playbook.unknown.fact", name=name), suggest(name, playbook.deal))


def _operands(
    path: KeyPath, position: Position, type: str, parse: Callable[[Value], object], several_limits: bool
) -> Iterator[Fault]:
    for test, operands in position.tests.items():
        if test in LIMITS and type not in QUANTITIES:
            yield Fault((*path, test), say("playbook.position.no_order", test=test))
        elif test in LIMITS and len(operands) > 1 and not several_limits:
            yield Fault((*path, test), say("playbook.expected.value"))
        else:
            for operand in operands:
                yield from _refused((*path, test), parse, operand)


def _trigger(playbook: Playbook, path: KeyPath, trigger: Trigger) -> Iterator[Fault]:
    if trigger.ask and trigger.ask not in playbook.deal:
        yield _unknown_fact(playbook, (*path, "ask"), trigger.ask)
    elif trigger.ask and playbook.deal[trigger.ask].type != "boolean":
        yield Fault((*path, "ask"), say("playbook.ask_boolean", name=trigger.ask))


def _rule(playbook: Playbook, path: KeyPath, rule: Rule) -> Iterator[Fault]:
    if rule.term and rule.require:
        yield Fault((*path, "require"), say("playbook.rule.term_and_require"))
    elif rule.term and rule.term not in playbook.terms and rule.term not in reader.catalogue():
        advice = suggest(rule.term, [*playbook.terms, *reader.catalogue()]) or say("playbook.unknown.term_advice")
        yield Fault((*path, "term"), say("playbook.unknown.term", name=rule.term), advice)
    elif rule.term or rule.require:
        term = playbook.term(rule)
        parse = partial(parse_limit, term)
        for place, one in _with_variants(path, rule):
            wrong = [
                fault
                for tier, position in one.tiers.items()
                for fault in _operands((*place, tier), position, term.type, parse, several_limits=term.type == "money")
            ]
            yield from wrong or _contradictions(place, one, term)


def _contradictions(path: KeyPath, rule: Rule, term: Term) -> Iterator[Fault]:
    """Tiers may overlap, but some value must be able to meet each, and to pass by each passing one."""
    tiers = {tier: position for tier, position in rule.tiers.items() if position.tests}
    samples = list(_samples(rule, term))
    met = {
        tier: {sample for sample in samples if True in verdicts_on(position, term, sample)}
        for tier, position in tiers.items()
    }
    for tier in tiers:
        if not met[tier]:
            yield Fault((*path, tier), say("playbook.position.impossible"))
        elif tier in PASSING:
            rivals = (worse for worse in FAILING if met[tier] <= met.get(worse, set()))
            yield from (Fault((*path, tier), say("playbook.position.swallowed", tier=worse)) for worse in rivals)


def _samples(rule: Rule, term: Term) -> Iterator[Reading]:
    """Every value that the rule names, and its neighbours: between those, nothing changes."""
    yield from (Reading("stated", value) for value in term.answers)
    if term.type == "place":
        yield Reading("stated", "")
    for position in rule.tiers.values():
        for operand in chain(*position.tests.values()):
            yield (named := parse_value(term, operand))
            if term.type in QUANTITIES and isinstance(named.value, int | float):
                yield from (replace(named, value=named.value + step) for step in (-0.0001, 0.0001))
