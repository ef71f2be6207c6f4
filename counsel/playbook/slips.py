"""What a word processor does to YAML, undone; and for YAML that does not parse, the slip that explains it."""

import re
from collections.abc import Callable, Iterator

import yaml

from counsel.language import Text, say

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # Comes along when a playbook is copied from a manual or a chat.
_OPENS_PROSE = re.compile(r"[:-]\s+[>|][-+]?\s*$")
_BULLET = re.compile(r"^( *)[–—‐−•][ \t]+")
_KEY = re.compile(r" *(?:- +)?(?:[\w. -]+: +)?")
_CURLED = r"[“„«]([^“”«»\"\n]*)[”“»]|‘([^‘’\"\n]*)’"
_NEARBY = 40  # lines whose indents a stray line may have been meant to have


def as_meant(text: str) -> str:
    """Line for line, so that every line keeps its number."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # What a web page or a word processor gives for an indent.
    return "\n".join(_straightened(_FENCE.sub("", text).split("\n")))


def _straightened(lines: list[str]) -> Iterator[str]:
    prose_under = None
    for line in lines:
        if prose_under is not None and (not line.strip() or _indent(line) > prose_under):
            yield line
            continue
        line = _BULLET.sub(r"\1- ", line)
        prose_under = len(line) - len(line.lstrip(" -")) if _OPENS_PROSE.search(line) else None
        key = next(_KEY.finditer(line))[0]
        value = line[len(key) :]
        is_quoted = key.strip() and re.fullmatch(rf"(?:{_CURLED})\s*(?:#.*)?", value)
        if '"' not in value and (is_quoted or value.startswith(("[", "{"))):
            value = re.sub(rf"(?<![^\s\[{{,])(?:{_CURLED})(?=\s*(?:[,\]}}#]|$))", _quoted, value)
        yield key + value


def _quoted(found: re.Match[str]) -> str:
    return "'{}'".format((found[1] or found[2] or "").replace("'", "''"))


def diagnosis(error: yaml.MarkedYAMLError, text: str, parses: Callable[[str], int | None]) -> tuple[int, Text, Text]:
    """The line to blame, what is wrong, and what to do. `parses` gives the line at which a text fails, if it does."""
    assert error.problem_mark
    lines = text.split("\n")
    number = min(error.problem_mark.line + 1, len(lines))
    line, invalid = lines[number - 1], say("playbook.yaml.syntax", detail=error.problem or "")
    if "\t" in line:
        return number, say("playbook.yaml.tab"), say("playbook.yaml.tab_advice")
    if "flow" in (error.context or "") and error.context_mark:
        return min(error.context_mark.line + 1, len(lines)), invalid, say("playbook.yaml.bracket_advice")
    if ": " in line[: error.problem_mark.column] and line[error.problem_mark.column :].startswith(":"):
        return number, invalid, say("playbook.yaml.colon_advice")
    filled = [at for at in range(max(0, number - _NEARBY), number) if lines[at].strip()[:1] not in ("", "#")]
    depths = {depth for at in filled for depth in (_indent(lines[at]), len(lines[at]) - len(lines[at].lstrip(" -")))}
    # The parser often notices only on the line after the one that is out of place.
    mends = [
        (
            parses("\n".join([*lines[:at], " " * depth + lines[at].lstrip(), *lines[at + 1 :]])) or len(lines) + 9,
            at,
            depth,
        )
        for at in filled[-2:]
        for depth in sorted(depths - {_indent(lines[at])}, key=lambda depth: abs(depth - _indent(lines[at])))[:4]
    ]
    reached, at, depth = max(mends, key=lambda one: (one[0], one[1], one[2] % 2 == 0), default=(0, 0, 0))
    if reached > number + 1:
        return at + 1, say("playbook.yaml.indent"), say("playbook.yaml.indent_to", count=depth)
    return number, invalid, say("playbook.yaml.indent_advice")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
