"""Accounts for each picture outside a PDF: it holds no text, it is read, or its page is unread."""

import io
import re
import struct
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Literal, NamedTuple

from counsel.documents.engines import ocr_engine
from counsel.documents.extract import PAGE_BREAK, Block, Extract

# In the run of the text; beside it, where logos and signatures stand; or in a header or footer.
Place = Literal["text", "beside", "margin"]
Crop = tuple[float, float, float, float]  # the shares cut off the left, top, right and bottom

_FIRST_MARK = 0x100000  # a private plane of Unicode, in which each picture that waits to be read has a character
_MARK = re.compile("[\U00100000-\U0010fffd]")
_EMF_TEXT_AND_BITMAPS = frozenset({77, 78, 79, 80, 81, 83, 84, 96, 97, 108, 114, 116})  # kinds of record
_A_LETTERHEAD = 300  # letters


class _Picture(NamedTuple):
    """`letters` is None for one that cannot be opened here, such as a Windows drawing."""

    data: bytes
    letters: int | None


class Pictures:
    def __init__(self, scan: Callable[[bytes], Extract], report: Callable[[int | None], None]) -> None:
        """`scan` reads a picture by OCR. `report` gets the number of a page on which one was read, or None."""
        self._scan, self._report = scan, report
        self._opened: dict[tuple[bytes, Crop | None], _Picture] = {}
        self._scans: dict[bytes, Extract | None] = {}
        self._waiting: dict[str, tuple[_Picture, bool]] = {}
        self._margins: list[str] = []
        self._logos: set[bytes] = set()
        self.absent: list[str] = []  # the addresses of pictures and frames that the file only links to

    def is_writing(self, data: bytes) -> bool:
        """Whether a picture has more letters than a logo, or cannot be shown not to."""
        from counsel.documents.lettering import A_SENTENCE

        letters = self._open(data, None).letters
        return letters is None or letters >= A_SENTENCE

    @property
    def are_waiting(self) -> bool:
        return bool(self._waiting)

    def mark(self, data: bytes, place: Place, crop: Crop | None = None) -> str:
        """What stands for a picture in a block's text until `fill`: nothing, if it has no words to add there."""
        from counsel.documents.lettering import A_FIGURE, A_SENTENCE

        picture = self._open(data, crop)
        if picture.letters is not None and picture.letters < A_FIGURE:
            return ""
        is_logo = (
            (picture.letters or 0) < _A_LETTERHEAD
            if place == "margin"
            else place == "beside" and picture.letters is not None and picture.letters < A_SENTENCE
        )
        if is_logo:
            scan = self._read(picture) if picture.letters and ocr_engine() else None
            lines = [block.text for block in scan.blocks] if scan else []
            if scan is None:
                self._logos.add(data)
            if place == "margin" or not any(map(str.isdigit, "".join(lines))):
                self._margins += lines
                return ""
        mark = chr(_FIRST_MARK + len(self._waiting))
        self._waiting[mark] = picture, is_logo
        return mark

    def fill(self, extract: Extract, scans: Collection[int]) -> None:
        """Puts each picture's words in its place. Its page is unread until it is among `scans`, the pages for OCR."""
        blocks: list[Block] = []
        page = 1
        for block in extract.blocks if self._waiting else ():
            blocks.append(block)
            text = block.text
            for mark in (found for found in _MARK.finditer(text) if found[0] in self._waiting):
                words = self._words(mark[0], extract, page + text.count(PAGE_BREAK, 0, mark.start()), scans)
                is_inline = len(words) == 1 and any(map(str.isalpha, text))
                block.text = block.text.replace(mark[0], f" {words[0].text} " if is_inline else "", 1)
                blocks += [] if is_inline else words
            page += text.count(PAGE_BREAK)
        extract.blocks = blocks or extract.blocks
        extract.add_margins([" ".join(line.split()) for line in self._margins if line.strip()])
        extract.note("logos", ["…"] * len(self._logos), is_quoted=False)
        extract.note("linked", list(dict.fromkeys(self.absent)), is_quoted=False)

    def _words(self, mark: str, extract: Extract, page: int, scans: Collection[int]) -> list[Block]:
        picture, is_read = self._waiting[mark]
        scan = self._read(picture) if is_read or page in scans else None
        self._report(page if page in scans else None)
        if scan is None or scan.blocks:
            extract.cover(page, "ocr" if scan else "unread")
        return [Block(block.text, is_row=block.is_row) for block in scan.blocks] if scan else []

    def _read(self, picture: _Picture) -> Extract | None:
        """None if there is writing that OCR could not make out."""
        from counsel.documents.lettering import SURELY_PRINT

        if picture.data not in self._scans:
            self._scans[picture.data] = None
            with suppress(Exception):  # one bad picture leaves its page unread, and the rest of the file as it is
                scan = self._scan(picture.data)
                scan.blocks = [Block(b.text.replace(PAGE_BREAK, ""), is_row=b.is_row) for b in scan.blocks if b.text]
                if scan.blocks or scan.coverage == ["blank"]:
                    self._scans[picture.data] = None if "unread" in scan.coverage else scan
                elif picture.letters is not None and picture.letters < SURELY_PRINT and scan.coverage == ["unread"]:
                    self._scans[picture.data] = scan  # a signature or an ornament
        return self._scans[picture.data]

    def _open(self, data: bytes, crop: Crop | None) -> _Picture:
        from PIL import Image

        from counsel.documents.lettering import A_SENTENCE, letters_in, on_white

        if _is_only_shapes(data):
            return _Picture(data, 0)
        if (data, crop) not in self._opened:
            self._report(None)
            self._opened[data, crop] = _Picture(data, None)
            with suppress(Exception):  # Pillow's decoders fail in many ways
                grey, shown = on_white(Image.open(io.BytesIO(data))), io.BytesIO()
                if crop:
                    (width, height), (left, top, right, bottom) = grey.size, crop
                    grey = grey.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
                    grey.save(shown, "PNG")
                letters = letters_in(grey)
                is_page = letters and grey.height > 1.25 * grey.width  # a poor scan shows few letters, but is no logo
                self._opened[data, crop] = _Picture(shown.getvalue() or data, letters + A_SENTENCE * bool(is_page))
        return self._opened[data, crop]


def _is_only_shapes(data: bytes) -> bool:
    """Whether this is an SVG or a Windows drawing with no text and no bitmap in it. Others need LibreOffice."""
    if b"<svg" in data[:1000]:
        return b"<text" not in data and b"<image" not in data
    if data[40:44] != b" EMF":
        return False
    start, kinds = 0, set()
    while start + 8 <= len(data):
        kind, size = struct.unpack_from("<II", data, start)
        kinds.add(kind)
        start += max(8, size)
    # One that has only comments between its header and its end keeps its whole content in them.
    return kinds.isdisjoint(_EMF_TEXT_AND_BITMAPS) and not kinds <= {1, 14, 70}
