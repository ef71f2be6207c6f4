"""Who does the thing that a verb names, and whether the sentence denies it."""

import re

from counsel.language import Language
from counsel.terms.parties import Party
from counsel.terms.patterns import phrase

_TOKENS: dict[str, Party] = {"VENDOR": "vendor", "CUSTOMER": "customer", "PARTIES": "both"}
_IMPLIED: dict[str | None, Party] = {"vendor": "vendor", "customer": "customer", "third": "third"}
_COUNTERPART: dict[Party | None, Party] = {"vendor": "customer", "customer": "vendor", "both": "both"}
_ITEM = re.compile(r"(?<![a-z])\(?(?:[a-h]|[ivx]{1,4})\) |\([1-9]\) ")
_BRACKETS = re.compile(r"\([^()]{5,}\)")


def actor(text: str, verb: int, language: Language) -> Party | None:
    """`None` when the sentence names nobody, as in "the data will be deleted"."""
    before, after = _BRACKETS.sub("", text[:verb]), text[verb:]
    if phrase("voice.participle", language).match(after) and phrase("voice.passive", language).search(before[-30:]):
        if agent := phrase("voice.agent", language).search(after):
            return _TOKENS[agent[1]]
        patient = phrase("voice.patient", language).search(before[-70:])
        return _COUNTERPART[_TOKENS[patient[1]]] if patient else None
    subject = _subject(before + after.partition(" ")[0], len(before), language)
    if subject is None or subject.lastgroup == "nobody":
        return None
    named = next((party for token, party in _TOKENS.items() if token in subject[0]), None)
    return _IMPLIED.get(subject.lastgroup, named)


def is_negated(text: str, verb: int, language: Language) -> bool:
    """Only the verb's own clause counts, with the words that lead into its list."""
    first, *items = _ITEM.split(_BRACKETS.sub("", text[:verb]))
    scope = first + "".join(items[-1:])
    scope = phrase("negation.harmless", language).sub("", scope)
    scope = phrase("negation.boundary", language).split(scope)[-1]
    return bool(
        phrase("negation.denial", language).search(scope) or phrase("negation.after", language).match(text, verb)
    )


def _subject(text: str, verb: int, language: Language) -> re.Match[str] | None:
    """The nearest subject before the verb, passing over those of finished asides: "will, if Customer asks, delete"."""
    subjects = list(phrase("subject.any", language).finditer(text))
    for subject in reversed(subjects):
        lead = text[max(0, subject.start() - 40) : subject.start()]
        is_aside = phrase("subject.subordinate", language).search(lead) and "," in text[subject.end() : verb]
        if not is_aside and not phrase("subject.joined", language).search(lead):
            return subject
    return None
