"""Rubs a table's grid out of a picture. OCR drops the words of narrow cells, or reads their borders as figures."""

import re

from PIL import ImageDraw
from PIL.Image import Image, Transpose

from counsel.documents.pdf.geometry import Box, Rules

_THICKEST = 3.5  # points
_SHORTEST = 20


def rub_out_grid(picture: Image, scale: float) -> Rules:
    """Gives the lines that were removed, in points. Only those that cross others go, so a strike stays."""
    ink = picture.point(lambda shade: int(shade < 170))
    down = [Box(b.top, b.left, b.bottom, b.right) for b in _lines(ink.transpose(Transpose.TRANSPOSE), scale)]
    across = _lines(ink, scale) if down else []
    across = [line for line in across if sum(map(_widened(line).meets, down)) > 1]
    down = [line for line in down if sum(map(_widened(line).meets, across)) > 1]
    pen = ImageDraw.Draw(picture)
    for line in (*across, *down):
        pen.rectangle(_widened(line), fill=255)
    return Rules(*([Box(*(edge / scale for edge in line)) for line in lines] for lines in (across, down)))


def _lines(ink: Image, scale: float) -> list[Box]:
    """The long, thin runs of ink from left to right."""
    pixels, long_run = ink.tobytes(), re.compile(rb"\x01{%d,}" % (_SHORTEST * scale))
    done: list[Box] = []
    growing: list[Box] = []
    for level in range(ink.height + 1):
        above, growing = growing, []
        for run in long_run.finditer(pixels[level * ink.width : (level + 1) * ink.width]):
            line = Box(run.start(), level, run.end(), level + 1)
            for other in [other for other in above if other.left < line.right and line.left < other.right]:
                above.remove(other)
                line = Box(
                    min(line.left, other.left), min(line.top, other.top), max(line.right, other.right), level + 1
                )
            growing.append(line)
        done += above
    return [line for line in done if line.height <= _THICKEST * scale]


def _widened(line: Box) -> Box:
    return Box(line.left - 2, line.top - 2, line.right + 2, line.bottom + 2)
