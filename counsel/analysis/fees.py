"""Reads a limit that is measured in fees, as months of them: "twice the fees paid in the last year" is 24."""

from dataclasses import replace

from counsel.analysis.cues import cue
from counsel.language import Language
from counsel.language.quantities import Quantity, durations, money, multiples, numbers, percentages, tidy

_NAMED_PERIODS = {"fees.year": 12, "fees.quarter": 3, "fees.month": 1}
_REACH = 260
_MOST_INSTALMENTS = 36


def months_of_fees(folded: str, language: Language) -> list[Quantity]:
    factors = multiples(folded, language)
    for words in cue("fees.multiplied_by", language).pattern.finditer(folded):
        factors += [number for number in numbers(folded, language) if number.start == words.end()]
    factors += [replace(share, amount=share.amount / 100) for share in percentages(folded, language)]
    factors.sort(key=lambda factor: factor.start)
    # "The lesser of" a sum and some months of fees may be worth far less than those months.
    is_bounded = bool(cue("fees.lesser", language).pattern.search(folded) and money(folded, language))
    found: list[Quantity] = []
    for period in _periods(folded, language):
        floor = max(found[-1].end if found else 0, period.start - _REACH)
        mine = [factor for factor in factors if _multiplies(factor, period, floor, folded, language)]
        months = 12 if period.to("days") in (365, 366) else period.to("months")
        months = tidy(round(months * (mine[-1].amount if mine else 1), 4))
        found.append(replace(period, amount=months, unit="months", other=0 if is_bounded else period.other))
    return found


def _periods(folded: str, language: Language) -> list[Quantity]:
    """The stretches of time whose fees are counted, whether in numbers or by name ("the annual fee")."""
    counted = [
        period
        for period in durations(folded, language)
        if period.to("days") >= 28 and not folded.endswith("% ", 0, period.start)
    ]
    named = [
        Quantity(months * _how_many(match.start(), folded, language), "months", start=match.start(), end=match.end())
        for name, months in _NAMED_PERIODS.items()
        for match in cue(name, language).pattern.finditer(folded)
        if not any(period.start < match.end() and match.start() < period.end for period in counted)
    ]
    kept: list[Quantity] = []
    for period in sorted(counted + named, key=lambda period: period.start):
        last = kept[-1] if kept else None
        if last is None or (last in counted and period in counted) or _apart(last, period, folded, language):
            kept.append(period)
        # "The monthly fees of the last six months" are six; "the average monthly fee" of those months is one.
        elif last in named and not cue("fees.average", language).pattern.search(
            folded, max(0, last.start - 30), period.end
        ):
            kept[-1] = period if period in counted else last
    return kept


def _how_many(start: int, folded: str, language: Language) -> float:
    """The number just before a named fee, as in "two monthly instalments"."""
    before = folded[max(0, start - 20) : start]
    counts = (number.amount for number in numbers(before, language) if number.end == len(before) - 1)
    return next((count for count in counts if count <= _MOST_INSTALMENTS and not money(before, language)), 1)


def _multiplies(factor: Quantity, period: Quantity, floor: int, folded: str, language: Language) -> bool:
    if factor.unit == "number":
        return 0 < factor.start - period.end < 90
    return floor <= factor.start < period.start and not _apart(factor, period, folded, language)


def _apart(first: Quantity, second: Quantity, folded: str, language: Language) -> bool:
    between = folded[first.end : second.start]
    return len(between) > _REACH or bool(cue("fees.alternative", language).pattern.search(between))
