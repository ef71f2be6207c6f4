"""Removes the differences that never change what a contract means: case, accents and typography."""

import unicodedata

_TYPOGRAPHY = {"“”„«»": '"', "‘’‚´`": "'", "‐‑‒–—−": "-"}


class _Folded(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character.isspace() and character != "\n":
            self[code] = " "
        else:
            self[code] = unicodedata.normalize("NFD", character.lower())[0]
        return self[code]


_FOLDED = _Folded({ord(mark): plain for marks, plain in _TYPOGRAPHY.items() for mark in marks})


def fold(text: str) -> str:
    """Lower case without accents (ñ becomes n). The length is kept, so an offset holds in both texts."""
    return text.translate(_FOLDED)
