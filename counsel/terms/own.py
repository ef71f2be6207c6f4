"""Reads a term that a lawyer defined with a question, a type, and key phrases or example sentences.

It makes the same claims as the trained reader does, so all that follows is shared: definitions, amendments, weighing
and the challenge.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from counsel.analysis import Analysis, Figure, Passage
from counsel.dossier import Dossier
from counsel.language import Language, say
from counsel.memo import remembered
from counsel.reader import Claim
from counsel.reader.matching import WHOLE, Cue, Definition, Kind, Match, Matcher, matches, shipped_matcher
from counsel.terms.catalogue import spec_of
from counsel.terms.learned import Answer, answer, unsure
from counsel.terms.model import Reading, Term, Value
from counsel.terms.own_figures import figure_columns, fitting_figures
from counsel.terms.own_wording import Wording

_FAINTEST = 0.04
_DOUBTFUL = 0.6  # what a doubtful passage counts for beside a plain one
_LITERAL = (
    2.7  # in odds: a lawyer's own term keeps closer to its key words than the built-in ones, which the trees know
)
# Paper that has the lawyer's own words is never silent on her term, and the shorter it is, the less they are chance.
_ECHO, _DOUBLE_ECHO, _PLAIN_ECHO = 0.42, 0.72, 0.92
_SOME = 0.1  # of the trees' trust, for a phrase that the example backs
_SHORT = 60  # passages
_ALIKE, _SIMILAR = 0.8, 0.5  # shares of an example
_AS_GOOD, _LESSER = 0.95, 0.48


class OwnReader:
    verdicts = None

    def __init__(self, term: Term, matcher: Matcher) -> None:
        self.term, self.terms, self.spec, self.matcher = term, [term.name], spec_of(term), matcher

    def answer(self, dossier: Dossier, facts: Mapping[str, Value]) -> Answer:
        found = answer(self.spec, dossier, facts, self)
        reading = found.reading
        if reading.state == "absent":
            return replace(found, reading=self._silence(dossier))
        quoted = [lead for one in reading.evidence[:1] for lead in self._leads_in(dossier.passages_in(one)[-1:])]
        is_doubtful = reading.state == "stated" and any(wording.is_doubtful for wording in quoted)
        return replace(found, reading=unsure(self.spec, reading)) if is_doubtful else found

    def claims(self, analysis: Analysis, term: str) -> list[Claim]:
        return _claims(analysis, self)

    def weigh(self, term: str, figures: Sequence[tuple[Passage, Figure]]) -> list[float]:
        """Of a passage's figures, all but the likeliest count for less."""
        chances = [(passage, self._is_meant(passage, figure)) for passage, figure in figures]
        best = dict(sorted(chances, key=lambda one: one[1]))
        return [chance * (chance / best[passage]) ** 4 for passage, chance in chances]

    def leads(self, analysis: Analysis) -> dict[Passage, tuple[Wording, list[float]]]:
        """The passages that may deal with the term, each with the columns from which the trees judge that."""
        return _leads(analysis, self)

    @remembered
    def definition(self, language: Language) -> Definition | None:
        """`None` if it has only words that say nothing."""
        term = self.term
        texts: dict[Kind, Sequence[str]] = {
            "phrase": term.phrases,
            "example": term.examples,
            "question": [term.question.to(language)],
        }
        cues = [Cue.of(kind, text, self.matcher.meanings, language) for kind in texts for text in texts[kind]]
        return Definition([cue for cue in cues if cue], language) if any(cues) else None

    def _silence(self, dossier: Dossier) -> Reading:
        """Paper is not silent on a term for lacking words of another language."""
        for language in {analysis.language for analysis in dossier.analyses}:
            definition = self.definition(language)
            if definition is None or not definition.is_native[~definition.kinds[-1]].any():
                return Reading("undetermined", note=say(f"terms.no_words.{language}"))
        return Reading("absent", searched=(*self.term.phrases, *self.term.examples))

    def _leads_in(self, passages: Sequence[Passage]) -> list[Wording]:
        return [lead[0] for passage in passages if (lead := self.leads(passage.analysis).get(passage))]

    def _is_meant(self, passage: Passage, figure: Figure) -> float:
        if not (leads := self._leads_in([passage])) or figure not in fitting_figures(self.spec, passage):
            return 1e-4
        row = figure_columns(self.spec, leads[0], figure)
        return float(self.matcher.figures.probabilities(np.array([row], np.float32))[0])


@lru_cache(maxsize=256)
def own_reader(term: Term) -> OwnReader:
    return OwnReader(term, shipped_matcher())


@remembered
def _leads(analysis: Analysis, reader: OwnReader) -> dict[Passage, tuple[Wording, list[float]]]:
    definition = reader.definition(analysis.language)
    found, rows = matches(definition, analysis, reader.matcher.meanings) if definition else ([], [])
    wordings = [Wording(reader.spec, match) for match in found]
    return {one.passage: (one, [*one.columns(), *row]) for one, row in zip(wordings, rows, strict=True)}


@remembered
def _claims(analysis: Analysis, reader: OwnReader) -> list[Claim]:
    leads = reader.leads(analysis).values()
    learned = reader.matcher.topics.probabilities(np.array([columns for _, columns in leads], np.float32)).tolist()
    wordings = [wording for wording, _ in leads]
    chances = [_chance(wording, one) for wording, one in zip(wordings, learned, strict=True)]
    ranks = [
        (chance + 2 * one) * (_DOUBTFUL if wording.is_doubtful else 1)
        for wording, chance, one in zip(wordings, chances, learned, strict=True)
    ]
    claims = []
    for wording, chance, rank in zip(wordings, chances, ranks, strict=True):
        # The best passage speaks for the paper. A lesser one can withdraw its pass, but does not contradict it.
        confidence = max(chances) * rank / max(ranks)
        if rank < _AS_GOOD * max(ranks) and (wording.is_doubtful or chance < _AS_GOOD * max(chances)):
            confidence = min(confidence, _LESSER)
        claims.append(Claim(reader.term.name, wording.passage, confidence, dict.fromkeys(wording.answers, 1)))
    return [claim for claim in claims if claim.confidence >= _FAINTEST]


def _chance(wording: Wording, learned: float) -> float:
    match, shortness = wording.match, math.exp(-len(wording.passage.analysis.passages) / _SHORT)
    echo = _DOUBLE_ECHO if match.has_a_phrase and match.share_of("example") >= _SIMILAR and learned >= _SOME else _ECHO
    least = echo + (_PLAIN_ECHO - echo) * shortness if _is_echo(match) else _ECHO * shortness * _is_similar(match)
    return max(learned * _LITERAL / (1 + learned * (_LITERAL - 1)), least)


def _is_echo(match: Match) -> bool:
    """A key phrase in those very words, in the heading or, with no example to go by, in synonyms; or an example."""
    is_phrase = match.has_a_phrase or match.is_headed or ("example" not in match.pairings and _is_similar(match))
    return is_phrase or match.share_of("example") >= _ALIKE


def _is_similar(match: Match) -> bool:
    return match.share_of("phrase") >= WHOLE or match.share_of("example") >= _SIMILAR
