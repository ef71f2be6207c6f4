"""Trains the topic model, and measures it on vendors and written sentences that it did not see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression

from counsel.documents import Document
from counsel.reader.arrays import Arrays, Floats, Indices, sigmoid
from counsel.reader.cuad.grid import grid_of
from counsel.reader.cuad.topics import TopicModel, topic_bags
from counsel.reader.cuad.types import TYPES
from counsel.reader.linear import Linear
from training.contracts import covered, load_contracts, place
from training.fitting import Example, Recipe, fit_linear, out_of_fold
from training.vendors import NO, UNREAD, UNSURE, YES, hashes, load_labels, load_vendors, written_sentences

FOLDS = 5
_RECIPE = Recipe(emphasis=(0.8, 1, 0.3), least=(3, 2, 2), cost=2, damping=800)
_UNREAD_SHARE = 0.3  # of the unread sentences, which are nearly all on no topic
_UNREAD_WEIGHT = 0.25
_SUSPECT = -0.3  # an unread sentence that scores this much may well be on the topic, so it teaches nothing
# Vendors' public terms seldom have these clauses. CUAD's negotiated contracts do.
_FROM_CUAD = {
    "governing_law": "Governing Law",
    "auto_renewal": "Renewal Term",
    "renewal_notice_days": "Notice Period To Terminate Renewal",
    "insurance": "Insurance",
    "exclusivity": "Exclusivity",
    "non_compete": "Non-Compete",
    "minimum_commitment": "Minimum Commitment",
    "most_favoured_nation": "Most Favored Nation",
    "non_solicitation": "No-Solicit Of Employees",
    "liquidated_damages": "Liquidated Damages",
    "ip_assignment": "IP Ownership Assignment",
    "non_disparagement": "Non-Disparagement",
    "first_refusal": "ROFR/ROFO/ROFN",
    "covenant_not_to_sue": "Covenant Not To Sue",
}


@dataclass(frozen=True)
class Source:
    """A document with a verdict for each sentence and topic. Sources of one `family` are held out together."""

    kind: str
    family: str
    document: Document
    verdicts: Indices
    weight: float


def train_topics(data: Path) -> dict[str, Arrays]:
    """The weights by file name. Prints the held-out figures."""
    names, sources = load_sources(data)
    sources = without_suspects(sources)
    scores = held_out_scores(sources)
    slope, shift = calibration(sources, scores)
    for kind in ("vendor", "written"):
        for language in ("en", "es"):
            kept = [i for i, each in enumerate(sources) if (each.kind, each.document.language) == (kind, language)]
            likely = sigmoid(np.vstack([scores[index] for index in kept]) * slope + shift)
            print(f"Topics, held-out {kind} sentences, {language}:")
            _report(likely, np.vstack([sources[index].verdicts for index in kept]))
    return {"topics": TopicModel(names, _fit(sources), slope, shift).to_arrays()}


def load_sources(data: Path) -> tuple[tuple[str, ...], list[Source]]:
    written, labels = list(written_sentences()), load_labels()
    names = tuple(dict.fromkeys(topic for *_, topics in written for topic in topics))
    sources = [
        Source("written", line, each, np.tile(np.isin(names, topics) * YES, (len(each.sentences), 1)), 2)
        for line, each, topics in written
    ]
    for vendor, document in load_vendors(data / "vendors"):
        verdicts = [[labels.get(name, {}).get(key, UNREAD) for name in names] for key in hashes(document)]
        sources.append(Source("vendor", vendor, document, np.array(verdicts), 1))
    for contract in load_contracts(data / "cuad", "train"):
        grid = grid_of(contract.document)
        marks = covered(grid.starts, grid.ends, place(contract))
        cuad = np.full((len(grid), len(names)), UNSURE)
        for topic, name in _FROM_CUAD.items():
            cuad[:, names.index(topic)] = np.where(marks[:, TYPES.index(name)], YES, NO)
        cuad[~marks.any(axis=1) & (np.arange(len(grid)) % 16 > 0)] = UNSURE
        sources.append(Source("cuad", "cuad", contract.document, cuad, 0.15))
    return names, sources


def without_suspects(sources: Sequence[Source]) -> list[Source]:
    """Only each topic's likeliest sentences were read, so some of the unread ones are on it too."""
    linear = _fit(sources, _UNREAD_WEIGHT / 8)
    cleared = []
    for source in sources:
        suspect = (source.verdicts == UNREAD) & (_scores(linear, source) > _SUSPECT)
        cleared.append(replace(source, verdicts=np.where(suspect, UNSURE, source.verdicts)))
    return cleared


def held_out_scores(sources: Sequence[Source]) -> list[Floats]:
    def fit(seen: list[Source]) -> Callable[[Source], Floats]:
        linear = _fit(seen)
        return lambda source: _scores(linear, source)

    return out_of_fold(sources, [crc32(source.family.encode()) % FOLDS for source in sources], fit)


def calibration(sources: Sequence[Source], scores: Sequence[Floats]) -> tuple[Floats, Floats]:
    """Platt scaling on vendors' held-out sentences. Most topics have too few examples for a curve of their own."""
    vendors = [index for index, source in enumerate(sources) if source.kind == "vendor"]
    verdicts, held = np.vstack([sources[i].verdicts for i in vendors]), np.vstack([scores[i] for i in vendors])
    judged = verdicts != UNSURE
    curve = LogisticRegression().fit(held[judged][:, None], verdicts[judged] == YES)
    return curve.coef_[0].astype(np.float32), curve.intercept_.astype(np.float32)


def _fit(sources: Sequence[Source], unread_weight: float = _UNREAD_WEIGHT) -> Linear:
    random, examples = np.random.default_rng(0), []
    for source in sources:
        sampled = random.random((len(source.verdicts), 1)) < _UNREAD_SHARE
        weight = np.select([source.verdicts >= NO, source.verdicts == UNREAD], [source.weight, unread_weight * sampled])
        examples.append(Example(topic_bags(source.document), source.verdicts == YES, weight))
    return fit_linear(examples, _RECIPE)


def _scores(linear: Linear, source: Source) -> Floats:
    return np.asarray(linear.shares(topic_bags(source.document), len(source.verdicts)).sum(axis=0))


def _report(likely: Floats, verdicts: Indices) -> None:
    for threshold in (0.02, 0.1, 0.5):
        found = (likely >= threshold) & (verdicts != UNSURE)
        right, wanted = (found & (verdicts == YES)).sum(), (verdicts == YES).sum()
        print(f"  at {threshold}: precision {right / found.sum():.2f}, recall {right / wanted:.2f} of {wanted}")
