"""Writes changes into the vendor's Word file as tracked changes, each with its comment."""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.parsers.expat import ExpatError
from zipfile import is_zipfile

from docx_editor import Document, DocxEditError

from counsel.documents import SourceFile
from counsel.documents.word.package import Package
from counsel.dossier.model import Paper
from counsel.redline.changes import Change, words
from counsel.redline.locating import Locator
from counsel.redline.restoring import authors, unrestored
from counsel.redline.strokes import Amendment, Insertion, Remark, Stroke

_SHORT_ANCHOR = 30
_EDITOR_ERRORS = (DocxEditError, ExpatError, ValueError)


def is_docx(source: SourceFile) -> bool:
    """Not a converted file, and not a template or a file with macros, which Word would not open as `.docx`."""
    types = Package(source).data("[Content_Types].xml") if is_zipfile(BytesIO(source.data)) else None
    return b"wordprocessingml.document.main+xml" in (types or b"")


def mark_up(source: SourceFile, paper: Paper, changes: Sequence[Change]) -> tuple[bytes | None, list[Change]]:
    """The marked file, if any change could be made, and the changes that are not in it."""
    author, left = _author(source, paper), list(changes)
    while left:
        try:
            marked, strokes, refused = _edit(source, paper, left, author)
        except _EDITOR_ERRORS:  # a file that is protected against editing, for one
            break
        damaged = unrestored(source, marked, author)
        if strokes and not refused and not damaged:
            return marked, [change for change in changes if not any(change in one.changes for one in strokes)]
        # A deletion across a cross-reference, say, moves the field behind it.
        refused += [stroke for stroke in strokes if stroke.spot.paragraph in damaged]
        if not refused:
            break
        # Starting again is the one sure way to leave no half of a change behind.
        left = [change for change in left if not any(change in stroke.changes for stroke in refused)]
    return None, list(changes)


def _author(source: SourceFile, paper: Paper) -> str:
    """A name that is new to the file, so that this round's changes can be told from those of any earlier one."""
    name, taken = words("author", paper.document.language), authors(source)
    return next(one for one in (name, *(f"{name} ({n})" for n in range(2, len(taken) + 2))) if one not in taken)


def _edit(
    source: SourceFile, paper: Paper, changes: list[Change], author: str
) -> tuple[bytes, list[Stroke], list[Stroke]]:
    """The file, the strokes that found a place in it, and those of them that the editor refused."""
    refused: list[Stroke] = []
    with TemporaryDirectory(prefix="counsel-") as folder:
        path = Path(folder, "paper.docx")
        path.write_bytes(source.data)
        with Document.open(path, author=author, workspace_dir=Path(folder, "work")) as editor:
            locator = Locator(paper.document, [one.text for one in editor.list_paragraphs_structured(limit=None)])
            strokes = _strokes(changes, locator)
            # From the end backwards, so that the spots that are still to come stay where they were found.
            strokes.sort(key=lambda stroke: stroke.order)
            for stroke in reversed(strokes):
                try:
                    stroke.apply(editor)
                except _EDITOR_ERRORS:
                    refused.append(stroke)
            editor.save()
        return path.read_bytes(), strokes, refused


def _strokes(changes: list[Change], locator: Locator) -> list[Stroke]:
    """A question about what the paper does not say has no place in it, and is left for the list."""
    strokes: list[Stroke] = []
    for end, clauses in groupby((one for one in changes if one.clause), key=lambda one: one.passage.end):
        if spot := locator.find(end - 1, end):
            strokes.append(Insertion(tuple(clauses), spot))
    for change in changes:
        if change.edits:
            strokes += _amendments(change, locator)
        elif not change.is_silent:
            strokes += _remark(change, locator)
    return strokes


def _amendments(change: Change, locator: Locator) -> list[Amendment]:
    """Empty unless every edit of the change can be placed. An insertion holds on to the character before it."""
    amendments: list[Amendment] = []
    for edit in change.edits:
        if not (spot := locator.find(min(edit.start, edit.end - 1), edit.end)):
            return []
        amendments.append(Amendment((change,), spot, edit))
    return amendments


def _remark(change: Change, locator: Locator) -> list[Remark]:
    """A comment cannot span paragraphs or cells, so it goes on the longest of them."""
    piece = max(re.finditer(r"[^\n| ](?:[^\n|]*[^\n| ])?", change.passage.quote), key=lambda found: len(found[0]))
    start, end = (change.passage.start + offset for offset in piece.span())
    spot = locator.find(start, end) or locator.find(start, min(end, start + _SHORT_ANCHOR))
    return [Remark((change,), spot)] if spot else []
