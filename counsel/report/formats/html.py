"""Draws a layout as one HTML file that runs nothing and fetches nothing."""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from counsel.report.formats.layout import ACCENT, INK, MUTED, RULE, TINT, TONES, Heading, Layout, Particulars, Table

_TEMPLATES = Path(__file__).with_name("templates")


def write(layout: Layout) -> bytes:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"kind": lambda block: type(block).__name__, "shares": _shares}
    style = _style(layout)
    page = environment.get_template("report.html").render(
        layout=layout,
        parts=[(n, block) for n, block in enumerate(layout.blocks) if isinstance(block, Heading) and block.level == 1],
        style=style,
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
    )
    return page.encode()


def _shares(table: Table) -> list[int]:
    return [round(100 * width / sum(table.widths)) for width in table.widths]


def _style(layout: Layout) -> str:
    """Widths are classes, because the content security policy allows this one style sheet and no other style."""
    shares = {share for block in layout.blocks if isinstance(block, Table) for share in _shares(block)}
    labels = {block.label_share for block in layout.blocks if isinstance(block, Particulars)}
    shares |= labels | {100 - share for share in labels}
    rules = [
        f":root {{ --ink: #{INK}; --muted: #{MUTED}; --accent: #{ACCENT}; --rule: #{RULE}; --tint: #{TINT} }}",
        *(f".{tone} {{ --tone: #{text}; --ground: #{ground} }}" for tone, (text, ground) in TONES.items()),
        *(f".w{share} {{ width: {share}% }}" for share in sorted(shares)),
    ]
    return "\n".join([*rules, (_TEMPLATES / "report.css").read_text("utf-8")])
