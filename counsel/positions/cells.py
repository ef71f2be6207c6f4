"""Reads a position as a lawyer writes it in a cell or a form: "Net 45", "no less than 12 months' fees", "never"."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from counsel import playbook
from counsel.analysis import Figure, figures_in
from counsel.analysis.cues import cue
from counsel.language import LANGUAGES, fold, lexicon
from counsel.playbook import Playbook, Rule
from counsel.playbook.editing import Inline
from counsel.playbook.judging import PASSING
from counsel.playbook.values import truth
from counsel.terms import Reading, Term, Value, describe, spec_of

_OPPOSITE = {"at_least": "less_than", "at_most": "more_than"}
_LIMITS = ("at_least", "at_most", "more_than", "less_than")
_MOST_SPARE_WORDS = 4


@dataclass(frozen=True)
class Understood:
    """`position` is as a playbook writes it. Unless it `is_whole`, the cell says more than will be checked."""

    position: Inline
    is_whole: bool = True


def understand(cell: str, term: Term, tier: str) -> Understood | None:
    """`None` rather than a guess: a position that is read too kindly would pass what the company rejects."""
    folded = " ".join(fold(cell).replace("≥", ">=").replace("≤", "<=").split()).strip(" .")
    for language in LANGUAGES:
        for pattern, meaning in lexicon("positions", language)["shorthands"].items():
            folded = re.sub(pattern, meaning, folded)
    read = {"boolean": _yes_or_no, "choice": _choices, "place": _places}.get(term.type, _limit)
    return read(folded, term, tier) if folded and not is_unlike(folded, term) else None


def is_unlike(folded: str, term: Term) -> bool:
    """Whether the words rule the term out, as "9% a year" does a monthly rate."""
    return term.name in lexicon("positions", "en")["unlike"] and bool(says(f"unlike.{term.name}", folded))


@cache
def usual_rule(term: str) -> tuple[Rule, Playbook] | None:
    """The built-in rule on a term, which knows which way is better for a buyer."""
    books = (_built_in(name) for name in ("vendor", "nda"))
    return next(((rule, book) for book in books for rule in book.rules if rule.term == term), None)


def says(name: str, folded: str) -> re.Match[str] | None:
    """In either language: tables mix them."""
    return next(
        filter(None, (cue(f"positions.{name}", language).pattern.search(folded) for language in LANGUAGES)), None
    )


_built_in = cache(playbook.load)


def _usual(term: Term) -> dict[str, tuple[Value, ...]]:
    found = usual_rule(term.name)
    return found[0].preferred.tests if found and found[0].preferred else {}


def _yes_or_no(folded: str, term: Term, tier: str) -> Understood | None:
    """ "Required" and "never" both ask for what suits a buyer, whichever way the row's topic is put."""
    usual = next((truth(one) for one in _usual(term).get("is", ())), None)
    good = True if usual is None else usual
    if says("indifferent", folded):
        return Understood(Inline(one_of=[True, False])) if tier in PASSING else None
    if (answer := truth(folded)) is not None:
        return Understood(Inline({"is": answer}))
    if tier == "fallback" or (usual is None and not says("required", folded)):
        return None  # a fallback in words has conditions, which a yes or no cannot hold
    if tier == "preferred" and not good and says("tolerated", folded) and not says("denied", folded):
        return None
    is_short = len(folded.split()) <= _MOST_SPARE_WORDS and not re.search(r"\d", folded)
    return Understood(Inline({"is": good if tier == "preferred" else not good}), is_short)


def _choices(folded: str, term: Term, tier: str) -> Understood | None:
    names = {
        choice: {
            fold(choice.replace("_", " ")),
            *(fold(describe(term, Reading("stated", choice)).to(its)) for its in LANGUAGES),
        }
        for choice in term.choices
    }
    listed = re.split(r",? (?:or|o|u) |, ", folded) if not any(folded in own for own in names.values()) else [folded]
    exact = [next((choice for choice, own in names.items() if part in own), None) for part in listed]
    if all(exact):
        return Understood(Inline(one_of=exact))
    phrases = [
        (len(phrase), choice)
        for language in LANGUAGES
        for choice, written in lexicon("positions", language)["choices"].get(term.name, {}).items()
        for phrase in (*(fold(one.strip()) for one in written.split(";")), *names[choice])
        if (found := re.search(rf"\b{re.escape(phrase)}\b", folded)) and not says("denied", folded[: found.start()])
    ]
    # Words that name no choice are taken to ask for the best, which cannot be too kind.
    best = [*_usual(term).get("is", ())] if tier == "preferred" else []
    chosen = [max(phrases)[1]] if phrases else best
    return Understood(Inline(one_of=chosen), is_whole=False) if chosen else None


def _places(folded: str, term: Term, tier: str) -> Understood | None:
    found = sorted(
        (one for its in LANGUAGES for one in figures_in(folded, its, "place_or_city")), key=lambda one: one.start
    )
    cut = denial.start() if (denial := says("except", folded)) else len(folded)
    wanted, barred = (
        list(dict.fromkeys(one.value for one in found if (one.start >= cut) is is_barred))
        for is_barred in (False, True)
    )
    is_whole = _spare_words(folded, found) == 0
    if wanted:
        return Understood(Inline(one_of=wanted), is_whole)
    return Understood(Inline(none_of=barred), is_whole) if barred and says("anywhere", folded) else None


def _limit(folded: str, term: Term, tier: str) -> Understood | None:
    folded, better = _spelled_out(folded, term), next((test for test in _OPPOSITE if test in _usual(term)), None)
    if not (found := _figures(folded, term)):
        if says("unlimited", folded) and (tier in PASSING) == (better == "at_least"):
            return Understood(Inline({"is": "unlimited"}), len(folded.split()) <= 2)
        is_zero = says("zero", folded) and tier in PASSING and better == "at_most"
        return Understood(Inline(at_most=_written(Figure(0, 0, 0), term))) if is_zero else None
    tests: dict[str, list[Figure]] = {}
    for before, figure, after in zip([None, *found], found, [*found[1:], None], strict=False):
        words = folded[before.end if before else 0 : figure.start], folded[figure.end : after.start if after else None]
        test = next(reversed(tests)) if tests and not _named_test(*words) else _test(*words, better, tier)
        if not test:
            return None
        tests.setdefault(test, []).append(figure)
    # Of several figures under one test and in one currency, the first is the rule and the rest are its exceptions.
    kept = {test: list({one.currency: one for one in reversed(own)}.values())[::-1] for test, own in tests.items()}
    is_whole = sum(map(len, kept.values())) == len(found) and _spare_words(folded, found) <= _MOST_SPARE_WORDS
    written: dict[str, Any] = {test: [_written(one, term) for one in own] for test, own in kept.items()}
    return Understood(Inline({test: own if len(own) > 1 else own[0] for test, own in written.items()}), is_whole)


def _test(before: str, after: str, better: str | None, tier: str) -> str | None:
    """Unless it says otherwise, a passing position looks the way that is `better` for us, and a red line the other."""
    if (test := _named_test(before, after)) is None:
        return better if better is None or tier in PASSING else _OPPOSITE[better]
    if tier in PASSING and test in _OPPOSITE.values() and says("denied", before):  # "cannot be asked for more than"
        return next(one for one, opposite in _OPPOSITE.items() if opposite == test)
    # Under "red line", "never more than 60 days" says what must hold, and not what is rejected.
    return _OPPOSITE[test] if tier not in PASSING and test == better else test


def _named_test(before: str, after: str) -> str | None:
    return next((test for test in _LIMITS if says(f"after.{test}", after) or says(f"before.{test}", before)), None)


def _spelled_out(folded: str, term: Term) -> str:
    """With what a cell leaves unsaid: "2x" is of the annual fees, and "30" is in the term's unit."""
    if spec_of(term).figure == "fees" and not _figures(folded, term):
        folded = re.sub(r"\d ?(?:%|(?:x|times|veces)\b)", r"\g<0> annual fees", folded, count=1)
    unit = {"percent": "%", "duration": f" {term.unit}"}.get(term.type)
    # A bare 3 could be hours or days, unless the term is always counted in the one.
    is_plain = unit and term.unit != "hours" and _spare_words(folded, []) == 1
    return re.sub(r"\d+(?:[.,]\d+)?$", rf"\g<0>{unit}", folded) if is_plain else folded


def _figures(folded: str, term: Term) -> list[Figure]:
    found = max((figures_in(folded, its, spec_of(term).figure, term.unit) for its in LANGUAGES), key=len)
    return [one for one in found if spec_of(term).is_plausible(one.value) or term.type != "percent"]


def _written(figure: Figure, term: Term) -> str:
    reading = Reading("stated", figure.value, business_days=figure.business_days, currency=figure.currency)
    return describe(term, reading).en


def _spare_words(folded: str, figures: list[Figure]) -> int:
    """How many words are neither figures nor the usual company of one."""
    for figure in reversed(figures):
        folded = folded[: figure.start] + " " * (figure.end - figure.start) + folded[figure.end :]
    filler = {word for language in LANGUAGES for word in lexicon("positions", language)["filler"].split()}
    return sum(word not in filler for word in re.findall(r"[a-z]+|\d[\d.,]*", folded))
