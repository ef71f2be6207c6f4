"""Fits the trees that weigh a whole dossier's statements, on what held-out readers made of labelled dossiers."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from counsel.reader import ALIKE, BACK, OPEN, Reader
from counsel.reader.model import Verdicts
from counsel.terms import Spec, specs
from counsel.terms.learned import standing
from counsel.terms.weighing import NO_VALUE, SILENT, STRENGTH, Candidate, candidates, table
from training.corpus import Sample, fold_of
from training.fitting import fit_forest
from training.scoring import value_of

_SHORT_EXAMPLES = 2500  # so that a pasted clause is weighed as well as a whole dossier is
_LONGEST_SHORT = 12


def fit_verdicts(samples: Sequence[Sample], held_out: Sequence[Reader], written: float) -> list[Verdicts]:
    """One for each fold, which did not see it, and last one that saw all. An example counts for `written` dossiers."""
    short = [sample for sample in samples if len(sample.passages) <= _LONGEST_SHORT]
    chosen = [sample for sample in samples if len(sample.passages) > _LONGEST_SHORT]
    chosen += [short[index] for index in np.random.default_rng(0).permutation(len(short))[:_SHORT_EXAMPLES]]
    rows = []
    for sample in chosen:
        reader = held_out[fold_of(sample)]
        for name, spec in ((name, spec) for name, spec in specs().items() if name in reader.terms):
            said, verdict = standing(sample.dossier, spec, reader)[0], _verdict(sample, spec)
            if said and verdict != "unsure":
                found = candidates(spec, said)
                right = next((one for one in found if _is(one, spec, verdict)), found[1])
                columns = table(spec, found, sample.dossier, reader)
                rows += [(sample, name, one.name, one is right, row) for one, row in zip(found, columns, strict=True)]
    fitted = []
    for fold in range(len(held_out) + 1):
        seen = [row for row in rows if fold_of(row[0]) != fold]
        habits = _habits([(term, name) for sample, term, name, is_right, _ in seen if is_right and sample.verdicts])
        grid = np.array([[*row, *Verdicts.habits_of(habits, term, name)] for _, term, name, _, row in seen], np.float32)
        truth, counts = (
            np.array([row[3] for row in seen]),
            np.array([1 if row[0].verdicts else written for row in seen]),
        )
        fitted.append(Verdicts(habits, fit_forest(grid, truth, trees=150, leaves=14, rising=STRENGTH, counts=counts)))
    return fitted


def _verdict(sample: Sample, spec: Spec) -> str:
    """A written example has no verdicts, but its marks give them."""
    name = spec.term.name
    if sample.verdicts is not None:
        return sample.verdicts.get(name, SILENT)
    marks = {marks[name] for marks in sample.marks.values() if name in marks} - {ALIKE}
    values = marks - {OPEN, BACK}
    if BACK in marks or not values:
        return NO_VALUE if marks else SILENT
    ranked = [str(value).lower() for value in spec.stands if str(value).lower() in values]
    return values.pop() if len(values) == 1 else next(iter(ranked), "unsure")


def _is(one: Candidate, spec: Spec, verdict: str) -> bool:
    if not one.is_value or verdict in (SILENT, NO_VALUE, "unlimited"):
        return one.name == verdict
    return one.statements[0].value == value_of(spec.term.name, verdict)


def _habits(answers: list[tuple[str, str]]) -> dict[str, float]:
    """How often each answer is the right one for its term, on real paper that seems to deal with it."""
    counts, totals = Counter(answers), Counter(term for term, _ in answers)
    return {f"{term} {name}": count / totals[term] for (term, name), count in counts.items()}
