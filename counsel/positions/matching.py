"""Which built-in term a row of a playbook is about."""

from functools import cache

import numpy as np

from counsel.language import LANGUAGES, Language, fold, lexicon
from counsel.positions.cells import understand
from counsel.questions import subjects_of
from counsel.questions.vectors import shipped_vectors, unit
from counsel.questions.wording import keys_of, tokens_in
from counsel.reader.arrays import Floats
from counsel.terms import Term, catalogue, spec_of

_LIKELY, _AS_GOOD, _EXACT = 0.62, 0.04, 1.25
_BY_TOPIC, _BY_ROW, _BY_SUBJECT = 0.5, 0.45, 0.35
_BY_POSITION, _BY_CHANCE = 0.5, 0.25
_HAS_ITS_FIGURE, _FOR_NDAS, _PER_PLACE = 0.2, 0.08, 0.0008


def term_for(topic: str, position: str, language: Language) -> Term | None:
    """A broad topic, such as "liability", leaves it to the position to say which term is meant."""
    found = ranked(topic, position, language)
    # If the best term's position cannot be read, a neighbouring term is no substitute for it.
    close = (term for score, term in found if score >= max(_LIKELY, found[0][0] - _AS_GOOD))
    return next((term for term in close if understand(position, term, "preferred")), None)


def ranked(topic: str, position: str, language: Language) -> list[tuple[float, Term]]:
    topic_alone, wanted, whole_row = (_vector(words, language) for words in (topic, position, f"{topic} {position}"))
    subjects = {one.name: one.likeness for one in subjects_of(f"{topic} {position}", language, 20)}
    found = []
    for place, (name, (headings, vectors, centre)) in enumerate(_headings().items()):
        term = catalogue()[name]
        by_topic = _EXACT if _bare(topic) in headings else float((vectors @ topic_alone).max())
        by_row = float(centre @ whole_row + (vectors @ whole_row).max()) / 2
        score = _BY_TOPIC * by_topic + _BY_ROW * by_row + _BY_SUBJECT * subjects.get(name, by_row / 3)
        score += _BY_POSITION * max(0, float(centre @ wanted) - _BY_CHANCE)
        if score >= _LIKELY - _HAS_ITS_FIGURE:
            has_figure = spec_of(term).has_figure and understand(position, term, "preferred")
            fit = _HAS_ITS_FIGURE * bool(has_figure) - _FOR_NDAS * (spec_of(term).group == "nda")
            found.append((score + fit - _PER_PLACE * place, term))
    return sorted(found, key=lambda one: -one[0])


def _bare(words: str) -> str:
    return "".join(filter(str.isalpha, fold(words)))


def _vector(words: str, language: Language) -> Floats:
    return shipped_vectors().of_text(keys_of(tokens_in(words, language)))


@cache
def _headings() -> dict[str, tuple[set[str], Floats, Floats]]:
    """For each term, its headings, their vectors, and the centre of those and of its question."""
    found = {}
    for name in lexicon("positions", "en")["headings"]:
        term = catalogue()[name]
        headings = [
            (words, language)
            for language in LANGUAGES
            for words in (
                *lexicon("positions", language)["headings"][name].split(";"),
                term.title.to(language),
                term.question.to(language),
            )
        ]
        vectors = np.array([_vector(*one) for one in headings])
        found[name] = {_bare(words) for words, _ in headings}, vectors, unit(vectors.sum(axis=0))
    return found
