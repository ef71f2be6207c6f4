"""Fits the linear models and the forests with scikit-learn, and turns them into plain arrays."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.svm import LinearSVC

from counsel.reader.arrays import Flags, Floats, Indices
from counsel.reader.bags import Bag
from counsel.reader.forest import Forest
from counsel.reader.linear import Linear, Vocabulary

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Example:
    """One document: its bags, and for each row that they describe, which labels it has and how much it counts."""

    bags: Sequence[Bag]
    truth: Flags
    weight: Floats


@dataclass(frozen=True)
class Recipe:
    """How to fit a linear model. `emphasis` and `least` have an entry per bag.

    A feature is kept if `least` documents have it: a rarer one is a name or a typing error.
    """

    emphasis: tuple[float, ...]
    least: tuple[int, ...]
    cost: float
    damping: float


def fit_linear(examples: Sequence[Example], recipe: Recipe) -> Linear:
    """A support vector machine per label."""
    vocabulary, stress = _vocabulary(examples, recipe)
    taught = [(example, example.weight.any(axis=1)) for example in examples]
    matrix = sparse.vstack([_matrix(vocabulary, each)[rows] for each, rows in taught], "csr") @ sparse.diags(stress)
    truth = np.vstack([example.truth[rows] for example, rows in taught])
    weight = np.vstack([example.weight[rows] for example, rows in taught])
    weights, bias = np.zeros((len(stress), truth.shape[1])), np.full(truth.shape[1], -1.0)
    for label in np.flatnonzero(truth.any(axis=0)):
        machine = LinearSVC(C=recipe.cost, dual=True, tol=0.3, class_weight={True: 2, False: 1}, random_state=0)
        machine.fit(matrix, truth[:, label], weight[:, label])
        weights[:, label], bias[label] = machine.coef_[0] * stress, machine.intercept_[0]
    scale = np.maximum(np.abs(weights).max(axis=0), 1e-9) / 127
    return Linear(vocabulary, np.rint(weights / scale).astype(np.int8), scale.astype("f4"), bias.astype("f4"))


def _vocabulary(examples: Sequence[Example], recipe: Recipe) -> tuple[Vocabulary, Floats]:
    """The vocabulary, and the emphasis of each of its features."""
    keys, rarity, stress = [], [], []
    rows = sum(example.weight.any(axis=1).sum() for example in examples)
    for place, (emphasis, least) in enumerate(zip(recipe.emphasis, recipe.least, strict=True)):
        seen, uses = zip(*(np.unique_counts(_taught(example, place)) for example in examples), strict=True)
        found = np.unique_all(np.concatenate(seen))
        kept = found.counts >= least
        keys.append(found.values[kept])
        rarity.append(np.log(rows / np.bincount(found.inverse_indices, np.concatenate(uses))[kept]) + 1)
        stress.append(np.full(kept.sum(), emphasis, float))
    unique, order = np.unique(np.concatenate(keys), return_index=True)
    vocabulary = Vocabulary(unique, np.concatenate(rarity)[order].astype("f2"), np.array(recipe.damping, "f4"))
    return vocabulary, np.concatenate(stress)[order]


def _matrix(vocabulary: Vocabulary, example: Example) -> sparse.csr_matrix:
    rows, columns, values = map(np.concatenate, zip(*map(vocabulary.weigh, example.bags), strict=True))
    return sparse.csr_matrix((values, (rows, columns)), (len(example.truth), len(vocabulary.keys)))


def _taught(example: Example, place: int) -> NDArray[np.uint32]:
    """The keys of one bag in the rows that count."""
    bag = example.bags[place]
    return np.asarray(bag.keys[np.count_nonzero(example.weight, axis=1)[bag.rows] > 0])


def out_of_fold(
    items: Sequence[Item], folds: Sequence[int], fit: Callable[[list[Item]], Callable[[Item], Result]]
) -> list[Result]:
    """A result for each item, from a model fitted to the items of the other folds."""
    results: dict[int, Result] = {}
    for held in sorted(set(folds)):
        predict = fit([item for item, fold in zip(items, folds, strict=True) if fold != held])
        results |= {index: predict(items[index]) for index, fold in enumerate(folds) if fold == held}
    return [results[index] for index in range(len(items))]


def fit_forest(
    table: Floats, truth: Flags, trees: int, leaves: int, rising: Sequence[int] = (), counts: Floats | None = None
) -> Forest:
    """A higher value in a `rising` column never lowers the probability. `counts` says how much each row counts."""
    booster = HistGradientBoostingClassifier(
        learning_rate=12 / trees,
        max_iter=trees,
        max_leaf_nodes=leaves,
        max_depth=8,
        min_samples_leaf=30,
        l2_regularization=10,
        max_features=0.3,
        max_bins=63,
        monotonic_cst=np.isin(np.arange(table.shape[1]), rising).astype(int),
        early_stopping=False,
        random_state=0,
    ).fit(table, truth, counts)
    grown = [predictor.nodes for (predictor,) in booster._predictors]
    sizes = [len(tree) for tree in grown]
    roots, nodes = np.cumsum([0, *sizes[:-1]]), np.concatenate(grown)
    children = np.column_stack([nodes["left"], nodes["right"]]) + np.repeat(roots, sizes)[:, None]
    children = np.where(nodes["is_leaf"][:, None], np.arange(len(nodes))[:, None], children)
    forest = Forest(
        roots=roots.astype(np.int32),
        column=nodes["feature_idx"].astype(np.int32),
        threshold=nodes["num_threshold"].astype(np.float32),
        children=children.astype(np.int32),
        value=(nodes["value"] + booster._baseline_prediction.item() / trees).astype(np.float32),
        depth=np.array(nodes["depth"].max(), np.int32),
    )
    # The trees are read from private attributes, so a change in scikit-learn must fail here and not later.
    drift = np.abs(forest.probabilities(table[:500]) - booster.predict_proba(table[:500])[:, 1]).mean()
    if drift > 1e-3:
        raise RuntimeError(f"The exported forest differs from scikit-learn's by {drift:.4f} on average.")
    return forest


class Table:
    """Bags as a TF-IDF matrix, over the features that enough families have."""

    def __init__(self, bags: Sequence[Bag], families: Indices, recipe: Recipe) -> None:
        self.bags, keys, rarity, stress = bags, [], [], []
        for bag, emphasis, least in zip(bags, recipe.emphasis, recipe.least, strict=True):
            found = np.unique_counts(bag.keys)
            pairs = np.unique(bag.keys.astype(np.uint64) << np.uint64(32) | families[bag.rows].astype(np.uint64))
            kept = np.unique_counts(pairs >> np.uint64(32)).counts >= least
            keys.append(found.values[kept])
            rarity.append(np.log(len(families) / found.counts[kept]) + 1)
            stress.append(np.full(kept.sum(), emphasis, np.float32))
        unique, order = np.unique(np.concatenate(keys), return_index=True)
        self.vocabulary = Vocabulary(unique, np.concatenate(rarity)[order].astype("f2"), np.array(recipe.damping, "f4"))
        self._stress, self._cost = np.concatenate(stress)[order], recipe.cost
        rows, columns, values = map(np.concatenate, zip(*map(self.vocabulary.weigh, bags), strict=True))
        self.matrix = sparse.csr_matrix((values * self._stress[columns], (rows, columns)), (len(families), len(unique)))

    def by_fold(self, truth: Flags, counts: Floats, folds: Indices, count: int) -> list[Linear]:
        """For each of `count` folds a model that did not see it, and last one that saw all. Folds run side by side."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(lambda fold: self.fit(truth, counts * (folds != fold)[:, None]), range(count + 1)))

    def held_out(self, models: Sequence[Linear], folds: Indices) -> Floats:
        """As `Linear.shares`, with each row scored by the model of its own fold."""
        shares = np.zeros((len(self.bags), len(folds), len(models[0].bias)), np.float32)
        for fold in np.unique(folds):
            held = [Bag(bag.rows[folds[bag.rows] == fold], bag.keys[folds[bag.rows] == fold]) for bag in self.bags]
            shares[:, folds == fold] = models[fold].shares(held, len(folds))[:, folds == fold]
        return shares

    def fit(self, truth: Flags, counts: Floats) -> Linear:
        """A support vector machine for each column of `truth`. `counts` says how much each row counts for it."""
        weights, bias = np.zeros((len(self._stress), truth.shape[1]), np.float32), np.full(truth.shape[1], -1.0)
        for label, rows in enumerate(counts.T > 0):
            if len(set(truth[rows, label])) == 2:
                machine = LinearSVC(C=self._cost, dual=True, tol=0.1, random_state=0)
                machine.fit(self.matrix[rows], truth[rows, label], counts[rows, label])
                weights[:, label], bias[label] = machine.coef_[0] * self._stress, machine.intercept_[0]
        scale = np.maximum(np.abs(weights).max(axis=0), 1e-9) / 127
        return Linear(self.vocabulary, np.rint(weights / scale).astype(np.int8), scale, bias.astype("f4"))
