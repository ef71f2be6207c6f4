"""Joins words into lines, and lines that stand side by side into rows."""

import re
from collections.abc import Callable
from itertools import pairwise

from counsel.documents.pdf.geometry import Box, Line, Word
from counsel.documents.structure.labels import label_of

BLANK = re.compile(r"_{2,}|\.{5,}")
_TICK_BOX = re.compile(r"[(\[] ?[xX]? ?[)\]]")
_LOOSE_MARK = re.compile(r" (?=[,.;:%)])|(?<=[($]) ")


def lines_of(words: list[Word], borders: list[Box], is_bold: Callable[[Word], bool]) -> list[Line]:
    """Cuts the words, which come in the order they were drawn, at each new line, wide gap or table border."""
    if not words:
        return []
    gaps = [0.0, *[word.left - last.right for last, word in pairwise(words)], 0.0]
    cuts = [0]
    for n, ((_, top, _, bottom, _, _), word) in enumerate(pairwise(words), 1):
        gap, height = gaps[n], bottom - top
        if (
            not (top < (word.top + word.bottom) / 2 < bottom or word.top < top + height / 2 < word.bottom)
            or gap < -height
            # Justified text stretches all of a line's spaces alike.
            or (
                gap > 0.8 * height
                and (gap > 4 * height or min(abs(gap - gaps[n - 1]), abs(gap - gaps[n + 1])) > 0.06 * gap)
            )
            or (
                borders
                and gap > 0.4 * height
                and any(Box(word.left - gap, top, word.left, bottom).meets(border) for border in borders)
            )
        ):
            cuts.append(n)
    lines = [Line.of(words[start:end]) for start, end in pairwise([*cuts, len(words)])]
    for line in lines:
        line.is_bold = len(line.words) < 16 and is_bold(line.words[-1]) and is_bold(line.words[len(line.words) // 3])
    return lines


def add_bullets(lines: list[Line], dots: list[Box]) -> None:
    """Browsers draw a list's bullets as shapes, which would leave its items running into each other."""
    for line in lines if dots else ():
        before = Box(
            line.left - 1.6 * line.height, line.top + line.height / 4, line.left - 2, line.bottom - line.height / 4
        )
        if any(map(before.holds, dots)):
            line.text = f"• {line.text}"


def rows_of(lines: list[Line]) -> list[list[Line]]:
    """Top to bottom, and left to right in each row."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.top + line.bottom):
        first = rows[-1][0] if rows else None
        if first and line.middle - first.middle < 0.45 * min(line.height, first.height):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [row if len(row) == 1 else _mend(sorted(row, key=lambda line: line.left)) for row in rows]


def joined(lines: list[Line]) -> Line:
    line = Line.of([word for part in lines for word in part.words])
    line.text, line.is_bold = " ".join(part.text for part in lines), lines[-1].is_bold
    return line


def _mend(row: list[Line]) -> list[Line]:
    """Puts a clause number back with its clause, and what was typed into a blank into its sentence."""
    mended = [row[0]]
    for line in row[1:]:
        last = mended[-1]
        if line.left < last.right - line.height / 2:
            mended[-1] = _interleave(last, line)
        elif line.left - last.right < 0.5 * line.height or (
            _is_label(last.text) and line.left - last.right < 9 * line.height
        ):
            mended[-1] = joined([last, line])
        else:
            mended.append(line)
    return mended


def _is_label(text: str) -> bool:
    if (len(text) == 1 and not text.isdigit()) or _TICK_BOX.fullmatch(text):
        return True
    label = label_of(text) if len(text) < 18 else None
    return label is not None and label.end == len(text) and label.style != "part"


def _interleave(one: Line, other: Line) -> Line:
    if one.text == other.text:  # printed twice, to look bold
        return one
    typed = [word.box for word in (*one.words, *other.words) if not BLANK.search(word.text)]
    words = []
    for word in (*one.words, *other.words):
        if (blank := BLANK.search(word.text)) and any(word.box.holds(box) for box in typed):
            words.append(word._replace(text=word.text[: blank.start()], right=word.left))
            words.append(word._replace(text=word.text[blank.end() :], left=word.right))
        else:
            words.append(word)
    line = Line.of(sorted((word for word in words if word.text), key=lambda word: word.left + word.right))
    line.text = _LOOSE_MARK.sub("", line.text)
    return line
