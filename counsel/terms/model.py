"""A term is something that Counsel can read in a contract; a reading is what a dossier says about it."""

from dataclasses import dataclass
from typing import Literal

from counsel.analysis import Figure, Passage
from counsel.dossier.model import Evidence
from counsel.language import Text

Value = bool | int | float | str
ValueType = Literal["boolean", "duration", "percent", "money", "number", "choice", "place"]
# `open` is a clause with no figure or no commitment, `back` takes a promise back, and `doubt` could not be read.
Outcome = Literal["value", "unlimited", "open", "back", "doubt"]
TimeUnit = Literal["hours", "days", "months", "years"]


@dataclass(frozen=True)
class Term:
    """`phrases` and `examples` are how a lawyer's own term is found; a built-in one was learned."""

    name: str
    type: ValueType
    title: Text
    question: Text
    unit: TimeUnit | None = None
    choices: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @property
    def answers(self) -> tuple[Value, ...]:
        """Every value that it can have, where those can be listed."""
        return (True, False) if self.type == "boolean" else self.choices


@dataclass(frozen=True)
class Reading:
    """A `stated` reading with no value is a clause that sets no figure, or, if `unlimited`, no limit.

    The evidence that gives the value comes first. An `absent` reading lists what was `searched`. An
    `undetermined` one may have the likeliest value. Where the paper gives several values, they are its `options`.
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
    options: tuple["Reading", ...] = ()


@dataclass(frozen=True, eq=False)
class Statement:
    """What one passage says. `sources` are the definitions that were followed to learn it."""

    passage: Passage
    outcome: Outcome
    confidence: float
    value: Value | None = None
    figure: Figure | None = None
    sources: tuple[Evidence, ...] = ()

    @property
    def is_definite(self) -> bool:
        return self.outcome in ("value", "unlimited")

    @property
    def meaning(self) -> tuple[object, ...]:
        """Two statements agree when this is equal."""
        figure = self.figure
        return self.outcome, self.value, bool(figure and figure.business_days), figure and figure.currency
