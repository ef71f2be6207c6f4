"""Rewrites the many names of the parties as VENDOR, CUSTOMER and PARTIES, so that one pattern fits any contract."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import dropwhile
from typing import Literal

from counsel.dossier.model import Paper
from counsel.language import LANGUAGES, Language, fold, lexicon
from counsel.terms.patterns import phrase

Party = Literal["vendor", "customer", "both", "third"]

_NAME = r"\b[a-z]?[A-ZÁÉÍÓÚ][\w.&-]*\w(?: [A-ZÁÉÍÓÚ][\w.&-]*\w){0,2}"
_ALIAS = re.compile(r'"([^"\n]{2,30}?)[,.]?"')
_BRACKET = re.compile(r"[^()\n\"]{0,260}\(([^()\n]{2,120})\)")
_WORD = re.compile(r"[a-z0-9][a-z0-9&.-]*[a-z0-9]")
_OPENING, _PREAMBLE, _SAMPLE = 900, 6000, 40_000
_HABIT = 3


class Names:
    """What one document calls each side."""

    def __init__(self, paper: Paper, vendor: str | None) -> None:
        self._language = paper.document.language
        self._sides = _sides(paper, paper.vendor or vendor)
        names = "|".join(map(re.escape, sorted(self._sides, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"\b(?:{names})\b(?!\.[a-z])")

    def rewrite(self, folded: str) -> str:
        return _with_roles(self._pattern.sub(lambda name: self._sides[name[0]], folded), self._language)


def _with_roles(text: str, language: Language) -> str:
    for pattern, replacement in _rewrites(language):
        text = pattern.sub(replacement, text)
    return text


@cache
def _rewrites(language: Language) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in lexicon("grammar", language)["rewrites"]]


def _sides(paper: Paper, vendor: str | None) -> dict[str, str]:
    """Later sources win: the parties' own names, what the preamble calls them, then how the text treats a name."""
    language, head = paper.document.language, paper.document.folded[:_SAMPLE]
    as_vendor, as_customer = (
        len(phrase(f"parties.{side}_role", language).findall(head)) for side in ("vendor", "customer")
    )
    # Whichever side goes by its role, "the Company" is the other.
    ambiguous = lexicon("grammar", language)["parties"]["either_side"]
    sides = dict.fromkeys(ambiguous, "CUSTOMER" if as_vendor > as_customer else "VENDOR")
    if vendor and not as_customer:
        # Paper that never says "the Customer" calls it by the short name that is not the vendor's.
        short_names = (alias for alias in _quoted(head[:_OPENING], language) if not _is_common(alias.split()))
        sides |= {alias: _role(alias, language) or "CUSTOMER" for alias in short_names if _acts(alias, head, language)}
    for name, side in ((paper.customer, "CUSTOMER"), (vendor, "VENDOR")):
        forms = list(_forms(name or "", language))
        aliases = [alias for alias in _aliases(forms[:1], head[:_PREAMBLE], language) if _acts(alias, head, language)]
        sides |= dict.fromkeys(forms, side) | {alias: _role(alias, language) or side for alias in aliases}
    habitual = dict.fromkeys(_habitual_subject(paper), "VENDOR")
    return sides | habitual if as_customer >= _HABIT * max(1, as_vendor) else habitual | sides


def _forms(name: str, language: Language) -> Iterator[str]:
    """A company's name without its legal form, then with ever fewer words."""
    data = lexicon("grammar", language)["parties"]
    words = [word for word in _WORD.findall(fold(name)) if word.replace(".", "") not in data["legal_forms"].split()]
    for length in range(len(words), 0, -1):
        if not _is_common(words[:length]) and len(form := " ".join(words[:length])) > 2:
            yield form


def _aliases(names: Iterable[str], preamble: str, language: Language) -> Iterator[str]:
    for name in names:
        for mention in re.finditer(re.escape(name), preamble):
            bracket = _BRACKET.match(preamble, mention.end())
            if bracket and not phrase("parties.another_party", language).search(bracket[0][: -len(bracket[1])]):
                for alias in _quoted(bracket[1], language):
                    is_either = alias.partition(" ")[0] in lexicon("grammar", language)["parties"]["either_side"]
                    if (is_either and (" " not in alias or _role(alias, language))) or not _is_common(alias.split()):
                        yield alias


def _quoted(folded: str, language: Language) -> list[str]:
    return [phrase("parties.article", language).sub("", quoted) for quoted in _ALIAS.findall(folded)]


def _role(alias: str, language: Language) -> str | None:
    """The side that a short name itself gives away, as "Solution Provider" does."""
    article = lexicon("grammar", language)["parties"]["the"]
    role = _with_roles(f"{article} {alias.rpartition(' ')[2]}", language)
    return role if role in ("VENDOR", "CUSTOMER") else None


def _acts(alias: str, folded: str, language: Language) -> bool:
    """A preamble defines products beside the parties' names too, but only a party makes promises or owns data."""
    if f"{alias}'s data" in folded:
        return True
    mentions = re.finditer(rf"{re.escape(alias)} ", folded)
    return any(phrase("parties.promise", language).match(folded, mention.end()) for mention in mentions)


def _habitual_subject(paper: Paper) -> list[str]:
    """Terms of service often name no party, but one proper name keeps making promises."""
    document = paper.document
    names: Counter[str] = Counter()
    for promise in phrase("parties.promise", document.language).finditer(document.folded, 0, _SAMPLE):
        before = document.text[max(0, promise.start() - 41) : promise.start() - 1]
        if name := re.search(rf"{_NAME}$", before):
            words = list(dropwhile(lambda word: _is_common([word]), fold(name[0]).split()))
            if not _is_common(words[-1:]) and not name[0].endswith("s"):
                names[" ".join(words)] += 1
    return [name for name, count in names.most_common(1) if count >= _HABIT]


def _is_common(words: list[str]) -> bool:
    return all(word in _common_words() for word in words)


@cache
def _common_words() -> frozenset[str]:
    """Of every language, as names and product words are seldom translated."""
    return frozenset(word for one in LANGUAGES for word in lexicon("grammar", one)["parties"]["not_names"].split())
