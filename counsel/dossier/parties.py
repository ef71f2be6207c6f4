"""Finds who a document is between, and which of them is the vendor."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from counsel.analysis.cues import cue, occurrences, phrases, words
from counsel.analysis.names import core, is_generic, same_party, times_named
from counsel.documents import Document
from counsel.dossier.model import Part
from counsel.dossier.navigation import line_end, line_start, title_start
from counsel.dossier.speaker import speaker
from counsel.language import fold

Role = Literal["vendor", "customer"]

_OPENING = 3500
_MASTHEAD = 400
_CLOSING = 1500
_DESCRIPTION = 330  # characters between a name and the bracket with its short name
_LONGEST_NAME = 7
_SHORT_NAME = re.compile(r'\([^()]*"[^()]*\)')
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
    title = title_start(document, part)
    found = _with_roles(document, _names(document, part.start, min(part.end, title + _OPENING)))
    # Two companies named together right under the title are the parties, whatever words introduce them.
    if len(found) > 1 and found[0].start < title + _MASTHEAD and _are_paired(document, found[0], found[1]):
        found[:2] = [replace(party, declared=True) for party in found[:2]]
    customer = next((party for party in found if party.role == "customer"), None)
    others = [party for party in found if not (customer and same_party(party.name, customer.name))]
    unlabelled = [party for party in others if party.declared and not party.role]
    vendor = next((party for party in others if party.role == "vendor"), None)
    if len(unlabelled) == 1 and not (customer or vendor) and _supplies(document, part, unlabelled[0]) < 0:
        customer = unlabelled.pop()  # the only party whose name was found is the one that pays
        others.remove(customer)
    vendor = vendor or max(unlabelled[:2], key=lambda party: _supplies(document, part, party), default=None)
    vendor = vendor or _inferred(document, part, others, customer) or _signatory(document, part, customer)
    if vendor and not customer:
        rest = (party for party in unlabelled if not same_party(party.name, vendor.name))
        customer = next((party for party in rest if vendor.declared and _are_paired(document, vendor, party)), None)
    return Parties(vendor, customer)


def _supplies(document: Document, part: Part, party: Party) -> int:
    """Where both parties go by their own names, the vendor is the one that provides, and is paid."""
    supplying, paid = (cue(f"parties.{name}", document.language).pattern for name in ("supplying", "paid"))
    folded, score = document.folded, 0
    bracket = _SHORT_NAME.search(folded, party.end, party.end + _DESCRIPTION)
    for name in {core(party.name)[0], *(re.findall(r'"([^"]+)"', bracket[0]) if bracket else ())}:
        for at in occurrences(name, folded, part.start, part.end):
            if match := supplying.match(folded, at + len(name)):
                score += -2 if match["pays"] else 1
            score += 2 * bool(paid.search(folded, max(0, at - 30), at))
    return score


def _names(document: Document, start: int, end: int) -> list[Party]:
    """Names that end in a legal form, or that follow words such as "between" and "Supplier:"."""
    text, spans = document.text, {}
    tokens = list(_TOKEN.finditer(text, start, end))
    indefinite = phrases("parties.indefinite", document.language)
    for index, token in enumerate(tokens):
        # "Reno NV 89501" is an address, and "a Nevada Corporation" a description.
        is_form = _is_form(token[0]) or (index > 0 and _is_short_form(tokens[index - 1][0], token[0]))
        if is_form and not re.match(r" \d{5}", text[token.end() : token.end() + 6]):
            first = _first_token(text, tokens, index)
            if first < index and not (first and fold(tokens[first - 1][0]) in indefinite):
                spans[tokens[first].start()] = token.end()
    positions = {token.start(): index for index, token in enumerate(tokens)}
    for match in cue("parties.introduction", document.language).pattern.finditer(document.folded, start, end):
        is_known = any(first <= match.end() < last for first, last in spans.items())
        before = document.folded[max(0, match.start() - 20) : match.end()]
        if is_known or match.end() not in positions or cue("parties.signing_for", document.language).search(before):
            continue
        last = _last_offset(text, tokens, positions[match.end()])
        # After a bare "and", only a short name of its own shows that it is a party.
        if last and (not match["loose"] or _is_second_party(document, match.start(), last)):
            spans[match.end()] = last
    named = (Party(_trimmed(text[first:last]), first, last) for first, last in sorted(spans.items()))
    return [party for party in named if not is_generic(party.name)]


def _is_second_party(document: Document, start: int, end: int) -> bool:
    folded = document.folded
    is_contracting = cue("parties.contracting", document.language).search(folded[max(0, start - 400) : start])
    return bool(is_contracting and _SHORT_NAME.search(folded[end : end + _DESCRIPTION].partition(". ")[0]))


def _is_form(token: str) -> bool:
    return fold(token).replace(".", "") in words("parties.small_endings" if token.islower() else "parties.endings")


def _is_short_form(before: str, token: str) -> bool:
    return token.isupper() and before.istitle() and fold(token).replace(".", "") in words("parties.short_endings")


def _is_name_word(token: str) -> bool:
    is_proper = token == "&" or token != token.lower() or (token[0].isdigit() and token[-3:].isalpha())
    return is_proper and fold(token) not in words("parties.stops")


def _is_inside_a_name(token: str) -> bool:
    """As in "Bank of Leith" and "Solar Fund 1, LLC"."""
    return fold(token) in words("parties.joiners") or token == "/" or (token.isdigit() and len(token) < 3)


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
        elif (token == "," and _is_form(tokens[index + 1][0])) or _is_inside_a_name(token):
            continue
        elif _is_name_word(token) and not (token.endswith(".") and len(token) > 2 and not _is_form(token)):
            first = index
        else:
            break
    return first


def _last_offset(text: str, tokens: list[re.Match[str]], first: int) -> int | None:
    """The end of a name that has no legal form. It must be set off, as by the bracket in `Acme ("Vendor")`."""
    last = None
    for token in tokens[first : first + _LONGEST_NAME]:
        if last and ("\n" in text[last : token.start()] or text[last - 1] == "."):
            return last
        if _is_name_word(token[0]):
            last = token.end()
        elif last is None and token[0] == "The":
            continue
        elif not _is_inside_a_name(token[0]):
            return last if token[0] in "(,;|" or fold(token[0]) in words("parties.conjunctions") else None
    return None


def _trimmed(name: str) -> str:
    last = name.rpartition(" ")[2]
    return name if last.count(".") > 1 or fold(last) in ("inc.", "corp.", "co.") else name.rstrip(".")


def _with_roles(document: Document, found: list[Party]) -> list[Party]:
    folded, language, parties = document.folded, document.language, []
    for party, following in zip(found, [*found[1:], None], strict=False):
        before = folded[max(line_start(document, max(0, party.start - 2)), party.start - 80) : party.start]
        end = line_end(document, party.end)
        # The role may have a line of its own: – hereinafter the "Client" –
        end = line_end(document, end + 1) if folded[end + 1 : end + 2] in ("-", "(") else end
        stop = min(end, party.end + 600, following.start if following else len(folded))
        after = folded[party.end : stop]
        if other := cue("parties.next_party", language).search(after):
            after = after[: other.start()]
        if own := _SHORT_NAME.search(after):
            after = after[: own.end()]
        label = cue("parties.label", language).search(before) or cue("parties.alias", language).search(after)
        role: Role | None = None if not label else "vendor" if label["vendor"] else "customer"
        is_introduced = cue("parties.contracting", language).search(folded[max(0, party.start - 400) : party.start])
        parties.append(replace(party, role=role, declared=bool(role or is_introduced)))
    return parties


def _are_paired(document: Document, first: Party, second: Party) -> bool:
    between = document.folded[min(first.end, second.end) : max(first.start, second.start)]
    return len(between) < 600 and cue("parties.pairing", document.language).search(between) is not None


def _inferred(document: Document, part: Part, companies: list[Party], customer: Party | None) -> Party | None:
    span = speaker(document, part, [party.name for party in companies], customer.name if customer else None)
    if span:
        name = document.text[slice(*span)]
        return next((party for party in companies if same_party(party.name, name)), Party(name, *span))
    folded, masthead = document.folded[part.start : part.end], title_start(document, part) + _MASTHEAD
    return next((party for party in companies if party.start < masthead or times_named(party.name, folded) > 1), None)


def _signatory(document: Document, part: Part, customer: Party | None) -> Party | None:
    """An annex may name its vendor only at the foot, where it is signed."""
    found = _with_roles(
        document, _names(document, line_start(document, max(part.start, part.end - _CLOSING)), part.end)
    )
    return next(
        (
            party
            for party in found
            if party.role == "vendor" and not (customer and same_party(party.name, customer.name))
        ),
        None,
    )


def names_company(document: Document, start: int, end: int) -> bool:
    return any(_is_form(token) for token in _TOKEN.findall(document.text, start, end))
