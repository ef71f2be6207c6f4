"""Reads a value as a person typed it: in a position, as a deal fact, or to correct a reading."""

import re
from collections.abc import Sequence
from functools import lru_cache

from counsel.analysis.places import place_name, places
from counsel.errors import CounselError
from counsel.language import LANGUAGES, Text, fold, join, lexicon, say
from counsel.language.phrases import in_words
from counsel.language.quantities import Quantity, durations, money, numbers, parse_quantity, percentages
from counsel.playbook.fields import Position
from counsel.playbook.problems import suggest
from counsel.terms.model import Reading, Term, Value

QUANTITIES = ("duration", "percent", "money", "number")
_LONGEST = 200
_EITHER = re.compile(r"\s*[;/]\s*|,? +(?:or|o|u) +")


def parse_value(term: Term, raw: Value) -> Reading:
    """The reading that the words stand for. A bare number is in the term's own unit."""
    if term.type not in QUANTITIES:
        return Reading("stated", _named(raw, term.type, term.choices))
    if _is_word(raw, "unlimited"):
        return Reading("stated", unlimited=True)
    quantity = _quantity(raw, term.type)
    if term.type == "money" and not quantity.currency:
        raise _refusal("money", raw)
    return _as_reading(quantity, term)


def stated_values(term: Term, words: str) -> list[Reading] | None:
    """Each figure of the term's type in a passage. `None` for a term that is not a figure."""
    find = {"duration": durations, "percent": percentages, "money": money, "number": numbers}.get(term.type)
    if find is None:
        return None
    return list(dict.fromkeys(_as_reading(one, term) for language in LANGUAGES for one in find(words, language)))


def alternatives(position: Position, term: Term) -> Position:
    """With each operand that lists several places or choices cut into them."""
    tests = {test: [one for raw in operands for one in _listed(raw, term)] for test, operands in position.tests.items()}
    if len(tests.get("is", ())) > len(position.is_) and "one_of" not in tests:
        tests["one_of"] = tests.pop("is")
    return Position.model_validate(tests)


def _listed(raw: Value, term: Term) -> list[Value]:
    if not isinstance(raw, str) or place_name(raw) or _plain(raw) in map(_plain, term.choices):
        return [raw]
    parts = [part for part in _EITHER.split(raw) if part.strip()]
    if term.type != "place":
        return [*parts] or [raw]
    # "England and Wales" is one place, and "Spain and Ireland" or "Spanish law" are read as contracts would be.
    return [name for part in parts for name in ([part] if place_name(part) else _places_in(part) or [part])] or [raw]


def _places_in(words: str) -> list[str]:
    return next(filter(None, ([name for name, _, _ in places(fold(words), its)] for its in LANGUAGES)), [])


def means_silence(raw: Value) -> bool:
    return _is_word(raw, "silent")


def _as_reading(quantity: Quantity, term: Term) -> Reading:
    amount = quantity.to(term.unit) if quantity.is_duration and term.unit else quantity.amount
    return Reading("stated", amount, business_days=quantity.business, currency=quantity.currency)


def parse_limit(term: Term, raw: Value) -> Reading:
    """As `parse_value`, but a time needs its unit: `at_most: 3` could mean hours or days."""
    if term.type == "duration" and not _is_word(raw, "unlimited"):
        parse_hours(raw)
    return parse_value(term, raw)


def parse_hours(raw: Value) -> float:
    quantity = _quantity(raw, "duration")
    if not quantity.is_duration:
        raise _refusal("duration", raw)
    return quantity.to("hours")


def parse_fact(raw: Value, type: str, choices: Sequence[str], currency: str | None) -> Value:
    """A sum with no currency is taken to be in the fact's own."""
    if type not in QUANTITIES:
        return _named(raw, type, choices)
    quantity = _quantity(raw, type)
    if currency and quantity.currency not in (None, currency):
        raise CounselError(say("playbook.value.currency", raw=raw, currency=currency))
    return quantity.amount


def truth(raw: Value) -> bool | None:
    return True if _is_word(raw, "yes") else False if _is_word(raw, "no") else None


@lru_cache(maxsize=512, typed=True)
def _is_word(raw: Value, meaning: str) -> bool:
    return any(_plain(raw) in lexicon("answers", language)[meaning] for language in LANGUAGES)


def _plain(raw: Value) -> str:
    return " ".join(fold(str(raw)).replace("_", " ").split()).strip(".!¡")


def _named(raw: Value, type: str, choices: Sequence[str]) -> Value:
    if type == "boolean":
        if (answer := truth(raw)) is None:
            raise _refusal(type, raw)
        return answer
    if type == "choice":
        for choice in choices:
            if _plain(raw) in (_plain(choice), _plain(in_words(choice).en), _plain(in_words(choice).es)):
                return choice
        raise _refusal(type, raw, suggest(raw, choices))
    if not any(map(str.isalpha, str(raw))):
        raise _refusal("place", raw)
    return place_name(str(raw)) or " ".join(str(raw).split())


@lru_cache(maxsize=512, typed=True)
def _quantity(raw: Value, type: str) -> Quantity:
    if isinstance(raw, int | float) and not isinstance(raw, bool):
        quantity: Quantity | None = Quantity(raw, "number")
    elif re.fullmatch(r"[0-9]{1,15}", str(raw)):  # Spares compiling every language's patterns.
        quantity = Quantity(int(raw), "number")
    else:
        written = " ".join(str(raw).split())[:_LONGEST]
        # Read as a percentage, "99.995" has decimals rather than thousands.
        quantity = (type == "percent" and parse_quantity(f"{written}%")) or parse_quantity(written)
        if quantity is None and (priced := parse_quantity(f"${written}")):  # "60k" is read only beside a currency
            quantity = Quantity(priced.amount, "number")
    units = {"number": ("number", "times")}.get(type, ("number", type))
    if quantity is None or not (quantity.unit in units or (type == "duration" and quantity.is_duration)):
        raise _refusal(type, raw)
    if not 0 <= quantity.amount <= (100 if type == "percent" else 1e15):
        raise _refusal(type, raw)
    return quantity


def _refusal(type: str, raw: Value, advice: Text | None = None) -> CounselError:
    message = say(f"playbook.value.{type}", raw=str(raw)[:_LONGEST])
    return CounselError(join([message, advice]) if advice else message)
