"""Finds the lines that only list clauses or annexes, so that they do not pass for the clauses themselves."""

import re
from itertools import groupby

from counsel.documents.extract import Block
from counsel.documents.structure.headings import reads_as_heading
from counsel.documents.structure.labels import Label
from counsel.language import fold

_PAGE = re.compile(r"[ .…|]+\d{1,3}$")
_NOT_LETTERS = re.compile(r"[^a-z]+")
_FEWEST_ENTRIES = 3


def contents_entries(blocks: list[Block], labels: list[Label | None]) -> set[int]:
    """A table of contents is a run of numbered headings that come again further on."""
    titles = [_title(block, label) for block, label in zip(blocks, labels, strict=True)]
    runs = [list(run) for is_entry, run in groupby(range(len(blocks)), key=lambda n: bool(titles[n])) if is_entry]
    runs = [run for run in runs if len(run) >= _FEWEST_ENTRIES]
    if not runs:
        return set()
    last_seen = {}
    for position, (block, label) in enumerate(zip(blocks, labels, strict=True)):
        last_seen[_key(block.text[label.end if label else 0 :][:120].partition(". ")[0])] = position
    entries = set()
    for run in runs:
        again = {n for n in run if last_seen.get(titles[n], n) > n}
        paged = {n for n in run if _PAGE.search(blocks[n].text[-12:])}
        if len(again) >= max(_FEWEST_ENTRIES, 0.6 * len(run)):
            entries |= {*range(run[0], max(again) + 1), *paged}
    return entries


def listed_parts(blocks: list[Block], labels: list[Label | None]) -> set[int]:
    """Annexes named one after another, with nothing in between, are a list of annexes."""
    listed = set()
    for position, (label, following) in enumerate(zip(labels, [*labels[1:], None], strict=False)):
        if label is None or label.style != "part" or label.end >= len(blocks[position].text):
            continue
        if blocks[position].is_row:
            listed.add(position)
        elif following and following.shape == label.shape and following.number not in ("1", "A", "I"):
            # After one empty annex comes a real one. After several, or after a colon, the list goes on.
            is_list = position - 1 in listed or blocks[position - 1].text.endswith(":")
            listed |= {position, position + 1} if is_list or not _opens_text(blocks, position + 2) else {position}
    return listed


def _opens_text(blocks: list[Block], position: int) -> bool:
    return position < len(blocks) and len(blocks[position].text) > 80


def _title(block: Block, label: Label | None) -> str:
    if label is None or label.style in ("bullet", "digit") or len(block.text) > 300:
        return ""
    words = block.text[label.end :]
    words = words.rstrip("0123456789").rstrip(" .…|") if _PAGE.search(words[-12:]) else words
    return _key(words) if reads_as_heading(words, longest=12) else ""


def _key(words: str) -> str:
    return _NOT_LETTERS.sub("", fold(words))
