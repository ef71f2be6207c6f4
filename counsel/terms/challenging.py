"""Looks for what takes a pass back: other words in the dossier, paper that is not there, or doubt about the reading."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from counsel.analysis import Passage, says
from counsel.analysis.cues import CLAUSE_NUMBER, cue
from counsel.dossier import Dossier, Evidence
from counsel.memo import remembered
from counsel.terms.catalogue import Spec, spec_of
from counsel.terms.learned import Answer
from counsel.terms.model import Reading, Statement, Term
from counsel.terms.settling import stated

Passes = Callable[[Reading], bool]
Ground = Literal["taken_back", "overridden", "missing_annex", "left_to", "implied", "harsher", "open_ended", "unsure"]

EARNED = 0.68  # the least probability, over every way of reading the paper, that the rule is met
TAKES_BACK = 0.4
ALARMS = 0.3  # for words that give the very answer that the term exists to catch
OVERRIDES = 0.15  # a sentence that opens with "notwithstanding" need only seem to be on the point
INDEPENDENT = 0.6  # from this confidence a second passage carries the pass without the first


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
        _references(spec, answer, quoted, dossier) if quoted else _deferrals(answer, dossier),
        _other_terms(answer, dossier),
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
        if quoted in (None, other) or statement.confidence < OVERRIDES or says("challenges.elsewhere", other):
            continue
        fails = statement.is_definite and not passes(stated([statement], dossier))
        # Where the term has an order of its own, as a cap has beside its carve-out, another value is no contradiction.
        contradicts = fails and (not spec.stands or statement.value == spec.cautious)
        if contradicts and statement.confidence >= (ALARMS if statement.value == spec.cautious else TAKES_BACK):
            yield Objection("harsher", evidence)
        # A cap or an indemnity always has its exceptions, and the reader has weighed those.
        # The vendor's right to leave, however it opens, takes nothing from ours.
        is_against = contradicts or (fails and spec.term.type == "boolean") or statement.outcome in ("back", "open")
        if is_against and says("challenges.overriding", other) and not spec.has_exceptions:
            yield Objection("overridden", evidence)


def _references(spec: Spec, answer: Answer, quoted: Passage, dossier: Dossier) -> Iterator[Objection]:
    for other in _set_aside_by(quoted, dossier):
        if not says("challenges.elsewhere", other) and (says("challenges.outright", other) or not spec.has_exceptions):
            yield Objection("overridden", (dossier.cite(other),))
    if says("challenges.disclaiming", quoted):
        yield Objection("unsure")
    if _rests_on_missing_annex(quoted, answer, dossier):
        yield Objection("missing_annex")


def _deferrals(answer: Answer, dossier: Dossier) -> Iterator[Objection]:
    """Paper that leaves the matter to other paper is not silent on it."""
    for one in answer.said:
        if one.confidence >= OVERRIDES and dossier.leaves_to(evidence := dossier.cite(one.passage)):
            yield Objection("left_to", (evidence,))


def _other_terms(answer: Answer, dossier: Dossier) -> Iterator[Objection]:
    for other in answer.against:
        if not says("challenges.elsewhere", other):
            yield Objection("implied" if answer.reading.state == "absent" else "taken_back", (dossier.cite(other),))


def _other_readings(answer: Answer, passes: Passes) -> Iterator[Objection]:
    against = [(odds, reading) for odds, reading in answer.odds if not passes(reading)]
    if sum(odds for odds, _ in against) > 1 - EARNED:
        other = against[0][1]
        evidence = tuple(one for one in other.evidence[:1] if one not in answer.reading.evidence[:1])
        yield Objection("unsure" if not evidence else "open_ended" if other.value is None else "harsher", evidence)


def _set_aside_by(passage: Passage, dossier: Dossier) -> Iterator[Passage]:
    """The next sentence if it says "this does not apply", and any sentence that says so of the clause by its number."""
    after = passage.following
    is_next = after is not None and after.sentence.clause == passage.sentence.clause
    if after and is_next and says("challenges.afterthought", after):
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
            found.append((analysis.between(*match.span())[0], CLAUSE_NUMBER.findall(match[0])))
    return found


def _rests_on_missing_annex(passage: Passage, answer: Answer, dossier: Dossier) -> bool:
    """A yes that only points to a schedule is worth what the schedule says."""
    if answer.reading.value is not True or not _is_left_to_annex(passage, dossier):
        return False
    same = (one for one in answer.said if one.value is True and one.confidence >= INDEPENDENT)
    return all(_is_left_to_annex(one.passage, dossier) for one in same)


def _is_left_to_annex(passage: Passage, dossier: Dossier) -> bool:
    """A promise may well name the order form, as in "for the term in the Order", and still be whole."""
    reference = dossier.leaves_to(dossier.cite(passage))
    return reference is not None and reference.name is not None
