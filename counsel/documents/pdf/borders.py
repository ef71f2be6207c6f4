"""Finds the table rows that drawn lines mark out: full grids, and forms with only a rule between entries."""

import math
from bisect import bisect_left
from dataclasses import replace
from itertools import groupby, pairwise

from counsel.documents.pdf.geometry import Box, Line, Rules

Row = list[Line]
Borders = tuple[float, ...]

_LONGEST_LABEL = 6  # lines


def ruled_groups(rows: list[Row], rules: Rules) -> list[tuple[list[Row], Borders]]:
    """Runs of printed rows. One that is a single table row comes with the places of the borders between its cells."""
    if not rules.across:
        return [(rows, ())]
    ledges = _merged(rules.across)
    groups: list[tuple[list[Row], Borders]] = []
    for (ledge, grid), group in groupby(rows, key=lambda row: (_ledge_above(row, ledges), _grid(row, rules.down))):
        band = list(group)
        borders = grid or (_entry_borders(band, ledge, ledges) if ledge else ())
        if not borders and groups and not groups[-1][1]:
            groups[-1][0].extend(band)
        else:
            groups += [(part, borders) for part in (_unmerged(band, grid, ledges) if grid else [band])]
    return groups


def _unmerged(band: list[Row], grid: Borders, ledges: list[Box]) -> list[list[Row]]:
    """Splits a row at the rules that cross only some of its cells. A cell merged downwards is read in each part."""
    inner = [
        ledge
        for ledge in ledges
        if band[0][0].middle < ledge.top < band[-1][0].middle
        and all(any(abs(end - border) < 3.5 for border in grid) for end in (ledge.left, ledge.right))
    ]
    levels = [-math.inf, *dict.fromkeys(round(ledge.top) for ledge in inner), math.inf]

    def reaches(line: Line, top: float, bottom: float) -> bool:
        walls = (round(ledge.top) for ledge in inner if ledge.left < (line.left + line.right) / 2 < ledge.right)
        return not any(line.middle < wall <= top or bottom <= wall <= line.middle for wall in walls)

    parts = (
        [kept for row in band if (kept := [replace(line) for line in row if reaches(line, top, bottom)])]
        for top, bottom in pairwise(levels)
    )
    return [part for part in parts if part] if inner else [band]


def _merged(rules: list[Box]) -> list[Box]:
    """Each cell draws its own stretch of a table's rule. The result runs from top to bottom."""
    merged: list[Box] = []
    for rule in sorted(rules, key=lambda rule: (round(rule.top / 2), rule.left)):
        if merged and abs(rule.top - merged[-1].top) < 2 and merged[-1].left <= rule.left < merged[-1].right + 3:
            merged[-1] = merged[-1]._replace(right=max(rule.right, merged[-1].right))
        else:
            merged.append(rule)
    return merged


def _ledge_above(row: Row, ledges: list[Box]) -> Box | None:
    """The nearest rule that spans the row's table. Underlining is told from it by being narrower, and unlike others."""
    above = ledges[: bisect_left(ledges, row[0].middle, key=lambda ledge: ledge.top)]
    spanning = [ledge for ledge in above if ledge.left < row[0].left + 2 and row[-1].right < ledge.right + 2]
    if not spanning:
        return None
    widest = max(ledge.width for ledge in spanning)
    return next(
        ledge
        for ledge in reversed(spanning)
        if ledge.width > 0.9 * widest or (ledge.left < row[0].left - 3 and _is_repeated(ledge, ledges))
    )


def _is_repeated(ledge: Box, ledges: list[Box]) -> bool:
    return sum(_are_alike(ledge, other) for other in ledges) > 2


def _are_alike(one: Box, other: Box) -> bool:
    return abs(one.left - other.left) < 3 and abs(one.right - other.right) < 3


def _grid(row: Row, down: list[Box]) -> Borders:
    level = row[0].middle
    borders = sorted({round(rule.left / 4) * 4 + 2 for rule in down if rule.top < level < rule.bottom})
    is_crossed = any(line.left + 6 < border < line.right - 6 for border in borders for line in row)
    return () if len(borders) < 3 or is_crossed else tuple(borders)


def _entry_borders(band: list[Row], ledge: Box, ledges: list[Box]) -> Borders:
    """Between two rules, one short label beside its text is one entry, wherever the label is set."""
    if not any(other.top > band[-1][0].middle and _are_alike(ledge, other) for other in ledges):
        return ()
    lines = sorted((line for row in band for line in row), key=lambda line: line.left)
    borders, reach = [], lines[0].right
    for line in lines:
        if line.left - reach > 0.6 * line.height:
            borders.append((reach + line.left) / 2)
        reach = max(reach, line.right)
    if not borders:
        return ()
    label = [row for row in band if row[0].left < borders[0]]
    is_one_label = all(row[0].top - last[0].bottom < row[0].height for last, row in pairwise(label))
    # Labels that each start level with text beside them are rows of their own, with no rule between them.
    is_list = (
        len(label) > 1 and label[0] is band[0] and all(len(row) > 1 and not row[0].text[0].islower() for row in label)
    )
    is_list = is_list and abs(label[0][0].height - label[1][0].height) < 0.5
    return tuple(borders) if is_one_label and len(label) <= _LONGEST_LABEL and not is_list else ()
