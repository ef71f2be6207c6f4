"""Works out what a stroke of the pen or the line tool does to the words under it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from counsel.documents.pdf.geometry import Box, Stroke, Word
from counsel.documents.pdf.sheet import Sheet

TALLEST_STRIKE = 26  # points; a taller stroke crosses several lines
_PART = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d]+|\S")


def crossed_out(sheet: Sheet, words: list[Word], strokes: list[Stroke]) -> list[int]:
    """The characters under a line, a cross or a scribble. A hand is not exact, so figures and words go whole."""
    struck: set[int] = set()
    for stroke in strokes:
        box = _bounds(stroke)
        middle = Box(
            box.left + box.width / 4, box.top + box.height / 4, box.right - box.width / 4, box.bottom - box.height / 4
        )
        # A ring around a word leaves its own middle empty.
        if box.height > TALLEST_STRIKE or box.width < 3 or not _passes(stroke, middle):
            continue
        level = (box.top + box.bottom) / 2
        for word in words:
            if (
                word.left < box.right
                and box.left < word.right
                and 0.25 < (word.bottom - level) / (word.box.height or 1) < 0.85
            ):
                for part in _PART.finditer(word.text):
                    indexes = range(word.start + part.start(), min(word.start + part.end(), len(sheet.text)))
                    under = sum(box.left <= (one.left + one.right) / 2 <= box.right for one in sheet.boxes(indexes))
                    struck.update(indexes if 2 * under >= len(indexes) and part[0] != "_" else ())
    return sorted(struck)


def slashed(words: list[Word], strokes: list[Stroke]) -> list[str]:
    """The words under straight strokes across several lines, which may cancel a passage or only point at it."""
    passages = []
    for stroke in strokes:
        box = _bounds(stroke)
        length = sum(abs(complex(*one) - complex(*other)) for one, other in pairwise(stroke))
        if box.height > TALLEST_STRIKE and length < 3.5 * abs(complex(box.width, box.height)) and box.width > 60:
            crossed = [word.text for word in words if box.meets(word) and _passes(stroke, word.box)]
            is_open = abs(complex(*stroke[0]) - complex(*stroke[-1])) > 0.7 * box.width
            passages += [" ".join(crossed)] if is_open and sum(map(str.islower, crossed)) > 3 else []
    return passages


def in_place_of(entry: Word, struck: Sequence[Box]) -> Word:
    """A correction typed just above or below struck words is read where they stood."""
    middle = (entry.top + entry.bottom) / 2
    near = [
        box
        for box in struck
        if entry.left - 12 < box.right and box.left < entry.right + 12 and abs((box.top + box.bottom) / 2 - middle) < 20
    ]
    if not near:
        return entry
    first = min(near, key=lambda box: (abs((box.top + box.bottom) / 2 - middle) // 4, box.left))
    return Word(first.left, first.top, first.right, first.bottom, entry.text)


def _bounds(stroke: Stroke) -> Box:
    xs, ys = zip(*stroke, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _passes(stroke: Stroke, box: Box) -> bool:
    for (x, y), (next_x, next_y) in pairwise(stroke):
        steps = min(400, int(abs(next_x - x) + abs(next_y - y)) + 2)
        for step in range(steps + 1):
            across, down = x + (next_x - x) * step / steps, y + (next_y - y) * step / steps
            if box.left - 0.1 <= across <= box.right + 0.1 and box.top - 0.1 <= down <= box.bottom + 0.1:
                return True
    return False
