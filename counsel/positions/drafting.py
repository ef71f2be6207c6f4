"""Proposes positions from the contracts that a company signed, with the counts and quotes behind each."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from textwrap import fill, indent, shorten
from typing import Any

from counsel.dossier import Dossier
from counsel.language import Language, Text, join, say
from counsel.language.phrases import place
from counsel.playbook import Playbook, Rule, judge
from counsel.playbook.editing import Inline, written
from counsel.playbook.judging import FAILING, verdicts_on
from counsel.terms import Reading, Term, describe, read_term, spec_of

_ENOUGH = 2  # contracts: one is an exception, not a position
_MOST_QUOTES, _LONGEST_QUOTE = 3, 260


@dataclass(frozen=True)
class Signed:
    contract: str
    reading: Reading


@dataclass(frozen=True)
class Drafted:
    """`changed` names the rules that got positions of their own. The rest are inherited."""

    text: str
    contracts: int
    changed: tuple[str, ...]


def draft(contracts: Mapping[str, Dossier], base: Playbook, base_name: str, language: Language) -> Drafted:
    blocks, changed = [], []
    for rule in (rule for rule in base.rules if rule.term):
        term = base.term(rule)
        found = [Signed(name, read_term(term, dossier)) for name, dossier in contracts.items()]
        entry = _proposal(rule, term, found)
        remarks = [_comment(one.to(language)) for one in _grounds(rule, term, found, is_kept=not entry)]
        blocks.append(indent("".join(remarks) + (written([{"id": rule.id, **entry}]) if entry else ""), "  "))
        changed += [rule.id] * bool(entry)
    keys = written({"name": say("positions.draft.name").to(language), "extends": base_name})
    head = _comment(say("positions.draft.head", count=len(contracts)).to(language))
    return Drafted(f"{head}{keys}\nrules:\n" + "\n".join(blocks), len(contracts), tuple(changed))


def _proposal(rule: Rule, term: Term, found: list[Signed]) -> dict[str, Any]:
    """What was signed once is left out, and so is whatever the base playbook prohibits."""
    readings = [
        one.reading for one in found if _is_sure(one.reading) and judge(rule, term, one.reading) != "prohibited"
    ]
    entry: dict[str, Any] = {}
    if len(readings) >= _ENOUGH:
        is_ordered = spec_of(term).has_figure and term.type != "place"
        entry = _limits(rule, term, readings) if is_ordered else _values(rule, term, readings)
    silent = sum(one.reading.state == "absent" for one in found)
    if rule.if_absent == "escalate" and silent >= max(_ENOUGH, len(found) / 2):
        entry["if_absent"] = "accept"
    return entry


def _limits(rule: Rule, term: Term, readings: list[Reading]) -> dict[str, Any]:
    """Preferred is the median, and the fallback the worst that was signed, or outdone, twice."""
    test = next((one for one in ("at_least", "at_most") if rule.preferred and one in rule.preferred.tests), None)
    currency = Counter(one.currency for one in readings).most_common(1)[0][0]
    alike = [one for one in readings if one.currency == currency and not one.unlimited]
    if test is None or len(alike) < _ENOUGH:
        return {}
    ranked = sorted(alike, key=lambda one: float(one.value or 0), reverse=test == "at_least")
    usual, worst = ranked[math.ceil(len(ranked) / 2) - 1], ranked[-_ENOUGH]
    preferred, fallback = (Inline({test: describe(term, one).en}) for one in (usual, worst))
    return {
        "preferred": preferred,
        "fallback": fallback if fallback != preferred else None,
        **_cleared(rule, term, [worst]),
    }


def _values(rule: Rule, term: Term, readings: list[Reading]) -> dict[str, Any]:
    """A place is preferred for being the commonest. Otherwise the base playbook knows which answer is the better."""
    counts = Counter(one.value for one in readings)
    usual = [Reading("stated", value) for value, count in counts.most_common() if count >= _ENOUGH]
    if term.type == "place" and usual:
        others = Inline(one_of=[one.value for one in usual[1:]]) if usual[1:] else None
        return {"preferred": Inline(one_of=[usual[0].value]), "fallback": others, **_cleared(rule, term, usual)}
    if not (new := [one for one in usual if judge(rule, term, one) not in ("preferred", "fallback")]):
        return {}
    old = [value for value in term.answers if judge(rule, term, Reading("stated", value)) == "fallback"]
    return {"fallback": Inline(one_of=[*old, *(one.value for one in new)]), **_cleared(rule, term, new)}


def _cleared(rule: Rule, term: Term, accepted: list[Reading]) -> dict[str, None]:
    """A red line that the company has crossed twice is none."""
    is_crossed = rule.walk_away and any(True in verdicts_on(rule.walk_away, term, one) for one in accepted)
    return {"walk_away": None} if is_crossed else {}


def _grounds(rule: Rule, term: Term, found: list[Signed], *, is_kept: bool) -> Iterator[Text]:
    sure = [one for one in found if _is_sure(one.reading)]
    counts = Counter(describe(term, one.reading) for one in sure)
    counts[say("positions.draft.silent")] = sum(one.reading.state == "absent" for one in found)
    counts[say("positions.draft.unclear")] = len(found) - counts.total()
    tally = join(
        (say("positions.draft.count", says=says, count=count) for says, count in counts.most_common() if count), "; "
    )
    yield say(f"positions.draft.{'kept' if is_kept else 'signed'}", question=term.question, tally=tally, id=rule.id)
    failing = sorted(sure, key=lambda one: judge(rule, term, one.reading) not in FAILING)
    examples = {describe(term, one.reading): one for one in reversed(failing)}
    for says, one in list(examples.items())[:_MOST_QUOTES] if not is_kept else ():
        quote = one.reading.evidence[0]
        words = {"says": says, "contract": one.contract, "where": place(quote.file, quote.clause, quote.page)}
        yield say("positions.draft.quote", quote=shorten(quote.quote, _LONGEST_QUOTE, placeholder=" […]"), **words)


def _is_sure(reading: Reading) -> bool:
    return reading.state == "stated" and (reading.value is not None or reading.unlimited)


def _comment(words: str) -> str:
    """A line break in a contract or a file name must not end the comment."""
    plain = "".join(letter if letter.isprintable() else " " for letter in words)
    return fill(plain, 116, initial_indent="# ", subsequent_indent="#   ") + "\n"
