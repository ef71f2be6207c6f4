"""What a written document is made of, whatever its format. Every string is plain text, never markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import datetime
from typing import Any, Literal, TypeVar

from counsel.language import Language

Tone = Literal["good", "caution", "bad", "neutral"]

INK, MUTED, ACCENT, RULE, TINT = "1C2430", "5A6472", "1F3A5F", "CDD3DB", "F3F5F8"
TONES: dict[Tone, tuple[str, str]] = {  # text, background
    "good": ("1D6137", "E4F2E8"),
    "caution": ("7D5200", "FCF1D8"),
    "bad": ("9E1F1F", "FAE4E2"),
    "neutral": ("46505E", "E9ECF1"),
}


@dataclass(frozen=True, slots=True)
class Cell:
    """Words with a look. `code` is for what is copied rather than read, such as a hash."""

    text: str
    tone: Tone | None = None
    code: bool = False


@dataclass(frozen=True, slots=True)
class Heading:
    level: Literal[1, 2, 3]
    text: str
    tags: Sequence[Cell] = ()
    new_page: bool = False


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    label: str = ""
    small: bool = False


@dataclass(frozen=True, slots=True)
class Banner:
    """What must not be missed."""

    title: str
    text: str
    tone: Tone


@dataclass(frozen=True, slots=True)
class Quote:
    """Always as wide as the page, so that a search of the finished file finds it in one piece."""

    text: str
    source: str


@dataclass(frozen=True, slots=True)
class Particulars:
    """Labelled values. `label_share` is the percentage of the width that the labels take."""

    rows: Sequence[tuple[str, Cell]]
    label_share: int


@dataclass(frozen=True, slots=True)
class Table:
    """`widths` are relative."""

    header: Sequence[str]
    widths: Sequence[int]
    rows: Sequence[Sequence[Cell]]


Block = Heading | Paragraph | Banner | Quote | Particulars | Table


@dataclass(frozen=True, slots=True)
class Layout:
    """`kicker` stands above the title; `marking` and `footer` are on every page."""

    language: Language
    kicker: str
    title: str
    marking: str
    footer: str
    dated: datetime
    blocks: Sequence[Block]


def particulars(*rows: tuple[str, Cell | str | None], label_share: int = 20) -> list[Block]:
    """Leaves out the rows that have nothing to say, and is empty if none has."""
    kept = [(label, _cell(value)) for label, value in rows if value]
    return [Particulars(kept, label_share)] if kept else []


def table(header: Sequence[str], widths: Sequence[int], rows: Sequence[Sequence[Cell | str]]) -> list[Block]:
    """Empty if there are no rows."""
    return [Table(header, widths, [[_cell(value) for value in row] for row in rows])] if rows else []


def headed(heading: Heading, blocks: Sequence[Block]) -> list[Block]:
    """Empty if there is nothing under the heading."""
    return [heading, *blocks] if blocks else []


def _cell(value: Cell | str) -> Cell:
    return value if isinstance(value, Cell) else Cell(value)


_Content = TypeVar("_Content")
_BREAKS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# What XML cannot hold, and the marks that reverse the direction of text and could disguise a file name.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(content: _Content) -> _Content:
    """A text, or a layout with all its texts, with a visible mark in place of each character that no page can show."""
    value: Any = content
    if isinstance(value, str):
        value = _UNPRINTABLE.sub("\ufffd", _BREAKS.sub("\n", value))
    elif isinstance(value, list | tuple):
        value = type(value)(map(printable, value))
    elif is_dataclass(value) and not isinstance(value, type):
        value = replace(value, **{field.name: printable(getattr(value, field.name)) for field in fields(value)})
    return value  # type: ignore[no-any-return]
