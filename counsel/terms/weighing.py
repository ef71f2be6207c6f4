"""Works out how likely each answer is for a whole dossier, from all that its passages may say.

Trees that learned from labelled dossiers do the weighing: one sure sentence against three faint ones, a right against
the sentence after it, any of them against silence.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from counsel.dossier import Dossier
from counsel.memo import remembered
from counsel.terms.catalogue import Spec, specs
from counsel.terms.model import Statement

if TYPE_CHECKING:
    from counsel.reader import Reads

# The answers that are no value: the paper says nothing, or nothing that can be relied on.
SILENT, NO_VALUE = "silent", "nopass"
STRENGTH = (4, 5, 6, 7)  # the columns of `table` that say how strongly the paper gives a candidate

_MOST_VALUES = 5
_NEXT_DOOR = 2
_OPEN_POWER = 3  # a passage with no answer must be much surer than one that has it


@dataclass(frozen=True)
class Candidate:
    """`name` is the answer as labels spell it, with `#` for any figure. Its statements are the surest first."""

    name: str
    statements: tuple[Statement, ...]

    @property
    def is_value(self) -> bool:
        return self.name not in (SILENT, NO_VALUE)


def weighed(spec: Spec, said: Sequence[Statement], dossier: Dossier, reader: "Reads") -> list[tuple[float, Candidate]]:
    """Each answer with its probability, the likeliest first."""
    found = candidates(spec, said)
    if not said:
        return [(1, found[0])]
    if reader.verdicts is None:
        odds = _by_strength(found)
    else:
        columns = table(spec, found, dossier, reader)
        odds = reader.verdicts.probabilities(spec.term.name, [one.name for one in found], columns)
    return sorted(zip(odds, found, strict=True), key=lambda pair: -pair[0])


def candidates(spec: Spec, said: Sequence[Statement]) -> list[Candidate]:
    """Silence, no value, and then the values."""
    values: dict[object, list[Statement]] = {}
    for statement in said:
        if statement.is_definite:
            values.setdefault(statement.meaning, []).append(statement)
    return [
        Candidate(SILENT, ()),
        Candidate(NO_VALUE, tuple(statement for statement in said if not statement.is_definite)),
        *(Candidate(_name(spec, same[0]), tuple(same)) for same in list(values.values())[:_MOST_VALUES]),
    ]


def table(spec: Spec, found: list[Candidate], dossier: Dossier, reader: "Reads") -> list[list[float]]:
    """A row for each candidate. The trees were fitted to these columns, in this order."""
    unsettled, values = found[1].statements, found[2:]
    passages: dict[object, float] = {}
    for statement in (statement for one in found for statement in one.statements):
        passages[statement.passage] = passages.get(statement.passage, 0) + statement.confidence
    shared = [
        spec.has_figure,
        spec.term.type == "choice",
        *(
            x
            for kind in ("open", "back", "doubt")
            for x in _strength([one for one in unsettled if one.outcome == kind])
        ),
        max(passages.values(), default=0),
        sum(passages.values()),
        any(paper.kind == spec.home[0] for paper in dossier.papers),
        math.log(sum(len(analysis.passages) for analysis in dossier.analyses)),
        _group_strength(dossier, spec.group, reader),
    ]
    return [[*_own(spec, one, [other for other in values if other is not one], dossier), *shared] for one in found]


def _by_strength(found: list[Candidate]) -> list[float]:
    """With no trees, the surest passage says whether the paper deals with the term, and the answers share that."""
    strengths = [_strength(one.statements)[0] ** (1 if one.is_value else _OPEN_POWER) for one in found[1:]]
    shares = [strength**3 + 1e-9 for strength in strengths]
    dealt_with = max(_strength(one.statements)[0] for one in found)
    return [1 - dealt_with, *(dealt_with * share / sum(shares) for share in shares)]


def _own(spec: Spec, one: Candidate, rivals: list[Candidate], dossier: Dossier) -> list[float]:
    best = one.statements[0] if one.statements else None
    rival = max(rivals, key=lambda other: _strength(other.statements), default=None)
    place = _place(spec, one)
    # By logic alone, a value holds if some passage gives it and none gives one that would stand before it.
    own, outranking = _strength(one.statements)[0], [other for other in rivals if _place(spec, other) <= place]
    gap = None
    if best and rival and (theirs := rival.statements[0].passage).analysis is best.passage.analysis:
        gap = best.passage.position - theirs.position
    return [
        one.name == SILENT,
        one.name == NO_VALUE,
        one.name == "0",
        bool(best) and one.is_value and one.statements[0].value == spec.cautious,
        *_strength(one.statements),
        own * math.prod(1 - _strength(other.statements)[0] for other in outranking) if one.is_value else 0,
        *_strength(rival.statements if rival else ()),
        max((_strength(other.statements)[0] for other in rivals if _place(spec, other) < place), default=0),
        max((_strength(other.statements)[0] for other in rivals if _place(spec, other) > place), default=0),
        gap if gap and abs(gap) <= _NEXT_DOOR else 0,
        gap == 0,
        best is not None and dossier.kind_of(best.passage) in spec.home,
    ]


def _name(spec: Spec, statement: Statement) -> str:
    if statement.outcome == "unlimited":
        return "unlimited"
    return "#" if statement.figure else str(statement.value).lower()


def _place(spec: Spec, one: Candidate) -> int:
    value = one.statements[0].value if one.is_value else None
    return spec.stands.index(value) if value in spec.stands else len(spec.stands)


def _strength(said: Sequence[Statement]) -> tuple[float, float, float]:
    first, second, *_ = [*sorted((statement.confidence for statement in said), reverse=True), 0, 0]
    return first, second, sum(statement.confidence for statement in said)


@remembered
def _group_strength(dossier: Dossier, group: str, reader: "Reads") -> float:
    """How much the paper has on the term's neighbours: a DPA that has the rest of Article 28 likely has this too."""
    names = [name for name, spec in specs().items() if spec.group == group]
    claims = ([claim for analysis in dossier.analyses for claim in reader.claims(analysis, name)] for name in names)
    return sum(max((claim.confidence for claim in own), default=0) for own in claims) / len(names)
