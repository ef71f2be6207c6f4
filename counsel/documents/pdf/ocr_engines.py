"""Runs an OCR engine on a picture, and gives its words with their places in pixels."""

import io
import os
import statistics
import subprocess
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Any

from PIL.Image import Image

from counsel.documents import limits

Placed = tuple[float, float, float, float, str, float]  # a word's box, its text, and how sure the engine is of it


def confidence(words: list[Placed]) -> float:
    return sum(len(text) * sure for *_, text, sure in words) / (sum(len(word[4]) for word in words) or 1)


def tesseract(picture: Image) -> list[Placed] | None:
    image = io.BytesIO()
    picture.save(image, "PPM")
    try:
        # Its own layout analysis skips whatever it takes for a picture, so it is asked for plain lines.
        table = _run(
            "stdin", "stdout", "-l", _languages(), "--psm", "6", "-c", "tessedit_create_tsv=1", data=image.getvalue()
        )
    except (OSError, subprocess.SubprocessError):
        return None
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
    result = _rapid_engine()(picture.convert("RGB"))
    if not result.txts:
        return []
    words: list[Placed] = []
    for corners, text, score in zip(result.boxes.tolist(), result.txts, result.scores, strict=True):
        (left, top), (right, other_top), (_, other_bottom), (_, bottom) = corners
        sure = float(score) if right - left > bottom - top else 0.0  # it also reads lines that run down the page
        step, offset = (right - left) / max(1, len(text)), 0
        for word in text.split(" "):
            if word:
                start, end = left + offset * step, left + (offset + len(word)) * step
                words.append((start, (top + other_top) / 2, end, (bottom + other_bottom) / 2, word, sure))
            offset += len(word) + 1
    return _levelled(words)


ENGINES: dict[str, Callable[[Image], list[Placed] | None]] = {"tesseract": tesseract, "rapidocr": rapidocr}


def _levelled(words: list[Placed]) -> list[Placed]:
    """Gives lines of about the usual height that very height, so that noise does not pass for a change of font."""
    usual = statistics.median(bottom - top for _, top, _, bottom, _, _ in words) if words else 0
    return [
        (left, bottom - usual if 0.6 * usual < bottom - top < 1.45 * usual else top, right, bottom, text, sure)
        for left, top, right, bottom, text, sure in words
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

    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False, "Det.limit_type": "max"})
