"""The words that give paper its shape. Both languages apply at once, since contracts mix them."""

import re
from collections import Counter
from functools import cache

from counsel.language import LANGUAGES, Language, fold, lexicon

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_SAMPLE = 30_000


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in lexicon("documents", language)[name].split())


def any_of(name: str) -> str:
    """A pattern for the words of a list, longest first."""
    return "|".join(map(re.escape, sorted(words(name), key=lambda word: (-len(word), word))))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(lexicon("documents", language)[name] for language in LANGUAGES))


def asks_for_signature(text: str) -> bool:
    """Whether this starts as the label of a line to sign on does."""
    return text[:1].isupper() and pattern("signing").match(fold(text)) is not None


def language_of(text: str) -> Language:
    stride = max(1, len(text) // _SAMPLE)
    sample = " ".join(text[start : start + 500] for start in range(0, len(text), 500 * stride))
    counts = Counter(fold(sample).split())
    return max(
        LANGUAGES, key=lambda language: sum(counts[word] for word in lexicon("documents", language)["common"].split())
    )
