"""Works out the automatic numbers that Word shows before paragraphs."""

import re

from lxml.etree import _Element as Element

from counsel.documents.formats.counting import written
from counsel.documents.word.package import Package, W, is_set, value, whole
from counsel.documents.word.styles import Properties, Styles
from counsel.language import Language, lexicon

_FIRST_ITEMS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_PLACEHOLDER = re.compile(r"%([1-9])")


class Numbering:
    """Lists that share a definition share their counters, unless one of them says where to start."""

    def __init__(self, package: Package, styles: Styles, language: Language) -> None:
        roots = package.parts("numbering")
        self._definitions = {d.get(f"{W}abstractNumId"): d for root in roots for d in root.iter(f"{W}abstractNum")}
        self._lists = {item.get(f"{W}numId"): item for root in roots for item in root.iter(f"{W}num")}
        self._styles, self._language = styles, language
        self._counts: dict[str | None, dict[int, int]] = {}
        self._resolved: dict[str, tuple[str | None, dict[int, Element], dict[int, int]]] = {}

    def next_label(self, paragraph: Properties) -> str:
        key = paragraph.get("numId", "")
        if key not in self._lists:
            return ""
        definition, levels, restarts = self._resolve(key)
        linked = (depth for depth, level in levels.items() if value(level, "pStyle") == paragraph["style"])
        depth = whole(paragraph.get("ilvl"), next(linked, 0))
        if depth not in levels:
            return ""
        counts = self._counts.setdefault(definition, {})
        for outer in range(depth):
            if outer not in counts:
                counts[outer] = restarts.pop(outer, whole(value(levels.get(outer), "start"), 1))
        start = whole(value(levels[depth], "start"), 0)
        counts[depth] = restarts.pop(depth, counts.get(depth, start - 1) + 1)
        for inner in [inner for inner in counts if inner > depth]:
            if depth < whole(value(levels.get(inner), "lvlRestart"), inner):
                del counts[inner]
        return self._label(levels, counts, depth)

    def _resolve(self, key: str) -> tuple[str | None, dict[int, Element], dict[int, int]]:
        if key not in self._resolved:
            name = value(self._lists[key], "abstractNumId")
            if style := value(self._definitions.get(name), "numStyleLink"):
                name = value(self._lists.get(self._styles.named(style).get("numId")), "abstractNumId")
            owners = [owner for owner in (self._definitions.get(name), self._lists[key]) if owner is not None]
            levels = {whole(level.get(f"{W}ilvl"), 0): level for owner in owners for level in owner.iter(f"{W}lvl")}
            restarts = {
                whole(override.get(f"{W}ilvl"), 0): whole(start, 1)
                for override in self._lists[key].iter(f"{W}lvlOverride")
                if (start := value(override, "startOverride")) is not None
            }
            self._resolved[key] = name, {depth: level for depth, level in levels.items() if depth < 9}, restarts
        return self._resolved[key]

    def _label(self, levels: dict[int, Element], counts: dict[int, int], depth: int) -> str:
        template = value(levels[depth], "lvlText") or ""
        if value(levels[depth], "numFmt") == "bullet":
            return "•" if template.strip() else ""
        is_legal = is_set(levels[depth], "isLgl")

        def number(match: re.Match[str]) -> str:
            level = int(match[1]) - 1
            style = value(levels.get(level), "numFmt") or "decimal"
            return self._write(counts.get(level, 1), "decimal" if is_legal and style != "decimalZero" else style)

        return _PLACEHOLDER.sub(number, template).strip()

    def _write(self, count: int, style: str) -> str:
        if style in ("ordinalText", "cardinalText"):
            names = lexicon("documents", self._language)["counted" if style == "ordinalText" else "cardinals"].split()
            return str(names[count - 1]).capitalize() if 0 < count <= len(names) else str(count)
        if style == "decimalZero":
            return f"{count:02}"
        return "" if style == "none" else written(count, _FIRST_ITEMS.get(style, "1"))
