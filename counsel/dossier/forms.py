"""Reads the fields of a form, however it lays out a label and its value."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from counsel.dossier.model import Paper, Part
from counsel.dossier.navigation import Span, lines
from counsel.memo import remembered

_LABELLED = re.compile(r"(?P<label>[^:|\n]{2,45}?)(?: ?:| \.{3,}| \|) (?P<value>[^|\n]+)")
_CELL = re.compile(r"[^|]+")
_LONGEST_LABEL, _LONGEST_FORM = 45, 12_000


class Field(NamedTuple):
    """`label` is folded, and `start` and `end` are those of the value."""

    label: str
    start: int
    end: int


@remembered
def fields(paper: Paper, part: Part) -> list[Field]:
    """The value stands after a colon, in the next cell, in the row below, or on the next line."""
    document, found = paper.document, []
    spans = list(lines(document, part.start, min(part.end, part.start + _LONGEST_FORM)))
    for line, below in zip_longest(spans, spans[1:]):
        text = document.folded[slice(*line)]
        if match := _LABELLED.fullmatch(document.folded, *line):
            found.append(Field(match["label"].strip(), *match.span("value")))
        if below and " | " in text:
            found += _columns(document.folded, line, below)
        elif below and len(text) <= _LONGEST_LABEL and not match:
            found.append(Field(text.lstrip("0123456789. ").strip(":. "), *below))
    return found


def _columns(folded: str, heads: Span, values: Span) -> Iterator[Field]:
    labels, cells = (list(_CELL.finditer(folded, *line)) for line in (heads, values))
    if len(labels) == len(cells) and not any(map(str.isdigit, folded[slice(*heads)])):
        yield from (Field(label[0].strip(": "), *cell.span()) for label, cell in zip(labels, cells, strict=True))
