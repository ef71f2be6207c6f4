"""Reads one page: the lines that a reader sees, what was set aside, and whether that is all there is."""

from dataclasses import dataclass, field
from typing import Any

from counsel.documents.model import Coverage
from counsel.documents.pdf.annotations import annotations_of
from counsel.documents.pdf.drawing import Drawing
from counsel.documents.pdf.geometry import Box, Line, Rules, Word
from counsel.documents.pdf.legibility import garbled_lines
from counsel.documents.pdf.lines import add_bullets, lines_of
from counsel.documents.pdf.raster import Raster
from counsel.documents.pdf.sheet import Sheet
from counsel.documents.pdf.visibility import hidden_characters, scan_layer, struck_characters
from counsel.documents.pdf.words import without_holes, words_of

STAMP_WORDS = 40  # up to this many, a page's text may be only a stamp on a scan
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
    struck: list[Box] = field(default_factory=list)
    skew: float = 0  # degrees by which OCR turned the picture


def read_page(number: int, sheet: Sheet, form: Any) -> PageContent:
    drawing, added = Drawing(sheet), annotations_of(sheet, form)
    page = PageContent(number, sheet.width, sheet.height, rules=drawing.rules)
    unseen = hidden_characters(sheet, drawing)
    layer = scan_layer(sheet, drawing, unseen) if unseen else set()
    removed = set(unseen) - layer
    hidden = sheet.take(removed) if removed else []
    page.stamps = [stamp for stamp in (*_take_slanted(sheet, drawing), *added.stamps) if stamp]
    words = words_of(sheet, drawing)
    if struck := struck_characters(sheet, words, [*drawing.rules.across, *added.strikes]):
        page.struck, page.passages["struck_text"] = sheet.boxes(struck), sheet.take(set(struck))
        removed.update(struck)
        words = words_of(sheet, drawing)
    lines = lines_of(without_holes(words, sheet, removed) if removed else words, drawing.rules.down, sheet.is_bold)
    add_bullets(lines, drawing.bullets)
    garbled = garbled_lines(lines)
    gone = set(map(id, garbled))
    page.lines = [line for line in lines if id(line) not in gone] + [Line.of([entry]) for entry in added.entries]
    page.passages |= {
        "hidden_text": [passage for passage in hidden if any(map(str.isalnum, passage))] + added.hidden,
        "garbled_text": [_sample(garbled)] if garbled else [],
        "form_fields": [entry.text for entry in added.entries if entry.text != "☐"],
        "comments": added.comments,
        "attachments": added.attachments,
    }
    page.coverage = "unread" if garbled else _coverage(sheet, drawing, words, is_transcribed=len(layer) > 100)
    return page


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
