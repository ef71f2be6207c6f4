"""Finds the figure that a passage leaves to a defined term, in the same paper or on a cover page."""

import re
from collections.abc import Iterator
from dataclasses import replace

from counsel.analysis import Figure, Passage, figures_in
from counsel.analysis.cues import cue
from counsel.dossier import Dossier, Evidence
from counsel.language import fold, quantities
from counsel.memo import remembered
from counsel.terms.catalogue import Spec

_WORD = r"[A-ZÁÉÍÓÚ][^\W\d_]+"
_DEFINED = re.compile(rf"{_WORD}(?:[ -](?:(?:of|de|del) )?{_WORD}){{0,4}}")
_LONGEST_DEFINITION = 420
_MULTIPLIER_REACH = 16  # "three times the General Cap"


def defined_figures(spec: Spec, passage: Passage, dossier: Dossier) -> list[tuple[Figure, Evidence]]:
    """Only a name that sounds like a figure's counts ("Notice Period", "General Cap"), and only if it has just one."""
    found = []
    for start, end, source in _defined_terms(passage, dossier):
        meant = figures_in(fold(source.quote).replace("\n", " "), passage.language, spec.figure, spec.term.unit)
        if len({figure.value for figure in meant}) == 1 and spec.is_plausible(meant[0].value):
            figure = replace(meant[0], start=start, end=end)
            found.append((_multiplied(figure, passage) if spec.figure == "fees" else figure, source))
    return found


def _multiplied(figure: Figure, passage: Passage) -> Figure:
    for factor in quantities.multiples(passage.folded, passage.language):
        if 0 <= figure.start - factor.end <= _MULTIPLIER_REACH:
            return replace(figure, value=quantities.tidy(float(figure.value) * factor.amount))
    return figure


def _defined_terms(passage: Passage, dossier: Dossier) -> Iterator[tuple[int, int, Evidence]]:
    own = dossier.cite(passage)
    for match in _DEFINED.finditer(passage.text, passage.own):
        if not cue("references.names_a_figure", passage.language).search(fold(match[0])):
            continue
        # The first word may owe its capital to the start of the sentence.
        for name in filter(None, (match[0], match[0].partition(" ")[2])):
            source = _definition(dossier, name, own.file)
            is_itself = source and source.file == own.file and source.start <= passage.sentence.start < source.end
            if source and not is_itself and len(source.quote) <= _LONGEST_DEFINITION:
                yield match.end() - len(name), match.end(), source
                break


@remembered
def _definition(dossier: Dossier, name: str, file: str) -> Evidence | None:
    paper = dossier.paper(file)
    return dossier.define(name, paper) or dossier.define(name.removesuffix("s"), paper)
