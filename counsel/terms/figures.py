"""The things that `#` can stand for in a rule: a time, a percentage, a sum, months of fees or a place."""

from dataclasses import dataclass

from counsel.language import Language, quantities
from counsel.language.quantities import Quantity
from counsel.terms.fees import months_of_fees
from counsel.terms.model import Value
from counsel.terms.passage import Passage
from counsel.terms.patterns import FIGURE, OTHER_FIGURE
from counsel.terms.places import places
from counsel.terms.specs import Spec

_FINDERS = {
    "duration": quantities.durations,
    "percent": quantities.percentages,
    "money": quantities.money,
    "number": quantities.numbers,
    "multiple": quantities.multiples,
    "fees": months_of_fees,
}


@dataclass(frozen=True, slots=True)
class Figure:
    """`is_doubtful`: the words and the digits disagree, or another limit may bite first."""

    value: Value
    start: int
    end: int
    business_days: bool = False
    currency: str | None = None
    is_doubtful: bool = False


def figures(spec: Spec, folded: str, language: Language) -> list[Figure]:
    if spec.figure == "place":
        return [Figure(*place) for place in places(folded, language)]
    finder = _FINDERS.get(spec.figure, quantities.durations)
    return [_figure(spec, quantity) for quantity in finder(folded, language)]


def focused(found: list[Figure], passage: Passage, folded: str) -> list[tuple[Figure, str]]:
    """The text once for each figure, with `#` in its place and `@` in that of the others."""
    if not found:
        return []
    edges = zip([0, *(figure.end for figure in found)], [*(figure.start for figure in found), None], strict=True)
    marked = OTHER_FIGURE.join(folded[start:end].replace(OTHER_FIGURE, " ") for start, end in edges)
    pieces = passage.index.names.rewrite(marked).split(OTHER_FIGURE)
    return [
        (figure, OTHER_FIGURE.join(pieces[:count]) + FIGURE + OTHER_FIGURE.join(pieces[count:]))
        for count, figure in enumerate(found, 1)
    ]


def _figure(spec: Spec, quantity: Quantity) -> Figure:
    unit = spec.term.unit
    value = quantity.to(unit) if unit and quantity.is_duration else quantity.amount
    return Figure(value, quantity.start, quantity.end, quantity.business, quantity.currency, quantity.other is not None)
