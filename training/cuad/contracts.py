"""Loads CUAD's contracts and places their labels in the text as Counsel reads it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from counsel.documents import Document, decode, from_text
from counsel.reader.arrays import Flags, Indices, Span
from counsel.reader.cuad.types import TYPES

_PLACEABLE_DATE = 5  # with fewer letters and digits than this, a second match is a coincidence


@dataclass(frozen=True)
class Contract:
    """`quotes` holds the labelled passages of each type, in the order of `TYPES`."""

    document: Document
    quotes: tuple[tuple[str, ...], ...]


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def load_contracts(folder: Path, split: str) -> list[Contract]:
    rows = map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines())
    return [_contract(folder / row["file"], row["labels"]) for row in rows if row["split"] == split]


def _contract(file: Path, labels: dict[str, dict[str, list[dict[str, str]]]]) -> Contract:
    quotes = {letters(name): tuple(span["text"] for span in label["spans"]) for name, label in labels.items()}
    return Contract(from_text(decode(file.read_bytes())), tuple(quotes[letters(name)] for name in TYPES))


def place(contract: Contract) -> list[list[Span]]:
    """The spans of each type. CUAD's own offsets are first matches in the raw file, so they are not used."""
    index = _Index(contract.document.text)
    placed = []
    for name, quotes in zip(TYPES, contract.quotes, strict=True):
        matches = [found for quote in quotes if (found := index.matches(quote))]
        if name == "Parties":
            placed.append(_introductions(contract.document, matches))
        elif name in ("Agreement Date", "Effective Date"):
            placed.append([span for found in matches for span in found[: 3 if _is_distinct(found[0]) else 1]])
        else:
            placed.append([found[0] for found in matches])
    return placed


def covered(starts: Indices, ends: Indices, spans: list[list[Span]]) -> Flags:
    """For each unit (a sentence or a word) and type, whether one of the type's spans touches the unit."""
    marks = np.zeros((len(starts), len(spans)), bool)
    for column, of_type in enumerate(spans):
        for start, end in of_type:
            marks[np.searchsorted(ends, start, "right") : np.searchsorted(starts, end), column] = True
    return marks


def _is_distinct(span: Span) -> bool:
    return span[1] - span[0] > _PLACEABLE_DATE


def _introductions(document: Document, matches: list[list[Span]]) -> list[Span]:
    """A party is named everywhere; the label means the few sentences that introduce all of them."""
    by_sentence: dict[int, dict[int, list[Span]]] = {}
    for name, found in enumerate(matches):
        for span in found:
            by_sentence.setdefault(document.sentence_index(span[0]), {}).setdefault(name, []).append(span)
    waiting, chosen = set(range(len(matches))), []
    while waiting:
        # Signature blocks name the parties too: a late sentence must do clearly better than an early one.
        best = max(by_sentence, key=lambda row: (len(waiting & by_sentence[row].keys()) / (1 + row / 20), -row))
        chosen += [span for spans in by_sentence[best].values() for span in spans]
        waiting -= by_sentence.pop(best).keys()
    return chosen


class _Index:
    """Finds a quote whatever its spacing, case and punctuation."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.offsets = [offset for offset, character in enumerate(text) if character.isalnum()]
        self.letters = "".join(text[offset].lower()[0] for offset in self.offsets)

    def matches(self, quote: str) -> list[Span]:
        """Those that are whole words, if there are any."""
        wanted, spans = letters(quote), []
        at = self.letters.find(wanted) if wanted else -1
        while at >= 0:
            spans.append((self.offsets[at], self.offsets[at + len(wanted) - 1] + 1))
            at = self.letters.find(wanted, at + len(wanted))
        text = self.text
        whole = [(a, b) for a, b in spans if not text[a - 1 : a].isalnum() and not text[b : b + 1].isalnum()]
        return whole or spans[:1]
