"""Changes one entry of a playbook's text, and leaves every other line and comment as it is."""

import re
from collections.abc import Mapping
from textwrap import indent
from typing import Any

import yaml

from counsel.playbook.slips import as_meant

INHERIT = object()  # as a value: take the key out. `None` writes it empty, which clears what is inherited
_WIDTH = 110


def with_keys(text: str, changes: Mapping[str, Any]) -> str:
    """Sets keys of the playbook itself."""
    text = _in_blocks(text)
    for key, value in changes.items():
        text = _set(text, _root(text), key, value)
    return text


def with_rule(text: str, id: str, changes: Mapping[str, Any]) -> str:
    """Sets keys of a rule, which is added if this file does not have it yet."""
    text = _in_blocks(text)
    if (rule := _rule(text, id)) is None:
        return _appended(text, "rules", [{"id": id} | {k: v for k, v in changes.items() if v is not INHERIT}])
    if rule.flow_style:
        start, end = rule.start_mark, rule.end_mark.index
        block = indent(written(_data(rule)), " " * start.column).strip()
        text = text[: start.index] + block + text[end:]
    for key, value in changes.items():
        text = _set(text, _rule(text, id), key, value)
    return text


def without_rule(text: str, id: str) -> str:
    if (rule := _rule(text := _in_blocks(text), id)) is None:
        return text
    return text[: _line_start(text, rule.start_mark.index)] + text[_line_end(text, _end(rule)) :]


def with_term(text: str, name: str, definition: Mapping[str, Any]) -> str:
    """Adds a term of one's own."""
    return _appended(_in_blocks(text), "terms", {name: dict(definition)})


def parent_of(text: str) -> str | None:
    return getattr(_value(_root(as_meant(text)), "extends"), "value", None)


def own_rules(text: str) -> dict[str, dict[str, Any]]:
    """What this file itself says of each rule."""
    rules = _data(_root(as_meant(text))).get("rules") or ()
    return {str(rule["id"]): rule for rule in rules if isinstance(rule, dict) and "id" in rule}


def written(data: Any) -> str:
    """As a person would lay it out: positions on one line, and long sentences folded."""
    return str(yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH))


class Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _sentence(dumper: _Dumper, words: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", words, style=">" if len(words) > _WIDTH - 20 else None)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    is_short = all(isinstance(item, str | int | float) for item in items) and len(str(items)) < _WIDTH - 20
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_short)


_Dumper.add_representer(str, _sentence)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(Inline, lambda dumper, one: dumper.represent_mapping("tag:yaml.org,2002:map", one, True))
_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))


def _in_blocks(text: str) -> str:
    """A playbook that is all in braces, as JSON is, has no lines to keep."""
    text = as_meant(text).rstrip("\n") + "\n"
    return written(_data(root)) if (root := _root(text)).flow_style else text


def _root(text: str) -> Any:
    return yaml.compose(text, yaml.SafeLoader)


def _data(node: Any) -> Any:
    """Scalars stay as they were typed, as when a playbook is loaded."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: Inline(_data(value)) if _is_inline(value) else _data(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return list(map(_data, node.value))
    return None if node.tag.endswith(":null") else {"true": True, "false": False}.get(node.value, node.value)


def _is_inline(node: Any) -> bool:
    return isinstance(node, yaml.MappingNode) and bool(node.flow_style)


def _pair(mapping: Any, key: str) -> tuple[Any, Any] | None:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else ()
    return next(
        (
            pair
            for pair in pairs
            if re.sub(r"[\s-]+", "_", str(pair[0].value).lower()) == key.lower() or pair[0].value == key
        ),
        None,
    )


def _value(mapping: Any, key: str) -> Any:
    return pair[1] if (pair := _pair(mapping, key)) else None


def _rule(text: str, id: str) -> Any:
    rules = _value(_root(text), "rules")
    entries = rules.value if isinstance(rules, yaml.SequenceNode) else ()
    return next((rule for rule in entries if (name := _value(rule, "id")) and name.value == id), None)


def _set(text: str, mapping: Any, key: str, value: Any) -> str:
    margin = " " * mapping.value[0][0].start_mark.column
    lines = "" if value is INHERIT else indent(written({key: value}), margin)
    if (pair := _pair(mapping, key)) is None:
        at = _line_end(text, _end(mapping))
        return text[:at] + lines + text[at:]
    start, end = pair[0].start_mark.index, _pair_end(*pair)
    remark = text[end : _line_end(text, end)].rstrip() if text[end - 1] != "\n" else ""
    if lines:
        first, _, rest = lines.lstrip().partition("\n")
        return f"{text[:start]}{first}{remark}\n{rest}{text[_line_end(text, end) :]}"
    if text[_line_start(text, start) : start].strip():  # the first key of an item, after its dash
        return text[:start] + text[_line_end(text, end) :].lstrip(" ")
    return text[: _line_start(text, start)] + text[_line_end(text, end) :]


def _appended(text: str, section: str, entries: Any) -> str:
    root = _root(text)
    held = _value(root, section)
    if held is None or isinstance(held, yaml.ScalarNode):
        return _set(text, root, section, entries)
    if held.flow_style:
        return _set(text, root, section, _data(held) + entries if isinstance(entries, list) else _data(held) | entries)
    first = _line_start(text, held.value[0].start_mark.index if isinstance(entries, list) else held.start_mark.index)
    margin, at = " " * (len(text[first:]) - len(text[first:].lstrip(" "))), _line_end(text, _end(held))
    return f"{text[:at]}\n{indent(written(entries), margin)}{text[at:]}"


def _end(node: Any) -> int:
    """Where its last value ends. A block's own end lies past the comments that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    return _pair_end(*node.value[-1]) if isinstance(node, yaml.MappingNode) else _end(node.value[-1])


def _pair_end(key: Any, value: Any) -> int:
    """An alias has the marks of what it repeats, which lies further up."""
    return max(_end(value), int(key.end_mark.index) + 1)


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    """Just past the line break. Folded text ends after the blank lines that follow it, which are not its own."""
    return text.index("\n", len(text[:at].rstrip())) + 1
