"""Holds a rule's wording to the rule's own positions, so that the vendor is never asked for what we would reject."""

from collections.abc import Iterator

from counsel import terms as reader
from counsel.analysis import figures_in
from counsel.language import LANGUAGES, Language, fold, say
from counsel.playbook.fields import FindingStatus
from counsel.playbook.judging import PASSING, judge
from counsel.playbook.rules import Rule, Words
from counsel.playbook.values import parse_value
from counsel.terms.model import Reading, Term


def figures_of(wording: str, term: Term, language: Language) -> list[tuple[Reading, int, int]]:
    found = figures_in(fold(wording), language, reader.spec_of(term).figure, term.unit)
    return [
        (Reading("stated", one.value, business_days=one.business_days, currency=one.currency), one.start, one.end)
        for one in found
    ]


def status_of(wording: str, rule: Rule, term: Term, language: Language) -> FindingStatus | None:
    """The best that the rule makes of the wording. `None` if that cannot be told."""
    has_figure = reader.spec_of(term).has_figure
    readings = [reading for reading, _, _ in figures_of(wording, term, language)] if has_figure else []
    # "Shall not retain" gives a period of none, whatever other figure the wording has.
    may_mean_none = term.type == "duration" and judge(rule, term, Reading("stated", 0)) in PASSING
    if not has_figure or (may_mean_none and all(judge(rule, term, one) not in PASSING for one in readings)):
        readings += [one for one in [reader.read_clause(term, wording)] if one.state == "stated"]
    statuses = [judge(rule, term, reading) for reading in readings]
    return next((status for status in (*PASSING, *statuses) if status in statuses), None)


def goes_against(wording: str, rule: Rule, term: Term, language: Language) -> bool:
    return status_of(wording, rule, term, language) not in (None, "undetermined", *PASSING)


def limit_of(rule: Rule, term: Term, tier: str) -> Reading | None:
    """The value that a position names, if that value earns it."""
    tests = next((position.tests for name, position in rule.tiers.items() if name == tier), {})
    named = (parse_value(term, tests[test][0]) for test in ("at_least", "at_most", "is", "one_of") if test in tests)
    return next((one for one in named if judge(rule, term, one) == tier), None)


def refitted(rule: Rule, term: Term, *, exactly: bool = False) -> Rule:
    """For a rule whose positions changed under inherited words: they get the new figure or place, or else they go.

    Words that ask for more than the position does are kept, unless they are to fit it `exactly`.
    """
    blocks: dict[str, Words] = {
        language: rule.words_in(language).model_copy(update=dict(_refit(rule, term, language, exactly)))
        for language in LANGUAGES
    }
    own = next((its for its in LANGUAGES if rule.wording and rule.wording_in(its) == rule.wording), None)
    words = {key: getattr(blocks[own], key) for key in ("wording", "fallback_wording", "comment")} if own else {}
    return rule.model_copy(update={**blocks, **words})


def _refit(rule: Rule, term: Term, language: Language, exactly: bool) -> Iterator[tuple[str, str | None]]:
    words, best = rule.words_in(language), next(iter(rule.tiers), "")
    if words.fallback_wording and status_of(words.fallback_wording, rule, term, language) not in (None, *PASSING):
        yield "fallback_wording", None
    if not words.wording or (status := status_of(words.wording, rule, term, language)) is None:
        return
    limit, old = limit_of(rule, term, best), figures_of(words.wording, term, language)
    asks_more = limit and limit.value and term.type != "place" and len(old) == 1 and old[0][0].value != limit.value
    if status == best and not (exactly and asks_more):
        return
    wanted = reader.describe(term, limit) if limit and limit.value else None
    if wanted and term.name == "governing_law":
        yield "wording", say("playbook.wording.governing_law", place=wanted).to(language)
    elif wanted and len(old) == 1 and term.type != "place":
        yield "wording", f"{words.wording[: old[0][1]]}{wanted.to(language)}{words.wording[old[0][2] :]}"
    else:
        yield "wording", None
    if not wanted or figures_of(words.comment or "", term, language):
        yield "comment", None
