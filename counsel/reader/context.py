"""The second look at a row that scored well: its neighbours, its clause and its rivals in the document."""

from dataclasses import dataclass

import numpy as np

from counsel.reader.arrays import Floats, Indices, shifted

_FLOOR = -1.5  # the score of a row that says nothing on the subject


@dataclass(frozen=True)
class Candidates:
    """`table[i]` describes row `rows[i]` as a passage on label `labels[i]`."""

    rows: Indices
    labels: Indices
    table: Floats


def candidates(shares: Floats, groups: Indices, traits: Floats, shortlist: int, least: float) -> Candidates:
    """The `shortlist` best rows of each label that score `least` or more, and the neighbours of the likely ones.

    `shares` is what `Linear.shares` gives, `groups` numbers the stretch that a row is in (a sentence's clause, a
    word's sentence) and `traits` holds whatever else is known of each row.
    """
    scores = shares.sum(axis=0)
    order = np.argsort(-scores, axis=0, kind="stable")
    ranks = np.argsort(order, axis=0)
    around = [shifted(scores, by, _FLOOR) for by in (-1, 1, -2, 2, -3, 3)]
    rows, labels = np.nonzero(((ranks < shortlist) & (scores >= least)) | (np.maximum(*around[:2]) > 0))
    leaders = np.take_along_axis(scores, order[np.minimum([0, 1, 3], len(scores) - 1)], axis=0)
    opens = np.diff(groups, prepend=-1) != 0
    firsts, group = np.flatnonzero(opens), np.cumsum(opens) - 1
    sizes = np.diff(firsts, append=len(groups))
    group_best = np.maximum.reduceat(scores, firsts)
    earlier_best = shifted(np.maximum.accumulate(scores), -1, _FLOOR)
    by_row_and_label = [
        scores,
        *shares,
        *around,
        np.maximum(*around[:2]),
        np.maximum.reduce(around),
        np.mean(around, axis=0),
        ranks,
        scores - leaders[0],
        scores - earlier_best,
        scores - scores.max(axis=1, keepdims=True),
        np.arange(len(scores))[:, None] - order[0],
        np.abs(np.arange(len(scores))[:, None] - order[0]),
        group_best[group],
        group_best[group] - leaders[0],
        (np.add.reduceat(scores, firsts) / sizes[:, None])[group],
    ]
    by_label = [*leaders, (scores > 0).sum(axis=0), (scores > -0.5).sum(axis=0), scores.mean(axis=0)]
    by_row = [scores, scores.max(axis=1), traits, sizes[group], np.arange(len(groups)) - firsts[group]]
    columns = [
        *(values[rows, labels] for values in by_row_and_label),
        *(values[labels] for values in by_label),
        *(values[rows] for values in by_row),
        np.eye(scores.shape[1])[labels],
    ]
    return Candidates(rows, labels, np.column_stack(columns).astype(np.float32))
