"""Compares what a dossier says with a rule's positions. Whatever is in doubt counts against passing."""

import math
from collections.abc import Iterator
from itertools import product

from counsel.language.quantities import HOURS
from counsel.playbook.conditions import LIMITS, same
from counsel.playbook.fields import FindingStatus, Position, Tier
from counsel.playbook.rules import Rule
from counsel.playbook.values import parse_value
from counsel.terms.model import Reading, Term, Value

PASSING: tuple[Tier, ...] = ("preferred", "fallback")
FAILING: tuple[Tier, ...] = ("prohibited", "walk_away")


def judge(rule: Rule, term: Term, reading: Reading) -> FindingStatus:
    """A value fails if it may lie in a failing tier, and passes only if it surely lies in a passing one."""
    if reading.state != "stated":
        return reading.state
    if reading.value is None and not reading.unlimited:
        return "outside"
    verdicts = {tier: verdicts_on(position, term, reading) for tier, position in rule.tiers.items()}
    for tier in FAILING:
        if True in verdicts.get(tier, ()):
            return tier
    if any(None in verdicts.get(tier, ()) for tier in FAILING):
        return "undetermined"
    for tier in PASSING:
        if verdicts.get(tier) == {True}:
            return tier
    return "undetermined" if any(None in verdict for verdict in verdicts.values()) else "outside"


def passes(rule: Rule, status: str) -> bool:
    return status in (*PASSING, "not_applicable") or (status == "absent" and rule.if_absent == "accept")


def verdicts_on(position: Position, term: Term, reading: Reading) -> set[bool | None]:
    """Whether the reading meets the position, on each way of counting it. `None`: the two cannot be compared."""
    each = [_test(test, operands, term, reading) for test, operands in position.tests.items()]
    return {False if False in results else None if None in results else True for results in product(*each)}


def _test(test: str, operands: tuple[Value, ...], term: Term, reading: Reading) -> set[bool | None]:
    wanted = [parse_value(term, operand) for operand in operands]
    if term.type == "money" and not reading.unlimited:
        wanted = [amount for amount in wanted if amount.unlimited or amount.currency == reading.currency]
    if not wanted:
        return {None}
    if test in LIMITS:
        return {LIMITS[test](found, limit) for found, limit in _pairs(reading, wanted[0], term)}
    matches = [{same(found, listed) for found, listed in _pairs(reading, one, term)} for one in wanted]
    possible = {True} if {True} in matches else set().union(*matches)
    return {match != (test == "none_of") for match in possible}


def _pairs(found: Reading, wanted: Reading, term: Term) -> Iterator[tuple[Value, Value]]:
    if found.business_days == wanted.business_days:
        return iter([(_size(found), _size(wanted))])
    return product(_on_the_calendar(found, term), _on_the_calendar(wanted, term))


def _size(reading: Reading) -> Value:
    if reading.unlimited or reading.value is None:
        return math.inf
    return round(reading.value, 6) if isinstance(reading.value, float) else reading.value


def _on_the_calendar(reading: Reading, term: Term) -> tuple[Value, ...]:
    """Business days last longer or shorter by the weekends that fall in them: the two extremes."""
    size = _size(reading)
    if not reading.business_days or term.unit is None or isinstance(size, str) or size in (0, math.inf):
        return (size,)
    day = HOURS["days"] / HOURS[term.unit]
    weekends = math.ceil(round(size / day, 3) / 5)
    return round(size + 2 * (weekends - 1) * day, 6), round(size + 2 * weekends * day, 6)
