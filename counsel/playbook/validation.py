"""Fits an outline to the schema, and says in a lawyer's words where it does not fit."""

import re
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from counsel.language import Text, say
from counsel.playbook.fields import Position
from counsel.playbook.outline import KeyPath, Keys, problem_at
from counsel.playbook.problems import Problem, suggest
from counsel.playbook.rules import ApprovalTier, ExtraApprover, Rule, RuleTest, Trigger, Variant, Words
from counsel.playbook.schema import NEEDS, Fact, Naming, OwnTerm, Playbook, Requirement

_ENTRIES: dict[str | int, type[BaseModel]] = {
    "rules": Rule,
    "triggers": Trigger,
    "deal": Fact,
    "terms": OwnTerm,
    "documents": Requirement,
    "also": ExtraApprover,
    "tiers": ApprovalTier,
    "tests": RuleTest,
    "instead": Variant,
}
_SWITCHES = (
    "enabled",
    "enable",
    "disabled",
    "disable",
    "active",
    "skip",
    "ignore",
    "delete",
    "off",
    "activa",
    "activo",
)
_EXPECTED = {
    "model_type": "keys",
    "dict_type": "keys",
    "tuple_type": "list",
    "too_short": "something",
    "string_too_short": "something",
    "string_pattern_mismatch": "name",
    "bool_parsing": "boolean",
}


def validate(outline: Keys, problems: list[Problem]) -> Playbook | None:
    """What does not fit is reported and cut from the outline, so that the rest can still be checked."""
    reported = False
    while True:
        try:
            return Playbook.model_validate(outline)
        except ValidationError as failure:
            errors = failure.errors()
        if not reported:
            problems += [problem_at(outline, error["loc"], *_explain(error)) for error in errors]
            reported = True
        paths = {_existing(outline, error["loc"]) for error in errors}
        if () in paths:
            return None
        for path in sorted(paths, reverse=True):
            _cut(outline, path)


def _explain(error: ErrorDetails) -> tuple[Text, Text | None]:
    path, written = error["loc"], error["input"]
    if error["type"] == "extra_forbidden":
        fields = _model_at(path[:-1]).model_fields
        keys = [field.alias or name for name, field in fields.items() if name not in ("text", "warnings")]
        if str(path[-1]).lower() in _SWITCHES and path[0] in ("rules", "triggers"):
            return say("playbook.unknown.key", name=path[-1]), say("playbook.did_you_mean", option="remove: true")
        return say("playbook.unknown.key", name=path[-1]), suggest(path[-1], keys)
    if error["type"] == "missing":
        return say("playbook.missing", name=path[-1]), None
    if error["type"] == "literal_error":
        options = re.findall(r"'(\w+)'", error["ctx"]["expected"])
        return say("playbook.unknown.value", name=written), suggest(written, options)
    if path[0] == "documents" and len(path) == 2:
        return say("playbook.unknown.value", name=written), suggest(written, NEEDS)
    if path[-1] == "currency":
        return say("playbook.expected.currency"), None
    return say(f"playbook.expected.{'something' if written is None else _EXPECTED.get(error['type'], 'value')}"), None


def _model_at(path: KeyPath) -> type[BaseModel]:
    if not path:
        return Playbook
    if len(path) > 1 and path[-2] in _ENTRIES:
        return _ENTRIES[path[-2]]
    if path[-1] in ("en", "es"):
        return Words if path[1:] else Naming
    return Position


def _existing(outline: Keys, path: KeyPath) -> KeyPath:
    node: Any = outline
    for depth, step in enumerate(path):
        if not (step in node if isinstance(node, dict) else isinstance(node, list) and step in range(len(node))):
            return path[:depth]
        node = node[step]
    return path


def _cut(outline: Keys, path: KeyPath) -> None:
    node: Any = outline
    for step in path[:-1]:
        node = node[step]
    del node[path[-1]]
