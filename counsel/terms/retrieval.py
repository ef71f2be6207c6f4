"""Searches a dossier by words, for a person or a model to read what comes back."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable

from counsel.dossier import Dossier
from counsel.dossier.model import Evidence
from counsel.language import LANGUAGES, fold, lexicon
from counsel.terms.index import indexes
from counsel.terms.passage import Passage

_WORD = re.compile(r"[a-z0-9]+")
_STEM = 6


def search(dossier: Dossier, query: str, limit: int = 5) -> list[Evidence]:
    """The sentences that share the most and the rarest words with the query, best first."""
    common = {word for language in LANGUAGES for word in lexicon("documents", language)["common"].split()}
    stems = dict.fromkeys(_stem(word) for word in _WORD.findall(fold(query)) if word not in common and len(word) > 1)
    total = sum(map(len, indexes(dossier)))
    scores: dict[Passage, float] = defaultdict(float)
    for stem in stems:
        hits = [index[position] for index in indexes(dossier) for position in index.containing(stem)]
        for passage in hits:
            if not passage.sentence.is_heading:
                length = passage.sentence.end - passage.sentence.start
                scores[passage] += math.log(1 + total / len(hits)) / (1 + length / 1500)
    best = sorted(scores, key=lambda passage: -scores[passage])
    return list(dict.fromkeys(passage.evidence for passage in best[:limit]))


def mentions(dossier: Dossier, phrases: Iterable[str]) -> list[Evidence]:
    """Every sentence that holds one of the phrases, in the singular or the plural and in either gender."""
    wanted = [words for phrase in phrases if (words := _WORD.findall(fold(phrase)))]
    found = []
    for index in indexes(dossier):
        document, positions = index.paper.document, set()
        for words in wanted:
            pattern = re.compile(r"\b" + r"\W{1,3}".join(map(_inflected, words)) + r"\b")
            for position in index.containing(_root(words[0])):
                sentence = document.sentences[position]
                if pattern.search(document.folded, sentence.start, sentence.end):
                    positions.add(position)
        spans = (document.sentences[position] for position in sorted(positions))
        found += [index.paper.cite(sentence.start, sentence.end) for sentence in spans]
    return found


def _stem(word: str) -> str:
    return _root(word)[:_STEM]


def _root(word: str) -> str:
    return re.sub(r"(?:ies|[aeo]s|[saeoy])$", "", word) if len(word) > 4 else word


def _inflected(word: str) -> str:
    return f"{_root(word)}(?:ies|[aeo]s|[saeoy])?" if len(word) > 4 else f"{word}(?:e?s)?"
