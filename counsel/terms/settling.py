"""Weighs everything that a dossier states about a term, and settles on one reading or says why it cannot."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from counsel.dossier import Dossier
from counsel.dossier.model import Evidence, Ruling
from counsel.language import Text, fold, listed, say
from counsel.terms.describing import describe
from counsel.terms.model import Reading, Value
from counsel.terms.specs import Spec
from counsel.terms.statements import Statement

_OVERRIDING = ("amendment", "order_form")
_PLAIN = 2
_MOST_QUOTES = 5


def settle(spec: Spec, found: Sequence[Statement], dossier: Dossier, facts: Mapping[str, Value]) -> Reading:
    """`found` holds at least one statement that is no mere aside."""
    asides = [statement for statement in found if statement.outcome == "aside"]
    standing = strongest([statement for statement in found if statement.outcome != "aside"])
    standing, ruling = _prevailing(spec, standing, dossier)
    note = ruling.reason if ruling else None
    if cautious := [one for one in standing if one.outcome == "value" and one.value == spec.cautious]:
        asides = [statement for statement in standing if statement not in cautious][:1] + asides
        standing = cautious
    if len(_options(standing)) > 1 and (chosen := _chosen_by_facts(standing, facts)):
        standing, note = chosen, say("terms.settled_by_fact")
    options = _options(standing)
    if doubts := [statement for statement in standing if statement.outcome == "doubt"]:
        return Reading("undetermined", evidence=_quotes([*doubts, *options]), note=say("terms.unclear"))
    if len(options) > 1:
        return _unsettled(spec, options)
    evidence = _quotes(standing[:2], ruling.evidence if ruling else (), _quotes(asides[:2]))
    return replace(_stated(standing[0]), evidence=evidence, note=note)


def strongest(found: list[Statement]) -> list[Statement]:
    """The plainest statements, with each other paper's plainest figure, so that a contradiction is not lost."""
    best = max(statement.rank for statement in found)
    best_in = {one.passage.paper: one.rank for one in sorted(found, key=lambda one: one.rank)}

    def counts(statement: Statement) -> bool:
        if statement.passage.kind in _OVERRIDING and statement.rank > 0:
            return True
        is_rival = statement.figure is not None and statement.rank == best_in[statement.passage.paper] >= _PLAIN
        return statement.rank == best or is_rival

    return list(filter(counts, found))


def _prevailing(spec: Spec, found: list[Statement], dossier: Dossier) -> tuple[list[Statement], Ruling | None]:
    """Drops each statement that another overrides. A general precedence clause never removes the cautious value."""
    rivals = list({(one.meaning, one.passage.paper.part_at(one.passage.sentence.start)): one for one in found}.values())
    kept, decisive = [], None
    for statement in found:
        is_cautious = spec.cautious is not None and statement.value == spec.cautious
        for rival in rivals:
            if rival.meaning == statement.meaning or (is_cautious and rival.passage.kind not in _OVERRIDING):
                continue
            theirs = rival.passage.evidence
            ruling = dossier.prevailing(statement.passage.evidence, theirs)
            if ruling and ruling.winner == theirs != statement.passage.evidence:
                decisive = ruling
                break
        else:
            kept.append(statement)
    return (kept, decisive) if kept else (found, None)


def _options(found: Iterable[Statement]) -> list[Statement]:
    """The first statement of each different value."""
    options: dict[tuple[object, ...], Statement] = {}
    for statement in found:
        options.setdefault(statement.meaning, statement)
    return list(options.values())


def _chosen_by_facts(found: list[Statement], facts: Mapping[str, Value]) -> list[Statement]:
    """A deal fact such as a plan or a region picks the one option whose own words name it."""
    for fact in facts.values():
        if isinstance(fact, str) and fact.strip():
            name = re.compile(rf"\b{re.escape(fold(fact.strip()))}\b")
            chosen = [statement for statement in found if name.search(_own_words(statement, found))]
            if len(_options(chosen)) == 1:
                return chosen
    return []


def _own_words(statement: Statement, found: list[Statement]) -> str:
    """Where one sentence holds several options, each owns only its stretch between semicolons."""
    folded = statement.passage.folded
    if statement.figure is None or sum(other.passage is statement.passage for other in found) == 1:
        return folded
    return folded[: statement.figure.start].rpartition(";")[2] + folded[statement.figure.start :].partition(";")[0]


def _unsettled(spec: Spec, options: list[Statement]) -> Reading:
    """Values side by side in one section are alternatives; values in different places contradict each other."""
    values: Text = listed(describe(spec.term, _stated(option)) for option in options)
    if len({_section(option) for option in options}) == 1:
        return Reading("undetermined", evidence=_quotes(options), note=say("terms.options", values=values))
    return Reading("conflict", evidence=_quotes(options), note=say("terms.conflict", values=values))


def _section(statement: Statement) -> tuple[str, int]:
    passage = statement.passage
    clause = passage.paper.document.clauses[passage.sentence.clause]
    return passage.paper.file, clause.parent if passage.lead_in and clause.parent else passage.sentence.clause


def _stated(statement: Statement) -> Reading:
    figure = statement.figure
    return Reading(
        "stated",
        statement.value if statement.outcome in ("value", "doubt") else None,
        business_days=bool(figure and figure.business_days),
        currency=figure.currency if figure else None,
        unlimited=statement.outcome == "unlimited",
    )


def _quotes(found: Iterable[Statement], *more: Iterable[Evidence]) -> tuple[Evidence, ...]:
    quotes = [quote for statement in found for quote in (statement.passage.evidence, *statement.sources)]
    return tuple(dict.fromkeys([*quotes, *(quote for group in more for quote in group)]))[:_MOST_QUOTES]
