"""Finds what is printed on a page but is no part of its sentences: overprinting, and line numbers in the margin."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from counsel.documents.pdf.drawing import Drawing, Lettering
from counsel.documents.pdf.geometry import Word
from counsel.documents.pdf.sheet import Sheet
from counsel.documents.structure.labels import label_of

_FEWEST_NUMBERS = 3


def overprinted_characters(sheet: Sheet, drawing: Drawing) -> list[int]:
    """Those printed again almost on top of themselves, to look bold or to cast a shadow."""
    sizes = {lettering.handle: lettering.size for lettering in _overlapping(drawing.letterings)}
    owners = sheet.owners() if sizes else []
    indexes = [n for n, owner in enumerate(owners) if owner in sizes and not sheet.text[n].isspace()]
    seen: dict[tuple[str, int], list[tuple[float, float, int]]] = defaultdict(list)
    again = []
    for index, left, level in zip(indexes, *sheet.origins(indexes), strict=True):
        character, owner, near = sheet.text[index], owners[index], 0.12 * sizes[owners[index]]
        earlier = (place for step in (-1, 0, 1) for place in seen[character, int(left // 4) + step])
        if any(abs(left - x) < near and abs(level - y) < near and other != owner for x, y, other in earlier):
            again.append(index)
        seen[character, int(left // 4)].append((left, level, owner))
    return again


def _overlapping(letterings: list[Lettering]) -> Iterator[Lettering]:
    """Text objects that share much of their place with another on the same baseline."""
    rows: list[list[Lettering]] = []
    level = float("-inf")
    for lettering in sorted(letterings, key=lambda lettering: lettering.level):
        if lettering.level - level > 1.5:
            rows.append([])
        rows[-1].append(lettering)
        level = lettering.level
    for row in rows:
        furthest, *rest = sorted(row, key=lambda lettering: lettering.box)
        for lettering in rest:
            left, _, right, _ = lettering.box
            if furthest.box.right - left > 0.6 * min(right - left, lettering.size):
                yield from (furthest, lettering)
            if right > furthest.box.right:
                furthest = lettering


def without_line_numbers(words: list[Word]) -> list[Word]:
    """Unlike the numbers of clauses or of a table's rows, they count printed lines, so some fall in mid-sentence."""
    figures = [word for word in words if word.text.isdecimal() and len(word.text) < 5]
    if len(figures) < _FEWEST_NUMBERS or len(figures) == len(words):
        return words
    others = [word for word in words if not word.text.isdecimal()]
    gone: set[Word] = set()
    for outermost in (min(figures, key=lambda word: word.left), max(figures, key=lambda word: word.right)):
        column = [w for w in figures if w.left < outermost.right + 3 and outermost.left - 3 < w.right]
        gone.update(_counting(sorted(column, key=lambda word: word.top), others, words))
    return [word for word in words if word not in gone] if gone else words


def _counting(column: list[Word], others: list[Word], words: list[Word]) -> list[Word]:
    steps = [int(after.text) - int(word.text) for word, after in pairwise(column)]
    step = max(steps, key=steps.count, default=0)
    kept = {word for pair, one in zip(pairwise(column), steps, strict=True) if one == step for word in pair}
    numbers = [word for word in column if word in kept]
    if step not in (1, 2, 3, 4, 5, 10) or len(numbers) < max(_FEWEST_NUMBERS, 0.7 * len(column)):
        return []
    left, right = min(word.left for word in numbers), max(word.right for word in numbers)
    beside = [word for word in others if numbers[0].top - 2 < word.bottom and word.top < numbers[-1].bottom]
    if not beside or not (all(word.left > right for word in beside) or all(word.right < left for word in beside)):
        return []
    lines = len({round(word.bottom / 5) for word in beside})
    rows = [sorted(w for w in words if w not in kept and w.top < (n.top + n.bottom) / 2 < w.bottom) for n in numbers]
    starts = [" ".join(word.text for word in row[:4]) for row in rows]
    telling = sum(not start or start[0].islower() or label_of(start) is not None for start in starts)
    is_even = lines < 1.35 * step * len(numbers) and (step == 1 or lines > 0.5 * step * (len(numbers) - 1))
    # In a column of quantities or a list of contents, numbers on the right count up only by chance.
    is_prose = right < beside[0].left or any(start[:1].islower() for start in starts)
    return numbers if is_even and is_prose and (step > 1 or telling >= max(1, 0.1 * len(numbers))) else []
