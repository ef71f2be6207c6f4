"""Finds who a document is between, and which of them is the vendor."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from counsel.documents import Document
from counsel.dossier.cues import URL, WORD, cue, words
from counsel.dossier.layout import line_end, line_start
from counsel.dossier.model import Part
from counsel.dossier.names import core, same_party, times_named
from counsel.language import fold

Role = Literal["vendor", "customer"]

_OPENING = 3500
_LONGEST_NAME = 7
_TOKEN = re.compile(r"[^\W_][\w'’&+-]*(?:\.\w+)*\.?|&|\S")


@dataclass(frozen=True, slots=True)
class Party:
    """A `declared` party is introduced as one. Any other is inferred from how the text uses its name."""

    name: str
    start: int
    end: int
    role: Role | None = None
    declared: bool = False


@dataclass(frozen=True, slots=True)
class Parties:
    vendor: Party | None
    customer: Party | None

    @property
    def named(self) -> list[Party]:
        return [party for party in (self.vendor, self.customer) if party]


def find_parties(document: Document, part: Part) -> Parties:
    end = min(part.end, max(part.start, document.text.find(part.title, part.start)) + _OPENING)
    found = _with_roles(document, _names(document, part.start, end))
    declared = [party for party in found if party.declared]
    customer = next((party for party in declared if party.role == "customer"), None)
    others = [party for party in found if not (customer and same_party(party.name, customer.name))]
    vendor = next((party for party in others if party.role == "vendor"), None)
    vendor = vendor or next((party for party in others if party.declared and not party.role), None)
    vendor = vendor or _speaker(document, part, others, customer)
    if vendor and not customer:
        rest = (party for party in declared if not party.role and not same_party(party.name, vendor.name))
        customer = next((party for party in rest if _are_paired(document, vendor, party)), None)
    return Parties(vendor, customer)


def _names(document: Document, start: int, end: int) -> list[Party]:
    """Names that end in a legal form, or that follow words such as "between" and "Supplier:"."""
    text, spans = document.text, {}
    offset = max(start, 0)
    tokens = [match for match in _TOKEN.finditer(text, offset, end)]
    for index, token in enumerate(tokens):
        if _is_form(token[0]) and (first := _first_token(text, tokens, index)) < index:
            spans[tokens[first].start()] = token.end()
    positions = {token.start(): index for index, token in enumerate(tokens)}
    for match in cue("parties.introduction", document.language).pattern.finditer(document.folded, start, end):
        is_known = any(first <= match.end() < last for first, last in spans.items())
        if not is_known and match.end() in positions and (last := _last_offset(text, tokens, positions[match.end()])):
            spans[match.end()] = last
    named = (Party(_trimmed(text[first:last]), first, last) for first, last in sorted(spans.items()))
    return [party for party in named if not _is_generic(party.name)]


def _is_form(token: str) -> bool:
    return not token.islower() and fold(token).replace(".", "") in words("parties.endings")


def _is_name_word(token: str) -> bool:
    is_capital = token == "&" or (token[0].isalnum() and not token.islower() and not token.isdecimal())
    return (is_capital or (token[0].isdigit() and token[-1].isalpha())) and fold(token) not in words("parties.stops")


def _first_token(text: str, tokens: list[re.Match[str]], form: int) -> int:
    first = index = form
    while index and form - index <= _LONGEST_NAME:
        index -= 1
        token = tokens[index][0]
        if "\n" in text[tokens[index].end() : tokens[index + 1].start()]:
            break
        is_bracket = token == ")" and index > 2 and tokens[index - 2][0] == "(" and first == form
        if is_bracket:
            index -= 2
        elif (token == "," and index == form - 1) or fold(token) in words("parties.joiners"):
            continue
        elif _is_name_word(token) and not (token.endswith(".") and len(token) > 2 and not _is_form(token)):
            first = index
        else:
            break
    return first


def _last_offset(text: str, tokens: list[re.Match[str]], first: int) -> int | None:
    """The end of a name that has no legal form. It must be set off, as by the bracket in `Halcyon ("Vendor")`."""
    last = None
    for token in tokens[first : first + _LONGEST_NAME]:
        if last and ("\n" in text[last : token.start()] or text[last - 1] == "."):
            return last
        if _is_name_word(token[0]):
            last = token.end()
        elif fold(token[0]) not in words("parties.joiners"):
            return last if token[0] in "(,;|" or fold(token[0]) in words("parties.conjunctions") else None
    return None


def _trimmed(name: str) -> str:
    last = name.rpartition(" ")[2]
    return name if last.count(".") > 1 or fold(last) in ("inc.", "corp.", "co.") else name.rstrip(".")


def _is_generic(name: str) -> bool:
    return all(word in words("parties.common") or word in words("parties.forms") for word in core(name))


def _with_roles(document: Document, found: list[Party]) -> list[Party]:
    folded, language, parties = document.folded, document.language, []
    for party, following in zip(found, [*found[1:], None], strict=False):
        before = folded[max(line_start(document, max(0, party.start - 2)), party.start - 80) : party.start]
        stop = min(line_end(document, party.end), party.end + 600, following.start if following else len(folded))
        after = folded[party.end : stop]
        if other := cue("parties.next_party", language).search(after):
            after = after[: other.start()]
        label = cue("parties.label", language).search(before) or cue("parties.alias", language).search(after)
        role: Role | None = None if not label else "vendor" if label["vendor"] else "customer"
        is_introduced = cue("parties.contracting", language).search(folded[max(0, party.start - 400) : party.start])
        parties.append(replace(party, role=role, declared=bool(role or is_introduced)))
    return parties


def _are_paired(document: Document, first: Party, second: Party) -> bool:
    between = document.folded[min(first.end, second.end) : max(first.start, second.start)]
    return first.declared and len(between) < 500 and not cue("parties.alternative", document.language).search(between)


def _speaker(document: Document, part: Part, companies: list[Party], customer: Party | None) -> Party | None:
    """Online terms declare no party. Their vendor is the proper name that keeps acting: "Halcyon may suspend"."""
    text = document.text[part.start : min(part.end, part.start + 20_000)]
    plain = set(WORD.findall(re.sub(r"\S*\w[@./]\w\S*", "", URL.sub("", text))))
    counts: Counter[str] = Counter()
    first: dict[str, re.Match[str]] = {}
    for match in cue("parties.acting", document.language).pattern.finditer(text):
        name = match["name"] or match["owner"]
        is_ordinary = name.isalpha() and name.lower() in plain
        if not (is_ordinary or _is_generic(name) or (customer and same_party(name, customer.name))):
            counts[name] += 1
            first.setdefault(name, match)
    folded = fold(text)
    for name, count in counts.most_common(3):
        if company := next((party for party in companies if same_party(party.name, name)), None):
            return company
        if count >= 3 or times_named(name, fold(part.title)) or (count == 2 and times_named(name, folded) > 3):
            return Party(name, part.start + first[name].start(), part.start + first[name].end())
    return next((party for party in companies if times_named(party.name, folded) > 1), None)
