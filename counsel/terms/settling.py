"""What the law of the paper decides between statements: amendments, precedence, deal facts, or nothing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from counsel.dossier import Dossier, Evidence, Ruling
from counsel.language import Text, fold, listed, say
from counsel.terms.catalogue import Spec
from counsel.terms.describing import describe
from counsel.terms.model import Reading, Statement, Value

_OVERRIDING = ("amendment", "order_form")
_BEYOND_DOUBT = 0.75
_MOST_QUOTES = 5


def prevailing(
    spec: Spec, said: Sequence[Statement], firm: Sequence[Statement], dossier: Dossier
) -> tuple[list[Statement], Ruling | None]:
    """Drops each statement that a `firm` one overrides. A precedence clause never removes the cautious value."""
    rivals = {(one.meaning, _part(one, dossier)): one for one in reversed(firm)}.values()
    rulings: dict[object, Ruling | None] = {}
    for statement in said:
        if (key := (statement.meaning, _part(statement, dossier))) not in rulings:
            found = (_ruling(spec, statement, rival, dossier) for rival in rivals)
            rulings[key] = next(filter(None, found), None)
    kept = [one for one in said if not rulings[one.meaning, _part(one, dossier)]]
    decisive = (rulings[one.meaning, _part(one, dossier)] for one in firm)
    return (kept, next(filter(None, decisive), None)) if any(one in kept for one in firm) else (list(said), None)


def settle(spec: Spec, found: Sequence[Statement], dossier: Dossier, facts: Mapping[str, Value]) -> Reading:
    """One reading from statements that all count, of which there is at least one."""
    note = None
    if len(_options(found)) > 1 and (chosen := _chosen_by_facts(found, facts)):
        found, note = chosen, say("terms.settled_by_fact")
    options = _options(found)
    if unclear := [statement for statement in found if statement.outcome == "doubt"]:
        values = {statement.value for statement in found}
        likeliest = values.pop() if len(values) == 1 and not unclear[0].figure else None
        return Reading("undetermined", likeliest, quotes([*unclear, *options], dossier), say("terms.unclear"))
    if len(options) == 1:
        return replace(stated(found[:2], dossier), note=note)
    # Values side by side in one section are alternatives; values in different places contradict each other.
    papers = list(dossier.analyses)
    options.sort(key=lambda option: (papers.index(option.passage.analysis), option.passage.position))
    each = tuple(stated([option], dossier) for option in options)
    given: Text = listed(describe(spec.term, option) for option in each)
    if len({_section(option) for option in options}) == 1:
        return Reading("undetermined", None, quotes(options, dossier), say("terms.options", values=given), options=each)
    return Reading("conflict", None, quotes(options, dossier), say("terms.conflict", values=given), options=each)


def stated(same: Sequence[Statement], dossier: Dossier) -> Reading:
    figure = same[0].figure
    return Reading(
        "stated",
        same[0].value,
        quotes(same, dossier),
        business_days=bool(figure and figure.business_days),
        currency=figure.currency if figure else None,
        unlimited=same[0].outcome == "unlimited",
    )


def quotes(found: Iterable[Statement], dossier: Dossier) -> tuple[Evidence, ...]:
    return at_most_five(quote for one in found for quote in (dossier.cite(one.passage), *one.sources))


def at_most_five(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    return tuple(dict.fromkeys(evidence))[:_MOST_QUOTES]


def _part(statement: Statement, dossier: Dossier) -> object:
    paper = dossier.analyses[statement.passage.analysis]
    return paper, paper.part_at(statement.passage.sentence.start)


def _ruling(spec: Spec, statement: Statement, rival: Statement, dossier: Dossier) -> Ruling | None:
    is_protected = statement.outcome == "back" or (spec.cautious is not None and statement.value == spec.cautious)
    if rival.meaning == statement.meaning or (is_protected and dossier.kind_of(rival.passage) not in _OVERRIDING):
        return None
    # An amendment is there to change something. Other paper may only seem to be on the point.
    if rival.confidence < min(statement.confidence, _BEYOND_DOUBT) and dossier.kind_of(rival.passage) != "amendment":
        return None
    ours, theirs = dossier.cite(statement.passage), dossier.cite(rival.passage)
    ruling = dossier.prevailing(ours, theirs)
    return ruling if ruling and ruling.winner == theirs != ours else None


def _options(found: Iterable[Statement]) -> list[Statement]:
    """The first statement of each different value."""
    options: dict[tuple[object, ...], Statement] = {}
    for statement in found:
        options.setdefault(statement.meaning, statement)
    return list(options.values())


def _chosen_by_facts(found: Sequence[Statement], facts: Mapping[str, Value]) -> list[Statement]:
    """A deal fact such as a plan or a region picks the one option whose own words name it."""
    for fact in facts.values():
        if isinstance(fact, str) and fact.strip():
            name = re.compile(rf"\b{re.escape(fold(fact.strip()))}\b")
            chosen = [statement for statement in found if name.search(_own_words(statement, found))]
            if len(_options(chosen)) == 1:
                return chosen
    return []


def _own_words(statement: Statement, found: Sequence[Statement]) -> str:
    """Where one sentence holds several options, each owns only its stretch between semicolons."""
    folded = statement.passage.folded
    if statement.figure is None or sum(other.passage is statement.passage for other in found) == 1:
        return folded
    return folded[: statement.figure.start].rpartition(";")[2] + folded[statement.figure.start :].partition(";")[0]


def _section(statement: Statement) -> tuple[object, int]:
    passage = statement.passage
    clause = passage.analysis.document.clauses[passage.sentence.clause]
    return passage.analysis, clause.parent if passage.lead_in and clause.parent else passage.sentence.clause
