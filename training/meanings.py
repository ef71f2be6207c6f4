"""Learns a vector for each word from the words near it in contracts."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy import sparse
from sklearn.decomposition import TruncatedSVD

from counsel.analysis import idea_of
from counsel.language import LANGUAGES, Language
from counsel.reader.arrays import Floats, Indices, Keys
from counsel.reader.meanings import Meanings
from counsel.reader.tokens import key_of

_WORD = re.compile(r"[a-z]{2,}")
_LEAST_TEXTS, _WINDOW, _DIMENSIONS = 4, 4, 128
_SENTENCE, _RAREST = 20, 3000  # content words in a sentence; sentences for each use of the rarest word


def fit_meanings(texts: Sequence[tuple[str, Language]]) -> Meanings:
    """`texts` are folded. Each language has a space of its own."""
    each = [_fit([text for text, its in texts if its == language], language) for language in LANGUAGES]
    keys, vectors, rarity = map(np.concatenate, zip(*each, strict=True))
    order = np.argsort(keys)
    return Meanings(keys[order], np.rint(127 * vectors[order]).astype(np.int8), rarity[order].astype("f2"))


def _fit(texts: list[str], language: Language) -> tuple[Keys, Floats, Floats]:
    """A word's vector is its pointwise mutual information with its neighbours, reduced by SVD."""
    words = [[key for form in _WORD.findall(text) if (key := _key(form, language))] for text in texts]
    spread = Counter(key for text in words for key in set(text))
    said = np.array([key for text in words for key in text if spread[key] >= _LEAST_TEXTS], np.uint64)
    keys, rows, counts = np.unique(said, return_inverse=True, return_counts=True)
    reduction = TruncatedSVD(_DIMENSIONS, random_state=0)
    vectors = reduction.fit_transform(_information(rows)) / np.sqrt(reduction.singular_values_)
    vectors -= vectors.mean(axis=0)
    rarity = np.log(1 + np.minimum(len(said) / _SENTENCE / counts, _RAREST))
    return keys, vectors / np.linalg.norm(vectors, axis=1, keepdims=True), rarity


@cache
def _key(form: str, language: Language) -> int | None:
    idea = idea_of(form, language)
    return key_of(f"{language} {idea}") if idea else None


def _information(rows: Indices) -> sparse.csr_matrix:
    shape = (int(rows.max()) + 1,) * 2
    gaps = range(1, _WINDOW + 1)
    after = sum(sparse.csr_matrix((np.full(len(rows) - by, by**-0.5), (rows[by:], rows[:-by])), shape) for by in gaps)
    counts = sparse.coo_matrix(after + sparse.csr_matrix(after).T)
    each = np.ravel(counts.sum(axis=1))
    usual = each**0.75 / (each**0.75).sum()
    counts.data = np.maximum(0, np.log(counts.data / (each[counts.row] * usual[counts.col])))
    return counts.tocsr()
