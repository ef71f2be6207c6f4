"""Writes what a person changed in a rule's form into the playbook's text."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from counsel.errors import CounselError
from counsel.language import Language, fold, say
from counsel.playbook import Playbook
from counsel.playbook.editing import INHERIT, Inline, own_rules, with_rule, with_term, without_rule
from counsel.playbook.fields import Tier
from counsel.playbook.rules import Variant, Words
from counsel.positions.cells import understand
from counsel.terms import Term, Value, catalogue

Typed = str | list[Value]  # a position in words, or the answers that were ticked
_ROUTING = ("approver",)


def amended(
    text: str, book: Playbook, id: str, given: Mapping[str, Any], language: Language, variant: int | None = None
) -> str:
    """`given` has only what changed: positions as typed, and words in `language`. They may be for one `variant`."""
    rule = book.rule(id)
    changes = {
        key: position_of(one, book.term(rule), key) if key in get_args(Tier) else one or None
        for key, one in given.items()
    }
    if not changes:
        return text
    variants = [_as_written(one, book.language) for one in rule.instead]
    if variant is not None:
        own = _worded(
            {key: changes.pop(key) for key in list(changes) if key not in _ROUTING}, variants[variant], language, book
        )
        variants[variant] = {key: one for key, one in (variants[variant] | own).items() if one is not None}
    # New positions would otherwise take the place of the inherited variants too.
    if variants and (variant is not None or changes.keys() & {*get_args(Tier)}):
        changes["instead"] = variants
    return with_rule(text, id, _worded(changes, own_rules(text).get(id, {}), language, book))


def position_of(typed: Typed, term: Term, tier: str) -> Inline | None:
    if not isinstance(typed, str):
        return None if not typed else Inline({"is": typed[0]}) if len(typed) == 1 else Inline(one_of=list(typed))
    if not typed.strip():
        return None
    if (read := understand(typed, term, tier)) is None or not read.is_whole:
        raise CounselError(say("positions.not_understood", cell=typed, example=say(f"positions.example.{term.type}")))
    return read.position


def switched(text: str, id: str, *, is_on: bool, is_inherited: bool) -> str:
    """A rule that this file alone has is taken out of it."""
    if not is_on:
        return with_rule(text, id, {"remove": True}) if is_inherited else without_rule(text, id)
    return (
        without_rule(text, id)
        if own_rules(text)[id].keys() == {"id", "remove"}
        else with_rule(text, id, {"remove": INHERIT})
    )


def with_new_rule(text: str, book: Playbook, term: Term, preferred: Typed) -> tuple[str, str]:
    """And its id. A term that is not built in is defined along with it."""
    if (position := position_of(preferred, term, "preferred")) is None:
        raise CounselError(say("positions.no_position"))
    if term.name not in catalogue() and term.name not in book.terms:
        cues = {"phrases": list(term.phrases), "examples": list(term.examples)}
        unit = {"unit": term.unit} if term.unit else {}
        definition = {
            "question": term.question.en,
            "type": term.type,
            **unit,
            **{key: one for key, one in cues.items() if one},
        }
        text = with_term(text, term.name, definition)
    id = free_name(term.name, [*(one.id for one in book.rules), *(one.id for one in book.triggers), *own_rules(text)])
    return with_rule(text, id, {"title": term.title.to(book.language), "term": term.name, "preferred": position}), id


def free_name(words: str, taken: list[str]) -> str:
    name = "_".join(re.findall(r"[a-z\d]+", fold(words))[:5]) or "rule"
    return next(one for one in (name, *(f"{name}_{number}" for number in range(2, len(taken) + 3))) if one not in taken)


def _worded(changes: dict[str, Any], entry: Mapping[str, Any], language: Language, book: Playbook) -> dict[str, Any]:
    """Words in the other language go into its block."""
    words = {key: changes[key] for key in changes if key in Words.model_fields}
    if language == book.language or not words:
        return changes
    return {key: one for key, one in changes.items() if key not in words} | {
        language: {**entry.get(language, {}), **words}
    }


def _as_written(variant: Variant, language: Language) -> dict[str, Any]:
    def inline(position: Mapping[str, Any]) -> Inline:
        return Inline({test: one[0] if len(one) == 1 else one for test, one in position.items()})

    data = variant.model_dump(mode="json", exclude_defaults=True, exclude={str(language)})
    data["when"] = Inline({name: inline(one) for name, one in data["when"].items()})
    return {key: inline(one) if key in get_args(Tier) else one for key, one in data.items() if one}
