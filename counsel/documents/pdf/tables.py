"""Reads a flow from top to bottom, turning each table row into one line however its cells wrap."""

from bisect import bisect_left
from itertools import groupby, pairwise

from counsel.documents.extract import CELL_SEPARATOR
from counsel.documents.pdf.borders import Row, ruled_groups
from counsel.documents.pdf.geometry import Line, Rules
from counsel.documents.pdf.lines import joined, rows_of
from counsel.documents.structure.wrapping import is_closed

Gap = tuple[float, float]

_LONGEST_CELL = 45  # lines; past that, the table only lays out running text


def read_flow(lines: list[Line], rules: Rules, least_edge: float) -> list[Line]:
    """`least_edge` stands in for the right margin where too few lines reach it to show where it is."""
    ordered: list[Line] = []
    for rows, borders in ruled_groups(rows_of(lines), rules):
        ordered += _table_row(rows, borders) if borders else _unruled(rows, rules)
    edge = sorted(line.right for line in lines)[len(lines) * 19 // 20]
    wrapped = sum(line.right > 0.88 * edge and len(line.words) > 5 and not is_closed(line.text) for line in lines)
    edge = edge if wrapped > 3 else max(edge, least_edge)
    for line in ordered:
        line.edge = line.edge or edge
    return ordered


def _unruled(rows: list[Row], rules: Rules) -> list[Line]:
    """A table without borders between its cells is a run of rows that leave the same gaps open."""
    lines: list[Line] = []
    start = 0
    while start < len(rows):
        end, gaps = _extent(rows, start)
        if not gaps or _is_prose(rows[start:end], gaps, lines[-1] if lines else None):
            lines.append(joined(rows[start]) if len(rows[start]) > 1 else rows[start][0])
            start += 1
            continue
        borders = tuple((left + right) / 2 for left, right in gaps)
        for entry in _entries(rows[start:end], borders, rules):
            lines += _table_row(entry, borders)
        start = end
    return lines


def _is_prose(rows: list[Row], gaps: list[Gap], previous: Line | None) -> bool:
    """A small gap in a single line is only spacing, and so is any gap in a justified line."""
    first = rows[0]
    if previous and not previous.is_row and abs(previous.right - first[-1].right) < 1.5 and first[0].text[0].islower():
        return True
    if len(rows) == 1 and len(first) == 2 and first[0].text.endswith(".") and len(first[1].words) > 5:
        return True  # a heading, a tab, and the clause
    return sum(len(row) > 1 for row in rows) == 1 and max(right - left for left, right in gaps) < 1.8 * first[0].height


def _is_ruled(top: float, bottom: float, border: float, rules: Rules) -> bool:
    return any(top < rule.top < bottom and rule.left < border < rule.right for rule in rules.across)


def _extent(rows: list[Row], start: int) -> tuple[int, list[Gap]]:
    gaps = [(one.right, other.left) for one, other in pairwise(rows[start])]
    end = start + 1
    while gaps and end < len(rows) and rows[end][0].top - rows[end - 1][0].bottom < 2.5 * rows[end][0].height:
        narrowed = [_narrow(gap, rows[end]) for gap in gaps]
        if any(right - left < 0.5 * rows[end][0].height for left, right in narrowed):
            break
        gaps, end = narrowed, end + 1
    return end, gaps


def _narrow(gap: Gap, row: Row) -> Gap:
    left, right = gap
    for line in row:
        if line.left < right and left < line.right:
            left, right = (line.right, right) if right - line.right > line.left - left else (left, line.left)
    return left, right


def _entries(rows: list[Row], borders: tuple[float, ...], rules: Rules) -> list[list[Row]]:
    """Groups printed rows into the table's rows: a new one starts under a rule, or where the first cell does."""
    entries = [[rows[0]]]
    for last, row in pairwise(rows):
        starts = row[0].left < borders[0] and not _wraps(last, row)
        if starts or _is_ruled(last[0].middle, row[0].middle, borders[0], rules):
            entries.append([])
        entries[-1].append(row)
    return entries


def _wraps(last: Row, row: Row) -> bool:
    """Whether the first cell's text runs on, as the case of its first word or the cell beside it shows."""
    if row[0].top - last[0].bottom > 0.45 * row[0].height:
        return False
    is_cut = len(row) > 1 and len(last[-1].words) > 4 and not is_closed(last[-1].text)
    if row[0].text[0].islower():
        return is_cut or len(row) == 1 or row[-1].text[0].islower()
    return is_cut and row[-1].text[0].islower()


def _table_row(rows: list[Row], borders: tuple[float, ...]) -> list[Line]:
    by_column: dict[int, list[Line]] = {}
    for row in rows:
        for column, parts in groupby(row, key=lambda line: bisect_left(borders, line.left + 4)):
            by_column.setdefault(column, []).append(joined(list(parts)))
    cells = [by_column[column] for column in sorted(by_column)]
    if len(cells) == 1 or len(rows) > _LONGEST_CELL:
        for cell in cells:
            edge = max(line.right for line in cell) if len(cell) > 2 else 0
            for line in cell:
                line.edge = edge
        return [line for cell in cells for line in cell]
    whole = joined([line for cell in cells for line in cell])
    whole.text = CELL_SEPARATOR.join("\n".join(line.text for line in cell) for cell in cells)
    whole.is_row, whole.is_bold = True, False
    return [whole]
