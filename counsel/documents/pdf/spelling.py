"""Mends words that typesetting broke: hyphens at the ends of lines, and ligatures with no letters behind them."""

import re
from functools import cached_property

from counsel.documents.extract import PAGE_BREAK, Block
from counsel.documents.pdf.sheet import LINE_END_HYPHEN
from counsel.documents.vocabulary import words
from counsel.language import fold

_HYPHEN = re.compile(rf"[-‐\xad](?<=\w.)\n({PAGE_BREAK}*)(?=(\w+))")
_HEAD = re.compile(r"\w+$")
_UNMAPPED = re.compile(r"[^\W\d_]*\ufffd[^\W\d_]*")
_LIGATURES = ("fi", "fl", "ff", "ffi", "ffl", "ti", "tt", "ft")


def mend_words(blocks: list[Block]) -> None:
    for block in blocks:
        block.text = block.text.replace(f"{LINE_END_HYPHEN} ", "-").replace(LINE_END_HYPHEN, "-")
    usage = _Usage("\n".join(block.text for block in blocks))
    for block in blocks:
        if "\ufffd" in block.text:
            block.text = _UNMAPPED.sub(usage.ligature, block.text)
        block.text = _HYPHEN.sub(usage.hyphen, block.text)


class _Usage:
    """The document is its own dictionary: a word that is broken in one place is usually whole in another."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        tokens = set(_HYPHEN.sub("_", self._text).split())
        return {fold(token.strip(".,;:()[]\"“”'’")) for token in tokens}

    def hyphen(self, match: re.Match[str]) -> str:
        before = _HEAD.search(match.string[max(0, match.start() - 30) : match.start()])
        head, tail = before[0] if before else "", match[2]
        if fold(tail) in ("and", "or") and fold(head + tail) not in self._words and fold(head) in words("prefixes"):
            return f"- {match[1]}"
        return match[1] if match[0][0] == "\xad" or self._is_one_word(head, tail) else f"-{match[1]}"

    def _is_one_word(self, head: str, tail: str) -> bool:
        if not (head + tail).isalpha() or (tail[0].isupper() and not head.isupper()):
            return False
        head, tail = fold(head), fold(tail)
        if f"{head}-{tail}" in self._words:
            return False
        if head + tail in self._words:
            return True
        return head not in words("prefixes") and not (min(len(head), len(tail)) > 2 and {head, tail} <= self._words)

    def ligature(self, match: re.Match[str]) -> str:
        for letters in _LIGATURES if len(match[0]) > 1 else ():
            word = match[0].replace("\ufffd", letters)
            if fold(word) in self._words or any(
                stem in fold(word) for stem in words("ligature_stems") if letters in stem
            ):
                return word
        return match[0]
