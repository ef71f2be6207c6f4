"""Cuts a page's characters into words, each placed by its baseline and its size."""

import re
from bisect import bisect_left
from itertools import accumulate, repeat

from counsel.documents.pdf.drawing import Drawing
from counsel.documents.pdf.geometry import Word
from counsel.documents.pdf.sheet import LINE_END_HYPHEN, Sheet

_WORD = re.compile(rf"([^\s{LINE_END_HYPHEN}]+{LINE_END_HYPHEN}?)")
# Fonts state their own ascent and descent, but too many state them wrongly.
_ASCENT, _DESCENT = 0.9, 0.22
_USUAL_SIZE = 10


def words_of(sheet: Sheet, drawing: Drawing) -> list[Word]:
    pieces = _WORD.split(sheet.text)  # gaps and words, turn about
    offsets = list(accumulate(map(len, pieces)))
    starts, texts = offsets[:-1:2], pieces[1::2]
    size_of = {lettering.handle: lettering.size for lettering in drawing.letterings}
    sizes = list(map(size_of.get, sheet.owners(starts), repeat(_USUAL_SIZE)))
    lefts, baselines = sheet.origins(starts)
    _, _, rights, ends = sheet.edges([end - 1 for end in offsets[1::2]])
    tops = [baseline - _ASCENT * size for baseline, size in zip(baselines, sizes, strict=True)]
    bottoms = [baseline + _DESCENT * size for baseline, size in zip(baselines, sizes, strict=True)]
    fields = zip(lefts, tops, rights, bottoms, texts, starts, strict=True)
    words = list(map(tuple.__new__, repeat(Word), fields))
    uneven = [n for n, end in enumerate(ends) if not -0.05 * sizes[n] < end - baselines[n] < 0.45 * sizes[n]]
    for position in reversed(uneven):
        words[position : position + 1] = _split(sheet, words[position], size_of)
    return words


def without_holes(words: list[Word], sheet: Sheet, removed: set[int]) -> list[Word]:
    """Stretches a word over the hidden or struck words after it, whose place would pass for a table's gap."""
    stretched = list(words)
    starts, indexes = [word.start for word in words], sorted(removed)
    for index, box in zip(indexes, sheet.boxes(indexes), strict=True):
        position = bisect_left(starts, index) - 1
        if position < 0:
            continue
        word, following = stretched[position], words[position + 1 : position + 2]
        is_free = not any(box.holds(other) or other.box.holds(box) for other in following)
        if (
            is_free
            and word.top < (box.top + box.bottom) / 2 < word.bottom
            and 0 < box.right - word.right < 2 * box.height
        ):
            stretched[position] = word._replace(right=box.right)
    return stretched


def _split(sheet: Sheet, word: Word, size_of: dict[int, float]) -> list[Word]:
    """A word whose ends are not level has a footnote mark, or is two words from different lines."""
    indexes = range(word.start, word.start + len(word.text))
    sizes = [size_of.get(owner, _USUAL_SIZE) for owner in sheet.owners(indexes)]
    parts: list[Word] = []
    level = 0.0
    for index, box, baseline, size in zip(indexes, sheet.boxes(indexes), sheet.origins(indexes)[1], sizes, strict=True):
        character, last = sheet.text[index], parts[-1] if parts else None
        if last is None or abs(baseline - level) > 0.7 * (last.bottom - last.top):
            parts.append(
                Word(box.left, baseline - _ASCENT * size, box.right, baseline + _DESCENT * size, character, index)
            )
            level = baseline
        elif character.isdigit() and level - baseline > 0.2 * size:
            opened = last.text[:-1] if last.text.endswith("]") else f"{last.text}["
            parts[-1] = last._replace(text=f"{opened}{character}]", right=box.right)
        else:
            parts[-1] = last._replace(text=last.text + character, right=box.right)
    return parts
