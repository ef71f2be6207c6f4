"""Draws a layout as Markdown. Whatever a viewer could take for markup, a link or an image is escaped."""

import re
from collections.abc import Iterable
from html import escape

from counsel.report.formats.layout import Banner, Block, Cell, Heading, Layout, Paragraph, Particulars, Quote, Table

_MARKUP = re.compile(
    r"""[\\`*_\[\]|~$#{}@]
      | ^[-+=:] | :(?=//|\w+:) | (?<=www)\.  # a list or a rule; a bare link or an emoji""",
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def write(layout: Layout) -> bytes:
    top = [f"*{_text(layout.marking)}*", f"# {_text(layout.kicker)}: {_text(layout.title)}"]
    return ("\n\n".join([*top, *map(_block, layout.blocks), "---", _text(layout.footer)]) + "\n").encode()


def _block(block: Block) -> str:
    match block:
        case Heading(level, text, tags):
            return f"{'#' * (level + 1)} {' · '.join(map(_inline, [text, *(tag.text for tag in tags)]))}"
        case Paragraph(text, label):
            return f"**{_text(label)}** {_text(text)}" if label else _text(text)
        case Banner(title, text):
            return f"> **{_text(title)}**\n>\n> {_text(text)}"
        case Quote(text, source):
            return "\n>\n".join(f"> {line}" for line in [*_lines(text), f"— {_text(source)}"])
        case Particulars(rows):
            return "\n".join(f"- **{_text(label)}:** {_cell(value)}" for label, value in rows)
        case Table(header, _, rows):
            return "\n".join(
                [_row(map(_text, header)), _row("---" for _ in header), *(_row(map(_cell, r)) for r in rows)]
            )


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _cell(cell: Cell) -> str:
    return f"**{_text(cell.text)}**" if cell.tone == "bad" else _text(cell.text)


def _text(text: str) -> str:
    return "<br>".join(_lines(text))


def _lines(text: str) -> list[str]:
    return [_LIST_NUMBER.sub(r"\1\\\2", _inline(line)) for line in text.split("\n") if line.strip()]


def _inline(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", escape(" ".join(text.split()), quote=False))
