"""Splits a page into the stretches that are read from top to bottom, one after another."""

from collections import Counter
from itertools import pairwise

from counsel.documents.pdf.geometry import Box, Line

_FEWEST_LINES = 2
_SURE_LINES = 12


def flows(lines: list[Line], rules: list[Box], depth: int = 0) -> list[list[Line]]:
    if not lines or depth > 4:
        return [lines] if lines else []
    for gutter in _gutters(lines):
        parts = _split(lines, rules, gutter)
        if len(parts) > 1:
            return [flow for part in parts for flow in flows(part, rules, depth + 1)]
    return [lines]


def _gutters(lines: list[Line]) -> list[float]:
    """Just left of where several lines start, well inside the text."""
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    starts = Counter(round(line.left) for line in lines if 0.25 < (line.left - left) / (right - left or 1) < 0.72)
    return sorted(start - 2 for start, count in starts.most_common(6) if count >= _FEWEST_LINES)


def _split(lines: list[Line], rules: list[Box], gutter: float) -> list[list[Line]]:
    """A title or a rule that crosses the gutter ends one pair of columns, and another may start below it."""
    crossing = [line.middle for line in lines if line.left < gutter < line.right]
    levels = sorted([*crossing, *(rule.top for rule in rules if rule.left < gutter - 5 and gutter + 5 < rule.right)])
    parts: list[list[Line]] = [[]]
    for top, bottom in pairwise([-float("inf"), *levels, float("inf")]):
        stretch = [line for line in lines if top <= line.middle < bottom]
        left = [line for line in stretch if line.right <= gutter and line.middle > top + 2]
        right = [line for line in stretch if line.left >= gutter and line.middle > top + 2]
        if _are_columns(left, right):
            inside = {id(line) for line in (*left, *right)}
            parts[-1] += [line for line in stretch if id(line) not in inside]
            parts += [left, right, []]
        else:
            parts[-1] += stretch
    return [part for part in parts if part]


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    """Columns are running text of like width. In a table, the left side is sparse, narrow or a list of entries."""
    if min(len(left), len(right)) < _FEWEST_LINES or len(left) < 0.6 * len(right):
        return False
    if min(line.top for line in right) > max(line.bottom for line in left):
        return False
    left_width, right_width = (max(line.right - line.left for line in side) for side in (left, right))
    if not 0.7 < left_width / (right_width or 1) < 3:
        return False
    # A table is drawn row by row, so a long left side that is drawn before any of the right is a column.
    first_right = min(line.words[0].start for line in right)
    if sum(line.words[0].start < first_right for line in left) >= max(_SURE_LINES, 0.9 * len(left)):
        return True
    full = [line for line in left if line.right - line.left > 0.7 * left_width and len(line.words) > 3]
    running = sum(line.text[0].islower() or (line.text.isupper() and len(line.words) > 3) for line in left)
    return len(full) >= 0.4 * len(left) and running >= 0.25 * len(left)
