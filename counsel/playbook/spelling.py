"""Lets the playbook's own words be typed as people type them: "Walk-away", "At least", "HIGH"."""

import re
from collections.abc import Container
from typing import Any, get_args

from counsel.dossier.model import Kind
from counsel.language import LANGUAGES
from counsel.playbook.fields import Deviation, Position, Severity
from counsel.playbook.rules import ExtraApprover, Rule, RuleTest, Trigger
from counsel.playbook.schema import NEEDS, Fact, OwnTerm, Playbook, Requirement
from counsel.terms.model import TimeUnit, ValueType

_MODELS = (Playbook, Rule, RuleTest, Trigger, ExtraApprover, Position, Fact, OwnTerm, Requirement)
_KEYS = {
    "remove",
    "replace",
    *get_args(Kind),
    *get_args(Deviation),
    *(field.alias or name for model in _MODELS for name, field in model.model_fields.items()),
}
_CHOICES = {
    **dict.fromkeys(get_args(Kind), NEEDS),
    "if_absent": ("accept", "escalate"),
    "severity": get_args(Severity),
    "type": (*get_args(ValueType), "text"),
    "unit": get_args(TimeUnit),
    "side": ("customer",),
    "language": LANGUAGES,
    "for": get_args(Deviation),
    "expect": ("preferred", "fallback", *get_args(Deviation)),
}


def respell(key: Any, value: Any) -> tuple[Any, Any]:
    """The entry with its keywords in their one spelling. A name that the lawyer chose is left as it is."""
    key = _keyword(key, _KEYS)
    if not isinstance(key, str) or key not in _CHOICES:
        return key, value
    if isinstance(value, list):
        return key, [_keyword(item, _CHOICES[key]) for item in value]
    return key, _keyword(value, _CHOICES[key])


def _keyword(written: Any, keywords: Container[str]) -> Any:
    if not isinstance(written, str) or written in keywords:
        return written
    plain = re.sub(r"[\s\-]+", "_", written.lower())
    return plain if plain in keywords else written
