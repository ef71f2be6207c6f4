"""Searches a dossier by words, for a person or a model to read what comes back."""

from collections.abc import Iterable

from counsel.analysis import Gist, Passage, holding
from counsel.dossier import Dossier, Evidence

_LONG = 1500  # characters at which a passage counts for half: a long one holds many words by chance


def search(dossier: Dossier, query: str, limit: int = 5) -> list[Evidence]:
    """The sentences that share the most and the rarest ideas with the query, best first."""
    scores: dict[Passage, float] = {
        passage: share / (1 + len(passage.text) / _LONG)
        for analysis in dossier.analyses
        for passage, share in Gist.of(query, analysis.language).shares(analysis).items()
        if not passage.is_title
    }
    best = sorted(scores, key=lambda passage: (-scores[passage], passage.position))
    return list(dict.fromkeys(map(dossier.cite, best[:limit])))


def mentions(dossier: Dossier, phrases: Iterable[str]) -> list[Evidence]:
    """Every sentence that holds one of the phrases, in the singular or the plural and in either gender."""
    wanted = list(phrases)
    return [
        paper.cite(sentence.start, sentence.end)
        for analysis, paper in dossier.analyses.items()
        for position in sorted({passage.position for phrase in wanted for passage in holding(analysis, phrase)})
        for sentence in [paper.document.sentences[position]]
    ]
