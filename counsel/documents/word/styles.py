"""Works out a paragraph's or a run's properties through the styles that it inherits from."""

from lxml.etree import _Element as Element

from counsel.documents.word.package import OFF, Package, W, value, whole

Properties = dict[str, str]

_SMALLEST_HALF_POINTS = 5


class Styles:
    def __init__(self, package: Package) -> None:
        roots = package.parts("styles")
        self._styles = {style.get(f"{W}styleId", ""): style for root in roots for style in root.iter(f"{W}style")}
        self._resolved: dict[str, Properties] = {}
        defaults = (
            key for key, s in self._styles.items() if s.get(f"{W}default") == "1" and s.get(f"{W}type") == "paragraph"
        )
        self._default = next(defaults, "")

    def of_paragraph(self, paragraph: Element) -> Properties:
        own = paragraph.find(f"{W}pPr")
        style = value(own, "pStyle") or self._default
        return self.named(style) | {"style": style} | _properties(own)

    def of_run(self, run: Element, paragraph: Properties) -> Properties:
        own = run.find(f"{W}rPr")
        return paragraph if own is None else paragraph | self.named(value(own, "rStyle") or "") | _properties(own)

    def named(self, key: str) -> Properties:
        if key not in self._resolved:
            self._resolved[key] = {}  # styles can be based on each other in a circle
            if (style := self._styles.get(key)) is not None:
                own = _properties(style.find(f"{W}pPr")) | _properties(style.find(f"{W}rPr"))
                if style.find(f"{W}tblStylePr") is not None:
                    own["banded"] = ""
                self._resolved[key] = self.named(value(style, "basedOn") or "") | own
        return self._resolved[key]


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in OFF


def is_hidden(run: Properties, backdrop: str | None) -> bool:
    """`backdrop` is the colour behind the paragraph, or None where that is not known."""
    if is_on(run, "vanish") or whole(run.get("sz"), 20) <= _SMALLEST_HALF_POINTS:
        return True
    behind = {"black": "000000", "white": "FFFFFF"}.get(run.get("highlight", ""))
    if behind is None and is_on(run, "highlight"):
        return False
    ink, paper = _channels(run.get("color")), _channels(behind or run.get("shd") or backdrop)
    return bool(ink and paper) and all(abs(a - b) < 16 for a, b in zip(ink, paper, strict=True))


def fill_of(properties: Element | None) -> str | None:
    fill = value(properties, "shd", "fill")
    if value(properties, "shd") == "solid":
        return value(properties, "shd", "color") or "000000"
    return fill if _channels(fill) else None


def _channels(colour: str | None) -> bytes:
    try:
        return bytes.fromhex(colour) if colour and len(colour) == 6 else b""
    except ValueError:
        return b""


def _properties(element: Element | None) -> Properties:
    if element is None:
        return {}
    found = {child.tag.rpartition("}")[2]: child.get(f"{W}val", "") for child in element}
    if "numPr" in found:
        found |= _properties(element.find(f"{W}numPr"))
    if "rFonts" in found:
        found["rFonts"] = value(element, "rFonts", "ascii") or value(element, "rFonts", "hAnsi") or ""
    if "shd" in found:
        found["shd"] = fill_of(element) or ""
    return found
