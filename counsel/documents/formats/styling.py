"""Works out from a web page's own CSS how its elements show: unseen, struck out or raised."""

import re
from collections import defaultdict

import tinycss2
from lxml.etree import _Element as Element

Style = dict[str, str]

_SIMPLE_SELECTOR = re.compile(r"[a-z0-9]*([.#][\w-]+)")
_FAR_OFF = r"-\d{4,}.*"
_INVISIBLE = {
    "display": "none",
    "visibility": "hidden",
    "opacity": r"0(?:\.0\d*)?",
    "color": "transparent",
    "font-size": r"0[a-z%]*|[012](?:\.\d+)?p[xt]|0?\.[01]\d*r?em",
    "left": _FAR_OFF,
    "top": _FAR_OFF,
    "text-indent": _FAR_OFF,
}
_WHITE = re.compile(r"white|#f[ef]f|#(?:f[c-f]){3}|rgb\(25\d,25\d,25\d\)")
_UNPAINTED = re.compile(r"white|#fff(?:fff)?\b|none|transparent")
_LIST_STYLES = {
    "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A",
    "lower-roman": "i", "upper-roman": "I", "decimal": "1", "none": "",
}  # fmt: skip


class Stylesheet:
    """Inline styles, and rules for one class or id. Rules under `@media` and the like are left aside."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, Style] = defaultdict(dict)
        self._inline: dict[str, Style] = {}
        self._is_painted = any(link.get("rel") == "stylesheet" for link in root.iter("link"))
        rules = (rule for style in root.iter("style") for rule in tinycss2.parse_stylesheet(style.text or ""))
        for rule in (rule for rule in rules if rule.type == "qualified-rule"):
            style = _declared(rule.content)
            self._is_painted |= _has_background(style)
            for selector in tinycss2.serialize(rule.prelude).split(","):
                if match := _SIMPLE_SELECTOR.fullmatch(selector.strip()):
                    self._rules[match[1]] |= style

    def hides(self, element: Element) -> bool:
        style = self.of(element)
        is_invisible = any(re.fullmatch(_INVISIBLE[name], style[name]) for name in style.keys() & _INVISIBLE)
        if is_invisible or element.get("hidden") is not None:
            return True
        if self._is_painted or not _WHITE.fullmatch(style.get("color", "")):
            return False
        behind = (element, *element.iterancestors())
        return not any(other.get("bgcolor") or _has_background(self.of(other)) for other in behind)

    def strikes(self, element: Element) -> bool:
        return element.tag in ("s", "strike", "del") or any("line-through" in v for v in self.of(element).values())

    def raises(self, element: Element) -> bool:
        return element.tag == "sup" or self.of(element).get("vertical-align") in ("super", "text-top")

    def list_style(self, element: Element) -> str:
        style = self.of(element)
        named = style.get("list-style-type") or style.get("list-style")
        if not named:
            return element.get("type", "1")
        return next((first for name, first in _LIST_STYLES.items() if named.startswith(name)), "1")

    def of(self, element: Element) -> Style:
        if not element.attrib:
            return {}
        style = {"color": element.get("color", "").lower(), "font-family": element.get("face", "")}
        for name in (*(f".{name}" for name in element.get("class", "").split()), f"#{element.get('id')}"):
            style |= self._rules.get(name, {})
        if (own := element.get("style", "")) not in self._inline:
            self._inline[own] = _declared(own)
        return style | self._inline[own]


def _declared(block: object) -> Style:
    return {
        one.lower_name: "".join(tinycss2.serialize([v for v in one.value if v.type != "comment"]).lower().split())
        for one in tinycss2.parse_blocks_contents(block)
        if one.type == "declaration"
    }


def _has_background(style: Style) -> bool:
    names = ("background", "background-color", "background-image")
    return any(not _UNPAINTED.match(style[name]) for name in names if name in style)
