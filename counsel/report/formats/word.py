"""Draws a layout as a Word document, with real styles, so that it can be navigated and restyled."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from docx.oxml import OxmlElement
from docx.shared import Pt, RGBColor

from counsel.report.formats.layout import (
    TINT,
    TONES,
    Banner,
    Block,
    Cell,
    Heading,
    Layout,
    Paragraph,
    Particulars,
    Quote,
    Table,
)
from counsel.report.formats.word_styles import TEXT_WIDTH, blank_document, edge, shading


def write(layout: Layout) -> bytes:
    document = blank_document(layout)
    _paragraph(document, "Subtitle", layout.kicker)
    _paragraph(document, "Title", layout.title)
    for block in layout.blocks:
        _draw(document, block)
    document.save(file := BytesIO())
    return file.getvalue()


def _draw(document: Any, block: Block) -> None:
    match block:
        case Heading():
            _heading(document, block)
        case Paragraph(text, label, small):
            paragraph = _paragraph(document, "Note" if small else "BodyText")
            if label:
                paragraph.add_run(f"{label} ").bold = True
            paragraph.add_run(text)
        case Banner(title, text, tone):
            for style, cell in (("BannerTitle", Cell(title, tone)), ("Banner", Cell(text))):
                paragraph = _paragraph(document, style)
                paragraph._p.pPr.extend([edge("pBdr", "left", TONES[tone][0], 24, 6), shading(TONES[tone][1])])
                _run(paragraph, cell)
        case Quote(text, source):
            _paragraph(document, "Quote", text)
            _paragraph(document, "QuoteSource", source)
        case Particulars(rows, share):
            table = _table(document, (share, 100 - share))
            for label, value in rows:
                _row(table, [Cell(label), value], ["Label", "TableText"])
            _paragraph(document, "Gap")
        case Table(header, widths, rows):
            table = _table(document, widths)
            top = _row(table, [Cell(title) for title in header], ["TableHeader"] * len(header), ruled=True)
            top._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
            for cell in top.cells:
                cell._tc.tcPr.append(shading(TINT))
            for row in rows:
                _row(table, row, ["TableText"] * len(row), ruled=True)
            _paragraph(document, "Gap")


def _heading(document: Any, heading: Heading) -> None:
    paragraph = _paragraph(document, f"Heading{heading.level}", heading.text)
    paragraph.paragraph_format.page_break_before = heading.new_page or None
    for tag in heading.tags:
        paragraph.add_run("   ")
        run = _run(paragraph, Cell(f" {tag.text} ".replace(" ", "\xa0"), tag.tone))
        run.font.size = Pt(8.5)
        run.element.rPr.append(shading(TONES[tag.tone or "neutral"][1]))


def _paragraph(document: Any, style: str, text: str = "") -> Any:
    paragraph = document.add_paragraph(text)
    paragraph._p.style = style  # by id: python-docx looks a name up in every style, for every paragraph
    return paragraph


def _table(document: Any, widths: Sequence[int]) -> Any:
    table = document.add_table(0, len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = TEXT_WIDTH * width // sum(widths)
    return table


def _row(table: Any, cells: Sequence[Cell], styles: Sequence[str], *, ruled: bool = False) -> Any:
    row = table.add_row()
    if all(len(cell.text) < 600 for cell in cells):
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    for box, cell, style in zip(row.cells, cells, styles, strict=True):
        paragraph = box.paragraphs[0]
        paragraph._p.style = style
        _run(paragraph, cell)
        if ruled:
            box._tc.tcPr.append(edge("tcBorders", "bottom"))
    return row


def _run(paragraph: Any, cell: Cell) -> Any:
    run = paragraph.add_run(cell.text)
    if cell.code:
        run.font.name, run.font.size = "Courier New", Pt(7.5)
    if cell.tone:
        run.bold, run.font.color.rgb = True, RGBColor.from_string(TONES[cell.tone][0])
    return run
