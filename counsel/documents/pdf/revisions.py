"""Compares a PDF as it was signed with the file as it is now.

pyHanko's own comparison counts a comment or a filled blank as a modification. Since "altered" stops a review,
this one asks what a reader would: do the pages still show and say the same?
"""

from contextlib import closing
from typing import Any

import pypdfium2
from pypdfium2 import raw

from counsel.documents.pdf.annotations import annotations_of, each_annotation
from counsel.documents.pdf.drawing import Drawing
from counsel.documents.pdf.geometry import Box, Word
from counsel.documents.pdf.lines import BLANK
from counsel.documents.pdf.sheet import Sheet
from counsel.documents.pdf.words import words_of

_REMARKS = (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_UNDERLINE)


def entries_since(signed: bytes, current: bytes) -> list[str] | None:
    """What was typed into blanks that the signer left open, or None if anything else has changed."""
    entries: list[str] = []
    with closing(pypdfium2.PdfDocument(signed)) as before, closing(pypdfium2.PdfDocument(current)) as after:
        if len(before) != len(after):
            return None
        before.init_forms()
        after.init_forms()
        for index in range(len(before)):
            with closing(before[index]) as old, closing(after[index]) as new:
                added = _page_entries(Sheet(old), before.formenv, Sheet(new), after.formenv)
            if added is None:
                return None
            entries += added
    return entries


def _page_entries(old: Sheet, old_form: Any, new: Sheet, new_form: Any) -> list[str] | None:
    fields = {box for _, kind, box in each_annotation(old) if kind == raw.FPDF_ANNOT_WIDGET}
    was, now = _entries(old, old_form), _entries(new, new_form)
    if old.text != new.text or not was <= now or _picture(old, old_form, fields) != _picture(new, new_form, fields):
        return None
    return [entry.text for entry in sorted(now - was, key=lambda entry: entry.top)]


def _entries(sheet: Sheet, form: Any) -> set[Word]:
    return {entry for entry in annotations_of(sheet, form).entries if entry.text != "☐"}


def _picture(sheet: Sheet, form: Any, fields: set[Box]) -> tuple[bytes, list[tuple[int, Box]]]:
    """The page without what may be added after signing: remarks, further signatures and entries in blanks."""
    marks = []
    for annotation, kind, box in each_annotation(sheet):
        covered = [word for word in words_of(sheet, Drawing(sheet)) if box.meets(word)]
        is_clear = not any(box.holds(word) and not BLANK.search(word.text) for word in covered)
        is_on_blank = any(BLANK.search(word.text) for word in covered)
        is_field = kind == raw.FPDF_ANNOT_WIDGET
        is_signature = is_field and raw.FPDFAnnot_GetFormFieldType(form, annotation) == raw.FPDF_FORMFIELD_SIGNATURE
        is_handwritten = kind == raw.FPDF_ANNOT_INK
        if (
            kind in _REMARKS
            or is_signature
            or (is_field and box in fields)
            or (is_clear and (is_on_blank or is_handwritten))
        ):
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
        else:
            marks.append((kind, box))  # some viewers draw annotations that PDFium does not
    bitmap, _ = sheet.render(1, grayscale=True, may_draw_forms=True)
    return bytes(bitmap.buffer), marks
