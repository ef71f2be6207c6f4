"""The empty Word document that a layout is drawn into: page, styles, header, footer and properties."""

from typing import Any, NamedTuple

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from counsel.report.formats.layout import ACCENT, INK, MUTED, RULE, Layout

TEXT_WIDTH = Mm(166)


class _Look(NamedTuple):
    size: float
    colour: str = INK
    before: float = 0
    after: float = 5
    bold: bool = False
    keep_with_next: bool = False


_LOOKS = {
    "Normal": _Look(10.5),
    "Body Text": _Look(10.5),
    "Title": _Look(21, bold=True),
    "Subtitle": _Look(10, ACCENT, after=2),
    "Heading 1": _Look(15, ACCENT, 20, 8, bold=True, keep_with_next=True),
    "Heading 2": _Look(12.5, ACCENT, 10, 4, bold=True, keep_with_next=True),
    "Heading 3": _Look(11, INK, 10, 4, bold=True, keep_with_next=True),
    "Note": _Look(9, MUTED),
    "Banner Title": _Look(14, before=4, after=0, keep_with_next=True),
    "Banner": _Look(10.5, after=8),
    "Quote": _Look(10, after=0, keep_with_next=True),
    "Quote Source": _Look(8.5, MUTED),
    "Table Header": _Look(8.5, MUTED, 2, 2, bold=True, keep_with_next=True),
    "Table Text": _Look(9.5, INK, 1.5, 1.5),
    "Label": _Look(9.5, MUTED, 1.5, 1.5),
    "Gap": _Look(4, after=0),
    "Page Margin": _Look(8, MUTED, after=0),
}


def blank_document(layout: Layout) -> Any:
    document: Any = docx.Document()
    for name, look in _LOOKS.items():
        _define(document.styles, name, look)
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), {"en": "en-GB", "es": "es-ES"}[layout.language])
    _set_page(document.sections[0], layout, document.styles["Page Margin"])
    properties = document.core_properties
    properties.title = f"{layout.kicker}: {layout.title}"[:255]
    properties.author = properties.last_modified_by = properties.comments = ""
    properties.created = properties.modified = layout.dated
    return document


def shading(colour: str) -> Any:
    return OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:color"): "auto", qn("w:fill"): colour})


def edge(group: str, side: str, colour: str = RULE, eighths: int = 4, space: int = 0) -> Any:
    """One border of a paragraph or a cell. Its thickness is in eighths of a point."""
    values = {"val": "single", "sz": str(eighths), "space": str(space), "color": colour}
    borders = OxmlElement(f"w:{group}")
    borders.append(OxmlElement(f"w:{side}", {qn(f"w:{name}"): value for name, value in values.items()}))
    return borders


def _define(styles: Any, name: str, look: _Look) -> None:
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
        inherited.getparent().remove(inherited)
    font, paragraph = style.font, style.paragraph_format
    font.name, font.size, font.bold = "Times New Roman", Pt(look.size), look.bold
    font.color.rgb = RGBColor.from_string(look.colour)
    font.all_caps = name == "Subtitle"
    paragraph.space_before, paragraph.space_after, paragraph.line_spacing = Pt(look.before), Pt(look.after), 1
    paragraph.keep_with_next = look.keep_with_next
    if name.startswith(("Quote", "Banner")):
        paragraph.left_indent = Pt(10)
    if name.startswith("Quote"):
        style.element.pPr.spacing.addprevious(edge("pBdr", "left", ACCENT, 12, 8))
    if name == "Heading 1":
        style.element.pPr.spacing.addprevious(edge("pBdr", "bottom", ACCENT, 4, 2))


def _set_page(section: Any, layout: Layout, style: Any) -> None:
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(22)
    header, footer = section.header.paragraphs[0], section.footer.paragraphs[0]
    header.style = footer.style = style
    header.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    header.add_run(layout.marking)
    footer.paragraph_format.tab_stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT)
    footer.add_run(f"{layout.footer}\t")
    page = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    page.append(footer.add_run("1").element)
    footer._p.append(page)
