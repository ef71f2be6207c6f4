"""Reads a scanned or garbled page from its picture."""

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from PIL.Image import Image

from counsel.documents.engines import ocr_engine
from counsel.documents.pdf.geometry import Box, Line, Rules, Word
from counsel.documents.pdf.legibility import garbled_lines
from counsel.documents.pdf.lines import lines_of
from counsel.documents.pdf.ocr_engines import ENGINES, Recognised
from counsel.documents.pdf.page import PageContent
from counsel.documents.pdf.sheet import Sheet

_SCALE = 250 / 72
_SURE = 0.75
_ENOUGH_TEXT = 8  # words of its own, with which a page is not just a picture


class Recogniser:
    def __init__(self, cache: Path | None) -> None:
        self._cache, self._engine = cache, ocr_engine()

    def revise(self, page: PageContent, sheet: Sheet) -> None:
        """Adds what the picture says. A page that the engine is unsure of stays unread."""
        bitmap, scale = sheet.render(_SCALE, grayscale=True)
        picture = bitmap.to_pil()
        if (found := self._recognise(picture)) is None:
            return
        words = [Word(a / scale, b / scale, c / scale, d / scale, text) for a, b, c, d, text in found.words]
        # What the file spells out is exact, so OCR only fills in the rest.
        is_whole = bool(found.turns or page.passages.get("garbled_text"))
        kept = [] if is_whole else page.lines
        taken = [Box(line.left, line.top, line.right, line.bottom) for line in kept]
        struck = [] if found.turns else page.struck
        words = [
            word for word in words if not any(box.holds(word) for box in taken) and not any(map(word.box.holds, struck))
        ]
        lines = lines_of(words, [], lambda word: False)
        if found.confidence >= _SURE and words and not garbled_lines(lines):
            page.lines, page.coverage = [*kept, *lines], "ocr"
            if found.turns:
                page.rules = Rules([], [])
                sheet.page.set_rotation((sheet.turns + found.turns) % 4 * 90)
                page.width, page.height = sheet.width, sheet.height = sheet.page.get_size()
        elif len(words) < _ENOUGH_TEXT <= _word_count(kept):
            page.coverage = "text"  # the picture was a photograph, a chart or a signature

    def _recognise(self, picture: Image) -> Recognised | None:
        if self._engine is None:
            return None
        digest = hashlib.sha256(repr(picture.size).encode() + picture.tobytes()).hexdigest()
        path = self._cache / f"{self._engine}-{digest}.json" if self._cache else None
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
        best = ENGINES[engine](picture)
        for turns in (1, 3, 2):
            if best is None or best.confidence >= _SURE or len(best.words) < _ENOUGH_TEXT:
                break
            turned = ENGINES[engine](picture.rotate(-90 * turns, expand=True))
            if turned and turned.confidence >= _SURE:
                best = turned._replace(turns=turns)
        return best


def _word_count(lines: list[Line]) -> int:
    return sum(len(line.words) for line in lines)


def _store(path: Path, content: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(descriptor, "w") as file:
        file.write(content)
    Path(name).replace(path)
