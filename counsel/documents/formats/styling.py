"""Works out from a web page's own CSS which elements cannot be seen, or are struck out."""

import re

from lxml.etree import _Element as Element

_MOST_STYLE = 2000  # characters kept of the earlier rules for one class
_SIMPLE_SELECTOR = re.compile(r"[a-z0-9]*([.#][\w-]+)")
_INVISIBLE = re.compile(
    r"(?:^|;)(?:display:none|visibility:hidden|opacity:0(?:\.0\d*)?(?![.\d])|color:transparent"
    r"|font-size:(?:0[a-z%]*|[012](?:\.\d+)?p[xt]|0?\.[01]\d*r?em)(?![.\d])|(?:left|top|text-indent):-\d{4,})"
)
_WHITE = re.compile(r"(?:^|;)color:(?:white|#f[ef]f|#(?:f[c-f]){3}|rgb\(25\d,25\d,25\d\))(?![\w])")
_BACKGROUND = re.compile(r"background(?:-color|-image)?:(?!white|#fff(?:fff)?\b|none|transparent)")
_LIST_STYLE = re.compile(r"list-style(?:-type)?:([a-z-]+)")
_LIST_STYLES = {
    "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A",
    "lower-roman": "i", "upper-roman": "I", "decimal": "1", "none": "",
}  # fmt: skip


class Stylesheet:
    """Inline styles, and rules for one class or id. Rules under `@media` and the like are left aside."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, str] = {}
        self._is_painted = any(link.get("rel") == "stylesheet" for link in root.iter("link"))
        for style in root.iter("style"):
            for selectors, declarations in _top_level_rules(style.text or ""):
                self._is_painted |= bool(_BACKGROUND.search(declarations))
                for selector in selectors.split(","):
                    if match := _SIMPLE_SELECTOR.fullmatch(selector.strip()):
                        self._rules[match[1]] = f"{self._rules.get(match[1], '')[-_MOST_STYLE:]};{declarations}"

    def hides(self, element: Element) -> bool:
        style = self._of(element)
        if element.get("hidden") is not None or _INVISIBLE.search(style):
            return True
        if self._is_painted or not _WHITE.search(style):
            return False
        behind = (element, *element.iterancestors())
        return not any(other.get("bgcolor") or _BACKGROUND.search(self._of(other)) for other in behind)

    def strikes(self, element: Element) -> bool:
        return element.tag in ("s", "strike", "del") or "line-through" in self._of(element)

    def list_style(self, element: Element) -> str:
        match = _LIST_STYLE.search(self._of(element))
        return _LIST_STYLES.get(match[1], "1") if match else element.get("type", "1")

    def _of(self, element: Element) -> str:
        if not element.attrib:
            return ""
        names = [f".{name}" for name in element.get("class", "").split()] + [f"#{element.get('id')}"]
        own = [_compact(element.get("style", "")), f"color:{element.get('color', '').lower()}"]
        return ";".join([self._rules[name] for name in names if name in self._rules] + own)


def _top_level_rules(css: str) -> list[tuple[str, str]]:
    rules, depth, selectors = [], 0, ""
    pieces = re.split(r"([{}])", "".join(part.rpartition("*/")[2] for part in css.split("/*")))
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            depth, selectors = depth + 1, text
        else:
            if depth == 1:
                rules.append((selectors, _compact(text)))
            depth = max(0, depth - 1)
    return rules


def _compact(declarations: str) -> str:
    return "".join(declarations.lower().split())
