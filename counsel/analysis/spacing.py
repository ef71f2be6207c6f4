"""Puts back the spaces that a careless conversion dropped at line ends, as in "shall automaticallyrenew"."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache

from counsel.analysis.cues import phrases
from counsel.documents import Document
from counsel.language import fold

_WORD = re.compile(r"[^\W\d_]{1,60}")
_RARE = 2


def respacer(document: Document) -> Callable[[str], str]:
    """The document is its own dictionary: a rare word that is two of its commoner words is split."""
    if sum(document.folded.count(f" {symptom} ") for symptom in phrases("wording.glued", document.language)) < 2:
        return str
    counts = Counter(_WORD.findall(document.folded) + [*phrases("wording.key_words", document.language)] * _RARE)
    beginnings = {word[:end] for word in counts for end in range(5, len(word))}

    @cache
    def split(written: str) -> str:
        word = fold(written)
        if counts[word] > _RARE or word in beginnings:
            return written
        cuts = {
            at: min(counts[word[:at]], counts[word[at:]] or int(word[at:] in beginnings))
            for at in range(2, len(word) - 1)
        }
        best = max(cuts, key=cuts.__getitem__, default=0)
        if best and cuts[best] >= (1 if min(best, len(word) - best) > 4 else _RARE):
            return f"{written[:best]} {written[best:]}"
        return re.sub(r"^([a-z]+)(?=[A-Z][a-z])", r"\1 ", written)

    return lambda text: _WORD.sub(lambda word: split(word[0]), text).replace(")", ") ").replace(")  ", ") ")
