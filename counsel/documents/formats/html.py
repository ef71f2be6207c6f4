"""Reads a web page as a browser shows it."""

import base64
import binascii
import re
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote_to_bytes

from lxml import etree
from lxml.etree import _Element as Element

from counsel.documents.extract import Block, Extract, link_suffix, raised, table_row
from counsel.documents.formats.counting import written
from counsel.documents.formats.folds import folded_panels
from counsel.documents.formats.plain import rejoin, unwrap
from counsel.documents.formats.styling import Stylesheet
from counsel.documents.limits import unreadable
from counsel.documents.pictures import Pictures
from counsel.documents.structure.labels import label_of
from counsel.documents.symbols import as_shown

BLOCK_TAGS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer
    form h1 h2 h3 h4 h5 h6 header hr html legend li main ol p pre section summary table tbody td tfoot th thead tr
    ul""".split()  # noqa: SIM905
)
_SKIPPED = frozenset({"head", "script", "style", "template", "nav", "noscript"})
_OBJECTS = frozenset({"img", "svg", "iframe", "embed", "object", "select", "input", "mfrac"})
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_HIDDEN_WORDS = 6  # fewer are the labels of menus and buttons, which every site hides


def read_html(
    markup: str, name: str, pictures: Pictures, width: int | None = None, parts: dict[str, bytes] | None = None
) -> Extract:
    """`width` is the column at which the lines between `<br>` tags were wrapped, if they were.

    `parts` has the pictures that were saved with the page, by address. Those that it shows are taken out.
    """
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(_CONTROLS.sub(" ", markup).encode() or b" ", parser)
    if root is None:
        return Extract("html", [])
    page = _Page(root, width, pictures, {} if parts is None else parts)
    try:
        blocks = page.blocks_in(root)
    except RecursionError:
        raise unreadable("too_deep", name) from None
    extract = Extract("html", rejoin(blocks))
    extract.note("hidden_text", [text for text in page.hidden if len(text.split()) >= _HIDDEN_WORDS])
    extract.note("struck_text", page.struck)
    return extract


class _Page:
    def __init__(self, root: Element, width: int | None, pictures: Pictures, parts: dict[str, bytes]) -> None:
        self.hidden: list[str] = []
        self.struck: list[str] = []
        self._styles, self._width = Stylesheet(root), width
        self._pictures, self._parts, self._addresses = pictures, parts, list(parts)
        self._folded = folded_panels(root, self._styles)
        self._spanning: dict[Element | None, dict[int, tuple[int, list[Block]]]] = {}
        self._blocks: list[Block] = []
        self._pieces: list[str] = []
        self._bullet = self._outer_number = ""
        self._level = self._bold = self._verbatim = 0
        self._all_bold = True

    def blocks_in(self, element: Element) -> list[Block]:
        self._flush()
        outer, self._blocks = self._blocks, []
        self._children(element)
        self._flush()
        inner, self._blocks = self._blocks, outer
        return inner

    def _children(self, element: Element) -> None:
        self._write(element.text)
        for child in element:
            self._visit(child)
            self._write(child.tail)

    def _visit(self, element: Element) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in _SKIPPED:
            return
        if self._is_hidden(element):
            self.hidden.append(_text_of(element))
        elif self._styles.strikes(element):
            self.struck.append(_text_of(element))
        elif tag == "br":
            self._pieces.append("\n")
        elif tag == "tr":
            self._row(element)
        elif tag in _OBJECTS:
            self._pieces.append(self._object(element))
        elif tag in ("ol", "ul"):
            self._list(element)
        elif tag in BLOCK_TAGS:
            self._block(element)
        else:
            self._inline(element)

    def _row(self, row: Element) -> None:
        """A cell that spans several rows is read in each of them."""
        self._flush()
        above = self._spanning.get(row.getparent(), {})
        cells = {column: (rows - 1, blocks) for column, (rows, blocks) in above.items() if rows > 1}
        column = 0
        for cell in (cell for cell in row if not self._is_set_aside(cell)):
            while column in cells:
                column += 1
            cells[column] = _whole(cell.get("rowspan"), 1), self.blocks_in(cell)
            column += _whole(cell.get("colspan"), 1) or 1
        self._spanning[row.getparent()] = cells
        self._blocks += table_row([[replace(block) for block in cells[column][1]] for column in sorted(cells)])

    def _object(self, element: Element) -> str:
        """What a picture, a frame, a formula or a form's field shows."""
        if element.tag == "input":
            if (kind := element.get("type", "text")) in ("checkbox", "radio"):
                return "☐ " if element.get("checked") is None else "☒ "
            return element.get("value", "") if kind in ("text", "number", "date") else ""
        if element.tag == "select":
            return " ".join(map(_text_of, element.iterfind(".//option[@selected]")))
        if element.tag == "svg":
            return " ".join(map(_text_of, element.iter("text")))
        if element.tag == "mfrac":
            return " " + "/".join(map(_text_of, element))
        if (framed := etree.HTML(element.get("srcdoc") or " ")) is not None:
            self._visit(framed)
        address = element.get("src") or element.get("data") or ""
        data = self._saved(address)
        if data is None:
            self._pictures.absent += [address] if address and address not in self._addresses else []
            return ""
        is_in_sentence = element.tag == "img" and any(map(str.strip, (*self._pieces, element.tail or "")))
        is_in_text = is_in_sentence or next(element.iterancestors("td"), None) is not None
        return self._pictures.mark(data, "text" if is_in_text and address.startswith("data:") else "beside")

    def _saved(self, address: str) -> bytes | None:
        if address.startswith("data:"):
            kind, _, content = address.partition(",")
            with suppress(binascii.Error):
                return (
                    base64.b64decode(unquote_to_bytes(content) + b"==")
                    if "base64" in kind
                    else unquote_to_bytes(content)
                )
        path = address.lstrip("./")
        return self._parts.pop(next((known for known in self._parts if path and known.endswith(path)), ""), None)

    def _is_hidden(self, element: Element) -> bool:
        return element not in self._folded and self._styles.hides(element)

    def _is_set_aside(self, element: Element) -> bool:
        aside = element.tag in _SKIPPED or self._is_hidden(element) or self._styles.strikes(element)
        if aside:
            self._visit(element)
        return aside

    def _block(self, element: Element) -> None:
        self._flush()
        outer = self._level
        self._level = int(element.tag[1]) if re.fullmatch(r"h[1-6]", element.tag) else outer
        self._verbatim += element.tag == "pre"
        self._children(element)
        self._flush()
        self._verbatim -= element.tag == "pre"
        self._level = outer

    def _inline(self, element: Element) -> None:
        is_bold, address = element.tag in ("b", "strong"), element.get("href", "")
        is_note = address.startswith("#") and "".join(self._pieces[-2:])[-1:].isalnum()
        if (is_note or self._styles.raises(element)) and (mark := raised(words := _text_of(element))) != words:
            self._pieces.append(mark)
            return
        start = len(self._pieces)
        self._bold += is_bold
        self._children(element)
        self._bold -= is_bold
        if font := self._styles.of(element).get("font-family"):
            self._pieces[start:] = [as_shown(piece, font.partition(",")[0]) for piece in self._pieces[start:]]
        if element.tag == "a" and not self._level:
            self._pieces.append(link_suffix(_text_of(element), address))

    def _list(self, element: Element) -> None:
        self._flush()
        outer = self._outer_number
        style = self._styles.list_style(element) if element.tag == "ol" else "•"
        count = _whole(element.get("start"), 1) - 1
        for item in element:
            if item.tag == "li":
                count = _whole(item.get("value"), count + 1)
                self._outer_number = f"{outer}{count}." if style == "1" else ""
                self._bullet = _bullet(style, count, outer)
            self._visit(item)
            self._bullet = ""
            self._write(item.tail)
        self._outer_number = outer

    def _write(self, text: str | None) -> None:
        if text:
            self._pieces.append(text if self._verbatim else text.replace("\n", " "))
            self._all_bold &= self._bold > 0 or not any(character.isalpha() for character in text)

    def _flush(self) -> None:
        lines = "".join(self._pieces).replace("\f", " ").replace("\x02", "").replace("\x03", "").split("\n")
        for paragraph in unwrap([" ".join(line.split()) for line in lines], self._width):
            # An item that spells out its own number is shown without the list's.
            is_labelled = (label := label_of(paragraph)) is not None and label.style != "bare"
            text = paragraph if is_labelled else self._bullet + paragraph
            self._blocks.append(Block(text, self._level, is_bold=self._all_bold))
            self._bullet = ""
        self._pieces, self._all_bold = [], True


def _bullet(style: str, count: int, outer: str) -> str:
    if style == "1":
        return f"{outer}{count} " if outer else f"{count}. "
    return f"{written(count, style)}. " if style.isalpha() else style and "• "


def _whole(text: str | None, otherwise: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 6 else otherwise


def _text_of(element: Element) -> str:
    return " ".join(str(text) for text in element.itertext())
