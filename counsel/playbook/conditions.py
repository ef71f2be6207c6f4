"""Conditions on the facts of a deal. Loading has already turned their operands into values of the fact's type."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from counsel.language import fold
from counsel.playbook.fields import Condition, Position
from counsel.terms.model import Value

LIMITS: dict[str, Callable[[Any, Any], bool]] = {
    "at_least": operator.ge,
    "more_than": operator.gt,
    "at_most": operator.le,
    "less_than": operator.lt,
}


def holds(condition: Condition | None, facts: Mapping[str, Value]) -> bool | None:
    """`None` when the answer turns on a fact that nobody gave."""
    tests = condition or {}
    if any(name in facts and not _meets(facts[name], position) for name, position in tests.items()):
        return False
    return True if all(name in facts for name in tests) else None


def unknown(condition: Condition | None, facts: Mapping[str, Value]) -> list[str]:
    """The facts worth asking for: none once the condition is known to fail."""
    lacking = [name for name in condition or {} if name not in facts]
    return lacking if lacking and holds(condition, facts) is None else []


def same(a: Value, b: Value) -> bool:
    return fold(a) == fold(b) if isinstance(a, str) and isinstance(b, str) else a == b


def _meets(value: Value, position: Position) -> bool:
    return all(
        LIMITS[test](value, operands[0])
        if test in LIMITS
        else any(same(value, operand) for operand in operands) != (test == "none_of")
        for test, operands in position.tests.items()
    )
