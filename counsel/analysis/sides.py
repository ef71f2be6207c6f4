"""Works out what one document calls each side, beyond the roles and pronouns that every contract uses."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile

from counsel.analysis.cues import cue, occurrences, phrases, words
from counsel.analysis.names import HABIT, core, is_generic
from counsel.analysis.words import words_of
from counsel.documents import Document
from counsel.language import Language, fold

_NAME = re.compile(r"\b[a-z]?[A-ZÁÉÍÓÚ][\w.&-]*\w(?: [A-ZÁÉÍÓÚ][\w.&-]*\w){0,2}$")
_ALIAS = re.compile(r'"([^"\n]{2,30}?)[,.]?"')
_BRACKET = re.compile(r"[^()\n\"]{0,260}\(([^()\n]{2,120})\)")
_OPENING, _PREAMBLE, _SAMPLE = 900, 6000, 40_000


def sides_of(document: Document, vendor: str | None, customer: str | None) -> dict[str, str]:
    """`vendor` or `customer` for each folded name.

    Later sources win: the parties' own names, what the preamble calls them, then how the text treats a name.
    """
    language, head = document.language, document.folded[:_SAMPLE]
    as_vendor, as_customer = (
        len(cue(f"parties.{side}_acts", language).pattern.findall(head)) for side in ("vendor", "customer")
    )
    # Whichever side goes by its role, "the Company" is the other.
    sides = dict.fromkeys(phrases("parties.either_side", language), "customer" if as_vendor > as_customer else "vendor")
    if as_customer < HABIT:
        sides |= {
            name: "customer" for name in phrases("parties.buyers", language) if _promises(name, document) >= HABIT
        }
    if vendor and not as_customer:
        # Paper that never says "the Customer" calls it by the short name that is not the vendor's.
        short_names = (alias for alias in _quoted(head[:_OPENING], language) if not is_generic(alias))
        sides |= {alias: _role(alias, language) or "customer" for alias in short_names if _acts(alias, head, language)}
    for name, side in ((customer, "customer"), (vendor, "vendor")):
        forms = list(_forms(name or ""))
        aliases = [alias for form in forms[:1] for alias in _aliases(form, head, language)]
        sides |= dict.fromkeys(forms, side) | {alias: _role(alias, language) or side for alias in aliases}
    habitual = dict.fromkeys(_habitual_subject(document), "vendor")
    return sides | habitual if as_customer >= HABIT * max(1, as_vendor) else habitual | sides


def _forms(name: str) -> Iterator[str]:
    """A company's name without its legal form, then with ever fewer words."""
    found = core(name)
    forms = (" ".join(found[:length]) for length in range(len(found), 0, -1))
    return (form for form in forms if len(form) > 2 and not is_generic(form))


def _aliases(name: str, head: str, language: Language) -> Iterator[str]:
    either_side = phrases("parties.either_side", language)
    for at in occurrences(name, head, 0, _PREAMBLE):
        bracket = _BRACKET.match(head, at + len(name))
        if bracket and not cue("parties.another", language).search(bracket[0][: -len(bracket[1])]):
            for alias in _quoted(bracket[1], language):
                is_either = alias.partition(" ")[0] in either_side and (" " not in alias or _role(alias, language))
                if (is_either or not is_generic(alias)) and _acts(alias, head, language):
                    yield alias


def _quoted(folded: str, language: Language) -> list[str]:
    articles = phrases("wording.articles", language)
    found = (" ".join(dropwhile(articles.__contains__, quoted.split())) for quoted in _ALIAS.findall(folded))
    return list(filter(None, found))


def _role(alias: str, language: Language) -> str | None:
    """The side that a short name itself gives away, as "Solution Provider" does."""
    found = words_of(f"{phrases('wording.articles', language)[0]} {alias.rpartition(' ')[2]}", language)
    return next((word.role for word in found if word.role in ("vendor", "customer")), None)


def _acts(alias: str, folded: str, language: Language) -> bool:
    """A preamble defines products beside the parties' names too, but only a party makes promises or owns data."""
    promise = cue("parties.promise", language).pattern
    return f"{alias}'s data" in folded or any(
        promise.match(folded, at + len(alias) + 1) for at in occurrences(alias, folded)
    )


def _promises(name: str, document: Document) -> int:
    """How often the name, with a capital, is the subject of a promise."""
    promise, starts = cue("parties.promise", document.language).pattern, occurrences(name, document.folded, 0, _SAMPLE)
    return sum(
        document.text[at].isupper() and bool(promise.match(document.folded, at + len(name) + 1)) for at in starts
    )


def _habitual_subject(document: Document) -> list[str]:
    """A vendor's terms often go by its product's name, which no preamble introduces but which keeps making promises."""
    names: Counter[str] = Counter()
    for promise in cue("parties.promise", document.language).pattern.finditer(document.folded, 0, _SAMPLE):
        if name := _NAME.search(document.text[max(0, promise.start() - 41) : promise.start() - 1]):
            kept = list(dropwhile(_is_common, fold(name[0]).split()))
            if kept and not _is_common(kept[-1]) and not name[0].endswith("s"):
                names[" ".join(kept)] += 1
    return [name for name, count in names.most_common(1) if count >= HABIT]


def _is_common(word: str) -> bool:
    return word in words("parties.common") or word in words("parties.stops")
