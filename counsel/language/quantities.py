"""Finds durations, percentages, sums of money and multiples in running text.

Every finder takes text in any case and returns quantities in order, with their offsets in that text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from counsel.language.folding import fold
from counsel.language.lexicon import LANGUAGES, Language, lexicon
from counsel.language.numerals import (
    FIGURES,
    FRACTION,
    fraction_pattern,
    from_figures,
    from_fraction,
    from_words,
    words_pattern,
)

Period = Literal["minutes", "hours", "days", "weeks", "months", "years"]
Unit = Period | Literal["percent", "money", "times", "number"]

HOURS: dict[str, float] = {"minutes": 1 / 60, "hours": 1, "days": 24, "weeks": 168, "months": 720, "years": 8640}


@dataclass(frozen=True, slots=True)
class Quantity:
    """`other` is set when the words and the figures disagree, as in "thirty (60) days"; `amount` is the first."""

    amount: float
    unit: Unit
    business: bool = False
    currency: str | None = None
    start: int = 0
    end: int = 0
    other: float | None = None

    @property
    def is_duration(self) -> bool:
        return self.unit in HOURS

    def to(self, unit: Period) -> float:
        """A duration in another unit. A month is 30 days, a year 12 months; business days keep their number."""
        return tidy(self.amount * HOURS[self.unit] / HOURS[unit])


def tidy(amount: float) -> float:
    """An `int` where the number is whole, so that it prints as 30 and not 30.0."""
    rounded = round(amount, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def durations(text: str, language: Language) -> list[Quantity]:
    """For example "thirty (30) calendar days", "a 12-month period", "cuarenta y ocho horas", "5 días hábiles"."""
    folded, data = fold(text), lexicon("quantities", language)
    found = []
    for number in _numbers(folded, language, articles=True):
        if match := _pattern("duration", language).match(folded, number.end):
            unit = next(unit for unit in data["units"] if match[unit])
            amount = number.amount + (0.5 if match["half"] else 0)
            business = bool(match["before"] or match["after"])
            found.append(replace(number, amount=amount, unit=unit, business=business, end=match.end()))
        elif folded.endswith(tuple(data["before_days"]), 0, number.start) and folded[number.start] != "a":
            found.append(replace(number, unit="days"))
    for name, (amount, unit) in data["periods"].items():
        found += [Quantity(amount, unit, start=start, end=end) for start, end in _spans(name, folded)]
    for match in _pattern("ordinal_day", language).finditer(folded):
        amount = data["ordinal_days"]["names"][match["name"]]
        found.append(Quantity(amount, "days", bool(match["business"]), start=match.start(), end=match.end()))
    return _in_order(found)


def cycles(text: str, language: Language) -> list[Quantity]:
    """Durations, and the words that say how often: "annually", "month to month"."""
    named = [
        Quantity(months, "months", start=start, end=end)
        for name, months in lexicon("quantities", language)["cycles"].items()
        for start, end in _spans(name, fold(text))
    ]
    return _in_order(durations(text, language) + named)


def percentages(text: str, language: Language) -> list[Quantity]:
    """For example "99.9%", "99,95 %", "ninety-nine point five per cent"."""
    folded = fold(text)
    return _in_order(_followed_by("percent", folded, language))


def multiples(text: str, language: Language) -> list[Quantity]:
    """For example "two (2) times", "3x", "twice", "el doble"."""
    folded = fold(text)
    found = _followed_by("times", folded, language)
    for name, amount in lexicon("quantities", language)["multiples"].items():
        found += [Quantity(amount, "times", start=start, end=end) for start, end in _spans(name, folded)]
    return _in_order(found)


def money(text: str, language: Language) -> list[Quantity]:
    """For example "$5m", "10.000 euros", "USD 1,000,000", "one hundred dollars". `currency` is an ISO code."""
    folded, data = fold(text), lexicon("quantities", language)
    found = []
    for number in _numbers(folded, language):
        before = _pattern("currency_before", language).search(folded, max(0, number.start - 8), number.start)
        scale = _pattern("suffix", language).match(folded, number.end)
        end = scale.end() if scale else number.end
        after = _pattern("currency_after", language).match(folded, end)
        # "$100 MXN": a code after the figure says which dollar or peso the sign meant.
        if sign := after or before:
            amount = tidy(number.amount * (data["suffixes"][scale[1]] if scale else 1))
            start, end = before.start() if before else number.start, after.end() if after else end
            found.append(replace(number, amount=amount, unit="money", currency=sign.lastgroup, start=start, end=end))
    return _in_order(found, echo=3)


def currencies(text: str, language: Language) -> set[str]:
    """The ISO code of each currency that is named, with or without a sum."""
    return {match.lastgroup or "" for match in _pattern("currency", language).finditer(fold(text))}


def numbers(text: str, language: Language) -> list[Quantity]:
    """Every number, whatever follows it. "Thirty (30)" is one number."""
    return list(_numbers(fold(text), language))


def parse_quantity(text: str) -> Quantity | None:
    """One quantity typed by a person, in either language, with nothing else around it."""
    text = text.strip()
    for finder in (durations, percentages, money, multiples, numbers):
        for language in LANGUAGES:
            found = finder(text, language)
            if len(found) == 1 and (found[0].start, found[0].end) == (0, len(text)) and found[0].other is None:
                return found[0]
    return None


def _numbers(folded: str, language: Language, *, articles: bool = False, small: bool = False) -> Iterator[Quantity]:
    """Numbers in order, each joined with its repetition in brackets."""
    data, pattern = lexicon("quantities", language), _pattern("number", language)

    def value(match: re.Match[str]) -> float | None:
        if alone := match["alone"] or match["share"]:
            return from_fraction(alone, language)
        part = match["part"] or match["spelled"]
        extra = from_fraction(part, language) if part else 0.5 if match["half"] else 0
        if match["words"]:
            return from_words(match["words"], language) + extra
        if match["article"]:
            return 1 + extra if articles else None
        amount = from_figures(match["figures"], small=small)
        return None if amount is None else (amount + extra) * data["scales"].get(match["scale"], 1)

    position = 0
    while match := pattern.search(folded, position):
        position = match.end()
        if (amount := value(match)) is None:
            continue
        other = None
        bracket = _pattern("bracket", language).match(folded, position)
        echo = pattern.match(folded, bracket.end()) if bracket else None
        if echo and folded[echo.end() : echo.end() + 1] in (")", "]") and not (match["article"] or echo["article"]):
            if bool(echo["words"] or echo["share"]) == bool(match["words"] or match["share"]):
                yield Quantity(tidy(amount), "number", start=match.start(), end=position)
                continue
            position, other = echo.end() + 1, value(echo)
        yield Quantity(
            tidy(amount), "number", start=match.start(), end=position, other=other if other != amount else None
        )


def _followed_by(unit: Literal["percent", "times"], folded: str, language: Language) -> list[Quantity]:
    return [
        replace(number, amount=number.amount + (0.5 if match.lastgroup else 0), unit=unit, end=match.end())
        for number in _numbers(folded, language, small=True)
        if (match := _pattern(unit, language).match(folded, number.end))
    ]


def _spans(pattern: str, folded: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(rf"\b(?:{pattern})\b", folded)]


def _in_order(found: list[Quantity], echo: int = 2) -> list[Quantity]:
    """Sorts, and drops a quantity that only repeats the one before it: "two days (2 days)"."""
    kept: list[Quantity] = []
    for quantity in sorted(found, key=lambda quantity: quantity.start):
        last = kept[-1] if kept else None
        if not (
            last and quantity.start - last.end <= echo and (quantity.amount, quantity.unit) == (last.amount, last.unit)
        ):
            kept.append(quantity)
    return kept


@cache
def _pattern(name: str, language: Language) -> re.Pattern[str]:
    data = lexicon("quantities", language)
    words = data["words"]
    units = "|".join(f"(?P<{unit}>{pattern})" for unit, pattern in data["units"].items())
    currency = "|".join(f"(?P<{code}>{pattern})" for code, pattern in data["currencies"].items())
    ordinals = "|".join(data["ordinal_days"]["names"])
    qualifiers = rf"(?:(?:{words['qualifier']})[ -]){{0,2}}"
    spelled = fraction_pattern(language)
    # "One-half of one percent" is half a percent.
    of_one = rf" {words['of_one']}(?= ?(?:{words['percent']}))"
    return re.compile(
        {
            "number": rf"(?:(?=[\d¼-¾⅓-⅞])(?<![\d.,])(?:(?P<alone>{FRACTION})(?:{of_one})?"
            rf"|(?P<figures>{FIGURES})(?:(?:[ -]| {data['joiner']} )?(?P<part>{FRACTION}))?"
            rf"(?: (?P<scale>{'|'.join(data['scales'])})\b)?)"
            rf"|\b(?=[a-z])(?:(?P<share>{spelled})(?:{of_one}|(?= ?(?:{words['percent']}|\([\d.]*[ ¼-¾/])))"
            rf"|(?P<words>{words_pattern(language)})|(?P<article>{words['article']})\b))"
            rf"(?:(?P<half> {words['and_a_half']})|[ -]{data['joiner']}[ -](?P<spelled>{spelled}))?",
            "bracket": r"[ -]?[(\[]",
            "duration": rf"(?:{words['ordinal']})?[)\]+]{{0,2}}[ -]{{0,3}}{qualifiers}"
            rf"(?P<before>(?:{words['business']})[ -]?)?(?:{units})\b"
            rf"(?P<half> {words['and_a_half']})?(?: (?:(?P<after>{words['business']})|{words['trailing']})\b)?",
            "ordinal_day": rf"(?<![a-z-])(?P<name>{ordinals}){data['ordinal_days']['day']}",
            "percent": rf"\)? ?(?:{words['percent']})",
            "times": rf"\)? ?(?:{words['times']})(?P<half> {words['and_a_half']})?",
            "suffix": rf" ?({'|'.join(data['suffixes'])})\b",
            "currency": rf"(?<![a-z])(?:{currency})",
            "currency_before": rf"(?<![a-z])(?:{currency}) ?$",
            "currency_after": rf"\)?(?:[.,]-)? ?(?:{words['money_link']} )?(?:{currency})(?!\d)",
        }[name]
    )
