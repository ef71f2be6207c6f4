"""Reads the bytes of a text or a web page, and says which encoding they were taken to be in."""

import re
from collections.abc import Callable

from counsel.documents.extract import Extract
from counsel.documents.formats.encoding import decoded
from counsel.documents.formats.plain import read_plain
from counsel.documents.model import Notice
from counsel.language import say

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_DOUBLE_ENCODED = re.compile("(?:[ÂÃ][\x80-\xbf‘’“”‰š]|â€.|â‚¬)")


def read_text(data: bytes, reader: Callable[[str], Extract] | None, declared: str | None = None) -> Extract:
    text, encoding = decoded(data, declared)
    extract = (reader or read_plain)(_DOUBLE_ENCODED.sub(_mend, _COLOUR_CODE.sub("", text)))
    if not (declared or encoding.startswith(("ascii", "utf"))):  # the others leave no doubt
        extract.notices.append(Notice("encoding", say("documents.notice.encoding", encoding=encoding)))
    if "\ufffd" in text:
        extract.notices.append(Notice("undecodable", say("documents.notice.undecodable")))
    return extract


def _mend(match: re.Match[str]) -> str:
    """A fault of the text and not of its bytes: someone saved "cláusula" while it showed as "clÃ¡usula"."""
    try:
        return b"".join(c.encode("latin-1" if c < "\u0100" else "cp1252") for c in match[0]).decode()
    except UnicodeError:
        return match[0]
