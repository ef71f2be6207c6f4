"""Reads a web page as a browser shows it."""

import re

from lxml import etree
from lxml.etree import _Element as Element

from counsel.documents.extract import Block, Extract, link_suffix, table_row
from counsel.documents.formats.counting import written
from counsel.documents.formats.plain import rejoin, unwrap
from counsel.documents.formats.styling import Stylesheet
from counsel.documents.limits import unreadable
from counsel.documents.structure.labels import label_of

BLOCK_TAGS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer
    form h1 h2 h3 h4 h5 h6 header hr html legend li main ol p pre section summary table tbody td tfoot th thead tr
    ul""".split()  # noqa: SIM905
)
_SKIPPED = frozenset({"head", "script", "style", "template", "svg", "nav", "select", "iframe", "noscript"})
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_HIDDEN_WORDS = 6  # fewer are the labels of menus and buttons, which every site hides


def read_html(markup: str, name: str, format: str = "html", width: int | None = None) -> Extract:
    """`width` is the column at which the lines between `<br>` tags were wrapped, if they were."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(_CONTROLS.sub(" ", markup).encode() or b" ", parser)
    if root is None:
        return Extract(format, [])
    page = _Page(Stylesheet(root), width)
    try:
        blocks = page.blocks_in(root)
    except RecursionError:
        raise unreadable("too_deep", name) from None
    extract = Extract(format, rejoin(blocks))
    extract.note("hidden_text", [text for text in page.hidden if len(text.split()) >= _HIDDEN_WORDS])
    extract.note("struck_text", page.struck)
    return extract


class _Page:
    def __init__(self, styles: Stylesheet, width: int | None) -> None:
        self.hidden: list[str] = []
        self.struck: list[str] = []
        self._styles, self._width = styles, width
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
        if self._styles.hides(element):
            self.hidden.append(_text_of(element))
        elif self._styles.strikes(element):
            self.struck.append(_text_of(element))
        elif tag == "br":
            self._pieces.append("\n")
        elif tag == "tr":
            cells = [self.blocks_in(cell) for cell in element if not self._is_set_aside(cell)]
            self._blocks += table_row(cells)
        elif tag in ("ol", "ul"):
            self._list(element)
        elif tag in BLOCK_TAGS:
            self._block(element)
        else:
            self._inline(element)

    def _is_set_aside(self, element: Element) -> bool:
        aside = element.tag in _SKIPPED or self._styles.hides(element) or self._styles.strikes(element)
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
        is_bold = element.tag in ("b", "strong")
        self._bold += is_bold
        self._children(element)
        self._bold -= is_bold
        if element.tag == "a" and not self._level:
            self._pieces.append(link_suffix(_text_of(element), element.get("href", "")))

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
