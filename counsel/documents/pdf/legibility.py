"""Tells real text from the gibberish that a broken font map gives."""

import re

from counsel.documents.pdf.geometry import Line
from counsel.documents.vocabulary import words

_UNMAPPED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uefff\uf100-\uf8ff\ufffd]|[\uf020-\uf0ff]{2}")
_SHAPELY = re.compile(r"\W*(?:[A-ZÀ-Þ]?[a-zß-ÿﬀ-ﬆ]+(?:[A-Z][a-z]{2,})*(?:TM|SM)?|[A-ZÀ-Þ]+s?)(?:[-/’'.&][^\W_]+)*\W*")
_UNSPEAKABLE = re.compile(
    r"^[^aeiouyà-ÿ]{4,}$|[b-df-hj-np-tv-xz]{5}|q[^u\W]|[jx][b-dfgj-nqrvwxz]|[vw][bcfgjmpqvwxz]|hh|kk|yy", re.IGNORECASE
)
# Figures, blanks, addresses, identifiers and other scripts are no evidence either way.
_NEUTRAL = re.compile(
    r".{1,2}|[\d\s.,:;%$€£()/+_*=<>|–—-]+|.*(?:://|www\.|\w@\w+\.|___|\.\.\.).*|[\da-fA-F:-]{8,}|.*[\u0370-\u1fff\u3000-\ud7ff].*"
)
_LEAST_CHARACTERS = 40


def garbled_lines(lines: list[Line]) -> list[Line]:
    """The lines of gibberish, if there is more of it than an odd symbol or a reference number would explain."""
    garbled = [line for line in lines if _is_garbled(line.text)]
    amount, whole = (sum(len(line.text) for line in some) for some in (garbled, lines))
    if 2 * amount > whole:  # short lines cannot be judged alone, but are in the same font
        return [line for line in lines if _is_garbled(line.text) or not _has_common_word(line.text)]
    return garbled if amount >= _LEAST_CHARACTERS else []


def _has_common_word(text: str) -> bool:
    return any(len(word) > 1 for word in words("common").intersection(text.lower().split()))


def _is_garbled(text: str) -> bool:
    if not (text.isascii() and text.isprintable()) and len(_UNMAPPED.findall(text)) > max(2, 0.15 * len(text)):
        return True
    if len(text) < 20 or _has_common_word(text):
        return False
    telling = [token for token in text.split() if not _NEUTRAL.fullmatch(token)]
    odd = [token for token in telling if not _SHAPELY.fullmatch(token) or _UNSPEAKABLE.search(token)]
    amount = sum(map(len, odd))
    return amount > 0.6 * sum(map(len, telling)) and amount > 0.4 * len(text) and (len(odd) > 2 or amount > 45)
