"""One page as PDFium gives it: its characters, their boxes and its picture.

A page has thousands of words and a call into PDFium costs more than the work that it does. So calls are made in
batches, on plain addresses, and write straight into arrays.
"""

import ctypes
import re
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import repeat
from typing import Any

import pypdfium2
from pypdfium2 import raw

from counsel.documents.pdf.geometry import Box, Word
from counsel.documents.symbols import MAYBE_A_BOX, as_shown

LINE_END_HYPHEN = "\ufffe"
_BOLD = re.compile(r"bold|black|heavy|demi", re.IGNORECASE)
_MOST_PIXELS = 5000

Edges = tuple[Sequence[float], Sequence[float], Sequence[float], Sequence[float]]


@cache
def direct(name: str) -> Callable[..., Any]:
    """The PDFium function of this name, taking and returning integers where it has pointers."""
    function = getattr(raw, name)
    kinds = [ctypes.c_void_p if hasattr(kind, "contents") else kind for kind in (function.restype, *function.argtypes)]
    return ctypes.PYFUNCTYPE(*kinds)(address(function))


def address(handle: Any) -> int:
    return ctypes.cast(handle, ctypes.c_void_p).value or 0


def gather(name: str, count: int, *arguments: Iterable[int], kind: str = "f", size: int = 4) -> "array[Any]":
    """Calls a function `count` times. Each call writes `size` values, through one pointer or one for each."""
    values = array(kind, [0]) * (size * count)
    start, step = values.buffer_info()[0], values.itemsize
    pointers = len(getattr(raw, name).argtypes) - len(arguments)
    targets = [range(start + step * n, start + step * size * count, step * size) for n in range(pointers)]
    deque(map(direct(name), *arguments, *targets), maxlen=0)
    return values


class Sheet:
    """The page is turned so that most of its text is upright."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.page, self.text = page, ""
        self._load_text()
        self.turns: int = self._text_turns()
        if self.turns != page.get_rotation() // 90:
            page.set_rotation(self.turns * 90)
            self._load_text()
        self._crop = page.get_bbox()
        self.width, self.height = page.get_size()

    def upright(
        self, lefts: Sequence[float], lows: Sequence[float], rights: Sequence[float], highs: Sequence[float]
    ) -> Edges:
        """Turns boxes from the file's coordinates into lefts, tops, rights and bottoms."""
        sides = (lefts, lows, rights, highs)
        across, down = self.turns, self.turns - 1
        return (
            self._turn(across, sides[across]),
            self._turn(down, sides[down]),
            self._turn(across, sides[across - 2]),
            self._turn(down, sides[down - 2]),
        )

    def _turn(self, side: int, values: Sequence[float]) -> list[float]:
        """Distances from one side of the page: 0 is its left in the file, then bottom, right and top."""
        edge = self._crop[side]
        return [value - edge for value in values] if side in (0, 1) else [edge - value for value in values]

    def place(self, left: float, low: float, right: float, high: float) -> Box:
        edges = self.upright([min(left, right)], [min(low, high)], [max(left, right)], [max(low, high)])
        return Box(*(edge[0] for edge in edges))

    def point(self, across: float, up: float) -> tuple[float, float]:
        return self.place(across, up, across, up)[:2]

    def edges(self, indexes: Sequence[int]) -> Edges:
        """The characters' boxes, each as high as its font's line."""
        values = gather("FPDFText_GetLooseCharBox", len(indexes), repeat(self._text), indexes)
        return self.upright(values[0::4], values[3::4], values[2::4], values[1::4])

    def boxes(self, indexes: Sequence[int]) -> list[Box]:
        return list(map(Box, *self.edges(indexes)))

    def origins(self, indexes: Sequence[int]) -> tuple[Sequence[float], Sequence[float]]:
        """Where each character starts, and the baseline that it stands on."""
        values = gather("FPDFText_GetCharOrigin", len(indexes), repeat(self._text), indexes, kind="d", size=2)
        return self._turn(self.turns, values[self.turns % 2 :: 2]), self._turn(
            self.turns - 1, values[1 - self.turns % 2 :: 2]
        )

    def owners(self, indexes: Iterable[int] | None = None) -> list[int]:
        """The text object that draws each character."""
        indexes = range(len(self.text)) if indexes is None else indexes
        return list(map(direct("FPDFText_GetTextObject"), repeat(self._text), indexes))

    def take(self, indexes: Iterable[int]) -> list[str]:
        """Removes characters from the page's text, and returns the passages that they made up."""
        original, kept = self.text, list(self.text)
        spans: list[list[int]] = []
        for index in sorted(indexes):
            kept[index] = " "
            if spans and not original[spans[-1][1] : index].strip():
                spans[-1][1] = index + 1
            else:
                spans.append([index, index + 1])
        self.text = "".join(kept)
        return [" ".join(original[start:end].replace(LINE_END_HYPHEN, "").split()) for start, end in spans]

    def is_bold(self, word: Word) -> bool:
        return _BOLD.search(self._font(word.start)) is not None

    def show_boxes(self) -> None:
        """Spells out the tick boxes of symbol fonts."""
        shown = MAYBE_A_BOX.sub(lambda sign: as_shown(sign[0], self._font(sign.start())), self.text)
        # Word's lists use a shaded box as a bullet, so that one is a box only where another is ticked.
        for bullet in re.finditer("[q\uf071]", self.text) if "☐" in shown and "☒" not in shown else ():
            if shown[bullet.start()] == "☐":
                shown = f"{shown[: bullet.start()]}•{shown[bullet.end() :]}"
        self.text = shown

    def _font(self, index: int) -> str:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._text_page, index, name, len(name), None)
        return name.value.decode("latin-1")

    def render(self, scale: float, *, without: Sequence[int] = (), **options: Any) -> tuple[pypdfium2.PdfBitmap, float]:
        """The page with some objects left out, and the scale used, which is smaller for a huge page."""
        scale = min(scale, _MOST_PIXELS / max(self.width, self.height))
        activate = direct("FPDFPageObj_SetIsActive")
        for handle in without:
            activate(handle, False)
        bitmap = self.page.render(scale, **{"may_draw_forms": False} | options)
        for handle in without:
            activate(handle, True)
        return bitmap, scale

    def _load_text(self) -> None:
        self._text_page = self.page.get_textpage()
        self._text = address(self._text_page.raw)
        count = max(0, self._text_page.count_chars())
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = raw.FPDFText_GetText(self._text_page, 0, count, buffer)
        text = bytes(buffer)[: 2 * max(0, written - 1)].decode("utf-16-le", "replace")
        if len(text) != count:  # PDFium left out what it could not map, so offsets no longer name characters
            text = "".join(map(self._character, range(count)))
        self.text = text.replace("\x02", "\ufffd").replace("\x03", "\ufffd")

    def _character(self, index: int) -> str:
        code = direct("FPDFText_GetUnicode")(self._text, index)
        if code == 2 and direct("FPDFText_IsHyphen")(self._text, index):
            return LINE_END_HYPHEN
        return chr(code) if 0 < code < 0x110000 else "\ufffd"

    def _text_turns(self) -> int:
        sample = [n for n in range(0, len(self.text), len(self.text) // 25 + 1) if not self.text[n].isspace()]
        if len(self.text) < 200 or not sample:  # a stamp says nothing about the scan under it
            return int(self.page.get_rotation() // 90)
        matrices = gather("FPDFText_GetMatrix", len(sample), repeat(self._text), sample, size=6)
        turns = [direction(a, b) for a, b in zip(matrices[0::6], matrices[1::6], strict=True)]
        return max(range(4), key=turns.count)


def direction(across: float, up: float) -> int | None:
    """How many quarter turns bring text that runs this way upright, or None if it is slanted."""
    if abs(up) <= 0.15 * abs(across):
        return 0 if across >= 0 else 2
    if abs(across) <= 0.15 * abs(up):
        return 1 if up > 0 else 3
    return None
