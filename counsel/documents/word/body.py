"""Walks the paragraphs and tables of a Word file. A paragraph's own words are kept as they are."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from lxml.etree import _Element as Element

from counsel.documents.extract import (
    INSERTION_END,
    INSERTION_START,
    PAGE_BREAK,
    Block,
    Extract,
    link_suffix,
    raised,
    table_row,
)
from counsel.documents.limits import Unreadable
from counsel.documents.model import SourceFile
from counsel.documents.pictures import Pictures, Place
from counsel.documents.structure.wrapping import is_cut
from counsel.documents.symbols import as_shown
from counsel.documents.vocabulary import asks_for_signature
from counsel.documents.word.drawings import crop_of, drawn_words, equation
from counsel.documents.word.numbering import Numbering
from counsel.documents.word.package import OFF, Package, R, W, value, whole
from counsel.documents.word.styles import Properties, Styles, fill_of, is_hidden, is_on

ReadPart = Callable[[SourceFile], Extract]

_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_INSERTED = (f"{W}ins", f"{W}moveTo")
_DELETED = (f"{W}del", f"{W}moveFrom")
_CHARACTERS = {"tab": " ", "ptab": " ", "cr": "\n", "noBreakHyphen": "-"}
_DRAWN = ("txbxContent", "blip", "imagedata", "textpath", "relIds", "chart", "OLEObject")


@dataclass(slots=True)
class _Paragraph:
    properties: Properties
    backdrop: str | None
    pieces: list[str] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)
    is_bold: bool = True
    last_aside: str = ""


class Body:
    """`passages` collects what is set aside, by the code of the notice that reports it."""

    def __init__(
        self, package: Package, styles: Styles, numbering: Numbering, pictures: Pictures, read_part: ReadPart
    ) -> None:
        self.extract = Extract("docx", [])
        self.passages: dict[str, list[str]] = {"tracked_changes": [], "hidden_text": [], "struck_text": []}
        self.notes: dict[tuple[str, str], int] = {}
        self.page_mark = ""
        self.links = package.links  # those of the part that is being walked
        self.place: Place = "beside"  # what comes before the first words is a letterhead
        self.loose: list[str] = []  # the marks of pictures in headers and footers
        self._package, self._styles, self._numbering = package, styles, numbering
        self._pictures, self._read_part = pictures, read_part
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
        above: dict[int, list[Block]] = {}
        for row in _children(table, ("tr",)):
            if row.find(f"{W}trPr/{W}del") is not None:
                self.passages["tracked_changes"].append(_words_of(row))
                blocks.append(Block(INSERTION_START + INSERTION_END))
                continue
            cells, column = [], whole(value(row.find(f"{W}trPr"), "gridBefore"), 0)
            merged = []
            for cell in _children(row, ("tc",)):
                own = cell.find(f"{W}tcPr")
                found = self.blocks(cell, fill_of(own) or fill_of(properties) or backdrop)
                if value(own, "vMerge") in ("", "continue") and not _has_words(found):
                    # A cell merged downwards speaks for each of its rows.
                    found += [replace(b, text=b.text.replace(PAGE_BREAK, "")) for b in above.get(column, [])]
                    merged.append(found)
                above[column] = found
                cells.append(found)
                column += whole(value(own, "gridSpan"), 1)
            is_new = any(_has_words(cell) and cell not in merged for cell in cells)
            breaks = PAGE_BREAK * sum(block.text.count(PAGE_BREAK) for cell in cells for block in cell)
            blocks += table_row(cells) if is_new or not merged else [Block(breaks)]
        return blocks

    def _chunk(self, chunk: Element) -> list[Block]:
        """A file that a document generator left for Word to merge in when this one is opened."""
        _, target = self.links.get(chunk.get(f"{R}id", ""), ("", ""))
        name = target.rpartition("/")[2] or "…"
        try:
            inner = self._read_part(SourceFile(name, self._package.data(target) or b"\0", target))
        except Unreadable:
            self.extract.unread.append(name)
            return []
        self.extract.margins += inner.margins
        return self.extract.absorb(inner)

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
        return (
            own
            + [*map(Block, paragraph.drawn)]
            + [block for box in paragraph.boxes for block in self.blocks(box, None)]
        )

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
                paragraph.pieces.append(equation(child))
            elif child.tag not in (f"{W}pPr", f"{W}sdtPr", f"{_COMPATIBILITY}Fallback"):
                start = len(paragraph.pieces)
                self._inline(child, paragraph)
                kind, address = self.links.get(child.get(f"{R}id", ""), ("", ""))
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
        text = "".join([self._content(child, paragraph, properties.get("rFonts", "")) for child in run])
        if self.place == "beside" and any(map(str.isalnum, text)):
            self.place = "text"
        is_struck = is_on(properties, "strike") or is_on(properties, "dstrike")
        aside = "hidden_text" if is_hidden(properties, paragraph.backdrop) else "struck_text" if is_struck else ""
        if not aside or not (text.strip() or paragraph.last_aside == aside):
            is_raised = properties.get("vertAlign") == "superscript" or (
                whole(properties.get("position"), 0) > 4 and "".join(paragraph.pieces[-1:])[-1:].isdigit()
            )
            paragraph.pieces.append(raised(text) if is_raised else text)
            paragraph.is_bold &= is_on(properties, "b") or not any(map(str.isalpha, text))
            paragraph.last_aside = "" if text else paragraph.last_aside
            return
        if paragraph.last_aside != aside:
            self.passages[aside].append("")
        self.passages[aside][-1] += text
        paragraph.pieces.append(PAGE_BREAK * text.count(PAGE_BREAK) + " " * (text != text.strip()))
        paragraph.last_aside = aside

    def _content(self, element: Element, paragraph: _Paragraph, font: str) -> str:
        name = element.tag.rpartition("}")[2]
        if name == "t":
            return as_shown((element.text or "").replace("\n", " "), font) if all(self._fields) else ""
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
            code = int(element.get(f"{W}char", "F0B7"), 16)
            return as_shown(chr(code | 0xF000 if code < 0x100 else code), element.get(f"{W}font", "Wingdings"))
        if name in ("drawing", "pict", "object", "AlternateContent"):
            return "".join([self._drawn(part, paragraph) for part in _children(element, _DRAWN)])
        return _CHARACTERS.get(name, "")

    def _drawn(self, part: Element, paragraph: _Paragraph) -> str:
        """Accounts for one part of a drawing. Gives the mark of a picture whose words belong in the text."""
        name = part.tag.rpartition("}")[2]
        keys = (part.get(R + key) for key in ("embed", "id", "dm", "link"))
        _, target = self.links.get(next(filter(None, keys), ""), ("", ""))
        if name == "txbxContent":
            paragraph.boxes.append(part)
        elif name == "textpath":
            paragraph.drawn.append(part.get("string", ""))
        elif name in ("relIds", "chart"):
            paragraph.drawn += drawn_words(self._package.xml(target))
        elif name == "OLEObject":
            if "/embeddings/" not in target or self._package.data(target) is None:  # or it is a document of its own
                self.extract.unread.append(target.rpartition("/")[2] or "…")
        elif (target or name == "blip") and not any(
            one.find("{*}OLEObject") is not None for one in part.iterancestors(f"{W}object", f"{W}pict")
        ):
            return self._picture(part, target)
        return ""

    def _picture(self, picture: Element, target: str) -> str:
        is_floating = next(picture.iterancestors("{*}anchor"), None) is not None
        own = next(picture.iterancestors(f"{W}p"), picture)
        is_signature = any(
            one is not None and asks_for_signature(_words_of(one)) for one in (own.getprevious(), own, own.getnext())
        )
        place = "beside" if (is_floating or is_signature) and self.place == "text" else self.place
        if (data := self._package.data(target)) is None:
            (self.extract.unread if place == "text" else self._pictures.absent).append(target.rpartition("/")[2] or "…")
            return ""
        mark = self._pictures.mark(data, place, crop_of(picture))
        self.loose += [mark] if mark and place == "margin" else []
        return "" if place == "margin" else mark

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
        if child.tag.rpartition("}")[2] in names:
            yield child
        elif child.tag not in (f"{_COMPATIBILITY}Fallback", *_DELETED):
            yield from _children(child, names)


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
