"""Scores a dossier's readings against its verdicts, by whether a lenient position on each term would pass them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from counsel import playbook
from counsel.language import LANGUAGES
from counsel.reader import Reader
from counsel.terms import Reading, Value, catalogue, considered
from training.corpus import Sample

_WORST = 8


Fact = Mapping[str, Value | None]  # `{"value": ...}`, with `None` for silence, or `{"passes": False}`


@dataclass(frozen=True)
class Outcome:
    vendor: str
    language: str
    book: playbook.Playbook
    term: str
    fact: Fact
    reading: Reading
    passed: bool

    def __str__(self) -> str:
        reading, quotes = self.reading, [" ".join(one.quote.split()) for one in self.reading.evidence[:2]]
        found = f"{self.vendor}: {self.term}: labelled {self.fact}, read {reading.value!r} ({reading.state})"
        return "\n    ".join([found, *quotes])

    @property
    def is_miss(self) -> bool:
        tally = self.tally
        return bool(tally["false_pass"] or tally["needless"] or tally["stated"] > tally["right"])

    @property
    def tally(self) -> Counter[str]:
        wanted = self.fact.get("value")
        labelled = (
            Reading("absent") if wanted is None else Reading("stated", wanted, currency=self.reading.currency or "USD")
        )
        is_good, passed = "value" in self.fact and _passes(self.book, self.term, labelled), self.passed
        is_right = wanted is not None and self.reading.value == wanted
        held = {
            "stated": wanted is not None,
            "right": is_right,
            "right_and_sure": is_right and self.reading.state == "stated",
            "good": is_good,
            "bad": not is_good,
            "false_pass": passed and not is_good,
            "needless": is_good and not passed,
        }
        return Counter(name for name, holds in held.items() if holds)


@cache
def positions() -> playbook.Playbook:
    return playbook.load(Path(__file__).with_name("positions.yaml"))


def facts_of(verdicts: Mapping[str, str]) -> dict[str, Fact]:
    """A term with no verdict is silent, and one on which lawyers would differ is left out."""
    facts: dict[str, Fact] = {}
    for term in (rule.id for rule in positions().rules):
        match verdicts.get(term, "silent"):
            case "silent":
                facts[term] = {"value": None}
            case "nopass":
                facts[term] = {"passes": False}
            case verdict if verdict != "unsure":
                facts[term] = {"value": value_of(term, verdict)}
    return facts


def value_of(term: str, spelled: str) -> Value:
    kind = catalogue()[term].type
    if kind in ("choice", "place"):
        return spelled.replace("_", " ") if kind == "place" else spelled
    return spelled == "true" if kind == "boolean" else float(spelled)


def outcomes(sample: Sample, reader: Reader) -> Iterator[Outcome]:
    """As a review would read and challenge each term, had it found every file to be in force."""
    book, dossier = positions(), sample.dossier
    for name, fact in facts_of(sample.verdicts or {}).items():
        term = catalogue()[name]
        reading = playbook.challenged(book.rule(name), term, considered(term, dossier, reader=reader), dossier)
        yield Outcome(sample.family, sample.language, book, name, fact, reading, _passes(book, name, reading))


def report(found: list[Outcome]) -> Iterator[str]:
    """By language, and then the terms that are read worst."""
    for language in LANGUAGES:
        yield f"{language}: {summary([one for one in found if one.language == language])}"
    yield f"all: {summary(found)}"
    for term, _ in Counter(one.term for one in found if one.is_miss).most_common(_WORST):
        yield f"{term}: {summary([one for one in found if one.term == term])}"


def summary(found: list[Outcome]) -> str:
    total = sum((outcome.tally for outcome in found), Counter[str]())
    shares = (("right", "stated"), ("right_and_sure", "stated"), ("false_pass", "bad"), ("needless", "good"))
    return ", ".join(
        f"{part.replace('_', ' ')} {total[part]}/{total[whole]} ({total[part] / max(1, total[whole]):.1%})"
        for part, whole in shares
    )


def _passes(book: playbook.Playbook, term: str, reading: Reading) -> bool:
    rule = book.rule(term)
    return playbook.passes(rule, playbook.judge(rule, book.term(rule), reading))
