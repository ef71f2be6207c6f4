"""Trains the reader of a lawyer's own terms, on the built-in terms as `definitions.yaml` defines them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, cast

import numpy as np
import yaml

from counsel.language import Language, Text, fold
from counsel.reader import ALIKE, BACK, OPEN
from counsel.reader.forest import Forest
from counsel.reader.matching import Matcher
from counsel.terms import Term, specs
from counsel.terms.own import OwnReader
from counsel.terms.own_figures import figure_columns, fitting_figures
from counsel.terms.own_wording import Wording
from training.corpus import BRACES, Sample, blocks
from training.fitting import fit_forest
from training.meanings import fit_meanings

_STATING, _SILENT = 10, 12  # dossiers for each definition
_WORDING = 7  # the first columns of a lead. A rise in any later one is a better match
# A cap that says nothing of these is labelled "no", which no definition of them could find.
_BY_OMISSION = ("data_liability_above_cap", "uncapped_misconduct", "uncapped_indemnity")


def train_matcher(data: Path, vendors: Sequence[Sample]) -> Matcher:
    """Written examples add to the vocabulary, but teach no trust: in so short a text, any match is the right one."""
    meanings = fit_meanings(list(_texts(data, vendors)))
    leads = list(_leads(vendors, Matcher(meanings, *cast(Any, (None, None)))))
    topics = [(columns, mark != ALIKE) for _, columns, mark in leads if mark not in (OPEN, BACK)]
    figures = [row for wording, _, mark in leads for row in _figure_rows(wording, mark)]
    return Matcher(meanings, _fit(topics, _WORDING), _fit(figures, 0))


def definitions() -> Iterator[tuple[str, Term]]:
    for name, several in yaml.safe_load(Path(__file__).with_name("definitions.yaml").read_text("utf-8")).items():
        kind, unit = (specs()[name].term.type, specs()[name].term.unit) if name in specs() else ("boolean", None)
        for one in several if name not in _BY_OMISSION else ():
            question = Text.verbatim(one["question"])
            cues = (tuple(map(str, one.get(key, ()))) for key in ("phrases", "examples"))
            yield name, Term(f"own {name}", kind, question, question, unit, (), *cues)


def _texts(data: Path, vendors: Sequence[Sample]) -> Iterator[tuple[str, Language]]:
    yield from ((paper.document.folded, paper.document.language) for one in vendors for paper in one.dossier.papers)
    yield from ((fold(path.read_text("utf-8")), "en") for path in sorted((data / "cuad" / "txt").iterdir()))
    for (language, _), several in groupby(blocks(), lambda block: block[1:]):
        yield fold(" ".join(BRACES.sub("", text) for text, *_ in several)), language


def _leads(vendors: Sequence[Sample], matcher: Matcher) -> Iterator[tuple[Wording, list[float], str]]:
    """Each with its mark, from some dossiers that state the term and some that are silent on it."""
    random = np.random.default_rng(0)
    for name, term in definitions():
        reader = OwnReader(term, matcher)
        definition = reader.definition("en")
        languages = {cue.passage.language for cue in definition.cues} if definition else set()
        verdicts = [(one, (one.verdicts or {}).get(name, "silent")) for one in vendors if one.language in languages]
        stating = [one for one, verdict in verdicts if verdict not in ("silent", "nopass", "unsure")]
        silent = [one for one, verdict in verdicts if verdict == "silent"]
        for pool, count in ((stating, _STATING), (silent, _SILENT)):
            for sample in (pool[index] for index in random.permutation(len(pool))[:count]):
                for analysis in sample.dossier.analyses:
                    for passage, lead in reader.leads(analysis).items():
                        yield *lead, sample.marks.get(passage, {}).get(name, ALIKE)


def _figure_rows(wording: Wording, mark: str) -> Iterator[tuple[list[float], bool]]:
    if wording.spec.has_figure and mark not in (ALIKE, BACK, "unlimited"):
        for figure in fitting_figures(wording.spec, wording.passage):
            is_place = isinstance(figure.value, str)
            is_meant = mark != OPEN and figure.value == (mark.replace("_", " ") if is_place else float(mark))
            yield figure_columns(wording.spec, wording, figure), is_meant


def _fit(rows: list[tuple[list[float], bool]], rising: int) -> Forest:
    table, truth = map(np.array, zip(*rows, strict=True))
    return fit_forest(table.astype(np.float32), truth, trees=80, leaves=8, rising=range(rising, table.shape[1]))
