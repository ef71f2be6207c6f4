"""Checks a redline apart from the code that wrote it: it must be well formed, and give theirs back if rejected."""

from collections import Counter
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
_ANCHORS = (f"{W}commentRangeStart", f"{W}commentRangeEnd", f"{W}commentReference")
_END = "end of paragraph"

# A character or a mark, with its formatting and who else had inserted or deleted it.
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
            yield from _pieces_of(element, theirs)
        elif element.tag != f"{W}pPr":
            if element.tag in _MARKS:
                yield element.tag, theirs
            yield from _rejecting(element, author, theirs)
            if element.tag == f"{W}p" and not _is_our_break(element, author):
                is_boxed = next(element.iterancestors(f"{W}txbxContent"), None) is not None
                yield element.tag if is_boxed else _END, theirs


def _is_our_break(paragraph: Element, author: str) -> bool:
    return any(mark.get(f"{W}author") == author for mark in paragraph.findall(f"{W}pPr/{W}rPr/{W}ins"))


def _pieces_of(run_part: Element, theirs: tuple[str, ...]) -> Iterator[_Piece]:
    """Each character with its run's formatting, which we must leave as it was too."""
    look = next(run_part.itersiblings(f"{W}rPr", preceding=True), None)
    style = () if look is None else tuple(f"{one.tag} {sorted(one.attrib.items())}" for one in look)
    return ((character, (*theirs, *style)) for character in run_part.text or "")


def faults(marked: SourceFile, author: str) -> list[str]:
    """How our revisions and comments break the rules of ECMA-376 Part 1, 17.13, if they do."""
    body = _body(marked)
    ours = [one for one in body.iter(*_REVISIONS, f"{W}pPrChange") if one.get(f"{W}author") == author]
    ids = Counter(one.get(f"{W}id") for one in body.iter(*_REVISIONS, f"{W}pPrChange"))
    found = [f"id {one.get(f'{W}id')} is not unique" for one in ours if ids[one.get(f"{W}id")] > 1]
    for one in ours:
        parent = one.getparent()
        assert parent is not None
        banned = {"ins": ("delText", "delInstrText", "ins", "p"), "del": ("t", "instrText", "ins", "del")}
        inner = [node for name in banned.get(one.tag.removeprefix(W), ()) for node in one.iterfind(f"{W}r/{W}{name}")]
        if inner or not one.get(f"{W}date") or parent.tag == f"{W}r":
            found.append(f"revision {one.get(f'{W}id')} is malformed")
        if parent.tag == f"{W}rPr" and (
            len(one) or any(old.tag not in _REVISIONS for old in one.itersiblings(preceding=True))
        ):
            found.append(f"the paragraph mark {one.get(f'{W}id')} is malformed")
        if one.tag == f"{W}ins" and parent.tag in _REVISIONS:
            found.append(f"insertion {one.get(f'{W}id')} is inside another revision")
    order = [(one.get(f"{W}id"), one.tag) for one in body.iter(*_ANCHORS)]
    for comment in (
        one for part in Package(marked).parts("comments") for one in part if one.get(f"{W}author") == author
    ):
        if [tag for key, tag in order if key == comment.get(f"{W}id")] != list(_ANCHORS):
            found.append(f"comment {comment.get(f'{W}id')} is not anchored")
    return found
