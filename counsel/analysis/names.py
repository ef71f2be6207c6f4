"""Compares the names of companies across spellings and legal forms."""

import re
from difflib import SequenceMatcher

from counsel.analysis.cues import WORD, occurrences, words
from counsel.language import fold

# So many uses of a name are no passing mention.
HABIT = 3

_INITIAL = re.compile(r"\b([a-z])\. ?(?=[a-z]\b)")


def core(name: str) -> tuple[str, ...]:
    """The words that tell a company from others: "The Acme Group, S.L.U." gives "acme group"."""
    found = WORD.findall(_INITIAL.sub(r"\1", fold(name)))
    while len(found) > 1 and (found[-1] in words("parties.forms") or found[-1] in words("parties.links")):
        found.pop()
    return tuple(word for word in found if word not in words("parties.links")) or tuple(found)


def legal_form(name: str) -> str:
    """ "Ltd." and "Limited" are one form; "Inc." and "GmbH" are two companies, even of one group."""
    found = [word for word in WORD.findall(_INITIAL.sub(r"\1", fold(name))) if word not in core(name)]
    form = " ".join(word for word in found if word in words("parties.forms"))
    return next((group for group in words("parties.same_forms") if form in group.split("/")), form)


def same_party(first: str, second: str) -> bool:
    """A short name matches the full one, and a slip of one letter is forgiven. Sharing a first word is not enough."""
    short, long = sorted((core(first), core(second)), key=len)
    if not short:
        return False
    if short == long[: len(short)]:
        return True
    # In a text of capitals, nothing shows where a name starts.
    if first.isupper() and second.isupper() and len(short) > 1 and short == long[-len(short) :]:
        return True
    joined = "".join(short), "".join(long)
    return joined[0][:2] == joined[1][:2] and SequenceMatcher(None, *joined).ratio() >= 0.92


def times_named(name: str, folded: str) -> int:
    """How often a text uses the first word of a name, or its first two where one would be too common a word."""
    found = core(name)
    if not found:
        return 0
    key = " ".join(found[:2]) if len(found[0]) < 4 or found[0] in words("parties.common") else found[0]
    return sum(not folded[at + len(key) : at + len(key) + 1].isalpha() for at in occurrences(key, folded))


def is_generic(name: str) -> bool:
    """Whether the words are a role or a defined term, such as "Service Provider"."""
    return all(word in words("parties.common") or word in words("parties.forms") for word in core(name))
