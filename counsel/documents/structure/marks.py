"""Keeps footnote marks out of figures."""

import re
from collections.abc import Iterator

from counsel.language import LANGUAGES
from counsel.language.quantities import durations, money, multiples, percentages

_MARKS = re.compile(r"(?<=[\w)])(?<![¹²³⁰-⁹])(?:\[\^?\d{1,3}(?:[,–-] ?\d{1,3})*\]|[¹²³⁰⁴-⁹*†‡])+(?=[ -]?[\w(%])")
_BUILT_FRACTION = re.compile(r" ?(?:\[(\d)\]|([¹²³]))[/⁄]([\d₀-₉])")
_LEVEL = str.maketrans("¹²³₀₁₂₃₄₅₆₇₈₉", "1230123456789")
_SIGN = re.compile(r"[\[¹²³⁰⁴-⁹*†‡]")
_REACH = 60


def clear_of_figures(text: str) -> str:
    """ "120[1] days" becomes "120 days[1]". A raised 1 over a 2 is no mark, but a fraction."""
    if not _SIGN.search(text):
        return text
    text = _BUILT_FRACTION.sub(lambda parts: f" {parts[1] or parts[2]}/{parts[3]}".translate(_LEVEL), text)
    for mark in reversed(list(_MARKS.finditer(text))):
        before, after = text[max(0, mark.start() - _REACH) : mark.start()], text[mark.end() : mark.end() + _REACH]
        is_product = mark[0] == "*" and after.lstrip()[0].isdigit()
        if not is_product and (rest := max(_overhangs(before, after), default=0)):
            text = text[: mark.start()] + after[:rest] + mark[0] + text[mark.end() + rest :]
    return text


def _overhangs(before: str, after: str) -> Iterator[int]:
    """How far into `after` each quantity reaches that starts in `before`."""
    for finder in (durations, percentages, money, multiples):
        for language in LANGUAGES:
            found = finder(before + after, language)
            yield from (one.end - len(before) for one in found if one.start < len(before) < one.end)
