"""Joins lines into paragraphs, across columns and pages."""

import re
from collections import Counter
from itertools import pairwise

from counsel.documents.extract import PAGE_BREAK, Block
from counsel.documents.pdf.geometry import Line
from counsel.documents.structure.headings import is_title_case
from counsel.documents.structure.labels import label_of
from counsel.documents.structure.wrapping import continues, is_closed, is_cut, is_next_inline_item

_NOTE = re.compile(r"\d{1,2} ?[^\W\d]|[*†]")


def paragraphs(pages: list[list[Line]]) -> list[Block]:
    """Each line of a paragraph ends in a newline, so that a word cut by a hyphen can still be told."""
    typography = _Typography([line for page in pages for line in page])
    blocks: list[Block] = []
    notes: list[Block] = []
    last: Line | None = None
    breaks = ""
    for page in pages:
        body, footnotes = typography.split_footnotes(page)
        for line in body:
            if last and typography.runs_on(blocks[-1], last, line, is_adjacent=not breaks):
                blocks[-1].text += f"\n{breaks}{line.text}"
                blocks[-1].is_bold &= line.is_bold
            else:
                blocks += [*notes, typography.block(line, breaks)]
                notes = []
            last, breaks = line, ""
        notes += footnotes
        breaks += PAGE_BREAK
    return [*blocks, *notes, Block(breaks[1:])]


class _Typography:
    """The size and line spacing of the body text, against which headings and paragraph gaps stand out."""

    def __init__(self, lines: list[Line]) -> None:
        long = [line for line in lines if len(line.text) > 30] or lines
        self._height = sorted(line.height for line in long)[len(long) // 2] if long else 1
        steps = Counter(
            round((after.bottom - line.bottom) / line.height, 1)
            for line, after in pairwise(lines)
            if after.text[0].islower() and 0.5 < (after.bottom - line.bottom) / line.height < 3
        )
        self._leading = steps.most_common(1)[0][0] if steps else 1.3

    def block(self, line: Line, breaks: str) -> Block:
        return Block(breaks + line.text, is_row=line.is_row, is_bold=line.is_bold or line.height > 1.3 * self._height)

    def split_footnotes(self, page: list[Line]) -> tuple[list[Line], list[Block]]:
        start = len(page)
        while start and page[start - 1].height < 0.92 * self._height and not page[start - 1].is_row:
            start -= 1
        if not 0 < start < len(page):
            return page, []
        is_carried_over = page[start].text[0].islower() and page[start].top - page[start - 1].bottom > self._height
        if not (is_carried_over or _NOTE.match(page[start].text)):
            return page, []
        notes: list[Block] = []
        for line in page[start:]:
            if not notes or (_NOTE.match(line.text) and is_closed(notes[-1].text)):
                notes.append(Block(line.text, is_aside=True))
            else:
                notes[-1].text += f"\n{line.text}"
        return page[:start], notes

    def runs_on(self, block: Block, last: Line, line: Line, *, is_adjacent: bool) -> bool:
        if line.is_row or last.is_row:
            return not (line.is_row and last.is_row) and line.text[0].islower() and is_cut(last.text, line.text)
        step = (line.bottom - last.bottom) / max(last.height, line.height)
        is_below = is_adjacent and step > 0
        if is_below and step > self._leading + 0.28:
            return is_cut(block.text[-200:].lstrip(PAGE_BREAK), line.text) and not block.is_bold
        if line.text[0].islower() and is_cut(block.text[-200:].lstrip(PAGE_BREAK), line.text):
            return True
        # A page can end anywhere in a line, when a printed web page keeps its old page breaks.
        is_broken_off = not is_adjacent and "\n" in block.text and ":" not in last.text and not is_closed(last.text)
        is_full = self._is_full(last, line, is_below=is_below) or (is_broken_off and len(line.text) > 60)
        if is_full and line.left < last.left + 2 and is_next_inline_item(block.text, line.text):
            return True
        if not line.text[0].islower():
            is_restyled = block.is_bold != line.is_bold and len(block.text if block.is_bold else line.text) < 70
            if not 0.8 < line.height / last.height < 1.25 or (is_restyled and (block.is_bold or is_closed(last.text))):
                return is_cut(last.text, line.text)
            if is_closed(last.text) and is_below and line.left > last.left + line.height and "\n" in block.text:
                return False
        if is_below and block.is_bold and line.is_bold and line.height > 1.3 * self._height:
            return label_of(line.text) is None and not is_closed(last.text)
        return continues(last.text, line.text, is_full=is_full) or (
            len(last.text) < 12 and is_cut(last.text, line.text)
        )

    def _is_full(self, last: Line, line: Line, *, is_below: bool) -> bool:
        """Whether the next word would not have fitted: on the page, or in a passage that is set narrower."""
        reach = last.right + line.words[0].right - line.words[0].left + last.height
        is_justified = abs(line.right - last.right) + abs(line.left - last.left) < 1 and not is_closed(last.text)
        if reach > last.edge or is_justified:
            return True
        is_prose = len(last.words) > 5 and not is_closed(last.text) and not is_title_case(last.text)
        is_aligned = not is_below or abs(line.left - last.left) < 4 * last.height
        return (
            is_prose
            and is_aligned
            and (reach > last.left + 0.8 * (last.edge - last.left) or abs(line.right - last.right) < 1)
        )
