"""Decodes text in any common encoding."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("cp1252", "mac_roman", "cp850")
_LIKELY = re.compile(
    r"(?<=[a-z])[áéíóúñü’]|[áéíóúñ](?=[a-z])|(?<=[A-Z])[ÁÉÍÓÚÑ](?![a-z])|(?<!\w)[“«¿¡§€£•–—]|[”»](?!\w)"
)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_DOUBLE_ENCODED = re.compile("(?:[ÂÃ][\x80-\xbf‘’“”‰š]|â€.)")

codecs.register_error(
    "counsel-western", lambda error: _western(error) if isinstance(error, UnicodeDecodeError) else ("", 0)
)


def decode(data: bytes) -> str:
    """The text, with "\\n" for every line end."""
    return _DOUBLE_ENCODED.sub(_mend, _COLOUR_CODE.sub("", _decode(data))).replace("\r\n", "\n").replace("\r", "\n")


def wide_encoding(data: bytes) -> str | None:
    """The encoding that a byte-order mark names, or UTF-16 where every other byte is zero."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2], data[1:2000:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) * 0.7 and letters.count(0) < len(letters) * 0.1:
            return encoding
    return None


def _decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace")
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    if not broken:
        return text
    if len(text) - len(text.encode("ascii", "ignore")) > 2 * broken:  # UTF-8 with something pasted into it
        return data.decode("utf-8", "counsel-western")
    # General detectors guess Baltic or Central European on short contracts; English and Spanish narrow the choice.
    return max((data.decode(name, "replace") for name in _WESTERN), key=lambda text: len(_LIKELY.findall(text)))


def _western(error: UnicodeDecodeError) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def _mend(match: re.Match[str]) -> str:
    """UTF-8 that was opened as Windows text and saved again, as in "clÃ¡usula"."""
    try:
        return b"".join(c.encode("latin-1" if c < "\u0100" else "cp1252") for c in match[0]).decode()
    except UnicodeError:
        return match[0]
