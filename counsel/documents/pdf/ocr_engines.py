"""Runs an OCR engine on a picture, and gives its words with their places in pixels."""

import io
import os
import re
import statistics
import subprocess
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Any

from PIL.Image import Image

from counsel.documents import limits
from counsel.documents.engines import ocr_languages, program

Placed = tuple[float, float, float, float, str, float]  # a word's box, its text, and how sure the engine is of it

_PLAIN_LINES, _WITH_LAYOUT = "6", "3"  # Tesseract's page segmentation modes


def confidence(words: list[Placed]) -> float:
    return sum(len(text) * sure for *_, text, sure in words) / (sum(len(word[4]) for word in words) or 1)


def tesseract(picture: Image) -> list[Placed] | None:
    """Its own layout analysis can skip lone figures, so it is only used where plain lines would cross columns."""
    image = io.BytesIO()
    picture.save(image, "PPM")
    try:
        words = _tesseract_words(image.getvalue(), _PLAIN_LINES)
        return _tesseract_words(image.getvalue(), _WITH_LAYOUT) if gutter(words, picture.width) else words
    except (OSError, subprocess.SubprocessError):
        return None


def gutter(words: list[Placed], width: int) -> int | None:
    """A strip near the middle of a full page that stays almost empty."""
    strips = range(int(0.3 * width), int(0.7 * width), 8)
    crossings = [sum(left - 4 < strip < right + 4 for left, _, right, *_ in words) for strip in strips]
    usual = statistics.median(crossings) if crossings else 0
    return strips[crossings.index(min(crossings))] if usual >= 8 and min(crossings) <= usual / 4 else None


def _tesseract_words(image: bytes, mode: str) -> list[Placed]:
    options = ["-l", "+".join(ocr_languages().values()), "--psm", mode, "-c", "tessedit_create_tsv=1"]
    table = subprocess.run(
        [str(program("tesseract")), "stdin", "stdout", *options],
        input=image,
        capture_output=True,
        check=True,
        timeout=limits.SILENT_SECONDS * 0.45,  # a page may take two runs
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    ).stdout.decode("utf-8", "replace")
    rows = [cells for row in table.splitlines()[1:] if len(cells := row.split("\t")) == 12 and cells[11].strip(" |")]
    words: list[Placed] = []
    for _, group in groupby(rows, key=lambda cells: cells[2:5]):
        line = [(int(c[6]), int(c[7]), int(c[8]), int(c[9]), c[11], float(c[10]) / 100) for c in group]
        # Each word's box hugs its ink. A line's words get one height, as they have in a text layer.
        base = statistics.median(top + height for _, top, _, height, _, _ in line)
        size = statistics.median_high(height for _, _, _, height, _, _ in line)
        top, bottom = base - 1.15 * size, base + 0.3 * size
        words += [(left, top, left + width, bottom, text, sure) for left, _, width, _, text, sure in line]
    return _levelled(words)


def rapidocr(picture: Image) -> list[Placed] | None:
    engine, colour = _rapid_engine(), picture.convert("RGB")
    result = engine(colour, use_det=True)
    words: list[Placed] = []
    for corners, text, score in (
        zip(result.boxes.tolist(), result.txts, result.scores, strict=True) if result.txts else ()
    ):
        (left, top), _, (right, bottom), _ = corners
        if right - left <= bottom - top:  # it also reads lines that run down the page
            words.append((left, top, right, bottom, text, 0))
        elif len(stretches := _inked_stretches(picture, left, top, right, bottom)) < 2:
            start, end = stretches[0] if stretches else (left, right)  # its boxes are wider than the ink
            words += _spread(text, start, top, end, bottom, float(score))
        else:  # its detector runs across a narrow gutter, so each side is read again
            for start, end in stretches:
                part = engine(colour.crop((start - 4, top, end + 4, bottom)), use_det=False)
                words += _spread(part.txts[0], start, top, end, bottom, float(part.scores[0])) if part.txts else []
    return _levelled(words)


def _inked_stretches(picture: Image, left: float, top: float, right: float, bottom: float) -> list[tuple[float, float]]:
    """The parts of a line between gaps that are wider than a space."""
    if (height := bottom - top) < 4:
        return []
    line = picture.crop((left, top + height / 4, right, bottom - height / 4)).point(lambda shade: 255 * (shade < 128))
    ink = bytes(line.getprojection()[0])
    return [
        (left + run.start(), left + run.end()) for run in re.finditer(rb"\x01(?:\x00{0,%d}\x01)*" % (0.6 * height), ink)
    ]


def _spread(text: str, left: float, top: float, right: float, bottom: float, sure: float) -> list[Placed]:
    step = (right - left) / max(1, len(text))
    return [
        (left + step * word.start(), top, left + step * word.end(), bottom, word[0], sure)
        for word in re.finditer(r"\S+", text)
    ]


ENGINES: dict[str, Callable[[Image], list[Placed] | None]] = {"tesseract": tesseract, "rapidocr": rapidocr}


def _levelled(words: list[Placed]) -> list[Placed]:
    """Gives lines of about the usual height that very height, so that noise does not pass for a change of font."""
    usual = statistics.median(bottom - top for _, top, _, bottom, _, _ in words) if words else 0
    return [
        (left, bottom - usual if 0.6 * usual < bottom - top < 1.45 * usual else top, right, bottom, text, sure)
        for left, top, right, bottom, text, sure in words
    ]


@cache
def _rapid_engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_cls": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": 1600,
        }
    )
