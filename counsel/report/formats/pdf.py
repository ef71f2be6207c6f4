"""Draws a layout as a PDF. The text reaches Typst as data, so none of it can become Typst code."""

import json
from dataclasses import asdict
from pathlib import Path

import typst

from counsel.report.formats.layout import ACCENT, INK, MUTED, RULE, TINT, TONES, Layout

_TEMPLATE = Path(__file__).with_name("templates") / "report.typ"


def write(layout: Layout) -> bytes:
    data = asdict(layout) | {
        "dated": {"year": layout.dated.year, "month": layout.dated.month, "day": layout.dated.day},
        "blocks": [asdict(block) | {"kind": type(block).__name__} for block in layout.blocks],
        "colours": {"ink": INK, "muted": MUTED, "accent": ACCENT, "rule": RULE, "tint": TINT},
        "tones": TONES,
    }
    return typst.compile(_TEMPLATE.read_bytes(), sys_inputs={"layout": json.dumps(data)})
