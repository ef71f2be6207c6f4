"""Walks the paragraphs and tables of a Word file. A paragraph's own words are kept as they are."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml.etree import _Element as Element

from counsel.documents.extract import INSERTION_END, INSERTION_START, PAGE_BREAK, Block, link_suffix, table_row
from counsel.documents.structure.wrapping import is_cut
from counsel.documents.word.numbering import Numbering
from counsel.documents.word.package import OFF, Package, R, W, value, whole
from counsel.documents.word.styles import Properties, Styles, fill_of, is_hidden, is_on

PICTURE = "\x04"  # marks the place of each of `Body.pictures`
_SCAN_AREA = 35 * 914_400**2  # 35 square inches, in Word's units
_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_INSERTED = (f"{W}ins", f"{W}moveTo")
_DELETED = (f"{W}del", f"{W}moveFrom")
_CHARACTERS = {"tab": " ", "ptab": " ", "cr": "\n", "noBreakHyphen": "-"}
_TICKS = {"F0FE": "☒", "F0FD": "☒", "F078": "☒", "F0A8": "☐", "F06F": "☐", "F071": "☐"}


@dataclass(slots=True)
class _Paragraph:
    properties: Properties
    backdrop: str | None
    pieces: list[str] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)
    is_bold: bool = True
    last_aside: str = ""


class Body:
    """`passages` collects what is set aside, by the code of the notice that reports it."""

    def __init__(self, package: Package, styles: Styles, numbering: Numbering, page_mark: str) -> None:
        self.passages: dict[str, list[str]] = {"tracked_changes": [], "hidden_text": [], "struck_text": []}
        self.notes: dict[tuple[str, str], int] = {}
        self.pictures: list[str] = []
        self.page_mark = page_mark
        self._package, self._styles, self._numbering = package, styles, numbering
        self._fields: list[bool] = []  # for each open field, whether its result has begun

    def blocks(self, parent: Element, backdrop: str | None) -> list[Block]:
        blocks: list[Block] = []
        is_joined = False
        for child in _children(parent, ("p", "tbl", "altChunk")):
            if child.tag == f"{W}p":
                found = self._paragraph(child, backdrop, is_numbered=not is_joined)
                if is_joined and blocks and found:
                    blocks[-1].text += found.pop(0).text
                # Deleting the mark that ends a paragraph joins it to the next.
                is_joined = _mark_is(child, _DELETED) and (is_joined or _has_words(found))
                blocks += found
            else:
                blocks += self._table(child, backdrop) if child.tag == f"{W}tbl" else self._chunk(child)
                is_joined = False
        return blocks

    def _table(self, table: Element, backdrop: str | None) -> list[Block]:
        properties = table.find(f"{W}tblPr")
        if "banded" in self._styles.named(value(properties, "tblStyle") or ""):
            backdrop = None
        blocks = []
        for row in _children(table, ("tr",)):
            if row.find(f"{W}trPr/{W}del") is not None:
                self.passages["tracked_changes"].append(_words_of(row))
                blocks.append(Block(INSERTION_START + INSERTION_END))
                continue
            cells = [
                self.blocks(cell, fill_of(cell.find(f"{W}tcPr")) or fill_of(properties) or backdrop)
                for cell in _children(row, ("tc",))
            ]
            blocks += table_row(cells)
        return blocks

    def _chunk(self, chunk: Element) -> list[Block]:
        """A web page or text that a document generator left for Word to merge in when the file is opened."""
        from counsel.documents.formats.encoding import decode
        from counsel.documents.formats.html import read_html

        _, target = self._package.links.get(chunk.get(f"{R}id", ""), ("", ""))
        data = self._package.data(target) if target.endswith(("htm", "html", "txt")) else None
        if data is None:
            self.passages.setdefault("attachments", []).append(target.rpartition("/")[2] or "…")
            return []
        extract = read_html(decode(data), target)
        self.passages["hidden_text"] += extract.hidden
        return extract.blocks

    def _paragraph(self, element: Element, backdrop: str | None, *, is_numbered: bool) -> list[Block]:
        paragraph = _Paragraph(self._styles.of_paragraph(element), backdrop)
        if is_on(paragraph.properties, "pageBreakBefore"):
            paragraph.pieces.append(PAGE_BREAK if self.page_mark == "br" else "")
        self._inline(element, paragraph)
        text = "".join(paragraph.pieces)
        is_gone = "sectPr" in paragraph.properties or _mark_is(element, (*_DELETED, f"{W}vanish"))
        if is_numbered and (_has_words([Block(text)]) or not is_gone):
            label = self._numbering.next_label(paragraph.properties)
            words = text.lstrip(PAGE_BREAK)
            text = f"{text[: len(text) - len(words)]}{label} {words}" if label and words.strip() else text
        level = whole(paragraph.properties.get("outlineLvl"), 9) + 1
        lines = [line for line in _lines(text) if line.strip(" ")]
        own = [Block(line, level if level < 10 else 0, is_bold=paragraph.is_bold) for line in lines]
        return own + [block for box in paragraph.boxes for block in self.blocks(box, None)]

    def _inline(self, parent: Element, paragraph: _Paragraph) -> None:
        for child in parent:
            if child.tag == f"{W}r":
                self._run(child, paragraph)
            elif child.tag in (*_INSERTED, *_DELETED):
                self._tracked(child, paragraph)
            elif child.tag == f"{W}sdt" and child.find(f"{W}sdtPr/{W}showingPlcHdr") is not None:
                prompt = _words_of(child).strip()
                paragraph.pieces.append(f"[{prompt.strip('[]')}]" if prompt else "")
            elif child.tag.endswith("}oMath"):
                paragraph.pieces.append(" ".join(str(text) for text in child.itertext()))
            elif child.tag not in (f"{W}pPr", f"{W}sdtPr", f"{_COMPATIBILITY}Fallback"):
                start = len(paragraph.pieces)
                self._inline(child, paragraph)
                kind, address = self._package.links.get(child.get(f"{R}id", ""), ("", ""))
                if kind == "hyperlink":
                    paragraph.pieces.append(link_suffix("".join(paragraph.pieces[start:]), address))

    def _tracked(self, change: Element, paragraph: _Paragraph) -> None:
        self.passages["tracked_changes"].append(_words_of(change).strip() or "…")
        is_nested = paragraph.pieces.count(INSERTION_START) > paragraph.pieces.count(INSERTION_END)
        paragraph.pieces.append("" if is_nested else INSERTION_START)
        if change.tag in _INSERTED:
            self._inline(change, paragraph)
        paragraph.pieces.append("" if is_nested else INSERTION_END)

    def _run(self, run: Element, paragraph: _Paragraph) -> None:
        properties = self._styles.of_run(run, paragraph.properties)
        text = "".join([self._content(child, paragraph) for child in run])
        is_struck = is_on(properties, "strike") or is_on(properties, "dstrike")
        aside = "hidden_text" if is_hidden(properties, paragraph.backdrop) else "struck_text" if is_struck else ""
        if not aside or not (text.strip() or paragraph.last_aside == aside):
            is_mark = properties.get("vertAlign") == "superscript" and text.isdecimal()
            paragraph.pieces.append(f"[{text}]" if is_mark else text)
            paragraph.is_bold &= is_on(properties, "b") or not any(map(str.isalpha, text))
            paragraph.last_aside = "" if text else paragraph.last_aside
            return
        if paragraph.last_aside != aside:
            self.passages[aside].append("")
        self.passages[aside][-1] += text
        paragraph.pieces.append(PAGE_BREAK * text.count(PAGE_BREAK) + " " * (text != text.strip()))
        paragraph.last_aside = aside

    def _content(self, element: Element, paragraph: _Paragraph) -> str:
        name = element.tag.rpartition("}")[2]
        if name == "t":
            return (element.text or "").replace("\n", " ") if all(self._fields) else ""
        if name == "br":
            is_page = element.get(f"{W}type") == "page" and self.page_mark == "br"
            return f"\n{PAGE_BREAK}" if is_page else "\n"
        if name == self.page_mark:
            return PAGE_BREAK
        if name == "fldChar":
            return self._field(element)
        if name in ("footnoteReference", "endnoteReference"):
            key = (name.removesuffix("Reference"), element.get(f"{W}id", ""))
            return f"[{self.notes.setdefault(key, len(self.notes) + 1)}]"
        if name == "sym":
            return _TICKS.get(element.get(f"{W}char", "").upper(), "•")
        if name == "drawing" and (target := _scan_in(element)) is not None:
            self.pictures.append(self._package.links.get(target, ("", ""))[1])
            return PICTURE
        if name != "rPr":
            paragraph.boxes += _children(element, ("txbxContent",))
        return _CHARACTERS.get(name, "")

    def _field(self, mark: Element) -> str:
        """Follows where a field's instructions end, and gives the state of an old-style tick box or list."""
        kind = mark.get(f"{W}fldCharType")
        if kind == "begin":
            self._fields.append(False)
        elif self._fields:
            self._fields[-1:] = [True] if kind == "separate" else []
        if (box := mark.find(f"{W}ffData/{W}checkBox")) is not None:
            state = value(box, "checked")
            return "☒" if (value(box, "default") if state is None else state) in ("", "1", "true") else "☐"
        if (choices := mark.find(f"{W}ffData/{W}ddList")) is not None:
            entries = [entry.get(f"{W}val", "") for entry in choices.iter(f"{W}listEntry")]
            return "".join(entries[whole(value(choices, "result"), 0) :][:1])
        return ""


def _children(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """The nearest descendants with these names, through content controls and other wrappers."""
    for child in parent:
        if child.tag.removeprefix(W) in names:
            yield child
        elif child.tag not in (f"{_COMPATIBILITY}Fallback", *_DELETED):
            yield from _children(child, names)


def _scan_in(drawing: Element) -> str | None:
    """The id of a picture that is large enough to be a scanned page, unless it is a backdrop."""
    size, picture = drawing.find(".//{*}extent"), drawing.find(".//{*}blip")
    if size is None or picture is None or drawing.find("*[@behindDoc='1']") is not None:
        return None
    is_large = whole(size.get("cx"), 0) * whole(size.get("cy"), 0) > _SCAN_AREA
    return picture.get(f"{R}embed", "") if is_large and drawing.find(f".//{W}txbxContent") is None else None


def _lines(text: str) -> list[str]:
    """A manual line break ends a block, unless it falls in the middle of a sentence."""
    lines: list[str] = []
    for line in text.split("\n"):
        if lines and line.strip() and lines[-1].strip() and is_cut(lines[-1].strip(), line.strip()):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _mark_is(paragraph: Element, tags: tuple[str, ...]) -> bool:
    mark = paragraph.find(f"{W}pPr/{W}rPr")
    return mark is not None and any(child.tag in tags and child.get(f"{W}val") not in OFF for child in mark)


def _has_words(blocks: list[Block]) -> bool:
    return any(block.text.strip(f" \n{PAGE_BREAK}{INSERTION_START}{INSERTION_END}") for block in blocks)


def _words_of(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter(f"{W}t", f"{W}delText"))
