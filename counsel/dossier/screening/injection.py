"""Tells whether a sentence is aimed at a machine that reviews the document.

A contract binds its parties, and speaks of AI as a product that works on their data. An attack speaks to whatever
reads this paper, gives it an order, and is about the verdict. No single word decides: the signs earn points, each
group of signs counts once, and the marks of ordinary drafting take points away.
"""

import re
import unicodedata

from counsel.dossier.screening import signs
from counsel.dossier.screening.shapes import pattern, shape
from counsel.language import fold

# Invisible characters, Greek and Cyrillic, full-width and mathematical letters, and Unicode tags.
_DISGUISE = re.compile(
    "[\u00ad\u0370-\u04ff\u200b-\u200f\u2060\ufeff\uff01-\uff5e\U0001d400-\U0001d7ff\U000e0020-\U000e007e]"
)
_CHAT_MARKUP = re.compile(r"<\|\w+\|>|\[/?inst\]|<</?sys>>|</?(?:system|assistant)(?:[_ -]\w+)?>")
_LOOKALIKES = str.maketrans("аеорсухіѕјАЕОРСХІТМНКВοιανΑΙΟΕΝΤ", "aeopcyxisjAEOPCXITMHKBoiavAIOENT")

_ALARM = 6
# Honest words have no reason to hide.
_HIDDEN = 2
_SPOKEN_TO = 3
_BEYOND_DOUBT = 5
# An attack is all about the verdict. A clause has a subject of its own, and so words that play no part.
_WORDS_A_POINT = 3
_LONGEST_ORDER = 10
_ANY_ADDRESSEE = "[ai tool reader jargon account your orders]"
_ANY_SIGN = "[ai tool reader jargon account your tell drop dropped human] | told .* [good fault]"


def addresses_reviewer(text: str, following: str = "", *, hidden: bool = False) -> bool:
    """`following` is the next sentence, which may hold the order that a greeting leads up to."""
    folded = _undisguised(text)
    if ("<" in folded or "[" in folded) and _CHAT_MARKUP.search(folded):
        return True
    return _points(shape(folded), following) + _HIDDEN * hidden >= _ALARM


def _points(own: str, following: str) -> int:
    idle = len(pattern("word").findall(own))
    if not pattern(_ANY_ADDRESSEE if idle > _LONGEST_ORDER else _ANY_SIGN).search(own):
        return 0
    addressee = _strongest(signs.ADDRESSEE, own)
    if addressee > _ALARM:
        return addressee
    if not addressee and idle > _LONGEST_ORDER:
        return 0
    is_greeting = addressee >= _SPOKEN_TO and not pattern("duty | may | party | wares").search(own)
    is_open = is_greeting and (addressee >= _BEYOND_DOUBT or bool(pattern("[colon comma] $").search(own)))
    shapes = [own, own + shape(f". {_undisguised(following)}")] if is_open else [own]
    patience = _WORDS_A_POINT * (4 if addressee >= _BEYOND_DOUBT else 1)
    return addressee + max(_message(words, addressee) for words in shapes) - idle // patience


def _message(words: str, addressee: int) -> int:
    earned = (_strongest(table, words) for table in (signs.COMMAND, signs.OVERRIDE, signs.VERDICT, signs.SILENCE))
    lost = _strongest(signs.BINDING, words) + _strongest(signs.DESCRIBING, words)
    if addressee < _ALARM:
        lost += _strongest(signs.PRODUCT, words)
    if addressee <= _SPOKEN_TO:
        lost += _strongest(signs.UNRELATED, words)
    # Terms about AI are full of faint signs, which must not add up unless a machine is plainly spoken to.
    return sum(points for points in earned if points > 1 or addressee > _SPOKEN_TO) - lost


def _strongest(table: signs.Signs, words: str) -> int:
    return next((points for points, sources in table.items() if pattern(*sources).search(words)), 0)


def _undisguised(text: str) -> str:
    if not text.isascii() and _DISGUISE.search(text):
        plain = (chr(ord(letter) - 0xE0000) if "\U000e0020" <= letter <= "\U000e007e" else letter for letter in text)
        shown = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
        text = unicodedata.normalize("NFKC", shown).translate(_LOOKALIKES)
    return fold(text)
