"""The figures in a passage: times, percentages, sums, numbers, months of fees or places."""

from dataclasses import dataclass

from counsel.analysis.fees import months_of_fees
from counsel.analysis.passages import Passage
from counsel.analysis.places import cities, places
from counsel.language import Language, quantities
from counsel.language.quantities import Period
from counsel.memo import remembered

_FINDERS = {
    "duration": quantities.durations,
    "cycle": quantities.cycles,
    "percent": quantities.percentages,
    "money": quantities.money,
    "number": quantities.numbers,
    "fees": months_of_fees,
}


@dataclass(frozen=True, slots=True)
class Figure:
    """`is_doubtful`: the words and the digits disagree, or another limit may bite first."""

    value: float | str
    start: int
    end: int
    business_days: bool = False
    currency: str | None = None
    is_doubtful: bool = False


@remembered
def figures(passage: Passage, kind: str, unit: Period | None = None) -> list[Figure]:
    """Those in its own words. A lead-in's belong to the lead-in."""
    return [one for one in figures_in(passage.folded, passage.language, kind, unit) if one.start >= passage.own]


def figures_in(folded: str, language: Language, kind: str, unit: Period | None = None) -> list[Figure]:
    if kind in ("place", "place_or_city"):
        named = places(folded, language) or (cities(folded) if kind == "place_or_city" else [])
        return [Figure(*place) for place in named]
    return [
        Figure(
            one.to(unit) if unit and one.is_duration else one.amount,
            one.start,
            one.end,
            one.business,
            one.currency,
            one.other is not None,
        )
        for one in (_FINDERS[kind](folded, language) if kind in _FINDERS else ())
    ]
