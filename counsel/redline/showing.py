"""The redline as our own lawyer sees it before it goes: each change in its clause, and what the check made of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from counsel.agent.negotiation import Response
from counsel.agent.records import Rewording, Stance
from counsel.dossier import Paper
from counsel.language import Language
from counsel.redline.changes import Demand
from counsel.redline.markup import Markup, lay_out
from counsel.redline.planning import Case, Standing

Fate = Literal["kept", "deleted", "inserted"]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A paragraph of theirs with one rule's changes in it, or new paragraphs of ours."""

    file: str
    clause: str | None
    stretches: tuple[tuple[Fate, str], ...]


@dataclass(frozen=True, slots=True)
class Proposal:
    """`words` are what a person may edit. `expected` is the finding once it is accepted, and `reasons` are internal."""

    rule: str
    title: str
    standing: Standing
    position: Literal["preferred", "fallback", "own"]
    stance: Stance
    has_fallback: bool
    drafted_by: Literal["counsel", "model", "person"]
    is_override: bool
    is_chosen: bool
    expected: str | None
    reasons: list[str]
    response: Response | None
    comment: str
    words: tuple[Rewording, ...]
    excerpts: list[Excerpt]


def proposal(case: Case, sent: dict[Paper, Markup], response: Response | None, language: Language) -> Proposal:
    demand, ask = case.demand, case.drafter.ask if case.drafter else None
    markups = sent if case.standing == "ready" else lay_out([demand])
    return Proposal(
        rule=demand.rule,
        title=case.title.to(language),
        standing=case.standing,
        position=case.position,
        stance=case.choice.stance,
        has_fallback=bool(ask and replace(ask, position="fallback").can_be_put),
        drafted_by="person" if case.manner == "own" else "model" if case.manner == "model" else "counsel",
        is_override=case.manner == "override",
        is_chosen=case.choice != type(case.choice)(),
        expected=case.expected.says.to(language) if case.expected and case.expected.passes else None,
        reasons=[one.to(language) for one in dict.fromkeys(case.reasons)],
        response=response,
        comment=demand.comment,
        words=demand.words,
        excerpts=[one for markup in markups.values() for one in _excerpts(markup, demand)],
    )


def _excerpts(markup: Markup, demand: Demand) -> Iterator[Excerpt]:
    paper, text = markup.paper, markup.paper.document.text
    for line in markup.lines:
        clause = paper.cite(line.end - 1, line.end).clause
        if edits := [mark.edit for mark in line.marks if demand in mark.demands]:
            stretches: list[tuple[Fate, str]] = []
            for edit, start in zip(edits, [line.start, *(one.end for one in edits)], strict=False):
                stretches += [
                    ("kept", text[start : edit.start]),
                    ("deleted", text[edit.start : edit.end]),
                    ("inserted", edit.text),
                ]
            stretches.append(("kept", text[edits[-1].end : line.end]))
            yield Excerpt(paper.file, clause, tuple(one for one in stretches if one[1]))
        for position, new in enumerate(line.added):
            if new.demand == demand:
                headings = [one.text for one in line.added[:position] if one.demand is None][-1:]
                before = text[line.start : line.end]
                before = before if len(before) < 160 else f"… {before[-140:].partition(' ')[2]}"
                yield Excerpt(
                    paper.file, clause, (("kept", f"{before}\n"), ("inserted", "\n".join([*headings, new.text])))
                )
    for query, owner in markup.queries:
        if owner == demand and query.end:
            yield Excerpt(
                paper.file, paper.cite(query.start, query.end).clause, (("kept", text[query.start : query.end]),)
            )
