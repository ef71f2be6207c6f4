"""The three things that a redline does to a Word file: comment, amend, and insert clauses."""

import re
from dataclasses import dataclass
from typing import Any

from docx_editor import RevisionError

from counsel.dossier.navigation import line_start
from counsel.redline.changes import Change, Edit
from counsel.redline.locating import Spot
from counsel.report.formats.layout import printable

_TYPED_NUMBER = re.compile(r"\s*\d+(?:\.\d+)*([.)-]*)\s")


@dataclass(frozen=True)
class Remark:
    changes: tuple[Change, ...]
    spot: Spot

    @property
    def order(self) -> tuple[int, ...]:
        """Within a paragraph, the highest goes first: new clauses, then comments, then amendments from the end."""
        return self.spot.paragraph, 1

    def apply(self, editor: Any) -> None:
        editor.add_comment(_match(editor, self.spot), _comment(self.changes[0]))


@dataclass(frozen=True)
class Amendment:
    changes: tuple[Change, ...]
    spot: Spot
    edit: Edit

    @property
    def order(self) -> tuple[int, ...]:
        return self.spot.paragraph, 0, self.edit.end, self.edit.start

    def apply(self, editor: Any) -> None:
        change, match, text = self.changes[0], _match(editor, self.spot), printable(self.edit.text)
        note = _comment(change) if self.edit == change.edits[0] else None
        if self.edit.start == self.edit.end:
            editor.insert_after(match, text, note=note)
        elif text:
            editor.replace(match, text, note=note)
        else:
            editor.delete(match, note=note)


@dataclass(frozen=True)
class Insertion:
    """All the new clauses that follow one paragraph. The editor can split a paragraph only once."""

    changes: tuple[Change, ...]
    spot: Spot

    @property
    def order(self) -> tuple[int, ...]:
        return self.spot.paragraph, 2

    def apply(self, editor: Any) -> None:
        texts = [printable(change.clause.text) for change in self.changes if change.clause]
        apart = self._insert_apart(editor, texts)
        if not apart:
            editor.insert_after(_match(editor, self.spot), "".join(f" {text}" for text in texts))
        for number, (change, text) in enumerate(zip(self.changes, texts, strict=True), 1):
            paragraph = editor.get_paragraph(self.spot.paragraph + 1 + number * apart)
            editor.add_comment(editor.find_all(text, paragraph=paragraph.ref)[-1], _comment(change))

    def _insert_apart(self, editor: Any, texts: list[str]) -> bool:
        """Gives each clause its own paragraph, unless Word would number them and so renumber what follows."""
        first, paragraph = self.changes[0], editor.get_paragraph(self.spot.paragraph + 1).text
        document = first.paper.document
        opening = document.text[line_start(document, first.passage.end - 1) : first.passage.end].split()[0]
        is_automatic = paragraph.split()[0] != opening
        numbers = [change.clause.number for change in self.changes if change.clause and change.clause.number]
        if paragraph[self.spot.end :].strip() or (is_automatic and not numbers):
            return False
        if numbers and not is_automatic and (typed := _TYPED_NUMBER.match(paragraph)):
            texts = [f"{number}{typed[1]} {text}" for number, text in zip(numbers, texts, strict=True)]
        try:
            editor.insert_after(_match(editor, self.spot), "".join(f"\n{text}" for text in texts))
        except RevisionError:  # the paragraph ends a section, or is itself a tracked insertion
            return False
        return True


Stroke = Remark | Amendment | Insertion


def _match(editor: Any, spot: Spot) -> Any:
    paragraph = editor.get_paragraph(spot.paragraph + 1)
    matches = editor.find_all(paragraph.text[spot.start : spot.end], paragraph=paragraph.ref)
    (match,) = (match for match in matches if match.start == spot.start)
    return match


def _comment(change: Change) -> str:
    return " ".join(printable(change.comment).split())
