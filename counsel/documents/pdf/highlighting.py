"""Draws a page with a quote marked on it."""

import io
import unicodedata
from difflib import SequenceMatcher

from PIL import ImageDraw
from PIL.Image import Resampling

from counsel.documents.model import SourceFile
from counsel.documents.pdf.geometry import Word
from counsel.documents.pdf.ocr import Recogniser
from counsel.documents.pdf.page import read_page
from counsel.documents.pdf.reader import in_reading_order, opened
from counsel.documents.pdf.sheet import Sheet
from counsel.errors import CounselError
from counsel.language import fold, say

_SCALE = 1.75
_MARKER = (255, 214, 0, 90)
_SHORTEST_RUN = 4  # words; a shorter likeness is chance


def draw_page(source: SourceFile, number: int, quote: str, recogniser: Recogniser) -> bytes:
    with opened(source) as pdf:
        if not 1 <= number <= len(pdf):
            raise CounselError(say("documents.refused.no_page", name=source.name, page=number))
        sheet = Sheet(pdf[number - 1])
        page = read_page(number, sheet, pdf.formenv)
        if quote and page.coverage == "unread":
            recogniser.revise(page, sheet)
        bitmap, scale = sheet.render(_SCALE, may_draw_forms=True)
        picture = bitmap.to_pil().convert("RGB").rotate(page.skew, Resampling.BICUBIC, fillcolor="white")
    pen = ImageDraw.Draw(picture, "RGBA")
    for word in quoted_words([word for line in in_reading_order(page) for word in line.words], quote):
        if word.left < word.right and word.top < word.bottom:
            pen.rectangle([edge * scale for edge in (word.left - 1, word.top, word.right + 1, word.bottom)], _MARKER)
    png = io.BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def quoted_words(words: list[Word], quote: str) -> list[Word]:
    """The page's words that are in the quote, which may start on the page before or end on the next."""
    parts = [(key, word) for word in words for key in _keys(word.text)]
    wanted = _keys(quote)
    runs = SequenceMatcher(None, [key for key, _ in parts], wanted, autojunk=False).get_matching_blocks()
    longest = max(runs, key=lambda run: run.size)
    if longest.size < min(_SHORTEST_RUN, len(wanted)):
        return []
    near = [run for run in runs if abs((run.a - run.b) - (longest.a - longest.b)) <= _SHORTEST_RUN and run.size]
    return list(dict.fromkeys(word for _, word in parts[near[0].a : near[-1].a + near[-1].size])) if near else []


def _keys(text: str) -> list[str]:
    tokens = fold(unicodedata.normalize("NFKC", text)).split()
    return [key for token in tokens if (key := "".join(filter(str.isalnum, token)))]
