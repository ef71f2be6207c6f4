"""Looks for what takes a pass back: other words in the dossier, paper that is not there, or doubt about the reading."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from counsel.analysis import Passage
from counsel.analysis.cues import cue
from counsel.dossier import Dossier, Evidence
from counsel.memo import remembered
from counsel.terms.catalogue import Spec, spec_of
from counsel.terms.learned import Answer
from counsel.terms.model import Reading, Statement, Term
from counsel.terms.settling import stated

Passes = Callable[[Reading], bool]
Ground = Literal["taken_back", "overridden", "missing_annex", "harsher", "open_ended", "unsure"]

EARNED = 0.65  # the least probability, over every way of reading the paper, that the rule is met
TAKES_BACK = 0.4
OVERRIDES = 0.15  # a sentence that opens with "notwithstanding" need only seem to be on the point
INDEPENDENT = 0.6  # from this confidence a second passage carries the pass without the first
_NUMBER = re.compile(r"\d[\d.]*\d|\d")


@dataclass(frozen=True)
class Objection:
    """`evidence` is what stands against the pass. Mere doubt about the reading has none."""

    ground: Ground
    evidence: tuple[Evidence, ...] = ()


def objection(term: Term, answer: Answer, dossier: Dossier, passes: Passes) -> Objection | None:
    """The weightiest, for an answer whose reading `passes`."""
    spec = spec_of(term)
    quoted = next((dossier.passages_in(evidence)[-1] for evidence in answer.reading.evidence), None)
    found = chain(
        _other_words(spec, answer.said, quoted, dossier, passes),
        _references(spec, answer, quoted, dossier) if quoted else (),
        _other_readings(answer, passes),
    )
    return next(found, None)


def _other_words(
    spec: Spec, said: Sequence[Statement], quoted: Passage | None, dossier: Dossier, passes: Passes
) -> Iterator[Objection]:
    """Passages on the same point that the reader takes to be against the pass."""
    for statement in said:
        other, evidence = statement.passage, (dossier.cite(statement.passage),)
        if statement.outcome == "back" and statement.confidence >= TAKES_BACK:
            yield Objection("taken_back", evidence)
        if quoted in (None, other) or statement.confidence < OVERRIDES or _says("elsewhere", other):
            continue
        fails = statement.is_definite and not passes(stated([statement], dossier))
        # Where the term has an order of its own, as a cap has beside its carve-out, another value is no contradiction.
        if fails and statement.confidence >= TAKES_BACK and (not spec.stands or statement.value == spec.cautious):
            yield Objection("harsher", evidence)
        # A cap or an indemnity always has its exceptions, and the reader has weighed those.
        if (fails or statement.outcome in ("back", "open")) and _says("overriding", other) and not spec.has_exceptions:
            yield Objection("overridden", evidence)


def _references(spec: Spec, answer: Answer, quoted: Passage, dossier: Dossier) -> Iterator[Objection]:
    for other in _set_aside_by(quoted, dossier):
        if not _says("elsewhere", other) and (_says("outright", other) or not spec.has_exceptions):
            yield Objection("overridden", (dossier.cite(other),))
    if _says("disclaiming", quoted):
        yield Objection("unsure")
    if _rests_on_missing_annex(quoted, answer, dossier):
        yield Objection("missing_annex")


def _other_readings(answer: Answer, passes: Passes) -> Iterator[Objection]:
    against = [(odds, reading) for odds, reading in answer.odds if not passes(reading)]
    if sum(odds for odds, _ in against) > 1 - EARNED:
        other = against[0][1]
        evidence = tuple(one for one in other.evidence[:1] if one not in answer.reading.evidence[:1])
        yield Objection("unsure" if not evidence else "open_ended" if other.value is None else "harsher", evidence)


def _says(name: str, passage: Passage) -> bool:
    return bool(cue(f"challenges.{name}", passage.language).search(passage.folded))


def _set_aside_by(passage: Passage, dossier: Dossier) -> Iterator[Passage]:
    """The next sentence if it says "this does not apply", and any sentence that says so of the clause by its number."""
    after = passage.following
    is_next = after is not None and after.sentence.clause == passage.sentence.clause
    if after and is_next and _says("afterthought", after):
        yield after
    own = set(passage.clause_numbers)
    for other, numbers in _naming_clauses(dossier):
        is_here = other.analysis is passage.analysis and other.sentence.clause != passage.sentence.clause
        # A clause that names the whole section in which it stands itself speaks of other parts of that section.
        named = own.intersection(numbers) - set(other.clause_numbers if is_here else ())
        if named and (is_here or dossier.kind_of(other) in ("order_form", "amendment")):
            yield other


@remembered
def _naming_clauses(dossier: Dossier) -> list[tuple[Passage, list[str]]]:
    """The sentences that set clauses aside, with those clauses' numbers."""
    found = []
    for analysis in dossier.analyses:
        for match in cue("challenges.setting_aside", analysis.language).scan(analysis.document):
            found.append((analysis.between(*match.span())[0], _NUMBER.findall(match[0])))
    return found


def _rests_on_missing_annex(passage: Passage, answer: Answer, dossier: Dossier) -> bool:
    """A yes that only points to a schedule is worth what the schedule says."""
    if answer.reading.value is not True or not dossier.lacks_annex(dossier.cite(passage)):
        return False
    same = (one for one in answer.said if one.value is True and one.confidence >= INDEPENDENT)
    return all(dossier.lacks_annex(dossier.cite(one.passage)) for one in same)
