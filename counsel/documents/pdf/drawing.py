"""What a page draws, in the order it is drawn: text objects, rules, filled shapes and pictures."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple

from pypdfium2 import PdfMatrix, raw

from counsel.documents.pdf.geometry import Box, Rules, Stroke
from counsel.documents.pdf.sheet import Sheet, address, direct, direction, gather

_THIN = 3.0
_BULLET = 6.0
_MOST_SEGMENTS = 2000


class Lettering(NamedTuple):
    """A text object. `shade` runs from black at 0 to white at 255."""

    order: int
    handle: int
    box: Box
    shade: int
    is_painted: bool
    size: float
    turns: int | None
    level: float  # of its baseline, in the file's coordinates


class Shape(NamedTuple):
    order: int
    box: Box


class Drawing:
    def __init__(self, sheet: Sheet) -> None:
        self.letterings: list[Lettering] = []
        self.fills: list[Shape] = []
        self.pictures: list[Shape] = []
        self.rules = Rules([], [])
        self.bullets: list[Box] = []
        self.strokes: list[Stroke] = []  # slanted or wavy, as a pen's are once they are merged into the page
        self.curves = 0
        self._sheet, self._count = sheet, 0
        self._walk(address(sheet.page.raw), "FPDFPage", None)

    def _walk(self, parent: int, family: str, outer: PdfMatrix | None) -> None:
        count = direct("FPDFPage_CountObjects" if outer is None else "FPDFFormObj_CountObjects")(parent)
        handles = list(map(direct(f"{family}_GetObject"), repeat(parent), range(count)))
        kinds = map(direct("FPDFPageObj_GetType"), handles)
        matrices = gather("FPDFPageObj_GetMatrix", len(handles), handles, size=6)
        colours = gather("FPDFPageObj_GetFillColor", len(handles), handles, kind="I")
        sizes = gather("FPDFTextObj_GetFontSize", len(handles), handles, size=1)
        mode_of = direct("FPDFTextObj_GetTextRenderMode")
        for n, (handle, kind, box) in enumerate(zip(handles, kinds, self._boxes(handles, outer), strict=True)):
            self._count += 1
            matrix = (
                matrices[6 * n : 6 * n + 6]
                if outer is None
                else PdfMatrix(*matrices[6 * n : 6 * n + 6]).multiply(outer).get()
            )
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                if box.right > box.left or box.bottom > box.top:
                    red, green, blue, alpha = colours[4 * n : 4 * n + 4]
                    a, b, c, d, across, up = matrix
                    # Some fonts are scaled inside themselves, so the size is never taken as less than the ink shows.
                    ink = min(box.right - box.left, box.bottom - box.top)
                    size = max(abs(sizes[n]) * min(abs(a) + abs(b), abs(c) + abs(d)), 0.75 * ink)
                    is_painted = alpha > 8 and mode_of(handle) not in (3, 7)
                    shade = (30 * red + 59 * green + 11 * blue) // 100
                    turns = direction(a, b)
                    level = across if turns in (1, 3) else up
                    self.letterings.append(Lettering(self._count, handle, box, shade, is_painted, size, turns, level))
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self._path(handle, box, matrix, is_white=min(colours[4 * n : 4 * n + 3]) > 245)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                self._walk(handle, "FPDFFormObj", PdfMatrix(*matrix))
            else:
                (self.pictures if kind == raw.FPDF_PAGEOBJ_IMAGE else self.fills).append(Shape(self._count, box))

    def _boxes(self, handles: list[int], outer: PdfMatrix | None) -> list[Box]:
        values = gather("FPDFPageObj_GetBounds", len(handles), handles)
        if outer is not None and outer.get() != (1, 0, 0, 1, 0, 0):
            return [self._sheet.place(*outer.on_rect(*values[n : n + 4])) for n in range(0, len(values), 4)]
        return list(map(Box, *self._sheet.upright(values[0::4], values[1::4], values[2::4], values[3::4])))

    def _path(self, handle: int, box: Box, matrix: Sequence[float], *, is_white: bool) -> None:
        if 1.5 < box.width < _BULLET and abs(box.width - box.height) < 0.5:
            self.bullets.append(box)
            return
        if max(box.width, box.height) <= _THIN:
            return
        is_filled, is_stroked = gather("FPDFPath_GetDrawMode", 1, [handle], kind="i", size=2)
        if min(box.width, box.height) <= _THIN:
            if is_stroked or (is_filled and not is_white):
                self._rule(box)
            return
        count = direct("FPDFPath_CountSegments")(handle)
        if is_stroked and not is_filled and count <= _MOST_SEGMENTS:
            self._pen(handle, count, PdfMatrix(*matrix))
        # A thick stroke covers text as well as a fill does.
        if is_filled or count == 2:
            self.fills.append(Shape(self._count, box))
        if count <= _MOST_SEGMENTS and (is_stroked or (count > 5 and not is_white)):
            for points in self._outlines(handle, count, PdfMatrix(*matrix)):
                xs, ys = zip(*points, strict=True)
                for one, other in pairwise(points) if is_stroked else [((min(xs), min(ys)), (max(xs), max(ys)))]:
                    self._rule(self._sheet.place(*one, *other))

    def _pen(self, handle: int, count: int, matrix: PdfMatrix) -> None:
        segments = list(map(direct("FPDFPath_GetPathSegment"), repeat(handle), range(count)))
        values = gather("FPDFPathSegment_GetPoint", count, segments, size=2)
        starts = [
            n for n, one in enumerate(segments) if direct("FPDFPathSegment_GetType")(one) == raw.FPDF_SEGMENT_MOVETO
        ]
        for start, end in pairwise([*starts, count]):
            points = list(zip(values[2 * start : 2 * end : 2], values[2 * start + 1 : 2 * end : 2], strict=True))
            if points[0] != points[-1] and any(x != nx and y != ny for (x, y), (nx, ny) in pairwise(points)):
                self.strokes.append([self._sheet.point(*matrix.on_point(*point)) for point in points])

    def _outlines(self, handle: int, count: int, matrix: PdfMatrix) -> Iterator[list[tuple[float, float]]]:
        """The path's runs of straight segments. Curves are only counted, as they may be letters drawn as shapes."""
        segments = list(map(direct("FPDFPath_GetPathSegment"), repeat(handle), range(count)))
        kinds = list(map(direct("FPDFPathSegment_GetType"), segments))
        if curves := kinds.count(raw.FPDF_SEGMENT_BEZIERTO):
            self.curves += curves
            return
        values = gather("FPDFPathSegment_GetPoint", count, segments, size=2)
        starts = [n for n, kind in enumerate(kinds) if kind == raw.FPDF_SEGMENT_MOVETO]
        for start, end in pairwise([*starts, count]):
            yield [matrix.on_point(values[2 * n], values[2 * n + 1]) for n in range(start, end)]

    def _rule(self, box: Box) -> None:
        if box.height <= _THIN < box.width:
            self.rules.across.append(box)
        elif box.width <= _THIN < box.height:
            self.rules.down.append(box)
