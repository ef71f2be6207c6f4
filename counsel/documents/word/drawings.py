"""The words in what Office draws rather than types: equations, diagrams and charts."""

from lxml.etree import _Element as Element

from counsel.documents.pictures import Crop

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_TEMPLATES = {"f": " {}/{}", "sSup": "{}^{}", "sSub": "{}_{}", "sSubSup": "{}_{}^{}", "rad": "{}√{}"}


def equation(element: Element) -> str:
    """An equation on one line. A fraction after a figure is set apart from it: "1 1/2"."""
    name = element.tag.rpartition("}")[2]
    if name == "t":
        return element.text or ""
    parts = [equation(child) for child in element if not child.tag.endswith(("Pr", "}del"))]
    if name == "d":
        ends = (element.find(f"{_MATH}dPr/{_MATH}{end}Chr") for end in ("beg", "end"))
        left, right = (
            usual if end is None else end.get(f"{_MATH}val", "") for end, usual in zip(ends, "()", strict=True)
        )
        return f"{left}{', '.join(parts)}{right}"
    if _TEMPLATES.get(name, "").count("{}") == len(parts) > 0:
        return _TEMPLATES[name].format(*(p if not p or p.strip().isalnum() or p[0] == "(" else f"({p})" for p in parts))
    return "".join(parts)


def drawn_words(part: Element | None) -> list[str]:
    """The paragraphs of a diagram or of a sheet's text boxes, and the figures that a chart is drawn from."""
    found = [] if part is None else part.iter("{*}p", "{*}ser")
    lines = [
        (" " if one.tag.endswith("ser") else "").join(t.text or "" for t in one.iter("{*}t", "{*}v")) for one in found
    ]
    return [line for line in lines if line.strip()]


def crop_of(picture: Element) -> Crop | None:
    """What is cut off a picture, which no reader sees."""
    cut = next(picture.itersiblings("{*}srcRect"), None)
    if cut is None or not cut.attrib:
        return None
    left, top, right, bottom = (int(n) / 100_000 if (n := cut.get(side, "")).isdecimal() else 0 for side in "ltrb")
    return left, top, right, bottom
