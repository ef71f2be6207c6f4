"""Reads a scanned or garbled page from its picture."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image, Resampling

from counsel.documents.engines import ocr_engine, ocr_languages
from counsel.documents.lettering import SURELY_PRINT
from counsel.documents.pdf.geometry import Box, Line, Rules, Word
from counsel.documents.pdf.grid import rub_out_grid
from counsel.documents.pdf.legibility import garbled_lines
from counsel.documents.pdf.lines import lines_of
from counsel.documents.pdf.ocr_engines import ENGINES, Placed, confidence, gutter
from counsel.documents.pdf.page import STAMP_WORDS, PageContent
from counsel.documents.pdf.raster import Raster
from counsel.documents.pdf.sheet import Sheet

_SCALE = 250 / 72
_SURE = 0.75
_FEW_WORDS = 8


class Recognised(NamedTuple):
    """`turns` counts the quarter turns, clockwise, that made the picture upright."""

    words: list[Placed]
    turns: int


class Recogniser:
    def __init__(self, cache: Path | None, report: Callable[[None], None]) -> None:
        """`report` is given a sign of life between runs of the engine."""
        self._cache, self._report, self._engine = cache, report, ocr_engine()

    def revise(self, page: PageContent, sheet: Sheet) -> None:
        """Adds what the picture says. A page that the engine is unsure of stays unread."""
        bitmap, scale = sheet.render(_SCALE, grayscale=True)
        page.skew = _skew(bitmap.to_pil())
        picture = bitmap.to_pil().rotate(page.skew, Resampling.BICUBIC, fillcolor=255)
        grid = rub_out_grid(picture, scale)
        if (found := self._recognise(picture)) is None:
            return
        # What the file spells out is exact, so OCR only fills in the rest.
        kept = [] if found.turns or page.passages.get("garbled_text") else page.lines
        taken = [Box(line.left, line.top, line.right, line.bottom) for line in kept]
        struck = [] if found.turns else page.struck
        words, added = [], []
        for placed in found.words:
            left, top, right, bottom = (edge / scale for edge in placed[:4])
            word = Word(left, top, right, bottom, placed[4])
            if not any(box.holds(word) for box in taken) and not any(map(word.box.holds, struck)):
                words.append(word)
                added.append(placed)
        middle = gutter(added, picture.width)
        borders = [Box(middle / scale - 1, 0, middle / scale + 1, page.height)] if middle else []
        lines = lines_of(words, borders + ([] if found.turns else grid.down), lambda word: False)
        if confidence(added) >= _SURE and not garbled_lines(lines):
            page.lines, page.coverage = [*kept, *lines], "ocr"
            page.rules = page.rules if page.rules.down or not grid.down else grid
            if found.turns:
                page.rules = Rules([], [])
                sheet.page.set_rotation((sheet.turns + found.turns) % 4 * 90)
                page.width, page.height = sheet.width, sheet.height = sheet.page.get_size()
        elif len(words) < _FEW_WORDS and page.pictured_letters < SURELY_PRINT and _has_own_text(kept, sheet):
            page.coverage = "text"  # the picture was a photograph, a chart or a signature

    def _recognise(self, picture: Image) -> Recognised | None:
        if self._engine is None:
            return None
        digest = hashlib.sha256(repr(picture.size).encode() + picture.tobytes()).hexdigest()
        path = self._cache / f"{self._engine}-{''.join(ocr_languages())}-{digest}.json" if self._cache else None
        if path:
            with suppress(OSError, ValueError, TypeError):
                return Recognised(*json.loads(path.read_bytes()))
        found = self._upright(picture, self._engine)
        if path and found:
            with suppress(OSError):  # a cache that cannot be written only costs time
                _store(path, json.dumps(found))
        return found

    def _upright(self, picture: Image, engine: str) -> Recognised | None:
        """Pages go through scanners sideways and upside down."""
        if (words := ENGINES[engine](picture)) is None:
            return None
        for turns in (1, 3, 2) if confidence(words) < _SURE and len(words) >= _FEW_WORDS else ():
            self._report(None)
            turned = ENGINES[engine](picture.rotate(-90 * turns, expand=True))
            if turned and confidence(turned) >= _SURE:
                return Recognised(turned, turns)
        return Recognised(words, 0)


def _skew(picture: Image) -> float:
    """The small angle that levels the lines, at which rows of ink and rows of paper differ most sharply."""
    small = picture.reduce(4)

    def sharpness(angle: float) -> int:
        rows = (
            small.rotate(angle, Resampling.BILINEAR, fillcolor=255).resize((1, small.height), Resampling.BOX).tobytes()
        )
        return sum((one - other) ** 2 for one, other in pairwise(rows))

    return max((step / 4 for step in sorted(range(-16, 17), key=abs)), key=sharpness)


def _has_own_text(lines: list[Line], sheet: Sheet) -> bool:
    """A page of text or a cover's title, as opposed to a stamp on a scan that is too poor to read."""
    count = sum(len(line.words) for line in lines)
    return count > STAMP_WORDS or (count > 0 and not Raster(sheet, 1).is_paper(Box(0, 0, sheet.width, sheet.height)))


def _store(path: Path, content: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(descriptor, "w") as file:
        file.write(content)
    Path(name).replace(path)
