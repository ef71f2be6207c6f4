"""A term is something that Counsel can read in a contract; a reading is what a dossier says about it."""

from dataclasses import dataclass
from typing import Literal

from counsel.dossier.model import Evidence
from counsel.language import Text

Value = bool | int | float | str
ValueType = Literal["boolean", "duration", "percent", "money", "number", "choice", "place"]
TimeUnit = Literal["hours", "days", "months", "years"]


@dataclass(frozen=True)
class Term:
    """`phrases` and `examples` are how a lawyer's own term is found; a built-in one has its language data."""

    name: str
    type: ValueType
    title: Text
    question: Text
    unit: TimeUnit | None = None
    choices: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """A `stated` reading with no value is a clause that sets no figure, or, if `unlimited`, no limit.

    The evidence that gives the value comes first. An `absent` reading lists what was `searched`.
    """

    state: Literal["stated", "absent", "undetermined", "conflict"]
    value: Value | None = None
    evidence: tuple[Evidence, ...] = ()
    note: Text | None = None
    business_days: bool = False
    currency: str | None = None
    unlimited: bool = False
    searched: tuple[str, ...] = ()
    reader: str = "embedded"
