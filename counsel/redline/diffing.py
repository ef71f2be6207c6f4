"""Turns one sentence into another in a few legible strokes."""

import re
from difflib import SequenceMatcher

from counsel.redline.changes import Edit

_TOKEN = re.compile(r"\s*(?:\(\w+ ?%?\)|\w+(?:[.,'’-]\w+)*|\S)")
_SHORTEST_ISLAND = 3  # fewer unchanged words between two changes read as noise
_MOST_STROKES = 3
_LEAST_KEPT = 0.5


def differences(before: str, after: str, offset: int = 0) -> list[Edit]:
    """Word by word where much of the new sentence is theirs, and otherwise one clean replacement."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    strokes: list[list[int]] = []
    for operation, *span in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if operation == "equal":
            continue
        # A cut here and an addition there are two thoughts, however close.
        is_apart = strokes and strokes[-1][2] == strokes[-1][3] and operation == "insert"
        if strokes and span[0] - strokes[-1][1] < _SHORTEST_ISLAND and not is_apart:
            strokes[-1][1], strokes[-1][3] = span[1], span[3]
        else:
            strokes.append(span)
    kept = len(new) - sum(last - first for _, _, first, last in strokes)
    is_patchwork = kept < _LEAST_KEPT * min(len(old), len(new)) or (
        len(strokes) > _MOST_STROKES and kept < len(old) / 2
    )
    if strokes and (is_patchwork or not new):
        return [Edit(offset, offset + len(before), after)]
    return [_edit(offset, old, new, *stroke) for stroke in strokes]


def _edit(offset: int, old: list[str], new: list[str], start: int, end: int, first: int, last: int) -> Edit:
    """What both versions begin or end with is left standing, even if a space before it came or went."""
    offset += len("".join(old[:start]))
    before, after = "".join(old[start:end]), "".join(new[first:last])
    if before and after and (tail := old[end - 1].strip()) == new[last - 1].strip():
        before, after = before.removesuffix(tail), after.removesuffix(tail)
    if before.startswith(" ") and after.startswith(" "):
        return Edit(offset + 1, offset + len(before), after[1:])
    return Edit(offset, offset + len(before), after)
