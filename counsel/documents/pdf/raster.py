"""A page in shades of grey, to check what its text claims against what a reader sees."""

import math
from collections.abc import Sequence

from counsel.documents.pdf.geometry import Box
from counsel.documents.pdf.sheet import Sheet

FAINT = 24  # a difference in shade, out of 255, that a reader would not notice
_STROKES_IN_A_LINE = 22


class Raster:
    def __init__(self, sheet: Sheet, scale: float, without: Sequence[int] = ()) -> None:
        bitmap, self._scale = sheet.render(scale, without=without, grayscale=True)
        self._pixels, self._stride = bytes(bitmap.buffer), bitmap.stride
        self._width, self._height = bitmap.width, bitmap.height
        bitmap.close()

    def rows(self, box: Box) -> list[bytes]:
        left, right = max(0, int(box.left * self._scale)), min(self._width, math.ceil(box.right * self._scale))
        top, bottom = max(0, int(box.top * self._scale)), min(self._height, math.ceil(box.bottom * self._scale))
        starts = range(top * self._stride, bottom * self._stride, self._stride) if left < right else ()
        return [self._pixels[start + left : start + right] for start in starts]

    def letters(self, box: Box) -> int:
        from PIL import Image

        from counsel.documents.lettering import letters_in

        rows = self.rows(box)
        return letters_in(Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(rows))) if rows else 0

    def has_ink(self, box: Box) -> bool:
        shades = set(b"".join(self.rows(box)))
        return bool(shades) and max(shades) - min(shades) > FAINT

    def has_ink_at_ends(self, box: Box) -> bool:
        """A quick test for a line of text, which almost always shows on the row through its middle."""
        left, top, right, bottom = box
        row = int((top + bottom) / 2 * self._scale) * self._stride
        shades = self._pixels[row + int(left * self._scale) : row + int(right * self._scale) + 2]
        if shades and max(shades[:16]) - min(shades[:16]) > FAINT < max(shades[-16:]) - min(shades[-16:]):
            return True
        return self.has_ink(Box(left - 1, top - 1, min(right, left + 40) + 1, bottom + 1)) and self.has_ink(
            Box(max(left, right - 40) - 1, top - 1, right + 1, bottom + 1)
        )

    def background(self, box: Box) -> int:
        shades = sorted(b"".join(self.rows(box)))
        return shades[len(shades) // 2] if shades else 255

    def differs(self, other: "Raster", box: Box) -> bool:
        pairs = zip(b"".join(self.rows(box)), b"".join(other.rows(box)), strict=True)
        return any(abs(mine - theirs) > FAINT / 2 for mine, theirs in pairs)

    def shows_writing(self, box: Box) -> bool:
        """Whether enough rows change between paper and ink as often as a line of print does."""
        rows = self.rows(box)
        shades = sorted(b"".join(rows)[::101]) or [255]
        paper = shades[len(shades) // 2]
        is_ink = bytes(abs(shade - paper) > 2 * FAINT for shade in range(256))
        busy = sum(row.translate(is_ink).count(b"\0\1") >= _STROKES_IN_A_LINE for row in rows)
        return busy >= 4 * self._scale

    def is_paper(self, box: Box) -> bool:
        """Whether this is mostly one light shade, as a scan is and a cover's artwork is not."""
        shades = sorted(b"".join(self.rows(box))[::101]) or [255]
        paper = shades[len(shades) // 2]
        return paper > 128 and paper - shades[len(shades) // 5] < 2 * FAINT
