"""The catalogue of built-in terms: what each one is, whatever the language of the paper."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from counsel.language import Text
from counsel.terms.model import Term, Value

_OPTIONAL = {"follows", "has_exceptions", "in_ndas", "beside", "party", "cautious", "plausible"}
_OPTIONAL |= {"yes_needs", "yes_if", "no_if", "implied_by", "taken_back_by"}


@dataclass(frozen=True, eq=False)
class Spec:
    """What the catalogue says of a term. `group` names its file, and docs/reader.md explains each other key."""

    term: Term
    group: str
    figure: str
    home: tuple[str, ...]
    follows: str | None = None
    beside: str | None = None
    has_exceptions: bool = False
    in_ndas: bool = False
    yes_needs: str | None = None
    yes_if: str | None = None
    no_if: str | None = None
    party: str | None = None
    cautious: Value | None = None
    stands: tuple[Value, ...] = ()
    implied_by: Sequence[str] = ()
    taken_back_by: Sequence[str] = ()
    plausible: Sequence[float] = (0, math.inf)
    labels: dict[str, Text] = field(default_factory=dict)

    @property
    def has_figure(self) -> bool:
        return self.term.type not in ("boolean", "choice")

    def is_plausible(self, value: Value) -> bool:
        return isinstance(value, str) or self.plausible[0] <= value <= self.plausible[1]


def catalogue() -> dict[str, Term]:
    return {name: spec.term for name, spec in specs().items()}


@lru_cache(maxsize=1024)
def spec_of(term: Term) -> Spec:
    """A lawyer's own term has a bare one, in no group."""
    figure = "place_or_city" if term.type == "place" else term.type
    return specs().get(term.name) or Spec(term, group="", figure=figure, home=())


@cache
def specs() -> dict[str, Spec]:
    found = {}
    for path in sorted(Path(__file__).with_name("builtin").glob("*.toml")):
        for name, entry in tomllib.loads(path.read_text("utf-8")).items():
            title, question = Text(**entry["title"]), Text(**entry["question"])
            labels = {choice: Text(**label) for choice, label in entry.get("labels", {}).items()}
            term = Term(name, entry["type"], title, question, entry.get("unit"), tuple(labels))
            figure, home = entry.get("figure", term.type), tuple(entry.get("home", ()))
            optional = {key: entry[key] for key in _OPTIONAL if key in entry}
            stands = tuple(entry.get("stands", [entry["cautious"]] if "cautious" in entry else []))
            found[name] = Spec(term, path.stem, figure, home, stands=stands, labels=labels, **optional)
    return found
