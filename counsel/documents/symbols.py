"""Tick boxes in symbol fonts, which keep them where other fonts have letters."""

import re

# By font: the codes of the empty boxes, then those of the ticked and crossed ones.
_BOXES = {
    "wingdings": (b"\x6f\x70\x71\x72\xa8", b"\x78\xfd\xfe"),
    "wingdings2": (b"\x2a\x30\x35\xa3", b"\x51\x52\x53\x54"),
    "webdings": (b"\x63", b""),
}
_FONT = re.compile(r"w(?:ing|eb)dings[23]?")
_CODES = "".join(sorted({chr(code) for both in _BOXES.values() for codes in both for code in codes}))
MAYBE_A_BOX = re.compile(rf"[\uf020-\uf0ff]|(?<!\S)[{re.escape(_CODES)}](?!\S)")


def as_shown(text: str, font: str) -> str:
    """In a symbol font, a box is "☐" or "☒" and any other sign is a bullet. Other fonts' text is left as it is."""
    name = re.sub(r"[ -]", "", font.lower())
    if name == "symbol":  # its figures and per cent sign are where ASCII has them
        return re.sub("[\uf025\uf028-\uf039]", lambda sign: chr(ord(sign[0]) & 0xFF), text)
    if not (family := _FONT.search(name)):
        return text
    empty, ticked = _BOXES.get(family[0], (b"", b""))

    def shown(sign: re.Match[str]) -> str:
        if (code := ord(sign[0])) > 0xFF and code >> 8 != 0xF0:
            return sign[0]
        return "☐" if code & 0xFF in empty else "☒" if code & 0xFF in ticked else "•"

    return re.sub(r"\S", shown, text)
