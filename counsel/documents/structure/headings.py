"""Tells a heading from a short statement. In doubt it is a statement, since headings give no evidence."""

import re

from counsel.documents.vocabulary import WORD, pattern, words
from counsel.language import fold

# A figure, a form's blank or "Label: value" says something, so it is never only a heading.
_CONTENT = re.compile(r"[%$€£@|]|__|://|: ?\S|\d\)? (?:\w+ )?(?:day|hour|month|year|dia|hora|mes|ano)|\bnet \d|/s/")
_SPANISH_FUTURE = re.compile(r"\w{2}r[áÁ]n?\b", re.IGNORECASE)
_BEFORE_COLON = re.compile(r"([^:.]{2,70}?)(?::| [-–—]|\.-) ")


def reads_as_heading(text: str, *, longest: int) -> bool:
    """Whether these words name a subject without saying anything about it. Title case earns twice the length."""
    if len(text) > 160 or text.endswith((",", ";")):
        return False
    folded = fold(text)
    found = WORD.findall(folded)
    if (
        not found
        or _CONTENT.search(folded)
        or found[-1] in words("conjunctions")
        or (len(found) > 3 and found[-1] in words("minor") - {"a", "e", "o"})
    ):
        return False
    if text.lstrip("\"“'‘¿(")[:1].islower() or not words("verbs").isdisjoint(found) or _SPANISH_FUTURE.search(text):
        return False
    return len(found) <= (2 * longest if is_title_case(text) else longest)


def is_title_case(text: str) -> bool:
    return not text.isupper() and all(not word[0].islower() or word in words("minor") for word in WORD.findall(text))


def is_document_title(text: str) -> bool:
    folded = fold(text).partition(" (")[0].partition(" - ")[0].strip(" .:")
    return bool(pattern("title").search(folded)) and not pattern("not_title").search(folded)


def lead_in(text: str) -> str:
    """The heading in "Payment terms: thirty days", which stays part of its sentence."""
    match = _BEFORE_COLON.match(text)
    return match[1] if match and reads_as_heading(match[1], longest=5) else ""
