"""Takes running headers, footers and page numbers off the pages."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from counsel.documents.pdf.geometry import Line
from counsel.documents.pdf.page import PageContent
from counsel.documents.structure.headings import is_document_title
from counsel.documents.structure.labels import label_of
from counsel.documents.structure.wrapping import is_page_number

_NUMBER = re.compile(r"\d{1,9}")
_MOST_LINES = 10
_HEADER_DEPTH = 0.17
_Place = tuple[int, Line]


def strip_margins(pages: list[PageContent]) -> list[str]:
    """Removes the running lines, and returns the words of each once."""
    borders = [_outer_lines(page) for page in pages]
    alike: dict[str, list[_Place]] = defaultdict(list)
    for number, (top, bottom) in enumerate(borders):
        for line in {id(line): line for line in (*top, *bottom)}.values():
            alike[_NUMBER.sub("#", line.text)].append((number, line))
    running = {id(line) for places in alike.values() for line in _running(places, pages)}
    found: dict[str, str] = {}
    for page, (top, bottom) in zip(pages, borders, strict=True):
        header = [line for line in _peel(top, running, page) if line.bottom < _HEADER_DEPTH * page.height]
        gone = set()
        for line in (*header, *reversed(_peel(bottom, running, page))):
            key = _NUMBER.sub("#", line.text)
            if key in found or line.top > page.height / 2 or not _heads_what_follows(line, page):
                gone.add(id(line))
            if not is_page_number(line.text):
                found.setdefault(key, line.text)
        page.lines = [line for line in page.lines if id(line) not in gone]
    return list(found.values())


def _outer_lines(page: PageContent) -> tuple[list[Line], list[Line]]:
    """The lines nearest the top and those nearest the bottom, outermost first."""
    ordered = sorted(page.lines, key=lambda line: line.top)
    return ordered[:_MOST_LINES], ordered[: -_MOST_LINES - 1 : -1]


def _running(places: list[_Place], pages: list[PageContent]) -> Iterator[Line]:
    """Lines that come back on nearby pages, with no figure changing but the page number."""
    # A web page printed to PDF has its old footers wherever its text happens to end.
    floats = len({number for number, _ in places}) >= max(4, 0.3 * len(pages))
    for position, (number, line) in enumerate(places if len(places) > 1 else ()):
        label = label_of(line.text)
        if label and label.style not in ("part", "bare"):
            continue
        twins = sum(
            0 < abs(other - number) <= 4
            and (floats or abs(twin.top - line.top) < 4)
            and (twin.text == line.text if label else _same_but_for_page(line, twin, other - number))
            for other, twin in places[max(0, position - 4) : position + 5]
        )
        is_outer = not _HEADER_DEPTH < line.middle / pages[number].height < 1 - _HEADER_DEPTH
        if twins >= (1 if len(pages) < 5 else 2) and (is_outer or floats):
            yield line


def _same_but_for_page(line: Line, twin: Line, distance: int) -> bool:
    pairs = zip(_NUMBER.findall(line.text), _NUMBER.findall(twin.text), strict=False)
    return all(int(theirs) - int(mine) in (0, distance) for mine, theirs in pairs)


def _peel(side: list[Line], running: set[int], page: PageContent) -> list[Line]:
    """Running lines from the edge inwards, as far as a gap that sets them off from the page's own text."""
    count = 0
    for position, (line, inner) in enumerate(zip_longest(side, side[1:])):
        if is_page_number(line.text):
            beside = (other for other in side if other is not line and abs(other.middle - line.middle) < 3)
            if line.text.isdigit() and not all(id(other) in running for other in beside):
                break  # a figure in a table's last row
        elif id(line) not in running:
            break
        if inner is None:
            return side if all(is_page_number(line.text) for line in side) else side[:count]
        is_set_off = abs(inner.middle - line.middle) > 0.75 * (line.height + inner.height)
        if is_set_off or (is_page_number(line.text) and (id(line) in running or not line.text.isdigit())):
            count = position + 1
    return side[:count]


def _heads_what_follows(line: Line, page: PageContent) -> bool:
    """An annex's name, a table's column heads or the only title are part of the text where they first appear."""
    label = label_of(line.text)
    if (label and label.style == "part") or any(rule.top < line.middle < rule.bottom for rule in page.rules.down):
        return not is_page_number(line.text)
    others = (other.text for other in page.lines[:12] if other is not line and len(other.text) < 80)
    return page.number == 1 and is_document_title(line.text) and not any(map(is_document_title, others))
