"""Answers a term from a whole dossier, and keeps the other answers that the paper leaves possible."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from counsel.analysis import Passage
from counsel.dossier import Dossier, Ruling
from counsel.language import LANGUAGES, say
from counsel.memo import remembered
from counsel.terms.amendments import amending
from counsel.terms.catalogue import Spec, specs
from counsel.terms.describing import describe
from counsel.terms.model import Reading, Statement, Value
from counsel.terms.settling import at_most_five, prevailing, quotes, settle, stated
from counsel.terms.statements import statements
from counsel.terms.weighing import NO_VALUE, SILENT, Candidate, weighed

if TYPE_CHECKING:
    from counsel.reader import Reads

FIRM = 0.5  # from this confidence a passage can override or contradict another
RIVAL = 0.6  # of the surest passage's confidence: a fainter one does not contradict it
SURE = 0.5  # from this probability an answer is given as the paper's
WORTH_SAYING = 0.25  # and from this one as the likeliest, for a person to confirm
SURELY_SILENT = 0.6
_SECOND_QUOTE = 0.4


@dataclass(frozen=True)
class Answer:
    """`odds` holds every reading that the paper may bear, with its probability. `said` is what they rest on.

    `against` are clauses on other terms that tell against this reading, the surest first.
    """

    reading: Reading
    odds: tuple[tuple[float, Reading], ...] = ()
    said: tuple[Statement, ...] = ()
    against: tuple[Passage, ...] = ()


def answer(spec: Spec, dossier: Dossier, facts: Mapping[str, Value], reader: "Reads") -> Answer:
    said, ruling = standing(dossier, spec, reader)
    ranked = _ranked(dossier, spec, reader)
    odds = tuple((probability, _reading(spec, one, dossier)) for probability, one in ranked)
    firm = [one for one in said if one.confidence >= FIRM]
    reading = _contested(spec, firm, dossier, facts) or _likeliest(spec, ranked, dossier)
    if ruling and reading.state == "stated":
        evidence = at_most_five([*reading.evidence, *ruling.evidence])
        reading = replace(reading, evidence=evidence, note=reading.note or ruling.reason)
    if spec.beside and reading.state == "stated":
        beside = [one for one in standing(dossier, specs()[spec.beside], reader)[0][:1] if one.confidence >= FIRM]
        reading = replace(reading, evidence=at_most_five([*reading.evidence, *quotes(beside, dossier)]))
    related = spec.implied_by if reading.state == "absent" else spec.taken_back_by
    return Answer(reading, odds, tuple(said), _clauses_on(related, dossier, reader))


def unsure(spec: Spec, reading: Reading) -> Reading:
    """The same value, as only the likeliest."""
    return replace(reading, state="undetermined", note=say("terms.unsure", says=describe(spec.term, reading)))


@remembered
def standing(dossier: Dossier, spec: Spec, reader: "Reads") -> tuple[list[Statement], Ruling | None]:
    """The statements that no amendment or precedence clause overrides."""
    said = statements(dossier, spec, reader)
    firm = [one for one in said if one.confidence >= FIRM and one.is_definite]
    amended = amending(spec, firm, said, dossier) if firm else []
    return prevailing(spec, [*amended, *said], [*amended, *firm], dossier)


@remembered
def _ranked(dossier: Dossier, spec: Spec, reader: "Reads") -> list[tuple[float, Candidate]]:
    return weighed(spec, standing(dossier, spec, reader)[0], dossier, reader)


def _clauses_on(answers: Sequence[str], dossier: Dossier, reader: "Reads") -> tuple[Passage, ...]:
    """Each of `answers` is a term and one of the reader's answers to it."""
    chances = {
        claim.passage: claim.probability(answer)
        for term, answer in map(str.split, answers)
        for analysis in dossier.analyses
        for claim in reader.claims(analysis, term)
        if claim.probability(answer) >= FIRM
    }
    return tuple(sorted(chances, key=lambda passage: -chances[passage]))


def _contested(spec: Spec, firm: list[Statement], dossier: Dossier, facts: Mapping[str, Value]) -> Reading | None:
    """Where the paper firmly says two things, no weighing may pick the kinder."""
    values = [one for one in firm if one.is_definite]
    # Each paper's surest figure counts, so that a contradiction between papers is not lost.
    surest = {one.passage.analysis: one.confidence for one in sorted(values, key=lambda one: one.confidence)}
    values = [one for one in values if one.confidence >= RIVAL * surest[one.passage.analysis]]
    if amended := [one for one in firm if one.outcome == "doubt" and dossier.kind_of(one.passage) == "amendment"]:
        return settle(spec, amended, dossier, facts)
    if len({one.meaning for one in values}) < 2:
        return None
    if cautious := [one for one in values if spec.cautious is not None and one.value == spec.cautious]:
        others = [one for one in values if one not in cautious]
        return replace(stated(cautious, dossier), evidence=quotes([*cautious[:2], *others[:1]], dossier))
    return None if spec.stands else settle(spec, values, dossier, facts)


def _likeliest(spec: Spec, ranked: list[tuple[float, Candidate]], dossier: Dossier) -> Reading:
    probability, best = ranked[0]
    if probability >= (SURELY_SILENT if best.name == SILENT else SURE):
        return _reading(spec, best, dossier)
    possible = [(odds, one) for odds, one in ranked if one.statements]
    evidence = quotes((one.statements[0] for odds, one in possible if odds >= possible[0][0] / 2), dossier)
    # An NDA leaves most points out, so there a value must be likelier than silence.
    least = probability if spec.group == "nda" else WORTH_SAYING
    if likely := next((one for odds, one in possible if one.is_value and odds >= least), None):
        reading = unsure(spec, _reading(spec, likely, dossier))
        return replace(reading, evidence=at_most_five([*reading.evidence, *evidence]))
    return Reading("undetermined", evidence=evidence, note=say("terms.unread"))


def _reading(spec: Spec, one: Candidate, dossier: Dossier) -> Reading:
    if not one.statements:
        languages = dict.fromkeys(paper.document.language for paper in dossier.papers) or LANGUAGES[:1]
        searched = tuple(spec.term.question.to(language) for language in languages)
        return Reading("absent", searched=searched) if one.name == SILENT else Reading("undetermined")
    first, *others = one.statements
    quoted = [first, *(other for other in others[:1] if other.confidence >= _SECOND_QUOTE)]
    if one.name != NO_VALUE or (spec.has_figure and first.outcome == "open"):
        return stated(quoted, dossier)
    note = say("terms.taken_back" if first.outcome == "back" else "terms.unclear")
    return Reading("undetermined", evidence=quotes(quoted, dossier), note=note)
