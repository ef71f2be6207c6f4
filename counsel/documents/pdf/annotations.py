"""What was added on top of a page: form entries, typed text, strikes, stamps and comments."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pypdfium2 import raw

from counsel.documents.pdf.geometry import Box, Stroke, Word
from counsel.documents.pdf.sheet import Sheet

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_OPAQUE = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_REDACT)
_LINE_HEIGHT = 11


@dataclass(slots=True)
class Annotations:
    entries: list[Word] = field(default_factory=list)
    strikes: list[Box] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    covers: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    stamps: list[str] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)


def annotations_of(sheet: Sheet, form: Any) -> Annotations:
    found = Annotations()
    for annotation, kind, box in each_annotation(sheet):
        is_seen = not raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN
        if is_seen:
            _drawn(annotation, kind, box, sheet, found)
        _written(annotation, kind, box, sheet, form, found, is_seen=is_seen)
    return found


def each_annotation(sheet: Sheet) -> Iterator[tuple[Any, int, Box]]:
    """Each one's handle, kind and place. Links and the windows of comments have nothing to read."""
    for index in range(raw.FPDFPage_GetAnnotCount(sheet.page)):
        annotation = raw.FPDFPage_GetAnnot(sheet.page, index)
        kind, rectangle = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
        if kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP) and raw.FPDFAnnot_GetRect(annotation, rectangle):
            yield annotation, kind, sheet.place(rectangle.left, rectangle.bottom, rectangle.right, rectangle.top)
        raw.FPDFPage_CloseAnnot(annotation)


def _drawn(annotation: Any, kind: int, box: Box, sheet: Sheet, found: Annotations) -> None:
    if kind == raw.FPDF_ANNOT_STRIKEOUT:
        boxes = _marked_boxes(annotation, sheet) or [box]
        found.strikes += [Box(left, (top + low) / 2, right, (top + low) / 2) for left, top, right, low in boxes]
    elif kind == raw.FPDF_ANNOT_LINE:
        ends = raw.FS_POINTF(), raw.FS_POINTF()
        if raw.FPDFAnnot_GetLine(annotation, *ends):
            found.strokes.append([sheet.point(end.x, end.y) for end in ends])
    elif kind == raw.FPDF_ANNOT_INK:
        paths = range(raw.FPDFAnnot_GetInkListCount(annotation))
        found.strokes += filter(None, (_points(sheet, raw.FPDFAnnot_GetInkListPath, annotation, n) for n in paths))
    elif kind in (raw.FPDF_ANNOT_POLYLINE, raw.FPDF_ANNOT_POLYGON):
        found.strokes += filter(None, [_points(sheet, raw.FPDFAnnot_GetVertices, annotation)])
    elif kind == raw.FPDF_ANNOT_STAMP:
        found.pictures.append(box)
    elif kind in _OPAQUE:
        found.covers.append(box)


def _points(sheet: Sheet, function: Callable[..., int], *arguments: Any) -> Stroke:
    points = (raw.FS_POINTF * function(*arguments, None, 0))()
    function(*arguments, points, len(points))
    return [sheet.point(point.x, point.y) for point in points]


def _written(
    annotation: Any, kind: int, box: Box, sheet: Sheet, form: Any, found: Annotations, *, is_seen: bool
) -> None:
    is_field = kind == raw.FPDF_ANNOT_WIDGET
    text = _entry(annotation, form) if is_field else _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if kind == raw.FPDF_ANNOT_FILEATTACHMENT:
        found.attachments.append(_string(raw.FPDFAttachment_GetName, raw.FPDFAnnot_GetFileAttachment(annotation)))
    elif kind == raw.FPDF_ANNOT_STAMP:
        found.stamps.append(text or _string(raw.FPDFAnnot_GetStringValue, annotation, b"Name"))
    elif not is_field and kind != raw.FPDF_ANNOT_FREETEXT:
        found.comments.append(text)
    elif not (is_seen and box.height > 2 and box.width > 2 and box.meets(Box(0, 0, sheet.width, sheet.height))):
        found.hidden.append(text if len(text) > 1 else "")
    elif text:
        middle = box.top + min(box.height / 2, _LINE_HEIGHT)
        found.entries.append(Word(box.left, middle - _LINE_HEIGHT / 2, box.right, middle + _LINE_HEIGHT / 2, text))


def _entry(annotation: Any, form: Any) -> str:
    kind = raw.FPDFAnnot_GetFormFieldType(form, annotation) if form else -1
    if kind in _TICKED:
        return "☒" if raw.FPDFAnnot_IsChecked(form, annotation) else "☐"
    if kind in _TYPED:
        # A list shows the label of its choice, and stores a code for it.
        options = range(raw.FPDFAnnot_GetOptionCount(form, annotation))
        chosen = (n for n in options if raw.FPDFAnnot_IsOptionSelected(form, annotation, n))
        labels = ", ".join(_string(raw.FPDFAnnot_GetOptionLabel, form, annotation, n) for n in chosen)
        return labels or _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
    # Merging files often loses the form's index, and leaves its fields on the page.
    return _string(raw.FPDFAnnot_GetStringValue, annotation, b"V") if kind < 0 else ""


def _marked_boxes(annotation: Any, sheet: Sheet) -> list[Box]:
    boxes = []
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        quad = raw.FS_QUADPOINTSF()
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
        boxes.append(sheet.place(min(xs), min(ys), max(xs), max(ys)))
    return boxes


def _string(function: Callable[..., int], *arguments: Any) -> str:
    size = function(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    function(*arguments, buffer, size)
    return " ".join(bytes(buffer).decode("utf-16-le", "replace").translate({0: "", 2: "", 3: ""}).split())
