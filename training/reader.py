"""Trains the reader. Each sample is also read by a reader that never saw its family, which is how it is measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression

from counsel.analysis import Figure, Passage, figures
from counsel.reader import ALIKE, BACK, FIGURE, OPEN, Reader
from counsel.reader.arrays import Flags, Floats, Indices, Keys
from counsel.reader.features import answer_bags, figure_bags, topic_bags
from counsel.reader.forest import Forest
from counsel.reader.linear import Linear
from counsel.reader.model import KeyWords, Verdicts, in_context, readable
from counsel.reader.tokens import LEAD_IN, key_of, tokens_of, windows
from counsel.terms import specs
from training.corpus import FOLDS, Sample, fold_of
from training.fitting import Recipe, Table, fit_forest
from training.mirroring import turned, turns
from training.scoring import value_of
from training.verdicts import fit_verdicts

_TOPICS = Recipe(emphasis=(1, 0.8, 0.8, 0.6), least=(4, 3, 4, 3), cost=0.5, damping=300)
_ANSWERS = Recipe(emphasis=(1, 0.8, 0.8, 0.4, 0.6, 0.6, 0.5), least=(2, 2, 2, 3, 2, 4, 2), cost=1, damping=300)
_FIGURES = Recipe(emphasis=(1, 0.5, 0.5), least=(2, 2, 3), cost=1, damping=300)
_NEAREST, _SAMPLED = 6000, 0.04  # of the unmarked passages: those most like the term's, and a share of the rest
_COLUMNS = 8
_REAL = 1.5  # what a sentence of real paper counts for, beside a written one
_RARER = 2.0  # in log odds: half of the lessons are turned round, and far less of real paper is


@dataclass(frozen=True)
class Mark:
    """`row` counts the passages of all samples, and `term` the terms."""

    row: int
    passage: Passage
    term: int
    spelled: str


def train_reader(
    samples: Sequence[Sample], real: float = _REAL, cost: float = 1, written: float = 1
) -> tuple[Reader, list[Reader]]:
    """The reader that saw everything, and for each fold one that did not see it.

    They share what holds no words of any sample: the trees, which learn how far to trust scores, and the calibration.
    With little `real` paper, each sentence of it should count for more, and a lower `cost` keeps the fit looser.
    Examples are plainer than real paper and make the trees too sure: `written` is what one counts for with them.
    """
    lessons = Lessons(samples, real)
    topics, context = _fit_topics(lessons, replace(_TOPICS, cost=_TOPICS.cost * cost), written)
    key_words = _key_words(lessons)
    answers = _fit_answers(lessons, key_words, replace(_ANSWERS, cost=_ANSWERS.cost * cost))
    meant = _fit_figures(lessons)
    unweighed = Verdicts({}, context)
    readers = [
        Reader(lessons.terms, lessons.choices, key_words, topics[fold], context, answers[fold], meant[fold], unweighed)
        for fold in range(FOLDS + 1)
    ]
    weighers = fit_verdicts(samples, readers[:FOLDS], written)
    *held_out, whole = (replace(one, verdicts=weigher) for one, weigher in zip(readers, weighers, strict=True))
    return whole, held_out


class Lessons:
    """Everything that the samples teach, with a row for each passage."""

    def __init__(self, samples: Sequence[Sample], real: float = _REAL) -> None:
        documents = [(sample, readable(analysis)) for sample in samples for analysis in sample.dossier.analyses]
        self.documents = [passages for _, passages in documents if passages]
        rows = [(sample, passage) for sample, passages in documents for passage in passages]
        self.tokens = tokens_of([passage for _, passage in rows])
        self.folds = np.array([fold_of(sample) for sample, _ in rows])
        self.is_written = np.array([sample.verdicts is None for sample, _ in rows])
        self.counts = np.where(self.is_written, 1, real)
        self.families = np.unique([sample.family for sample, _ in rows], return_inverse=True)[1]
        self.terms = sorted({term for sample in samples for marks in sample.marks.values() for term in marks})
        self.choices = [_choices(term) for term in self.terms]
        self.marks = [
            Mark(row, passage, self.terms.index(term), spelled)
            for row, (sample, passage) in enumerate(rows)
            for term, spelled in sample.marks.get(passage, {}).items()
        ]
        self.stated, self.marked = np.zeros((2, len(rows), len(self.terms)), bool)
        for mark in self.marks:
            self.stated[mark.row, mark.term], self.marked[mark.row, mark.term] = mark.spelled != ALIKE, True
        unsought = {sample: np.isin(self.terms, sample.unsought) for sample in samples if sample.verdicts}
        self.unsought = np.array([unsought.get(sample, np.zeros(len(self.terms), bool)) for sample, _ in rows])

    def salts(self, terms: Indices) -> Keys:
        return np.array([key_of(term) for term in self.terms], np.uint64)[terms]


def _choices(term: str) -> list[str]:
    """The term's answer in each column. Yes and no keep columns of their own, so that what they share is learned."""
    spec = specs().get(term)
    if spec is None or spec.term.type == "boolean":
        values = ["true", "false"] if spec else ["true"]
    else:
        values = ["", "", *(spec.term.choices or (FIGURE, "0", "unlimited"))]
    return [ALIKE, OPEN, BACK, *values, *[""] * _COLUMNS][:_COLUMNS]


def _fit_topics(lessons: Lessons, recipe: Recipe, written: float) -> tuple[list[Linear], Forest]:
    table = Table(topic_bags(lessons.tokens), lessons.families, recipe)
    matrix, stated, random = table.matrix, lessons.stated, np.random.default_rng(0)
    centres = (sparse.csr_matrix(stated.T / stated.sum(axis=0)[:, None]) @ matrix).toarray()
    nearness = matrix @ (centres - np.asarray(matrix.mean(axis=0))).T.astype(np.float32)
    counts = np.where(random.random(stated.shape) < _SAMPLED, 4.0, 0)
    np.put_along_axis(counts, np.argsort(-nearness, axis=0)[:_NEAREST], 1, axis=0)
    counts = np.where(lessons.marked, 1 + stated, counts) * lessons.counts[:, None] * ~lessons.unsought
    models = table.by_fold(stated, counts, lessons.folds, FOLDS)
    # The trees learn from held-out scores, since a linear model is far too sure of its own training rows.
    shares, taught, start = table.held_out(models, lessons.folds), [], 0
    for passages in lessons.documents:
        found = in_context(passages, shares[:, start : start + len(passages)])
        is_known = ~lessons.unsought[start + found.rows, found.labels]
        taught.append((found.table[is_known], start + found.rows[is_known], found.labels[is_known]))
        start += len(passages)
    grid, rows, terms = map(np.concatenate, zip(*taught, strict=True))
    weights = np.where(lessons.is_written[rows], written, 1)
    return models, fit_forest(grid, stated[rows, terms], trees=120, leaves=24, rising=[0], counts=weights)


def _key_words(lessons: Lessons) -> KeyWords:
    """A meaning tells of a term if the term's passages often have it, and other passages seldom do."""
    tokens, said = lessons.tokens, lessons.tokens.zones <= LEAD_IN
    keys, columns = np.unique(tokens.meanings[said], return_inverse=True)
    has = sparse.csr_matrix((np.ones(said.sum()), (tokens.rows[said], columns)), (tokens.count, len(keys))).sign()
    inside, anywhere = (has.T @ lessons.stated) / lessons.stated.sum(axis=0), np.asarray(has.mean(axis=0)).T
    weights = np.maximum(0, np.log((inside + 0.003) / (anywhere + 0.003))) * np.sqrt(inside) * (inside > 0.01)
    kept = weights.any(axis=1)
    return KeyWords(keys[kept], weights[kept].astype(np.float16))


def _fit_answers(lessons: Lessons, key_words: KeyWords, recipe: Recipe) -> list[Linear]:
    taught = [(mark, -1, _column(lessons, mark)) for mark in lessons.marks]
    for mark in lessons.marks:
        spec = specs().get(lessons.terms[mark.term])
        if spec and spec.party and mark.spelled not in (ALIKE, BACK):
            taught += [(mark, way, 0) for way in turns(mark.passage, spec.party)]
    rows, terms, ways, columns = np.array([(mark.row, mark.term, way, column) for mark, way, column in taught]).T
    tokens = turned(lessons.tokens.of_rows(rows), ways)
    bags = answer_bags(tokens, lessons.salts(terms), key_words.telling(tokens, terms))
    table, folds = Table(bags, lessons.families[rows], recipe), lessons.folds[rows]
    truth = columns[:, None] == np.arange(_COLUMNS)
    # Whether it only looks like the term is asked of every passage. The answers are asked of the others.
    counts = (np.array(lessons.choices) != "")[terms] * ((columns > 0)[:, None] | (np.arange(_COLUMNS) == 0))
    models = table.by_fold(truth, counts * lessons.counts[rows, None], folds, FOLDS)
    scores = table.held_out(models, folds).sum(axis=0)
    slope, shift = _platt(scores[:, 0], truth[:, 0])
    sharpness = _sharpness(np.where(counts, scores, -np.inf)[columns > 0, 1:], truth[columns > 0, 1:])
    slopes, shifts = np.array([slope, *[sharpness] * (_COLUMNS - 1)]), np.eye(_COLUMNS)[0] * (shift - _RARER)
    return [_calibrated(model, slopes, shifts) for model in models]


def _column(lessons: Lessons, mark: Mark) -> int:
    choices = lessons.choices[mark.term]
    return choices.index(mark.spelled if mark.spelled in choices or FIGURE not in choices else FIGURE)


def _fit_figures(lessons: Lessons) -> list[Linear]:
    taught = [(mark, *one) for mark in lessons.marks for one in _figures(mark, lessons.terms[mark.term])]
    rows, terms, truth = np.array([(mark.row, mark.term, is_meant) for mark, _, is_meant in taught]).T
    bags = figure_bags(lessons.tokens.of_rows(rows), lessons.salts(terms), [figure for _, figure, _ in taught])
    table, folds = Table(bags, lessons.families[rows], _FIGURES), lessons.folds[rows]
    models = table.by_fold(truth[:, None] > 0, np.ones((len(rows), 1)), folds, FOLDS)
    slope, shift = _platt(table.held_out(models, folds).sum(axis=0)[:, 0], truth > 0)
    return [_calibrated(model, np.array([slope]), np.array([shift])) for model in models]


def _figures(mark: Mark, term: str) -> Iterator[tuple[Figure, bool]]:
    """Each figure, and whether it is the marked one. A value that matches none of them teaches nothing."""
    spec = specs().get(term)
    if spec and spec.has_figure and mark.spelled not in (BACK, "unlimited"):
        found = figures(mark.passage, spec.figure, spec.term.unit)
        wanted = None if mark.spelled in (OPEN, ALIKE) else value_of(term, mark.spelled)
        found = found if len(windows(mark.passage)) == 1 else []
        if wanted is None or wanted in [figure.value for figure in found]:
            yield from ((figure, figure.value == wanted) for figure in found)


def _platt(scores: Floats, truth: Flags) -> tuple[float, float]:
    """The slope and shift that turn scores into log odds."""
    curve = LogisticRegression().fit(scores[:, None], truth)
    return curve.coef_.item(), curve.intercept_.item()


def _sharpness(scores: Floats, truth: Flags) -> float:
    """The factor under which a softmax of the scores is best calibrated."""
    best = optimize.minimize_scalar(lambda by: -special.log_softmax(by * scores, axis=1)[truth].sum(), bounds=(0.5, 8))
    return float(best.x)


def _calibrated(model: Linear, slopes: Floats, shifts: Floats) -> Linear:
    return replace(model, scale=(model.scale * slopes).astype("f4"), bias=(model.bias * slopes + shifts).astype("f4"))
