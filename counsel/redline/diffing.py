"""Turns one sentence into another in a few legible strokes."""

import re
from difflib import SequenceMatcher

from counsel.dossier.model import Evidence
from counsel.language import fold
from counsel.redline.changes import Edit

_TOKEN = re.compile(r"\s*(?:[\w'’-]+|\S)")
_SHORTEST_ISLAND = 3  # fewer unchanged words between two changes read as noise
_MOST_STROKES = 3
_LEAST_KEPT = 0.4


def differences(passage: Evidence, wording: str) -> list[Edit]:
    """Word by word where much of their sentence survives, and otherwise one clean replacement."""
    old, new = _TOKEN.findall(passage.quote), _TOKEN.findall(wording)
    matcher = SequenceMatcher(None, [_key(token) for token in old], [_key(token) for token in new], autojunk=False)
    strokes: list[list[int]] = []
    for operation, *span in matcher.get_opcodes():
        if operation == "equal":
            continue
        if strokes and span[0] - strokes[-1][1] < _SHORTEST_ISLAND:
            strokes[-1][1], strokes[-1][3] = span[1], span[3]
        else:
            strokes.append(span)
    changed = sum(end - start for start, end, _, _ in strokes)
    if len(strokes) > _MOST_STROKES or changed > (1 - _LEAST_KEPT) * len(old):
        return [Edit(passage.start, passage.end, wording)]
    return [_edit(passage.start, old, new, *stroke) for stroke in strokes]


def _key(token: str) -> tuple[str, bool]:
    """A straight quote equals a curly one, but a capital may make a defined term."""
    return (fold(token), token.strip()[0].isupper())


def _edit(offset: int, old: list[str], new: list[str], start: int, end: int, first: int, last: int) -> Edit:
    offset += len("".join(old[:start]))
    before, after = "".join(old[start:end]), "".join(new[first:last])
    if before.startswith(" ") and after.startswith(" "):
        return Edit(offset + 1, offset + len(before), after[1:])
    return Edit(offset, offset + len(before), after)
