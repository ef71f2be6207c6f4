"""The catalogue of built-in terms: what each one is, whatever the language of the paper."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from counsel.language import Text
from counsel.terms.model import Term, Value


@dataclass(frozen=True)
class Spec:
    """`group` names the term's language files; `home` lists the kinds of document where it usually sits.

    `figure` says what `#` stands for in its patterns. `cautious` is the value that stands when the paper says both.
    `topic` is the sentence model's name for its clauses, and `labels` are the words for its choices. A figure
    outside the `plausible` range is a figure of something else.
    """

    term: Term
    group: str
    figure: str
    home: tuple[str, ...]
    cautious: Value | None = None
    topic: str | None = None
    plausible: Sequence[float] = (0, math.inf)
    labels: dict[str, Text] = field(default_factory=dict)


def catalogue() -> dict[str, Term]:
    return {name: spec.term for name, spec in specs().items()}


@cache
def specs() -> dict[str, Spec]:
    found = {}
    for path in sorted(Path(__file__).with_name("builtin").glob("*.toml")):
        for name, entry in tomllib.loads(path.read_text("utf-8")).items():
            title, question = Text(**entry["title"]), Text(**entry["question"])
            labels = {choice: Text(**label) for choice, label in entry.get("labels", {}).items()}
            term = Term(name, entry["type"], title, question, entry.get("unit"), tuple(labels))
            figure, home = entry.get("figure", term.type), tuple(entry.get("home", ()))
            optional = {key: entry[key] for key in ("cautious", "topic", "plausible") if key in entry}
            found[name] = Spec(term, path.stem, figure, home, labels=labels, **optional)
    return found
