"""What a rule makes of a dossier's answer: first as it reads, and then once its pass has been challenged."""

from dataclasses import replace
from typing import Literal

from counsel import terms
from counsel.dossier import Dossier, Evidence
from counsel.language import Text, say
from counsel.language.phrases import place
from counsel.playbook.judging import PASSING, judge, passes
from counsel.playbook.rules import Rule
from counsel.terms import Answer, Reading, Term
from counsel.terms.learned import SURELY_SILENT

_LONGEST_EXCERPT = 220
_EITHER_WAY = 0.85  # the probability, over readings of which none is sure, that the rule is met


def can_fail(rule: Rule, term: Term) -> bool:
    """Some rules only report: every answer passes, and so does silence."""
    readings = [Reading("absent"), *(Reading("stated", value) for value in term.answers)]
    return not term.answers or not all(passes(rule, judge(rule, term, reading)) for reading in readings)


def first_reading(rule: Rule, term: Term, answer: Answer) -> Reading:
    """Values that all pass are no conflict: nobody need choose between them. The least good one is given."""
    reading = answer.reading
    if reading.state in ("undetermined", "conflict") and not can_fail(rule, term):
        state: Literal["stated", "absent"] = "absent" if reading.value is None else "stated"
        return replace(reading, state=state, options=(), note=say("terms.immaterial"))
    if reading.state == "undetermined" and not reading.options:
        passing = [(odds, one) for odds, one in answer.odds if passes(rule, judge(rule, term, one))]
        if sum(odds for odds, _ in passing) >= _EITHER_WAY and passing[0][0] < SURELY_SILENT:
            return replace(passing[0][1], note=say("terms.either_way"))
    tiers = [judge(rule, term, option) for option in reading.options]
    if not tiers or not set(tiers) <= set(PASSING):
        return reading
    worst = reading.options[tiers.index("fallback") if "fallback" in tiers else 0]
    evidence = tuple(dict.fromkeys((*worst.evidence, *reading.evidence)))
    return replace(worst, evidence=evidence, note=say("terms.all_pass"))


def challenged(rule: Rule, term: Term, answer: Answer, dossier: Dossier) -> Reading:
    """A withdrawn pass is undetermined. It keeps its value and its quote, with the words against it beside them."""

    def is_passing(reading: Reading) -> bool:
        return passes(rule, judge(rule, term, reading))

    reading = first_reading(rule, term, answer)
    if not (is_passing(reading) and can_fail(rule, term)):
        return reading
    if not (against := terms.objection(term, replace(answer, reading=reading), dossier, is_passing)):
        return reading
    read = say("terms.challenge.silence")
    if reading.evidence:
        read = say("terms.challenge.reads", where=_where(reading.evidence[0]), says=terms.describe(term, reading))
    words = {name: value for one in against.evidence for name, value in _quoted(one).items()}
    note = say(f"terms.challenge.{against.ground}", read=read, **words)
    evidence = tuple(dict.fromkeys((*reading.evidence[:1], *against.evidence, *reading.evidence[1:])))
    return replace(reading, state="undetermined", evidence=evidence, note=note, searched=())


def _where(evidence: Evidence) -> Text:
    return place(evidence.file, evidence.clause, evidence.page)


def _quoted(evidence: Evidence) -> dict[str, object]:
    quote = " ".join(evidence.quote.split())
    excerpt = quote if len(quote) <= _LONGEST_EXCERPT else f"{quote[:_LONGEST_EXCERPT].rpartition(' ')[0]}…"
    return {"where": _where(evidence), "quote": excerpt}
