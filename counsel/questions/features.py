"""How each passage of a dossier matches a question: by its words, by its subject, and by those around it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from counsel.analysis import Analysis, Passage
from counsel.dossier import Dossier
from counsel.language import Language
from counsel.memo import remembered
from counsel.questions.subjects import Subject, telling
from counsel.questions.vectors import shipped_vectors, unit
from counsel.questions.wording import Token, Vocabulary, keys_of, tokens_of
from counsel.reader import shipped
from counsel.reader.arrays import Floats, Indices, shifted
from counsel.reader.model import readable

_SHARPNESS = 14  # of the choice between subjects


class Paper:
    """One document's words, laid out so that a question is matched against all its passages at once."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.passages = analysis, readable(analysis)
        language, text = analysis.language, analysis.document.text
        own = [tokens_of(passage.words, language) for passage in self.passages]
        headings = [tokens_of(passage.headings, language) for passage in self.passages]
        places = {token: at for at, token in enumerate(dict.fromkeys(t for one in own + headings for t in one))}
        self.vocabulary = Vocabulary(list(places), language)
        self._own, self._headings = (_packed([[places[t] for t in one] for one in each]) for each in (own, headings))
        self.lengths = np.array([len(one) for one in own])
        self.vectors = np.array(
            [shipped_vectors().of_text(*map(keys_of, both)) for both in zip(own, headings, strict=True)]
        )
        ends = [0, *(passage.sentence.end for passage in self.passages)]
        breaks = ["\n" in text[end : one.sentence.start] for end, one in zip(ends, self.passages, strict=False)]
        self.paragraphs = np.cumsum(breaks)
        self.clauses = np.array([passage.sentence.clause for passage in self.passages])

    def matches(self, token: Token) -> tuple[Floats, Floats]:
        """For each passage, the best match among its own words, and among those of its headings."""
        likeness = np.append(self.vocabulary.likeness(token), 0)
        own, headings = (np.maximum.reduceat(likeness[at], starts) for at, starts in (self._own, self._headings))
        return own, headings


class Papers:
    def __init__(self, dossier: Dossier) -> None:
        self.papers = [Paper(analysis) for analysis in dossier.analyses if readable(analysis)]
        self.passages: list[Passage] = [passage for paper in self.papers for passage in paper.passages]
        self.paragraphs, self.clauses = (
            _numbered([getattr(paper, name) for paper in self.papers]) for name in ("paragraphs", "clauses")
        )
        self.lengths = np.concatenate([paper.lengths for paper in self.papers])
        self.vectors = np.concatenate([paper.vectors for paper in self.papers])
        self._paragraph_vectors = unit(np.add.reduceat(self.vectors, _starts(self.paragraphs)))[self.paragraphs]

    def table(self, tokens: Sequence[Token], language: Language, subjects: Sequence[Subject]) -> Floats:
        """A row for each passage. The ranker was fitted to these columns, in this order."""
        worded, held = self._by_words(tokens)
        scores = [*worded, *self._by_subject(subjects)]
        blend = worded[0] + worded[3] / 2 + (scores[7] + scores[8] + scores[9] / 2) * min(1, 2 * subjects[0].likeness)
        meant = shipped_vectors().of_text(keys_of(tokens))
        blend += 2 * self.vectors @ meant
        scores += [self.vectors @ meant, self._paragraph_vectors @ meant, blend]
        around = [
            shifted(blend, 1),
            shifted(blend, -1),
            _best_in(blend, self.paragraphs),
            _best_in(blend, self.clauses),
        ]
        count = len(self.passages)
        traits: list[ArrayLike] = [
            self.lengths,
            [any(word.form == "#" for word in passage.words) for passage in self.passages],
            [passage.lead_in is not None for passage in self.passages],
            [passage.text.endswith(":") for passage in self.passages],
            [passage.language == language for passage in self.passages],
            np.argsort(np.argsort(-blend)),
            *(
                np.full(count, one)
                for one in (len(tokens), count, held, blend.max(), *(s.likeness for s in subjects[:2]))
            ),
        ]
        behind = [one - one.max() for one in scores]
        return np.column_stack([*scores, *behind, *(one - blend.max() for one in around), *traits]).astype(np.float32)

    def _by_words(self, tokens: Sequence[Token]) -> tuple[list[Floats], float]:
        """And how much of the question the paper has anywhere."""
        if not tokens:
            return [np.zeros(len(self.passages))] * 7, 0
        own, headings = map(
            np.array, zip(*(self._matches([token] * len(self.papers)) for token in tokens), strict=True)
        )
        own, headings = own**2, headings**2
        rarity = np.log(1 + len(self.passages) / (1 + (own > 0.3).sum(axis=1)))
        tells = np.array([telling(token) for token in tokens]) + 0.2
        weights = rarity * tells / (rarity * tells).sum()
        either = np.maximum(own, headings)
        # A match that few passages equal says more than one that many do.
        ranks = np.array([len(one) - np.searchsorted(np.sort(one), one) for one in own])
        surprise = np.log(len(self.passages) / ranks) * own**0.5 / np.log(len(self.passages) + 1)
        scores = [
            (tells / tells.sum()) @ surprise * 2 / (1 + self.lengths / 60),
            weights @ own,
            weights @ (own == 1),
            weights @ headings,
            weights @ either,
            weights @ np.array([_best_in(one, self.paragraphs) for one in either]),
            (surprise * tells[:, None]).max(axis=0) / 5,
        ]
        return scores, float(weights @ own.max(axis=1))

    def _by_subject(self, subjects: Sequence[Subject]) -> list[Floats]:
        shares = np.exp(_SHARPNESS * np.array([subject.likeness for subject in subjects]))
        each = np.array([_subject_scores(self, subject.name) for subject in subjects])
        return [*np.tensordot(shares / shares.sum(), each, 1), *each[0, :2]]

    def _matches(self, tokens: Sequence[Token]) -> tuple[Floats, Floats]:
        own, headings = zip(*map(Paper.matches, self.papers, tokens), strict=True)
        return np.concatenate(own), np.concatenate(headings)


papers_of = remembered(Papers)


@remembered
def _subject_scores(papers: Papers, name: str) -> list[Floats]:
    """The reader's confidence; how much of the usual wording a passage has, and its headings; and its best phrase."""
    rows = []
    for paper in papers.papers:
        claimed = {claim.passage: claim.confidence for claim in shipped().claims(paper.analysis, name)}
        phrases = []
        for tokens in Subject(name, 1).drafted(paper.analysis.language):
            own, headings = map(np.array, zip(*map(paper.matches, tokens), strict=True))
            weights = np.log(1 + len(paper.passages) / (1 + (own > 0.6).sum(axis=1)))
            whole = min(1, weights.sum() / 6)
            phrases.append([whole * (weights @ one**3 / weights.sum()) ** 2 for one in (own, headings)])
        own, headings = np.array(phrases).transpose(1, 0, 2)
        confidence = [claimed.get(passage, 0) for passage in paper.passages]
        damped = np.sqrt(own.sum(axis=0) / 2) / (1 + paper.lengths / 60)
        rows.append([confidence, damped, headings.max(axis=0), own.max(axis=0)])
    return list(np.concatenate(rows, axis=1))


def _packed(lists: Sequence[Sequence[int]]) -> tuple[Indices, Indices]:
    """End to end, with where each starts. A -1 closes each list, so that none is empty."""
    sizes = [len(one) + 1 for one in lists]
    return np.array([place for one in lists for place in (*one, -1)]), np.cumsum([0, *sizes[:-1]])


def _numbered(groups: Sequence[Indices]) -> Indices:
    """Each run of one value gets a number of its own, across all the papers."""
    return np.asarray(np.cumsum(np.concatenate([np.diff(one, prepend=-1) != 0 for one in groups])) - 1)


def _best_in(scores: Floats, groups: Indices) -> Floats:
    return np.asarray(np.maximum.reduceat(scores, _starts(groups))[groups])


def _starts(groups: Indices) -> Indices:
    return np.flatnonzero(np.diff(groups, prepend=-1))
