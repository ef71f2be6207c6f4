"""Cuts a sentence into words, and gives each party and each grammatical word its role."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer

from counsel.analysis.cues import entry, phrases
from counsel.language import Language, fold

NUMBER = "#"
# One form for every name, role and pronoun of a side.
PARTY_FORMS = {"vendor": "VENDOR", "customer": "CUSTOMER", "both": "PARTIES", "other": "OTHER"}

Phrases = dict[str, list[tuple[tuple[str, ...], str]]]  # by first token: the phrases, longest first, with their roles

_TOKEN = re.compile(
    r"(?P<item>(?<![a-z\d])\(?(?:[a-h]|[ivx]{1,4})\))|(?P<echo>\(\d[\d.,]* ?%?\))|\d+(?:[.,]\d+)*"
    r"|won't|can't|[a-z]+(?=n't)|n't|'(?:s|ll|re|ve)\b|[a-z]+|[,;:()|%$€£\[]|__+"
)
_CODE = re.compile(r"\d{4,6}")  # "27001" is a name rather than a figure
_SIGNS = {",": "comma", ";": "semicolon", ":": "colon", "|": "colon", "(": "open", ")": "close"}
_OWNERS = {"vendors": "VENDOR's", "customers": "CUSTOMER's"}
_LONGEST_STEM = 7


class Word(NamedTuple):
    """`form` is folded. `role` names a list of `wording.toml`, or a kind of punctuation, and is empty for the rest."""

    form: str
    start: int
    role: str = ""


def words_of(text: str, language: Language, known: Phrases | None = None) -> list[Word]:
    """Without articles. A number, however it is written, is one word."""
    tokens, starts = _tokens(fold(text), language)
    known, articles = known or phrases_with({}, language), phrases("wording.articles", language)
    endings = _endings(language)
    found: list[Word] = []
    at = 0
    while at < len(tokens):
        token, start, length, role = tokens[at], starts[at], 1, ""
        for phrase, candidate in known.get(token, ()):
            if len(phrase) == 1 or tuple(tokens[at : at + len(phrase)]) == phrase:
                length, role = len(phrase), candidate
                break
        if role:
            found += _phrase(tokens[at : at + length + 1], starts[at : at + length], role, language)
        elif endings and (verb := _conjugated(text[start : start + len(token)].lower(), language)):
            found += [Word(PARTY_FORMS.get(role, token), start, role) for role in verb]
        elif token not in articles and token != "'s":
            found.append(Word(token, start))
        at += length
    return found


def phrases_with(sides: Mapping[str, str], language: Language) -> Phrases:
    """The language's lists, and a document's own names for the two sides."""
    known = dict(_phrases(language))
    for name, side in sides.items():
        if phrase := tuple(_tokens(name, language)[0]):
            known[phrase[0]] = sorted([(phrase, side), *known.get(phrase[0], ())], key=lambda one: -len(one[0]))
    return known


@lru_cache(maxsize=1 << 16)
def stem(form: str, language: Language) -> str:
    """Twice over, or "intereses" would stop at "interes", whose own stem is shorter."""
    shorten = _stemmer(language).stemWord
    return str(shorten(shorten(form)))[:_LONGEST_STEM] if form.islower() else form


def _tokens(folded: str, language: Language) -> tuple[list[str], list[int]]:
    contractions, numbers = entry("wording.contractions", language), _number_words(language)
    tokens: list[str] = []
    starts: list[int] = []
    for match in _TOKEN.finditer(folded):
        token, follows_number = match[0], tokens[-1:] in ([NUMBER], ["%"])
        if match.lastgroup:
            token = "" if follows_number and match.lastgroup == "echo" else "•"
        elif (token[0].isdigit() and not _CODE.fullmatch(token)) or token in numbers:
            token = "" if tokens[-1:] == [NUMBER] else NUMBER
        for part in contractions.get(token, token[:2] if token[:1] == "_" else token).split():
            tokens.append(part)
            starts.append(match.start())
    return tokens, starts


def _phrase(tokens: list[str], starts: list[int], role: str, language: Language) -> Iterator[Word]:
    """`tokens` runs one past the phrase."""
    if role == "neither":
        yield Word(tokens[0], starts[0], "denial")
        role = "both"
    if role in _OWNERS:
        yield Word(_OWNERS[role], starts[0], "owner")
    elif role in PARTY_FORMS:
        following = tokens[len(starts)] if len(tokens) > len(starts) else ""
        is_owner = following == "'s" or following in phrases("wording.roles.belongings", language)
        yield Word(PARTY_FORMS[role] + "'s" * is_owner, starts[0], "owner" if is_owner else role)
    else:
        yield Word(tokens[0], starts[0], role)
        yield from map(Word, tokens[1:], starts[1:])


@cache
def _phrases(language: Language) -> Phrases:
    roles = {"•": "item", **_SIGNS}
    for role in entry("wording.roles", language).keys() - {"belongings"}:
        roles |= dict.fromkeys(phrases(f"wording.roles.{role}", language), role)
    known: Phrases = {}
    for phrase in sorted(roles, key=lambda phrase: -phrase.count(" ")):
        known.setdefault(phrase.split()[0], []).append((tuple(phrase.split()), roles[phrase]))
    return known


@lru_cache(maxsize=1 << 16)
def _conjugated(word: str, language: Language) -> list[str]:
    """The roles that a verb's ending gives: "pagaremos" is the vendor and a duty."""
    return next((roles for pattern, roles in _endings(language) if pattern.fullmatch(word)), [])


@cache
def _endings(language: Language) -> list[tuple[re.Pattern[str], list[str]]]:
    return [(re.compile(pattern), roles.split()) for pattern, roles in entry("wording.endings", language).items()]


@cache
def _number_words(language: Language) -> frozenset[str]:
    return frozenset(entry("quantities.numbers", language)) - set(phrases("wording.articles", language))


@cache
def _stemmer(language: Language) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language, 0)  # no cache of its own, which threads would share
