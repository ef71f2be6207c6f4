"""Which built-in term a row of a playbook is about. Trees judge each likely term by how well it explains the row."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from counsel.language import LANGUAGES, Language, fold, lexicon
from counsel.positions.cells import is_unlike, says, understand
from counsel.questions.subjects import listed, subjects_of, telling
from counsel.questions.vectors import shipped_vectors, unit
from counsel.questions.wording import Token, Vocabulary, keys_of, tokens_in
from counsel.reader.arrays import Floats, load
from counsel.reader.forest import Forest
from counsel.terms import Term, catalogue, spec_of

# A wrong term would be checked in the row's name, and could pass. A row with no term always goes to a person.
_SURE, _POSSIBLE = 0.6, 0.15
_SHORTLIST = 6
_TELLING, _ALIKE = 2.5, 0.7
_STANCES = ("required", "denied", "tolerated")


@dataclass(frozen=True)
class Match:
    """`term` is the one that the row is about. Failing that, `nearest` may be worth a person's look."""

    term: Term | None = None
    nearest: Term | None = None


def match(topic: str, position: str, language: Language, trees: Forest | None = None) -> Match:
    """A broad topic, such as "liability", leaves it to the position to say which term is meant."""
    terms, table = described(topic, position, language)
    odds = (trees or _shipped()).probabilities(table)
    best = terms[int(odds.argmax())]
    if is_unlike(fold(f"{topic} {position}"), best):
        return Match()
    if odds.max() >= _SURE and understand(position, best, "preferred"):
        return Match(best)
    return Match(nearest=best if odds.max() >= _POSSIBLE else None)


def says_more(topic: str, position: str, term: Term, language: Language) -> bool:
    """Whether a row on a yes or a no has a telling word that the term lacks, as "at rest" is to encryption."""
    words = [word for word in fold(f"{topic} {position}").split() if not any(says(one, word) for one in _STANCES)]
    own = _words(term.name, language)[0]
    tokens = tokens_in(" ".join(words), language) if term.type == "boolean" else []
    return any(telling(token) > _TELLING and own.likeness(token).max() < _ALIKE for token in tokens)


def described(topic: str, position: str, language: Language) -> tuple[list[Term], Floats]:
    """The likeliest terms, each with a row of the columns to which the trees were fitted."""
    known, texts = _known(), (topic, position, f"{topic} {position}")
    tokens = [tokens_in(text, language) for text in texts]
    vectors = np.array([shipped_vectors().of_text(keys_of(own)) for own in tokens]).T
    subjects = [{one.name: one.likeness for one in subjects_of(text, language, None)} for text in texts]
    nearness = np.array(
        [
            [
                *(one.vectors @ vectors).max(axis=0),
                *one.centre @ vectors,
                *(own.get(one.term.name, 0) for own in subjects),
            ]
            for one in known
        ]
    )
    is_heading = np.array([_bare(topic) in one.headings for one in known])
    overall = nearness.sum(axis=1) + is_heading
    shortlist = np.argsort(-overall, kind="stable")[:_SHORTLIST].tolist()
    others = np.array([max(odds for name, odds in own.items() if name not in catalogue()) for own in subjects])
    own = np.array(
        [
            [
                overall[at],
                *nearness[at],
                *_explained(tokens[0], known[at], language),
                *_explained(tokens[1], known[at], language),
            ]
            for at in shortlist
        ]
    )
    leads = np.array([row - np.delete(own, at, axis=0).max(axis=0) for at, row in enumerate(own)])
    fit = [
        [
            is_heading[at],
            is_heading[:at].sum(),
            is_heading.sum(),
            *_fit(position, known[at].term),
            *map(len, tokens[:2]),
        ]
        for at in shortlist
    ]
    table = np.hstack([own, leads, nearness[shortlist, -3:] - others, fit])
    return [known[at].term for at in shortlist], table.astype(np.float32)


@dataclass(frozen=True, eq=False)
class _Known:
    """A term with the headings under which playbooks keep it."""

    term: Term
    headings: set[str]
    vectors: Floats
    centre: Floats


def _explained(tokens: list[Token], known: _Known, language: Language) -> list[float]:
    """How far the words are the term's own: in its headings, and in all that is asked or drafted on it."""
    weights, found = np.array([telling(token) for token in tokens]) + 0.1, []
    for words in _words(known.term.name, language):
        likeness = np.array([words.likeness(token).max() for token in tokens])
        gaps = weights * (1 - likeness)
        found += [1 - gaps.sum() / weights.sum(), -gaps.max(), (weights * likeness).max()] if tokens else [1, 0, 0]
    return found


def _fit(position: str, term: Term) -> list[bool]:
    read, spec = understand(position, term, "preferred"), spec_of(term)
    return [
        read is not None,
        read is not None and read.is_whole,
        spec.has_figure,
        term.type == "boolean",
        spec.group == "nda",
        any(map(str.isdigit, position)),
    ]


def _bare(words: str) -> str:
    return "".join(filter(str.isalpha, fold(words)))


def _headings(name: str, language: Language) -> list[str]:
    term = catalogue()[name]
    return [
        *lexicon("positions", language)["headings"][name].split(";"),
        term.title.to(language),
        term.question.to(language),
    ]


@cache
def _words(name: str, language: Language) -> tuple[Vocabulary, ...]:
    headings = _headings(name, language)
    is_subject = name in lexicon("subjects", language)
    more = [text for kind in ("asked", "drafted") if is_subject for text in listed(name, kind, language)]
    return tuple(Vocabulary(tokens_in(". ".join(texts), language), language) for texts in (headings, headings + more))


@cache
def _known() -> list[_Known]:
    found = []
    for name in lexicon("positions", "en")["headings"]:
        headings = [(words, language) for language in LANGUAGES for words in _headings(name, language)]
        vectors = np.array([shipped_vectors().of_text(keys_of(tokens_in(*one))) for one in headings])
        found.append(
            _Known(catalogue()[name], {_bare(words) for words, _ in headings}, vectors, unit(vectors.sum(axis=0)))
        )
    return found


@cache
def _shipped() -> Forest:
    return Forest.from_arrays(load("rows"))
