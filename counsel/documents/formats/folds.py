"""Finds the parts of a web page that are folded away until a click: accordions, tabs and "read more"."""

import re

from lxml.etree import _Element as Element

from counsel.documents.formats.styling import Stylesheet

_POINTERS = ("aria-controls", "data-target", "data-bs-target", "data-toggle-target", "href", "onclick")
_FOLDING = re.compile(r"accordi|collaps|toggle|expand|disclosure|tab-?(?:pane|content)", re.IGNORECASE)


def folded_panels(root: Element, styles: Stylesheet) -> set[Element]:
    """A panel counts only if a control that can be seen opens it. Without one it is hidden text."""
    named = {element.get("id"): element for element in root.iterfind(".//*[@id]")}
    panels = set(root.iterfind(".//*[@hidden='until-found']"))
    for control in filter(_is_control, root.iter("*")):
        around = [control, *control.iterancestors()]
        if any(one.tag == "nav" or (styles.hides(one) and one not in panels) for one in around):
            continue
        names = re.findall(r"[\w:.-]+", " ".join(control.get(pointer, "") for pointer in _POINTERS))
        targets = [named[name] for name in names if name in named]
        # With no target named, the panel follows the control or the heading that it is in.
        following = (one.getnext() for one in around[:2])
        panels.update(targets or [one for one in following if one is not None][:1])
    return panels


def _is_control(element: Element) -> bool:
    if any(name in element.attrib for name in ("aria-controls", "aria-expanded", "data-toggle", "data-bs-toggle")):
        return True
    if element.get("onclick") or element.get("role") == "tab":
        return True
    names = f"{element.get('class', '')}"
    is_handle = element.tag in ("button", "a", "label", "dt", "h2", "h3", "h4") or re.search("head|title", names)
    parent = element.getparent()
    return bool(is_handle and _FOLDING.search(f"{names} {'' if parent is None else parent.get('class', '')}"))
