"""Checks a redline without the library that wrote it: rejecting our changes must give back their document."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from lxml.etree import _Element as Element

from counsel.documents import SourceFile
from counsel.documents.word.package import Package, W

_REVISIONS = {f"{W}{name}" for name in ("ins", "del", "moveFrom", "moveTo")}
_TEXT = {f"{W}{name}" for name in ("t", "delText", "instrText", "delInstrText")}
_MARKS = {
    f"{W}{name}"
    for name in ("tab", "br", "cr", "sym", "noBreakHyphen", "drawing", "pict", "fldChar", "footnoteReference", "tc")
}
_END = "end of paragraph"  # the editor does not count those in text boxes

# A character or a mark, and who else had inserted or deleted it.
_Piece = tuple[str, tuple[str, ...]]


def unrestored(original: SourceFile, marked: bytes, author: str) -> set[int]:
    """The paragraphs, counted from zero, whose words, fields or own tracked changes would not be as they were."""
    pairs = zip_longest(_paragraphs(original, author), _paragraphs(replace(original, data=marked), author))
    return {number for number, (before, after) in enumerate(pairs) if before != after}


def authors(source: SourceFile) -> set[str]:
    return {element.get(f"{W}author", "") for element in _body(source).iter(*_REVISIONS)}


def _paragraphs(source: SourceFile, author: str) -> list[list[_Piece]]:
    paragraphs: list[list[_Piece]] = [[]]
    for piece in _rejecting(_body(source), author, ()):
        paragraphs[-1].append(piece)
        if piece[0] == _END:
            paragraphs.append([])
    return paragraphs


def _body(source: SourceFile) -> Element:
    package = Package(source)
    if (root := package.xml(package.main)) is None:
        raise ValueError(f"{source.name} has no main part")
    return root


def _rejecting(parent: Element, author: str, theirs: tuple[str, ...]) -> Iterator[_Piece]:
    for element in parent:
        if element.tag in _REVISIONS:
            if (by := element.get(f"{W}author")) != author:
                yield from _rejecting(element, author, (*theirs, f"{element.tag} {by}"))
            elif element.tag == f"{W}del":
                yield from _rejecting(element, author, theirs)
        elif element.tag in _TEXT:
            yield from ((character, theirs) for character in element.text or "")
        elif element.tag != f"{W}pPr":
            if element.tag in _MARKS:
                yield element.tag, theirs
            yield from _rejecting(element, author, theirs)
            if element.tag == f"{W}p" and not _is_our_break(element, author):
                is_boxed = next(element.iterancestors(f"{W}txbxContent"), None) is not None
                yield element.tag if is_boxed else _END, theirs


def _is_our_break(paragraph: Element, author: str) -> bool:
    return any(mark.get(f"{W}author") == author for mark in paragraph.findall(f"{W}pPr/{W}rPr/{W}ins"))
