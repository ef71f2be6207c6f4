"""Follows a passage's defined terms to their definitions, in the same paper or on a cover page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from counsel.dossier import Dossier
from counsel.dossier.model import Evidence
from counsel.language import fold
from counsel.terms.figures import figures
from counsel.terms.passage import Passage
from counsel.terms.patterns import Pattern, some
from counsel.terms.specs import Spec

_WORD = r"[A-ZÁÉÍÓÚ][^\W\d_]+"
_DEFINED = re.compile(rf"{_WORD}(?:[ -](?:(?:of|de|del) )?{_WORD}){{0,4}}")
_LONGEST_FIGURE_DEFINITION = 420


@dataclass(frozen=True)
class Expansion:
    """A passage's folded words with definitions in place of defined terms."""

    folded: str
    sources: tuple[Evidence, ...] = ()


def expand(spec: Spec, passage: Passage, names: Sequence[Pattern], dossier: Dossier) -> Expansion | None:
    """A term with a figure takes only the figure from a definition; any other takes its words."""
    pieces, sources, position = [], [], 0
    for start, end, source in _defined_terms(passage, names, dossier):
        if meaning := _meaning(spec, passage, source, passage.folded[start:end]):
            pieces += [passage.folded[position:start], meaning]
            sources.append(source)
            position = end
    return Expansion("".join(pieces) + passage.folded[position:], tuple(sources)) if sources else None


def _meaning(spec: Spec, passage: Passage, source: Evidence, name: str) -> str | None:
    body = fold(source.quote).replace("\n", " ")
    meaning = body.partition(name.removesuffix("s"))[2]
    if spec.term.type in ("boolean", "choice"):
        return f"{name} {meaning.replace(';', ',')}"
    found = figures(spec, body, passage.language)
    if len({figure.value for figure in found}) != 1 or len(body) > _LONGEST_FIGURE_DEFINITION:
        return None
    if spec.figure == "fees":
        return meaning
    return body[found[0].start : found[0].end]


def _defined_terms(passage: Passage, names: Sequence[Pattern], dossier: Dossier) -> list[tuple[int, int, Evidence]]:
    """Capitalised names of the wanted sort that the dossier defines elsewhere."""
    found = []
    for match in _DEFINED.finditer(passage.original):
        if not some(names, fold(match[0])):
            continue
        # The first word may owe its capital to the start of the sentence.
        for name in filter(None, (match[0], match[0].partition(" ")[2])):
            source = passage.index.define(name, dossier) or passage.index.define(name.removesuffix("s"), dossier)
            if source and not (
                source.file == passage.paper.file and source.start <= passage.sentence.start < source.end
            ):
                found.append((match.end() - len(name), match.end(), source))
                break
    return found
