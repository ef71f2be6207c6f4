"""Reads an Excel workbook: each sheet under its name, a row on each line, and each figure as its cell shows it."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText

from counsel.documents.extract import Block, Extract, raised, table_row
from counsel.documents.model import SourceFile
from counsel.documents.pictures import Pictures
from counsel.documents.symbols import as_shown
from counsel.documents.word.drawings import drawn_words
from counsel.documents.word.package import Package

# In a number format: quoted words, an escaped sign, a currency, something not shown, the figure, or any other sign.
_FORMAT = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|@|[#0?][#0?,./ E+]*(?<! ))|(.)')
_MOST_MERGED = 1000  # rows


def read_workbook(source: SourceFile, pictures: Pictures) -> Extract:
    package, extract = Package(source), Extract("xlsx", [])
    paths = package.paths()
    parts = _parts(package)
    shown, typed = (load_workbook(io.BytesIO(source.data), data_only=only, rich_text=True) for only in (True, False))
    aside: dict[str, list[str]] = defaultdict(list)
    for sheet in shown.worksheets:
        rows = list(_rows(sheet, aside))
        extract.blocks += [*([Block(sheet.title, level=2)] if rows and len(shown.worksheets) > 1 else []), *rows]
        extract.unread += [
            f"{sheet.title}!{cell.coordinate}"
            for place, cell in typed[sheet.title]._cells.items()
            if cell.data_type == "f" and sheet._cells[place].value is None and sheet._cells[place].data_type == "n"
        ][:5]  # formulas that no spreadsheet program has worked out yet
    for path in paths:
        if re.fullmatch(r"xl/(?:drawings|diagrams)/(?:drawing|data)\d*\.xml", path):
            extract.blocks += map(Block, drawn_words(parts[path]))
        elif path.startswith("xl/media/") and (mark := pictures.mark(package.data(path) or b"", "beside")):
            extract.blocks.append(Block(mark))
        elif "/embeddings/" in path:
            extract.attached.append(path.rpartition("/")[2])
    for code, passages in aside.items():
        extract.note(code, passages)
    return extract


def sheets(source: SourceFile) -> Iterator[tuple[str, dict[int, dict[int, str]]]]:
    """Each visible sheet's name, and its cells by row and column."""
    _parts(Package(source))
    for sheet in load_workbook(io.BytesIO(source.data), data_only=True, rich_text=True).worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _cells(sheet, defaultdict(list))


def _parts(package: Package) -> dict[str, Any]:
    """Opening every part holds them all to the limits, before openpyxl sees any."""
    return {path: package.xml(path) for path in package.paths() if path.endswith(".xml")}


def _cells(sheet: Any, aside: dict[str, list[str]]) -> dict[int, dict[int, str]]:
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    # `iter_rows` would make a cell of every gap, and one stray entry far down the sheet leaves billions.
    for (row, column), cell in list(sheet._cells.items()):
        aside["comments"] += [cell.comment.text] if cell.comment else []
        if cell.value is not None:
            rows[row][column] = _shown(cell, aside["struck_text"])
    for merged in sheet.merged_cells.ranges:
        for row in range(merged.min_row + 1, min(merged.max_row, merged.min_row + _MOST_MERGED) + 1):
            if row in rows and merged.min_col in rows.get(merged.min_row, ()):
                rows[row][merged.min_col] = rows[merged.min_row][merged.min_col]
    return rows


def _rows(sheet: Any, aside: dict[str, list[str]]) -> Iterator[Block]:
    closed = {n for one in sheet.column_dimensions.values() if one.hidden for n in range(one.min, one.max + 1)}
    rows = _cells(sheet, aside)
    for row in sorted(rows):
        is_hidden = sheet.sheet_state != "visible" or sheet.row_dimensions[row].hidden
        unseen = {column for column in rows[row] if is_hidden or column in closed}
        aside["hidden_text"].append(" ".join(rows[row][column] for column in sorted(unseen)))
        texts = [rows[row][column] for column in sorted(rows[row].keys() - unseen)]
        yield from table_row([[Block(line) for line in text.splitlines() if line.strip()] for text in texts])


def _shown(cell: Any, struck: list[str]) -> str:
    value, pieces = cell.value, []
    if isinstance(value, bool):
        value = "☒" if value else "☐"
    elif isinstance(value, datetime):
        value = value.date() if value.time() == time() else value
    elif isinstance(value, int | float):
        value = _figure(value, cell.number_format)
    for run in value if isinstance(value, CellRichText) else [value]:
        font, text = getattr(run, "font", cell.font), re.sub(r"_x000[\dA-F]_", " ", str(run))
        if font.strike:
            struck.append(text)
        else:
            name = getattr(font, "name", None) or getattr(font, "rFont", None) or ""
            pieces.append(raised(text) if font.vertAlign == "superscript" else as_shown(text, name))
    return "".join(pieces)


def _figure(value: float, format: str) -> str:
    """0.985 in "0.0%" is "98.5%", and 30 in '0 "days"' is "30 days"."""
    tokens = list(_FORMAT.finditer(format.partition(";")[0]))
    figure = next((token for token in tokens if token[4]), None)
    number = Decimal(f"{value:.15g}") * (100 if any(token[5] == "%" for token in tokens) else 1)
    if figure is None or not re.fullmatch(r"[#0,.]*[#0]", figure[4]):
        digits = f"{number.normalize():f}"
    else:
        places = len(figure[4].partition(".")[2])
        rounded = number.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
        digits = f"{rounded:{',' if ',' in figure[4] else ''}.{places}f}"
    shown = (digits if token is figure else token[1] or token[2] or token[3] or token[5] or "" for token in tokens)
    return "".join(shown) if figure else digits
