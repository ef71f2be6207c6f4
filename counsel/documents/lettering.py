"""Counts the letters in a picture without reading them, to show that a rule, an icon or a photograph holds no text.

Print is blots of ink of like height that stand side by side on plain paper. Neither its size nor its colour matters.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

A_FIGURE = 2
SURELY_PRINT = 8  # a signature or an ornament may pass for fewer
A_SENTENCE = 20  # a logo has fewer

_MOST_PIXELS = 1600
_CONTRAST = 16
_INK = re.compile(rb"\x01+")


class _Blot(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    strokes: int  # runs of ink, over all its rows
    area: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def letters(self) -> int:
        """Blurred words run together into a band that is neither solid, as a rule is, nor hollow, as a frame is."""
        width = self.right - self.left
        return max(1, width // self.height) if 0.35 < self.area / (width * self.height) < 0.88 else 1


def on_white(picture: Image.Image) -> Image.Image:
    """Upright and in shades of grey, as it shows on a page."""
    upright = (ImageOps.exif_transpose(picture) or picture).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("L")


def letters_in(grey: Image.Image) -> int:
    """Roughly how many letters a grey picture shows, dark on light or light on dark, upright or sideways."""
    grey = grey.copy()
    grey.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
    around = grey.filter(ImageFilter.BoxBlur(max(12, min(grey.size) // 25)))
    turned, most = grey.transpose(Image.Transpose.TRANSPOSE), 0
    for difference in (ImageChops.subtract(around, grey), ImageChops.subtract(grey, around)):
        ink = difference.point(lambda shade: int(shade > _CONTRAST))
        most = max(most, _letters(ink, grey), _letters(ink.transpose(Image.Transpose.TRANSPOSE), turned))
        if most > 10 * A_SENTENCE:
            break
    return most


def _letters(ink: Image.Image, grey: Image.Image) -> int:
    blots = sorted(blot for blot in _blots(ink) if blot.height >= 4 and blot.right - blot.left < 150 * blot.height)
    count = 0
    for row in _rows(blots):
        ragged = [blot for blot in row if blot.strokes > 1.15 * blot.height or blot.letters > 5]
        letters = sum(blot.letters for blot in ragged) + len(row) - len(ragged)
        is_varied = len({(blot.right - blot.left, blot.strokes // 3) for blot in row}) >= min(3, len(row) - 1)
        is_long = letters > 3 or (letters >= A_FIGURE and len(blots) < 8)
        if is_long and is_varied and 4 * len(ragged) >= len(row) and _is_on_paper(row, ink, grey):
            count += letters
    # Among the many blots of a photograph, a few line up by chance.
    return count if count >= min(A_SENTENCE, len(blots) // 20) else 0


def _blots(ink: Image.Image) -> Iterator[_Blot]:
    """The connected patches of ink, found by joining each run of it to those that it touches in the row above."""
    pixels, width = ink.tobytes(), ink.width
    runs: list[tuple[int, int, int]] = []
    parents: list[int] = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above = 0
    for level in range(ink.height):
        first = len(runs)
        for run in _INK.finditer(pixels[level * width : (level + 1) * width]):
            (left, right), own = run.span(), len(runs)
            runs.append((left, right, level))
            parents.append(own)
            while above < first and runs[above][1] < left:
                above += 1
            for other in range(above, first):
                if runs[other][0] > right:
                    break
                parents[root(other)] = own
        above = first
    patches = defaultdict(list)
    for number, place in enumerate(runs):
        patches[root(number)].append(place)
    for patch in patches.values():
        lefts, rights, levels = zip(*patch, strict=True)
        yield _Blot(min(lefts), levels[0], max(rights), levels[-1] + 1, len(patch), sum(rights) - sum(lefts))


def _rows(blots: list[_Blot]) -> list[list[_Blot]]:
    """Chains the blots, which come from left to right, where each stands just after the last and level with it."""
    rows: list[list[_Blot]] = []
    by_level: dict[int, list[_Blot]] = {}
    for blot in blots:
        row = by_level.get((blot.top + blot.bottom) // 2)
        last = row[-1] if row else blot
        is_next = -0.3 * last.height < blot.left - last.right < 1.3 * max(last.height, blot.height)
        if not (row and is_next and 0.55 < blot.height / last.height < 1.8):
            rows.append(row := [])
        row.append(blot)
        by_level.update(dict.fromkeys(range(blot.top, blot.bottom), row))
    return rows


def _is_on_paper(row: list[_Blot], ink: Image.Image, grey: Image.Image) -> bool:
    """Whether another, even shade surrounds the row. None does in a photograph, or round the gaps between shapes."""
    top, bottom = min(blot.top for blot in row), max(blot.bottom for blot in row)
    margin = max(2, (bottom - top) // 3)
    box = (row[0].left, max(0, top - margin), row[-1].right, min(grey.height, bottom + margin))
    shades = grey.crop(box).histogram()
    paper = max(range(0, 256, 4), key=lambda shade: sum(shades[shade : shade + 20]))
    inked = ImageStat.Stat(grey.crop(box), ink.crop(box)).median[0]
    return sum(shades[paper : paper + 20]) > 0.3 * sum(shades) and not paper <= inked < paper + 20
