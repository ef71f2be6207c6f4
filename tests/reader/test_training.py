"""The training code gives models that the product can run, and counts as the benchmark is defined."""

import numpy as np
import pytest

from counsel.documents import from_text
from counsel.reader.arrays import WEIGHTS
from counsel.reader.cuad import TYPES
from counsel.reader.cuad.features import wording
from counsel.reader.cuad.grid import grid_of
from counsel.reader.forest import Forest
from counsel.reader.linear import Linear
from training.cuad.contracts import Contract, place
from training.cuad.scoring import Score


@pytest.fixture
def fitting():
    pytest.importorskip("sklearn", reason="needs the train extra")
    from training import fitting

    return fitting


def test_a_fitted_linear_model_tells_new_sentences_apart(fitting):
    taught = {"Fees are due monthly.": True, "Pay the fees now.": True, "Keep it secret.": False, "Keep out.": False}
    examples = [
        fitting.Example([wording(grid_of(from_text(text)))], np.array([[label]]), np.ones((1, 1)))
        for text, label in taught.items()
    ]
    fitted = fitting.fit_linear(examples, fitting.Recipe((1,), (1,), cost=10, damping=1))
    shares = Linear.from_arrays(fitted.to_arrays()).shares([wording(grid_of(from_text("Pay fees.\n\nKeep quiet.")))], 2)
    fees, other = shares.sum(axis=0)[:, 0]
    assert fees > 0 > other


def test_an_exported_forest_has_learned_its_table(fitting):
    table = np.random.default_rng(0).random((600, 3), np.float32)
    truth = (table[:, 0] > 0.5) & (table[:, 2] < 0.5)
    forest = Forest.from_arrays(fitting.fit_forest(table, truth, trees=40, leaves=6).to_arrays())
    assert ((forest.probabilities(table) > 0.5) == truth).mean() > 0.95


def test_no_item_is_judged_by_a_model_that_saw_it(fitting):
    results = fitting.out_of_fold("abcd", [0, 1, 0, 1], lambda seen: lambda item: (item, "".join(seen)))
    assert results == [("a", "bd"), ("b", "ac"), ("c", "bd"), ("d", "ac")]


def test_a_label_is_placed_whatever_its_spacing_and_case():
    document = from_text("Notices go by post. Ohio law applies.")
    quotes = tuple(("OHIO  law\napplies",) if name == "Governing Law" else () for name in TYPES)
    ((start, end),) = place(Contract(document, quotes))[TYPES.index("Governing Law")]
    assert document.text[start:end] == "Ohio law applies"


def test_a_type_is_found_only_when_every_passage_is_quoted():
    score = Score()
    score.add(["one two"], ["One, two three four"])
    score.add(["one", "two"], ["one"])
    score.add([], ["five"])
    score.add([], [])
    assert (score.f1, score.jaccard) == (0.5, 0.5)


def test_the_weights_are_small_and_hold_no_pickle():
    files = list(WEIGHTS.glob("*.npz"))
    assert 0 < sum(file.stat().st_size for file in files) < 25_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as archive:
            assert all(archive[name].dtype != object for name in archive)
