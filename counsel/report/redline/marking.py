"""Writes changes into the vendor's Word file as tracked changes, each with its comment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from counsel.documents import SourceFile
from counsel.dossier.layout import line_start
from counsel.dossier.model import Paper
from counsel.report.formats.layout import printable
from counsel.report.redline.changes import Change, NewClause, words
from counsel.report.redline.locating import Locator, Spot
from counsel.report.redline.restoring import authors, restores

_SHORT_ANCHOR = 30


@dataclass(frozen=True, slots=True)
class _Stroke:
    """One call to the editor. With `text` of `None`, it only leaves its comment."""

    change: Change
    spot: Spot
    text: str | None
    comment: str | None
    is_insertion: bool = False


class _Refused(Exception):
    """The editor could not make this change."""

    def __init__(self, change: Change) -> None:
        self.change = change


def mark_up(source: SourceFile, paper: Paper, changes: Sequence[Change]) -> tuple[bytes | None, list[Change]]:
    """The marked file, if any change could be made, and the changes that are not in it."""
    from docx_editor import DocxEditError

    left = list(changes)
    while left:
        try:
            author = _author(source, paper)
            marked, made = _edit(source, paper, left, author)
        except _Refused as refusal:
            # Starting again is the one sure way to leave no half of a change behind.
            left.remove(refusal.change)
        except (DocxEditError, ValueError, OSError):
            break
        else:
            if made and restores(source, marked, author):
                return marked, [change for change in changes if change not in made]
            break
    return None, list(changes)


def _author(source: SourceFile, paper: Paper) -> str:
    """A name that is new to the file, so that this round's changes can be told from those of any earlier one."""
    name, taken = words("author", paper.document.language), authors(source)
    return next(one for one in (name, *(f"{name} ({n})" for n in range(2, len(taken) + 2))) if one not in taken)


def _edit(source: SourceFile, paper: Paper, changes: list[Change], author: str) -> tuple[bytes, list[Change]]:
    from docx_editor import Document

    with TemporaryDirectory(prefix="counsel-") as folder:
        path = Path(folder, "paper.docx")
        path.write_bytes(source.data)
        with Document.open(path, author=author, workspace_dir=Path(folder, "work")) as editor:
            paragraphs = [one.text for one in editor.list_paragraphs_structured(limit=None)]
            locator = Locator(paper.document, paragraphs)
            strokes = [stroke for change in changes for stroke in _strokes(change, locator, paragraphs)]
            # Comments move no text. The rest goes from the end backwards, so that every spot stays true.
            comments = [stroke for stroke in strokes if stroke.text is None]
            edits = sorted((stroke for stroke in strokes if stroke.text is not None), key=_order)
            for stroke in (*comments, *reversed(edits)):
                _apply(editor, stroke)
            editor.save()
        return path.read_bytes(), [stroke.change for stroke in strokes]


def _order(stroke: _Stroke) -> tuple[int, int, bool, bool]:
    return stroke.spot.paragraph, stroke.spot.end, stroke.is_insertion, (stroke.text or "").startswith("\n")


def _strokes(change: Change, locator: Locator, paragraphs: list[str]) -> list[_Stroke]:
    """Empty unless every part of the change can be placed."""
    passage = change.passage
    if change.clause:
        if not (spot := locator.find(passage.end - 1, passage.end)):
            return []
        text = _new_clause(change, change.clause, paragraphs[spot.paragraph], spot)
        return [_Stroke(change, spot, text, change.comment, is_insertion=True)]
    if not change.edits:
        piece = max(re.finditer(r"[^\n| ][^\n|]*[^\n| ]|\S", passage.quote), key=lambda found: len(found[0]))
        start, end = passage.start + piece.start(), passage.start + piece.end()
        spot = locator.find(start, end) or locator.find(start, min(end, start + _SHORT_ANCHOR))
        return [_Stroke(change, spot, None, change.comment)] if spot else []
    strokes: list[_Stroke] = []
    for edit in change.edits:
        is_insertion = edit.start == edit.end
        if not (spot := locator.find(edit.start - is_insertion, edit.end)):
            return []
        strokes.append(_Stroke(change, spot, edit.text, None if strokes else change.comment, is_insertion))
    return strokes


def _new_clause(change: Change, clause: NewClause, paragraph: str, spot: Spot) -> str:
    """A paragraph of its own, unless Word would number it and so renumber the clauses that follow."""
    text, end = change.paper.document.text, change.passage.end
    label = text[line_start(change.paper.document, end - 1) : end].split()[0]
    is_automatic = paragraph.split()[0] != label
    if paragraph[spot.end :].strip() or (is_automatic and not clause.number):
        return f" {clause.text}"
    typed = re.match(r"\s*\d+(?:\.\d+)*([.)-]*\s+)", paragraph)
    if is_automatic or not (clause.number and typed):
        return f"\n{clause.text}"
    return f"\n{clause.number}{' '.join(typed[1].split())} {clause.text}"


def _apply(editor: Any, stroke: _Stroke) -> None:
    from docx_editor import DocxEditError

    spot, text = stroke.spot, printable(stroke.text)
    note = " ".join(printable(stroke.comment).split()) if stroke.comment else None
    try:
        paragraph = editor.get_paragraph(spot.paragraph + 1)
        matches = editor.find_all(paragraph.text[spot.start : spot.end], paragraph=paragraph.ref)
        (match,) = (match for match in matches if match.start == spot.start)
        if text is None:
            editor.add_comment(match, note)
        elif stroke.is_insertion:
            editor.insert_after(match, text, note=note)
        elif text:
            editor.replace(match, text, note=note)
        else:
            editor.delete(match, note=note)
    except (DocxEditError, ValueError) as error:
        raise _Refused(stroke.change) from error
