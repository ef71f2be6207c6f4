"""Turns the reader's claims into statements: a value in the term's unit, or the reason why there is none."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from counsel.analysis import Figure, Passage, figures, says
from counsel.dossier import Dossier
from counsel.memo import remembered
from counsel.terms.amendments import is_replaced
from counsel.terms.catalogue import Spec
from counsel.terms.definitions import defined_figures
from counsel.terms.model import Outcome, Statement, Value

if TYPE_CHECKING:
    from counsel.reader import Claim, Reads

_OUTCOMES: dict[str, Outcome] = {"?": "open", "!": "back", "unlimited": "unlimited"}
_VALUES: dict[str, Value] = {"true": True, "false": False, "0": 0}
_FAINTEST, _DEFINED = 0.03, 0.98
_WORTH_A_DEFINITION, _LIKELY = 0.25, 0.3
_LONGEST_SEQUEL = 16  # words


@remembered
def statements(dossier: Dossier, spec: Spec, reader: "Reads") -> list[Statement]:
    """Every way in which a passage may be read, the surest first. Of equals, those where the term usually sits."""
    claims = [claim for analysis in dossier.analyses for claim in reader.claims(analysis, spec.term.name)]
    claims += [sequel for claim in claims if (sequel := _sequel(spec, claim, reader))]
    given = [(claim.passage, one) for claim in claims for one in _figures(spec, claim.passage, dossier)]
    meant: dict[Passage, dict[Figure, float]] = {}
    for (passage, figure), odds in zip(given, reader.weigh(spec.term.name, given), strict=True):
        meant.setdefault(passage, {})[figure] = odds
    found = [one for claim in claims for one in _statements(spec, claim, meant.get(claim.passage, {}), dossier)]
    found = _defined(spec.no_if, False, dossier) or [*_defined(spec.yes_if, True, dossier), *found]
    return sorted(
        (statement for statement in found if statement.confidence >= _FAINTEST),
        key=lambda one: (-round(one.confidence, 1), dossier.kind_of(one.passage) not in spec.home, -one.confidence),
    )


def _defined(pattern: str | None, value: bool, dossier: Dossier) -> list[Statement]:
    """Some answers lie in how a word is defined, which no sentence that uses the word can show."""
    passages = (passage for analysis in dossier.analyses if pattern for passage in analysis.passages)
    return [Statement(one, "value", _DEFINED, value) for one in passages if says(pattern or "", one)]


def _sequel(spec: Spec, claim: "Claim", reader: "Reads") -> "Claim | None":
    """ "It has 30 days to do so" says nothing alone, but gives the figure that the sentence before it lacks."""
    passage, after = claim.passage, claim.passage.following
    if not spec.has_figure or claim.probability("?") < _LIKELY or after is None or len(after.words) > _LONGEST_SEQUEL:
        return None
    if after.sentence.clause != passage.sentence.clause or not figures(after, spec.figure, spec.term.unit):
        return None
    others = (other for term in reader.terms for other in reader.claims(after.analysis, term) if other.passage is after)
    is_taken = any(other.probability("#") >= _LIKELY for other in others)
    return None if is_taken else replace(claim, passage=after, confidence=claim.probability("?"), answers={"#": 1})


def _figures(spec: Spec, passage: Passage, dossier: Dossier) -> list[Figure]:
    found = [one for one in figures(passage, spec.figure, spec.term.unit) if spec.is_plausible(one.value)]
    if found and dossier.kind_of(passage) == "amendment":
        return [one for one in found if not is_replaced(one, found, passage)]
    return found


def _statements(spec: Spec, claim: "Claim", meant: dict[Figure, float], dossier: Dossier) -> Iterator[Statement]:
    passage = claim.passage
    is_worth_it = spec.has_figure and not meant and claim.confidence >= _WORTH_A_DEFINITION
    if defined := defined_figures(spec, passage, dossier) if is_worth_it else []:
        yield from (replace(_of(passage, one, claim.confidence), sources=(source,)) for one, source in defined)
        return
    for answer in claim.answers:
        confidence, outcome = claim.probability(answer), _OUTCOMES.get(answer, "value")
        if answer == "#":
            # The passage gives a figure, so its best one is likelier than it would be in just any passage.
            best = max(meant.values(), default=0)
            yield from (_of(passage, figure, confidence * odds / best**0.6) for figure, odds in meant.items())
            yield Statement(passage, "doubt", confidence * (1 - best**0.4))
        elif answer != "true" or not spec.yes_needs or says(spec.yes_needs, passage):
            yield Statement(passage, outcome, confidence, _VALUES.get(answer, answer) if outcome == "value" else None)


def _of(passage: Passage, figure: Figure, confidence: float) -> Statement:
    if figure.is_doubtful:
        return Statement(passage, "doubt", confidence)
    return Statement(passage, "value", confidence, figure.value, figure)
