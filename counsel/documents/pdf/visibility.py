"""Finds the characters that a reader does not see, or sees struck out.

Text is hidden when the page looks the same without it. That one test covers text that is white, covered, clipped
or on a layer that is switched off. It needs two renderings, so cheaper signs first pick the text worth testing.
"""

from bisect import bisect_left, bisect_right
from itertools import groupby

from counsel.documents.pdf.drawing import Drawing, Lettering
from counsel.documents.pdf.geometry import Box, Word
from counsel.documents.pdf.raster import FAINT, Raster
from counsel.documents.pdf.sheet import Sheet

_SMALLEST_POINTS = 2.6
_PALE = 215


def hidden_characters(sheet: Sheet, drawing: Drawing) -> list[int]:
    suspects = {lettering.handle: lettering for lettering in _suspects(sheet, drawing)}
    if not suspects:
        return []
    owners = sheet.owners()
    indexes = [n for n, owner in enumerate(owners) if owner in suspects and not sheet.text[n].isspace()]
    if not indexes:
        return []
    shown, bare = Raster(sheet, 2), Raster(sheet, 2, without=list(suspects))
    hidden = []
    for index, box in zip(indexes, sheet.boxes(indexes), strict=True):
        lettering = suspects[owners[index]]
        blends_in = lettering.shade > _PALE and abs(lettering.shade - bare.background(box)) < FAINT / 2
        # The box is narrowed so that a neighbour's ink does not count as this character's.
        inner = Box(box.left + box.width / 4, box.top, box.right - box.width / 4, box.bottom)
        if not lettering.is_painted or lettering.size < _SMALLEST_POINTS or blends_in or not shown.differs(bare, inner):
            hidden.append(index)
    return _without_strays(hidden, sheet.text)


def scan_layer(sheet: Sheet, drawing: Drawing, hidden: list[int]) -> set[int]:
    """The unseen characters that transcribe a scan: most of the page's text, lying where a picture shows ink."""
    covered = sum(picture.box.width * picture.box.height for picture in drawing.pictures)
    if covered < 0.3 * sheet.width * sheet.height or 2 * len(hidden) < len("".join(sheet.text.split())):
        return set()
    scan = Raster(sheet, 1, without=[lettering.handle for lettering in drawing.letterings])
    layer: set[int] = set()
    for _, group in groupby(zip(hidden, sheet.boxes(hidden), strict=True), key=lambda pair: pair[1].bottom // 6):
        indexes, boxes = zip(*group, strict=True)
        sample = boxes[:: len(boxes) // 12 + 1]
        if 3 * sum(scan.has_ink(box) for box in sample) >= len(sample):
            layer.update(indexes)
    return layer


def struck_characters(sheet: Sheet, words: list[Word], strokes: list[Box]) -> list[int]:
    """Characters with a stroke through their middle that starts and ends with the text, as a border does not."""
    if not strokes:
        return []
    ordered = sorted(words, key=lambda word: word.bottom)
    bottoms = [word.bottom for word in ordered]
    struck = []
    for stroke in strokes:
        level = (stroke.top + stroke.bottom) / 2
        crossed = [
            word
            for word in ordered[bisect_left(bottoms, level + 1) : bisect_right(bottoms, level + 20)]
            if word.left < stroke.right
            and stroke.left < word.right
            and 0.31 < (word.bottom - level) / (word.bottom - word.top or 1) < 0.65
        ]
        if not crossed:
            continue
        slack = 3 * (crossed[0].bottom - crossed[0].top)
        if (
            min(word.left for word in crossed) - slack < stroke.left
            and stroke.right < max(word.right for word in crossed) + slack
        ):
            indexes = [
                n for word in crossed for n in range(word.start, min(word.start + len(word.text), len(sheet.text)))
            ]
            boxes = zip(indexes, sheet.boxes(indexes), strict=True)
            struck += [n for n, box in boxes if stroke.left <= (box.left + box.right) / 2 <= stroke.right]
    return struck


def _suspects(sheet: Sheet, drawing: Drawing) -> list[Lettering]:
    if not drawing.letterings:
        return []
    glance = Raster(sheet, 0.5)
    covers = sorted([*drawing.fills, *drawing.pictures])
    orders = [cover.order for cover in covers]
    return [
        lettering
        for lettering in drawing.letterings
        if not lettering.is_painted
        or lettering.shade > _PALE
        or lettering.size < _SMALLEST_POINTS
        or not (
            (box := lettering.box).left >= 0
            and box.right <= sheet.width
            and box.top >= 0
            and box.bottom <= sheet.height
        )
        or not glance.has_ink_at_ends(box)
        or (
            covers
            and orders[-1] > lettering.order
            and any(cover.box.meets(box) for cover in covers[bisect_left(orders, lettering.order) :])
        )
    ]


def _without_strays(hidden: list[int], text: str) -> list[int]:
    """A lone comma or underscore has too little ink to judge by, and hides nothing."""
    marked = set(hidden)
    return [n for n in hidden if text[n].isalnum() or not marked.isdisjoint((n - 2, n - 1, n + 1, n + 2))]
