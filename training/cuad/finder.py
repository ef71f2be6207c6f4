"""Trains the clause finder on CUAD's training split. The validation split is never opened here."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from counsel.reader.arrays import Arrays, Flags, Floats
from counsel.reader.context import Candidates
from counsel.reader.cuad.finder import quoted
from counsel.reader.cuad.rows import sentence_rows, word_rows
from counsel.reader.cuad.types import PARTICULARS
from counsel.reader.forest import Forest
from counsel.reader.stages import Rows, Stages, judged
from training.cuad.contracts import covered, load_contracts, place
from training.cuad.scoring import Score, score
from training.fitting import Example, Recipe, fit_forest, fit_linear, out_of_fold

FOLDS = 5
_UNLABELLED_SHARE = 0.35  # more of the sentences that have no type would slow the first stage and not improve it
_SENTENCES = Recipe(emphasis=(1, 0.7, 1.1, 0.5, 0.6, 0.7), least=(4, 8, 3, 5, 3, 3), cost=0.6, damping=8000)
_WORDS = Recipe(emphasis=(1, 0.5), least=(3, 3), cost=3, damping=8000)


def train_clauses(folder: Path) -> dict[str, Arrays]:
    """The weights by file name. Prints the cross-validated score, by which the thresholds are chosen."""
    contracts = load_contracts(folder, "train")
    documents, spans = [contract.document for contract in contracts], [place(contract) for contract in contracts]
    sentences = [sentence_rows(document) for document in documents]
    truths = [covered(rows.starts, rows.ends, placed) for rows, placed in zip(sentences, spans, strict=True)]
    sentence_model, by_sentence = _fit_stages(sentences, truths, _SENTENCES, _UNLABELLED_SHARE)

    words = list(map(word_rows, documents, by_sentence))
    named = (placed[: len(PARTICULARS)] for placed in spans)
    truths = [covered(rows.starts, rows.ends, placed) for rows, placed in zip(words, named, strict=True)]
    word_model, by_word = _fit_stages(words, truths, _WORDS, 1)

    found = map(quoted, documents, sentences, by_sentence, words, by_word)
    scores = score(contracts, ({clause.type: clause.quotes for clause in clauses} for clauses in found))
    print(f"Clause finder, {FOLDS}-fold cross-validation: {sum(scores.values(), Score())}")
    return {"sentences": sentence_model.to_arrays(), "particulars": word_model.to_arrays()}


def _fit_stages(
    rows: Sequence[Rows], truths: Sequence[Flags], recipe: Recipe, share: float
) -> tuple[Stages, list[Floats]]:
    """The model, and each document's probabilities from models that did not see it.

    The trees learn from held-out linear scores, since a linear model is far too sure of its own training rows.
    """
    random = np.random.default_rng(0)
    examples = [
        Example(each.bags, truth, np.ones(truth.shape) * (truth.any(1) | (random.random(len(truth)) < share))[:, None])
        for each, truth in zip(rows, truths, strict=True)
    ]
    everyone = list(range(len(rows)))
    folds = [index % FOLDS for index in everyone]

    def shortlist(seen: list[int]) -> Callable[[int], Candidates]:
        linear = fit_linear([examples[index] for index in seen], recipe)
        return lambda index: rows[index].candidates(linear)

    shortlists = out_of_fold(everyone, folds, shortlist)

    def grow(seen: list[int]) -> Forest:
        truth = np.concatenate([truths[index][shortlists[index].rows, shortlists[index].labels] for index in seen])
        return fit_forest(np.vstack([shortlists[index].table for index in seen]), truth, trees=300, leaves=31)

    def judge(seen: list[int]) -> Callable[[int], Floats]:
        forest = grow(seen)
        return lambda index: judged(forest, shortlists[index], truths[index].shape)

    return Stages(fit_linear(examples, recipe), grow(everyone)), out_of_fold(everyone, folds, judge)
