"""Reads one page: the lines that a reader sees, what was set aside, and whether that is all there is."""

import sys
from dataclasses import dataclass, field
from typing import Any

from counsel.documents.model import Coverage
from counsel.documents.pdf.annotations import annotations_of
from counsel.documents.pdf.clutter import overprinted_characters, without_line_numbers
from counsel.documents.pdf.drawing import Drawing, Shape
from counsel.documents.pdf.geometry import Box, Line, Rules, Word
from counsel.documents.pdf.legibility import garbled_lines
from counsel.documents.pdf.lines import add_bullets, lines_of
from counsel.documents.pdf.pen import crossed_out, in_place_of, slashed
from counsel.documents.pdf.raster import Raster
from counsel.documents.pdf.sheet import Sheet
from counsel.documents.pdf.visibility import hidden_characters, scan_layer, struck_characters
from counsel.documents.pdf.words import without_holes, words_of
from counsel.documents.vocabulary import asks_for_signature

STAMP_WORDS = 40  # up to this many, a page's text may be only a stamp on a scan
_RUNNING_MARGIN = 0.08  # of the page's height
_FOOT = 0.87
_CURVES_IN_A_SENTENCE = 600


@dataclass(slots=True)
class PageContent:
    """`passages` holds what was set aside or added, by the code of the notice that reports it."""

    number: int
    width: float = 0
    height: float = 0
    coverage: Coverage = "unread"
    lines: list[Line] = field(default_factory=list)
    rules: Rules = field(default_factory=lambda: Rules([], []))
    passages: dict[str, list[str]] = field(default_factory=dict)
    stamps: list[str] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)
    struck: list[Box] = field(default_factory=list)
    pictured_letters: int = 0  # how many its pictures seem to hold
    skew: float = 0  # degrees by which OCR turned the picture


def read_page(number: int, sheet: Sheet, form: Any) -> PageContent:
    drawing, added = Drawing(sheet), annotations_of(sheet, form)
    page = PageContent(number, sheet.width, sheet.height, rules=drawing.rules, attachments=added.attachments)
    drawing.fills += [Shape(sys.maxsize, box) for box in added.covers]
    unseen = hidden_characters(sheet, drawing)
    layer = scan_layer(sheet, drawing, unseen) if unseen else set()
    removed = set(unseen) - layer
    hidden = sheet.take(removed) if removed else []
    page.stamps = [stamp for stamp in (*_take_slanted(sheet, drawing), *added.stamps) if stamp]
    if again := overprinted_characters(sheet, drawing):
        sheet.take(again)
    sheet.show_boxes()
    words, strokes = words_of(sheet, drawing), [*added.strokes, *drawing.strokes]
    ruled_out = struck_characters(sheet, words, [*drawing.rules.across, *added.strikes])
    if struck := sorted({*ruled_out, *crossed_out(sheet, words, strokes)}):
        page.struck, page.passages["struck_text"] = sheet.boxes(struck), sheet.take(struck)
        removed.update(struck)
        words = words_of(sheet, drawing)
    words = without_line_numbers(without_holes(words, sheet, removed) if removed else words)
    lines = lines_of(words, drawing.rules.down, sheet.is_bold)
    add_bullets(lines, drawing.bullets)
    garbled = garbled_lines(lines)
    gone = set(map(id, garbled))
    page.lines = [line for line in lines if id(line) not in gone]
    page.lines += [Line.of([in_place_of(entry, page.struck)]) for entry in added.entries]
    page.passages |= {
        "hidden_text": [passage for passage in hidden if any(map(str.isalnum, passage))] + added.hidden,
        "garbled_text": [_sample(garbled)] if garbled else [],
        "form_fields": [entry.text for entry in added.entries if entry.text != "☐"],
        "comments": added.comments,
        "pen_marks": slashed(words, added.strokes),
    }
    page.coverage = "unread" if garbled else _coverage(sheet, drawing, words, is_transcribed=len(layer) > 100)
    if page.coverage in ("text", "unread") and words and (drawing.pictures or added.pictures):
        page.pictured_letters = _pictured_letters(sheet, drawing, words, added.pictures)
        page.coverage = "unread" if page.pictured_letters else page.coverage
    return page


def _pictured_letters(sheet: Sheet, drawing: Drawing, words: list[Word], stamps: list[Box]) -> int:
    """The letters in pictures of any size. Where logos, signatures and stamps stand, a few of them do not count."""
    edge = _RUNNING_MARGIN * sheet.height
    inside = Box(0, edge, sheet.width, sheet.height - edge)
    boxes = [box for box in (*(box for _, box in drawing.pictures), *stamps) if inside.holds(box) and box.height > 4]
    # Text that lies on a picture makes it a backdrop, which `_coverage` has judged.
    boxes = [box for box in dict.fromkeys(boxes) if box in stamps or sum(map(box.holds, words)) < 5]
    if not boxes:
        return 0
    from counsel.documents.lettering import A_FIGURE, A_SENTENCE

    rest = Raster(sheet, 2.5, without=[lettering.handle for lettering in drawing.letterings])
    top = min(word.top for word in words if inside.holds(word) or word is words[-1])
    count = 0
    for box in boxes:
        letters = rest.letters(box)
        around = Box(box.left - 120, box.top - 30, box.right + 30, box.bottom + 30)
        is_signature = any(asks_for_signature(word.text) for word in words if around.meets(word))
        is_in_text = top < box.top < _FOOT * sheet.height and box not in stamps and not is_signature
        count += letters if letters >= (A_FIGURE if is_in_text else A_SENTENCE) else 0
    return count


def _sample(lines: list[Line]) -> str:
    longest = max(lines, key=lambda line: len(line.text))
    return "".join(character for character in longest.text if character.isprintable()).strip() or "…"


def _take_slanted(sheet: Sheet, drawing: Drawing) -> list[str]:
    """Watermarks and stamps along the side, which would otherwise land in the middle of sentences."""
    slanted = {lettering.handle for lettering in drawing.letterings if lettering.turns != sheet.turns}
    return sheet.take(n for n, owner in enumerate(sheet.owners()) if owner in slanted) if slanted else []


def _coverage(sheet: Sheet, drawing: Drawing, words: list[Word], *, is_transcribed: bool) -> Coverage:
    if is_transcribed:
        return "ocr"
    # Letterheads are pictures of writing too, so a page with text of its own is judged without its margins.
    margin = 0.12 * sheet.height if len(words) > STAMP_WORDS else 0
    body = Box(0, margin, sheet.width, sheet.height - margin)
    pictures = [box for _, box in drawing.pictures if box.meets(body)]
    is_pictured = sum(box.width for box in pictures) > 0.25 * sheet.width
    if words and not is_pictured and drawing.curves < _CURVES_IN_A_SENTENCE:
        return "text"
    rest = Raster(sheet, 1.5, without=[lettering.handle for lettering in drawing.letterings])
    if rest.shows_writing(body):
        return "unread"
    if words:
        is_scan = len(words) <= STAMP_WORDS and any(
            box.width * box.height > 0.7 * sheet.width * sheet.height for box in pictures
        )
        return "unread" if is_scan and rest.is_paper(body) and rest.has_ink(body) else "text"
    return "unread" if (pictures or drawing.curves) and rest.has_ink(body) else "blank"
