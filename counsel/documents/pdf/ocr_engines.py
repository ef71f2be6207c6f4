"""Runs an OCR engine on a picture, and gives its words with their places in pixels."""

import io
import os
import statistics
import subprocess
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from PIL.Image import Image

from counsel.documents import limits

Placed = tuple[float, float, float, float, str]


class Recognised(NamedTuple):
    """`turns` counts the quarter turns, clockwise, that made the picture upright."""

    words: list[Placed]
    confidence: float
    turns: int = 0


def tesseract(picture: Image) -> Recognised | None:
    image = io.BytesIO()
    picture.save(image, "PPM")
    try:
        # Without these settings it skips whatever it takes for a table or a photograph, and reads rules as letters.
        table = _run(
            "stdin", "stdout", "-l", _languages(), "--psm", "6", "-c", "tessedit_create_tsv=1", data=image.getvalue()
        )
    except (OSError, subprocess.SubprocessError):
        return None
    rows = [cells for row in table.splitlines()[1:] if len(cells := row.split("\t")) == 12 and cells[11].strip(" |")]
    words: list[Placed] = []
    for _, group in groupby(rows, key=lambda cells: cells[2:5]):
        line = [(int(cells[6]), int(cells[7]), int(cells[8]), int(cells[9]), cells[11]) for cells in group]
        # Each word's box hugs its ink. A line's words get one height, as they have in a text layer.
        base = statistics.median(top + height for _, top, _, height, _ in line)
        size = statistics.median_high(height for _, _, _, height, _ in line)
        words += [(left, base - 1.15 * size, left + width, base + 0.3 * size, text) for left, _, width, _, text in line]
    letters = sum(len(cells[11]) for cells in rows)
    return Recognised(_levelled(words), sum(float(cells[10]) * len(cells[11]) for cells in rows) / (100 * letters or 1))


def rapidocr(picture: Image) -> Recognised | None:
    result = _rapid_engine()(picture.convert("RGB"))
    if not result.txts:
        return Recognised([], 0)
    words: list[Placed] = []
    for corners, text in zip(result.boxes.tolist(), result.txts, strict=True):
        (left, top), (right, other_top), (_, other_bottom), (_, bottom) = corners
        step, offset = (right - left) / max(1, len(text)), 0
        for word in text.split(" "):
            if word:
                start, end = left + offset * step, left + (offset + len(word)) * step
                words.append((start, (top + other_top) / 2, end, (bottom + other_bottom) / 2, word))
            offset += len(word) + 1
    is_sideways = 2 * sum(box[3][1] - box[0][1] > box[1][0] - box[0][0] for box in result.boxes) > len(result.boxes)
    return Recognised(_levelled(words), 0 if is_sideways else float(statistics.fmean(result.scores)))


ENGINES: dict[str, Callable[[Image], Recognised | None]] = {"tesseract": tesseract, "rapidocr": rapidocr}


def _levelled(words: list[Placed]) -> list[Placed]:
    """Gives lines of about the usual height that very height, so that noise does not pass for a change of font."""
    usual = statistics.median(bottom - top for _, top, _, bottom, _ in words) if words else 0
    return [
        (left, bottom - usual if 0.6 * usual < bottom - top < 1.45 * usual else top, right, bottom, text)
        for left, top, right, bottom, text in words
    ]


def _run(*arguments: str, data: bytes = b"") -> str:
    done = subprocess.run(
        ["tesseract", *arguments],
        input=data,
        capture_output=True,
        check=True,
        timeout=limits.SILENT_SECONDS / 5,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    )
    return done.stdout.decode("utf-8", "replace")


@cache
def _languages() -> str:
    installed = _run("--list-langs").split()
    return "+".join(language for language in ("eng", "spa") if language in installed) or "eng"


@cache
def _rapid_engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False})
