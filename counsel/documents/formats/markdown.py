"""Reads Markdown by way of HTML, keeping the clause numbers that its author typed."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from counsel.documents.extract import Block, Extract
from counsel.documents.formats.html import BLOCK_TAGS, read_html
from counsel.documents.formats.plain import wrap_width
from counsel.documents.pictures import Pictures

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n((?:[\w-]+:.*\n)(?:(?:[\w-]+:.*|[ \t#-].*|)\n){0,80}?)---[ \t]*\n")
_TITLE = re.compile(r"^title:[ \t]*[\"']?(.+?)[\"']?$", re.MULTILINE | re.IGNORECASE)
_TAG = re.compile(r"<(?=/?([A-Za-z][\w-]*)[^<>:@]{0,80}>)")
_INLINE_TAGS = (
    "a abbr b br code col colgroup del em font i img ins mark s script small span strike strong style sub sup u"
)
_KNOWN_TAGS = BLOCK_TAGS | set(_INLINE_TAGS.split())
_COMMENT = re.compile(r"<!--((?:(?!<!--|-->).){0,5000})-->", re.DOTALL)
# CommonMark leaves the stars in "**Fees.**The" and "**Fees **", which converters from HTML write all the time.
_STRAY_EMPHASIS = re.compile(r"(?<![*\[])\*\*(?![*\]])")


def read_markdown(text: str, name: str, pictures: Pictures) -> Extract:
    front = _FRONT_MATTER.match(text)
    body = text[front.end() :] if front else text
    # A placeholder such as <Customer name> is text, not a tag.
    body = _TAG.sub(lambda tag: "<" if tag[1].lower() in _KNOWN_TAGS else "&lt;", body)
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100})
    parser.enable(["table", "strikethrough"]).disable("code")
    tokens = parser.parse(body)
    _keep_typed_numbers(tokens)
    markup = parser.renderer.render(tokens, parser.options, {})
    extract = read_html(_STRAY_EMPHASIS.sub("", markup), name, pictures, _visible_width(body))
    extract.note("hidden_text", [comment for comment in _COMMENT.findall(body) if len(comment.split()) >= 12])
    title = _TITLE.search(front[1]) if front else None
    if title and not any(block.level == 1 or block.text == title[1] for block in extract.blocks[:5]):
        extract.blocks.insert(0, Block(" ".join(title[1].split()), level=1))
    return extract


def _keep_typed_numbers(tokens: list[Token]) -> None:
    """A list that counts "1. 1. 1." is numbered in order; one that skips a number means to."""
    previous: dict[int, str] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            previous.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info:
            if token.info != previous.get(token.level):
                token.attrSet("value", token.info)
            previous[token.level] = token.info


def _visible_width(body: str) -> int | None:
    """Marks and indents make a wrapped line look longer than its words are."""
    width = wrap_width(body.split("\n"))
    return width and width - 12
