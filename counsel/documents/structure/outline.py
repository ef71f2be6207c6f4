"""Works out which clause sits under which, and the full number of each: "(a)" under "8.1" is "8.1(a)"."""

from dataclasses import dataclass, replace
from typing import Literal

from counsel.documents.structure.headings import is_document_title
from counsel.documents.structure.labels import Label, Style

_ITEMS = ("digit", "letter", "roman")
_DEEPEST = 12


@dataclass(slots=True)
class Node:
    """A clause while it is being read. `level` is the heading rank that the format states, or 0."""

    style: Style | Literal["preamble", "title", "heading", "run_in", "tail", "aside"]
    start: int
    heading: str = ""
    level: int = 0
    own: str = ""
    shape: str = ""
    number: str | None = None
    parent: int | None = None
    index: int = 0
    after_colon: bool = False


class Outline:
    """The clauses so far, and the chain of those still open."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._open: list[Node] = []
        self._last_whole = 0

    def expects(self, label: Label) -> bool:
        """Whether a number with no full stop ("4 Fees") carries on the count, unlike a date or an address."""
        return int(label.number) in (1, self._last_whole + 1, self._last_whole + 2)

    def add_numbered(self, label: Label, node: Node) -> None:
        label = self._settle(label, node)
        node.style, node.own, node.shape = label.style, label.number, label.shape
        self._close_for_level(node)
        self._keep(max(self._depth_for(node), self._floor(node)))
        node.number = self._full_number(node)
        if node.style in ("decimal", "division") and (whole := node.own.partition(".")[0]).isdecimal():
            self._last_whole = int(whole)
        self._push(node)

    def add_heading(self, node: Node) -> None:
        if node.level:
            self._keep(self._floor(node))
        elif node.style == "run_in":
            self._keep(self._through(("title", "heading", "part", "division", "decimal")))
        elif is_document_title(node.heading):
            node.style = "title"
            self._keep(0)
        else:
            self._keep(self._depth_for_plain_heading(node))
        self._push(node)

    def name_last(self, heading: str, start: int) -> None:
        """Gives a number that stood alone on its line the heading that follows it."""
        self._open[-1].heading = heading
        self._resume(start)

    def add_text(self, start: int, *, is_bullet: bool) -> None:
        """An unlabelled paragraph. After the last item of a list, it belongs to the clause that opened the list."""
        if not self._open:
            self._push(Node("preamble", start))
        elif not is_bullet and (last := self._open[-1]).style in _ITEMS and not last.heading and self._is_in_list(last):
            self._keep(len(self._open) - 1)
            self._push(Node("tail", start))
        self._resume(start)

    def add_aside(self, start: int) -> None:
        """A footnote or a line of the contents, which interrupts the open clauses without closing them."""
        if not self.nodes or self.nodes[-1].style != "aside":
            self.nodes.append(Node("aside", start, index=len(self.nodes)))

    def _resume(self, start: int) -> None:
        if self.nodes[-1].style == "aside":
            self.nodes.append(Node("tail", start, parent=self._open[-1].index, index=len(self.nodes)))

    def _is_in_list(self, item: Node) -> bool:
        return item.after_colon and item.parent is not None

    def _settle(self, label: Label, node: Node) -> Label:
        """Decides what a label alone cannot: whether "1." opens a list inside a clause, or a clause."""
        if label.style in ("decimal", "bare"):
            is_item = label.number.isdecimal() and not node.level and self._is_inner_count(int(label.number), node)
            return replace(label, style="digit", shape="1.") if is_item else replace(label, style="decimal")
        return label

    def _is_inner_count(self, count: int, node: Node) -> bool:
        if count == 1:
            headed = [o for o in self._open if o.shape.startswith("A") and o.heading and not o.level]
            if len(headed) > 1 or (headed and (not node.heading or headed[0].style == "roman")):
                return True
            inside = any(o.style in ("decimal", "division") for o in self._open)
            return inside and (not node.heading or self._open[-1].style == "division" or self._open[-1].level > 0)
        goes_on = any(o.shape == "1." and o.own == str(count - 1) for o in self._open)
        outer = next((o for o in self._open if o.style == "decimal"), None)
        return goes_on and not (node.heading and outer and not outer.level and count == self._last_whole + 1)

    def _close_for_level(self, node: Node) -> None:
        if node.level and node.style != "decimal":
            self._keep(self._floor(node))

    def _floor(self, node: Node) -> int:
        """How many open clauses a stated heading rank keeps above this one."""
        if not node.level:
            return 0
        return max((depth + 1 for depth, o in enumerate(self._open) if 0 < o.level < node.level), default=0)

    def _depth_for(self, node: Node) -> int:
        """How many open clauses stay open above a numbered one."""
        if node.style == "part":
            return 0 if not node.shape.startswith("part") else self._beside(node, self._through(("title", "part")))
        if node.style in _ITEMS:
            return self._beside(node, len(self._open) - (bool(self._open) and self._open[-1].style == "tail"))
        if "." in node.own:
            for depth in reversed(range(len(self._open))):
                if self._open[depth].style not in _ITEMS and node.own.startswith(f"{self._open[depth].own}."):
                    return depth + 1
        outer = ("title", "part", "heading") if node.style == "division" else ("title", "part", "heading", "division")
        return next((d for d, o in enumerate(self._open) if not self._encloses(o, node, outer)), len(self._open))

    def _encloses(self, other: Node, node: Node, styles: tuple[str, ...]) -> bool:
        if other.level and node.level:
            return other.level < node.level
        if other.style == "division" and other.own.isdecimal():
            return False
        if other.style == "heading" and not other.level:
            return False
        return other.style in styles or (other.style in _ITEMS and other.level > 0)

    def _beside(self, node: Node, otherwise: int) -> int:
        """The depth of the open item that this one follows in its list."""
        for depth in reversed(range(len(self._open))):
            other = self._open[depth]
            if (other.style, other.shape) == (node.style, node.shape):
                if node.own.lower() in ("a", "i", "1") and other.own.lower() != node.own.lower() and other.heading:
                    continue
                node.after_colon = other.after_colon
                return depth
        return otherwise

    def _depth_for_plain_heading(self, node: Node) -> int:
        """A heading of no stated rank sits under a numbered heading, unless it is in capitals and that is not."""
        depth = 0
        for other in self._open:
            is_section = other.style in ("decimal", "division") and other.heading and not node.heading.isupper()
            if not (other.level or other.style in ("title", "part") or is_section):
                break
            depth += 1
        return depth

    def _through(self, styles: tuple[str, ...]) -> int:
        return max((depth + 1 for depth, o in enumerate(self._open) if o.style in styles), default=0)

    def _full_number(self, node: Node) -> str:
        above = next((o for o in reversed(self._open) if o.number), None)
        if above is None or above.style == "part":
            return (
                f"({node.own})" if node.style in _ITEMS and node.shape[:1] != "A" and node.shape != "1." else node.own
            )
        if node.style in _ITEMS:
            return (
                f"{above.number}.{node.own}" if node.shape == "1." and node.heading else f"{above.number}({node.own})"
            )
        if above.style in _ITEMS and node.own.isdecimal():
            return f"{above.number}.{node.own}"
        return node.own

    def _keep(self, depth: int) -> None:
        del self._open[min(depth, _DEEPEST) :]

    def _push(self, node: Node) -> None:
        if self._open and self._open[-1].style == "preamble":
            self._open.pop()
        node.index = len(self.nodes)
        node.parent = self._open[-1].index if self._open else None
        self.nodes.append(node)
        self._open.append(node)
