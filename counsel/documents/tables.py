"""The tables of a workbook, a Word file or a CSV file, cell by cell."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from unicodedata import normalize

from counsel.documents.formats.encoding import decode
from counsel.documents.limits import Unreadable
from counsel.documents.model import SourceFile
from counsel.documents.sniffing import format_of
from counsel.language import say

_LARGEST = 5_000_000
_MOST_ROWS, _MOST_COLUMNS = 2000, 60


@dataclass(frozen=True)
class Table:
    """`rows` are by their number in the file. A cell that is merged downwards stands in each of its rows."""

    name: str
    rows: dict[int, dict[int, str]]


def tables_of(source: SourceFile) -> list[Table]:
    if len(source.data) > _LARGEST:
        raise Unreadable(say("documents.tables.too_large", name=source.name, rows=_MOST_ROWS))
    kind = format_of(source)
    if kind not in _READERS:
        raise Unreadable(say("documents.tables.format", name=source.name))
    try:
        found = [Table(name, _tidied(rows)) for name, rows in _READERS[kind](source)]
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(say("documents.tables.damaged", name=source.name)) from error
    if sum(len(table.rows) for table in found) > _MOST_ROWS:
        raise Unreadable(say("documents.tables.too_large", name=source.name, rows=_MOST_ROWS))
    return [table for table in found if table.rows]


Rows = dict[int, dict[int, str]]


def _tidied(rows: Rows) -> Rows:
    cells = {
        number: {
            at: " ".join(normalize("NFC", text).split())
            for at, text in sorted(row.items())[:_MOST_COLUMNS]
            if text.strip()
        }
        for number, row in sorted(rows.items())
    }
    return {number: row for number, row in cells.items() if row}


def _sheets(source: SourceFile) -> Iterator[tuple[str, Rows]]:
    from counsel.documents.formats.workbook import sheets

    return sheets(source)


def _word_tables(source: SourceFile) -> Iterator[tuple[str, Rows]]:
    from docx import Document

    from counsel.documents.word.package import Package, W

    Package(source)  # holds the file to the limits on size
    for number, table in enumerate(Document(io.BytesIO(source.data)).tables, 1):
        rows: Rows = {}
        for at, row in enumerate(table.rows, 1):
            # A cell that spans columns counts once. Its own `text` would leave out tracked insertions.
            firsts = {cell._tc: column for column, cell in reversed(list(enumerate(row.cells, row.grid_cols_before)))}
            rows[at] = {
                column: " ".join(
                    "".join(run.text or " " for run in line.iter(f"{W}t", f"{W}br")) for line in cell.iter(f"{W}p")
                )
                for cell, column in firsts.items()
            }
        yield str(number), rows


def _separated(source: SourceFile) -> Iterator[tuple[str, Rows]]:
    """With the separator that gives most rows one width. A title above the header defeats the library's own guess."""
    text = decode(source.data).removeprefix("\N{BYTE ORDER MARK}")

    def evenness(rows: list[list[str]]) -> int:
        return max((count * (width - 1) for width, count in Counter(map(len, rows)).items()), default=0)

    rows = max(
        (list(csv.reader(io.StringIO(text), delimiter=sign, skipinitialspace=True)) for sign in ",;\t|"), key=evenness
    )
    yield "", {number: dict(enumerate(row)) for number, row in enumerate(rows, 1)}


_READERS = {"xlsx": _sheets, "docx": _word_tables, "text": _separated, "markdown": _separated}
