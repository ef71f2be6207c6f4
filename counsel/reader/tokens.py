"""Passages as arrays, with an entry for each word of the passage and of its setting."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from itertools import product
from typing import get_args
from zlib import crc32

import numpy as np

from counsel.analysis import Passage, Word, stem
from counsel.analysis.acts import Force, Frame, Party
from counsel.analysis.words import PARTY_FORMS
from counsel.language import Language
from counsel.reader.arrays import Indices, Keys
from counsel.reader.glossary import notion

# Where a word stands. `BEFORE` is the sentence before, or the first row of a table.
OWN, LEAD_IN, HEADING, BEFORE = ZONES = range(4)
ACTORS, FORCES, FRAMES = (None, *get_args(Party)), (None, *get_args(Force)), get_args(Frame)
PARTIES = [crc32(f"{form}{ending}".encode()) for form in PARTY_FORMS.values() for ending in ("", "'s")]

_MOST_WORDS = {OWN: 220, LEAD_IN: 45, HEADING: 14, BEFORE: 30}
_STRIDE = 150
_ACTS = {act: code for code, act in enumerate(product(ACTORS, FORCES, (False, True), FRAMES))}
_ACT_SHAPE = len(ACTORS), len(FORCES), 2, len(FRAMES)
_SPELLED = {"#": "0", "€": "$", "£": "$"}


@dataclass(frozen=True)
class Tokens:
    """`rows` has the passage of each word, and `starts` its offset in the passage, or -1 for a word of the setting."""

    count: int
    rows: Indices
    zones: Indices
    starts: Indices
    forms: Keys
    stems: Keys
    notions: Keys
    actors: Indices
    forces: Indices
    denials: Indices
    frames: Indices

    @cached_property
    def meanings(self) -> Keys:
        """A word's notion, or its stem where the glossary lacks it."""
        return np.where(self.notions > 0, self.notions, self.stems)

    def of_rows(self, rows: Indices) -> "Tokens":
        """Those passages alone, in that order. A passage may be taken twice."""
        firsts, ends = np.searchsorted(self.rows, rows), np.searchsorted(self.rows, rows, "right")
        new = np.repeat(np.arange(len(rows)), ends - firsts)
        taken = np.arange(len(new)) + (ends - np.cumsum(ends - firsts))[new]
        return Tokens(len(rows), new, *(getattr(self, field.name)[taken] for field in fields(self)[2:]))


def windows(passage: Passage) -> range:
    """Where to start reading, among its words: a very long passage is read a stretch at a time."""
    first = passage.word_at(passage.own) if passage.own else 0
    return range(first, max(first + 1, len(passage.words) - _MOST_WORDS[OWN] + _STRIDE), _STRIDE)


def tokens_of(passages: Sequence[Passage], firsts: Sequence[int] | None = None) -> Tokens:
    """Each passage from its word in `firsts`, or from the first of its own."""
    keys: list[tuple[int, int, int]] = []
    acts: list[int] = []
    starts: list[int] = []
    sizes: list[int] = []
    for passage, first in zip(passages, firsts or [windows(one)[0] for one in passages], strict=True):
        words = passage.words
        taken = slice(max(0, first - _MOST_WORDS[LEAD_IN]), first + _MOST_WORDS[OWN])
        setting = passage.headings[-_MOST_WORDS[HEADING] :], _before(passage)[-_MOST_WORDS[BEFORE] :]
        own = words[taken] or [Word("", 0)]
        sizes += [*map(len, setting), first - taken.start, len(own) - first + taken.start]
        keys += [_keys(word.form, passage.language) for part in (*setting, own) for word in part]
        acts += [0] * sum(map(len, setting))
        acts += [_ACTS[act.actor, act.force, act.is_denied, act.frame] for act in passage.acts[taken]] or [0]
        starts += [-1] * sum(map(len, setting)) + [word.start for word in own]
    part = np.repeat(np.arange(len(sizes)), np.array(sizes, np.int64))
    zones = np.array([HEADING, BEFORE, LEAD_IN, OWN])[part % len(ZONES)]
    forms, stems, notions = np.array(keys, np.uint64).reshape(-1, 3).T
    actors, forces, denials, frames = np.unravel_index(np.array(acts, np.int64), _ACT_SHAPE)
    rows, offsets = part // len(ZONES), np.array(starts, np.int64)
    return Tokens(len(passages), rows, zones, offsets, forms, stems, notions, actors, forces, denials, frames)


def key_of(text: str) -> int:
    return crc32(text.encode())


def _before(passage: Passage) -> list[Word]:
    if passage.head_row:
        return passage.head_row.words
    earlier = passage.analysis.passages[passage.position - 1]
    is_near = passage.position and not passage.lead_in and earlier.sentence.clause == passage.sentence.clause
    return earlier.words if is_near and not earlier.sentence.is_heading else []


@lru_cache(maxsize=1 << 16)
def _keys(form: str, language: Language) -> tuple[int, int, int]:
    """A party is its own notion."""
    is_party = form[:1].isupper()
    shared = key_of(form.partition("'")[0]) if is_party else notion(_SPELLED.get(form, form), language)
    return key_of(form), key_of(stem(form, language)), shared
