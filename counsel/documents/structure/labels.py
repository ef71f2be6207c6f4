"""Recognises the label that opens a clause: "8.1", "(a)", "Article IV", "PRIMERA.-", "Exhibit B"."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from counsel.documents.vocabulary import any_of, words
from counsel.language import fold

Style = Literal["part", "division", "decimal", "bare", "digit", "letter", "roman", "bullet"]

_ROMAN = r"(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})(?<=[ivx])"
_DOTTED = r"\d{1,3}(?:\.\d{1,2}){1,5}"
_TRAIL = r"(?: ?[.:)|-]{1,2}(?= |$)|\.-|\.(?=[a-z]{2})|(?= )|$)(?: [|-](?= ))? *"
_STOP = r"(?: ?[.:)-]{1,2}(?= |$)|\.-)(?: [|-](?= ))? *"
_UNITS = re.compile(r"[%€$]|(?:x|k|m|gb|tb|eur|usd|euros?|million|hours?|days?|horas?|dias?|percent)\b")


@dataclass(frozen=True, slots=True)
class Label:
    """`number` is as written, without punctuation. `shape` tells lists apart: "(a)" from "A." from "a)"."""

    style: Style
    number: str
    end: int
    shape: str = ""


@cache
def _patterns() -> re.Pattern[str]:
    ordinal = rf"(?:{any_of('ordinals')})(?: ?(?:{any_of('ordinals')}|ctav[ao]))?(?: bis)?"
    count = rf"{_DOTTED}|\d{{1,3}}[ªº°]?|{ordinal}|{any_of('cardinals')}|{_ROMAN}"
    return re.compile(
        rf"(?P<part>(?:{any_of('parts')}) (?:n[oº°.]{{1,2}} ?)?(?:[a-z](?:[-.]?\d\d?)?|{count})){_TRAIL}"
        rf"|(?:(?:{any_of('divisions')})\.? |§ ?)(?P<division>{count}){_TRAIL}"
        rf"|(?P<ordinal>{ordinal}){_STOP}"
        rf"|(?P<decimal>(?:{_DOTTED}|\d\.\d{{3}}(?=\.? \")|[a-z](?:\.\d\d?)+)(?:\([a-z]{{1,4}}\))*){_TRAIL}"
        rf"|(?P<tight>{_DOTTED}(?=[a-z]{{3}})|\d\d?[a-z](?=\.(?: |$)))(?:\. *)?"
        rf"|(?P<whole>\d{{1,3}})(?:\.?[ªº°]{_TRAIL}|(?=\.|\ ?-(?! ?\d)){_STOP}|\.(?=[a-z]{{3}}))"
        rf"|\(?(?P<digit>\d\d?)\)(?: \|)?(?: +|$)"
        rf"|(?P<bare>\d\d?)(?: \|)? +(?=[a-z\"])"
        rf"|\((?P<enclosed>{_ROMAN}|(?P<twice>[a-z])(?P=twice)?)\)(?: \|)? *"
        rf"|(?P<open>{_ROMAN}|[a-z])(?:\.?\)|\.-?)(?: \|)?(?: +|$)"
        rf"|(?P<bullet>[•◦▪■●○·‣∙➢►✓] *|[*+-] +)"
    )


@lru_cache(maxsize=4096)
def label_of(line: str) -> Label | None:
    """The label that the line starts with, unless that is a figure or a reference in running text."""
    folded = fold(line[:90])
    match = _patterns().match(folded)
    if not match or not (kind := match.lastgroup):
        return None
    if (
        kind == "bullet"
        and (inner := label_of(line[match.end() : 90]))
        and inner.style not in ("bare", "part", "division")
    ):
        return replace(inner, end=match.end() + inner.end)
    number, end = line[match.start(kind) : match.end(kind)], match.end()
    punctuation = folded[match.end(kind) : end].strip()
    if kind == "tight" and not (number + line[end : end + 1]).isupper():
        return None
    if kind in ("part", "division"):
        if punctuation.startswith(")") or (not punctuation and _is_reference(line[end:], folded[end:])):
            return None
        return Label("part" if kind == "part" else "division", number.rstrip("ªº°"), end, folded.split()[0])
    if kind in ("enclosed", "open"):
        shape = ("(" if kind == "enclosed" else "") + ("A" if number.isupper() else "a") + punctuation[:1]
        return Label("roman" if re.fullmatch(_ROMAN, number.lower()) else "letter", number, end, shape)
    if (
        kind in ("decimal", "bare")
        and not punctuation
        and (_UNITS.match(folded, end) or _is_figure(number, line[end:]))
    ):
        return None
    return Label(_STYLES[kind], number, end)


_STYLES: dict[str, Style] = {
    "ordinal": "division",
    "decimal": "decimal",
    "tight": "decimal",
    "whole": "decimal",
    "bare": "bare",
    "digit": "digit",
    "bullet": "bullet",
}


def _is_figure(number: str, rest: str) -> bool:
    return number.startswith(("99.", "0.")) or (rest[:1].islower() and "." not in number)


def _is_reference(rest: str, folded: str) -> bool:
    """Whether "Section 3.1" is the subject of a sentence, as in "Section 3.1 of the Agreement is replaced"."""
    first = folded.partition(" ")[0]
    if rest[:1].islower() or first in words("verbs"):
        return True
    is_statement = not words("verbs").isdisjoint(folded.partition(".")[0].split())
    return is_statement and (first in words("minor") - words("openers") or first.startswith("("))
