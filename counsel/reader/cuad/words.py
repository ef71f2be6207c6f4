"""Splits folded text into words and turns each into a number, without a Python step per word."""

import string
from dataclasses import dataclass

import numpy as np

from counsel.reader.arrays import Flags, Indices, Keys
from counsel.reader.bags import combine

_SPACE, _LETTER, _DIGIT, _BLANK, _MARK = range(5)
_KINDS = np.zeros(256, np.int8)
_KINDS[list(string.ascii_lowercase.encode())] = _LETTER
_KINDS[list(string.digits.encode())] = _DIGIT
_KINDS[ord("_")] = _BLANK
_KINDS[list(b'"$%&(),./:;[]\n')] = _MARK
_FIRST_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)


@dataclass(frozen=True)
class Words:
    """Words, numbers, blanks and punctuation marks. `head` and `tail` are the first and next eight letters."""

    starts: Indices
    ends: Indices
    head: Keys
    tail: Keys

    def stems(self, letters: int) -> Keys:
        """A word's first letters: a stemmer that needs no dictionary and suits both languages."""
        return np.asarray(self.head & _FIRST_BYTES[letters])

    def whole(self) -> Keys:
        return combine(self.head, self.tail)

    def among(self, marks: str) -> Flags:
        return np.isin(self.head, [ord(mark) for mark in marks])


def split(folded: str) -> Words:
    """Numbers of the same length are the same word, and so are all blanks."""
    codes = np.frombuffer(folded.encode("ascii", "replace") + bytes(16), np.uint8).copy()
    kinds = _KINDS[codes]
    codes[kinds == _DIGIT] = ord("0")
    edges = np.flatnonzero((np.diff(kinds, prepend=np.int8(_SPACE)) != 0) | (kinds == _MARK))
    filled = kinds[edges[:-1]] != _SPACE
    starts, ends = edges[:-1][filled], edges[1:][filled]
    lengths = np.where(kinds[starts] == _BLANK, 1, ends - starts)
    eights: Keys = np.ndarray(len(codes) - 7, "<u8", codes.data, strides=(1,))
    head = eights[starts] & _FIRST_BYTES[np.minimum(lengths, 8)]
    tail = eights[starts + 8] & _FIRST_BYTES[np.clip(lengths - 8, 0, 8)]
    return Words(starts, ends, head, tail)
