"""Takes running headers, footers and page numbers off the pages."""

import re
from collections import defaultdict
from collections.abc import Iterator

from counsel.documents.pdf.geometry import Line
from counsel.documents.pdf.page import PageContent
from counsel.documents.structure.headings import is_document_title
from counsel.documents.structure.labels import label_of
from counsel.documents.structure.wrapping import is_page_number

_NUMBER = re.compile(r"\d{1,9}")
_MOST_LINES = 8
_Place = tuple[int, Line]


def strip_margins(pages: list[PageContent]) -> list[str]:
    """Removes the running lines, and returns the words of each once."""
    borders = [list(_outer_lines(page)) for page in pages]
    alike: dict[str, list[_Place]] = defaultdict(list)
    for number, sides in enumerate(borders):
        for line in {id(line): line for side in sides for line in side}.values():
            alike[_NUMBER.sub("#", line.text)].append((number, line))
    running = {id(line) for places in alike.values() for line in _running(places, len(pages))}
    found: dict[str, str] = {}
    for page, sides in zip(pages, borders, strict=True):
        taken = [line for side in sides for line in _peel(side, running, page)]
        if page is pages[0]:
            taken = [line for line in taken if not (line.top < page.height / 2 and _is_the_title(line, page))]
        gone = set(map(id, taken))
        page.lines = [line for line in page.lines if id(line) not in gone]
        for line in sorted(taken, key=lambda line: line.top):
            if not is_page_number(line.text):
                found.setdefault(_NUMBER.sub("#", line.text), line.text)
    return list(found.values())


def _outer_lines(page: PageContent) -> Iterator[list[Line]]:
    """The lines nearest the top and those nearest the bottom, outermost first."""
    ordered = sorted(page.lines, key=lambda line: line.top)
    yield [line for line in ordered[:_MOST_LINES] if line.bottom < 0.16 * page.height]
    last = ordered[: -_MOST_LINES - 1 : -1]
    # A web page printed to PDF has its old page numbers wherever its text happens to end.
    yield [line for line in last if line.top > 0.82 * page.height or is_page_number(line.text)]


def _running(places: list[_Place], page_count: int) -> Iterator[Line]:
    """Lines that come back at the same height, with no figure changing but the page number."""
    for position, (number, line) in enumerate(places):
        twins = sum(
            other != number and abs(twin.top - line.top) < 4 and _same_but_for_page(line, twin, other - number)
            for other, twin in places[max(0, position - 4) : position + 5]
        )
        label = label_of(line.text)
        if twins >= (1 if page_count < 5 else 2) and (label is None or label.style in ("part", "bare") or twins > 2):
            yield line


def _same_but_for_page(line: Line, twin: Line, distance: int) -> bool:
    pairs = zip(_NUMBER.findall(line.text), _NUMBER.findall(twin.text), strict=False)
    return all(int(theirs) - int(mine) in (0, distance) for mine, theirs in pairs)


def _peel(side: list[Line], running: set[int], page: PageContent) -> Iterator[Line]:
    """Running lines from the edge inwards, as far as the first line of the page's own text."""
    body: Line | None = None
    for line in side:
        if body and abs(line.middle - body.middle) > line.height / 2:
            return
        beside = [other for other in page.lines if other is not line and abs(other.middle - line.middle) < 3]
        is_in_table = any(
            rule.top < line.middle < rule.bottom and rule.height < page.height / 2 for rule in page.rules.down
        )
        is_number = is_page_number(line.text) and (
            all(id(other) in running for other in beside) or not line.text.isdigit()
        )
        if is_number or (
            id(line) in running and not (is_in_table and page.number == 1 and line.top > 0.1 * page.height)
        ):
            yield line
        else:
            body = line


def _is_the_title(line: Line, page: PageContent) -> bool:
    """A title that heads every page is still the first page's title, unless that has another."""
    others = (other.text for other in page.lines[:12] if other is not line and len(other.text) < 80)
    return is_document_title(line.text) and not any(map(is_document_title, others))
