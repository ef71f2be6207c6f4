"""Turns bytes into text."""

from typing import NamedTuple

from counsel.documents.limits import Unreadable
from counsel.language import say

# Given more choice, the library takes one Windows contract in fifteen for a Mac or DOS one, and "¥" for "•".
_EXPECTED = ("utf_16", "utf_32", "cp1252")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decoded(data: bytes, declared: str | None = None) -> Decoded:
    """The text, with "\\n" for every line end. `declared` is the encoding that a mail or a zip says it is in."""
    from charset_normalizer import from_bytes

    candidates = ["ascii", "utf_8", *([declared] if declared else _EXPECTED)]
    # A price list is mostly signs, which the usual threshold takes for a wrong guess.
    match = from_bytes(data, cp_isolation=candidates, threshold=1, preemptive_behaviour=False).best()
    if match is None:
        raise Unreadable(say("documents.unreadable.encoding"))
    return Decoded(str(match).replace("\r\n", "\n").replace("\r", "\n"), match.encoding)


def decode(data: bytes) -> str:
    return decoded(data).text
