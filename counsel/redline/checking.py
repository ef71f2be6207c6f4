"""Checks a redline by reviewing it: accepts every change, and assesses the paper that results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from counsel.agent import gaps, judging
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.documents.extract import CELL_SEPARATOR, Block, Extract
from counsel.documents.structure import assemble
from counsel.dossier import Dossier, Paper, identify
from counsel.language import Text, say
from counsel.language.phrases import the_kind
from counsel.playbook import Rule, unknown
from counsel.redline.changes import Demand
from counsel.redline.markup import Markup, lay_out


@dataclass(frozen=True)
class Outcome:
    """`harms` says what is worse than before: by rule, or by the kind of an annex that the paper now counts on."""

    dossier: Dossier
    findings: dict[str, Finding]
    passing: frozenset[str]
    lacking: frozenset[str]
    harms: dict[str, Text]


class Check:
    def __init__(self, state: State, dossier: Dossier) -> None:
        self._state, self._dossier = state, dossier
        self._rules = [rule for rule in state.playbook.rules if not (rule.when and unknown(rule.when, state.facts))]
        self._papers: dict[tuple[str, tuple[str, ...]], Paper] = {}
        # Read in the same way as each trial, so that only our changes can make a difference.
        self._before = self._assessed({})

    def of(self, demands: Sequence[Demand]) -> Outcome:
        after = self._assessed(lay_out(demands))
        harms = {rule.id: harm for rule in self._rules if (harm := self._harm(rule, after))}
        for kind in sorted(after.lacking - self._before.lacking):
            harms[f"annex:{kind}"] = say("redline.reason.new_annex", the_kind=the_kind(kind))
        return replace(after, harms=harms)

    def _harm(self, rule: Rule, after: Outcome) -> Text | None:
        old, new, reviewed = self._before.findings[rule.id], after.findings[rule.id], self._state.finding(rule.id)
        if rule.id not in self._before.passing or (reviewed and not reviewed.passes):
            is_new_stop = new.status == "prohibited" != old.status
            return say("redline.reason.breaks", title=new.title, says=new.says) if is_new_stop else None
        if rule.id not in after.passing:
            return say("redline.reason.breaks", title=new.title, says=new.says)
        if (old.status, new.status) == ("preferred", "fallback") or _has_slipped(rule, old, new):
            return say("redline.reason.worse", title=new.title, before=old.says, says=new.says)
        return None

    def _assessed(self, markups: dict[Paper, Markup]) -> Outcome:
        state = self._state
        dossier = Dossier(self._accepted(markups.get(paper) or Markup(paper)) for paper in self._dossier.papers)
        findings = {rule.id: judging.assess(rule, state, dossier) for rule in self._rules}
        unseen = gaps.unseen_kinds(state)
        passing = frozenset(rule for rule, one in findings.items() if one.passes and unseen.isdisjoint(one.home))
        needed = gaps.needed_kinds(state, dossier.references())
        return Outcome(dossier, findings, passing, frozenset(kind for kind in needed if not dossier.holds(kind)), {})

    def _accepted(self, markup: Markup) -> Paper:
        paper, paragraphs = markup.paper, markup.accepted()
        document, key = paper.document, (paper.file, tuple(text for text, _ in paragraphs))
        if not document.sentences:
            return paper
        if key not in self._papers:
            # Type and size are gone by now, so a paragraph that was only a heading is marked as one.
            headings = {one.end for one in document.sentences if one.is_heading}
            blocks = [
                Block(text, is_row=CELL_SEPARATOR in text, is_bold=start is not None and start + len(text) in headings)
                for text, start in paragraphs
            ]
            accepted = replace(assemble(Extract("text", blocks)), language=document.language, margins=document.margins)
            self._papers[key] = identify(paper.file, paper.sha256, accepted, paper.round)
        return self._papers[key]


def _has_slipped(rule: Rule, old: Finding, new: Finding) -> bool:
    """Whether a figure that passes still has moved against us."""
    before, after, tests = old.reading.value, new.reading.value, rule.preferred.tests if rule.preferred else {}
    if isinstance(before, bool | str | None) or isinstance(after, bool | str | None):
        return False
    wants_more, wants_less = ({"at_least", "more_than"} & set(tests)), ({"at_most", "less_than"} & set(tests))
    return bool(after < before if wants_more else after > before and wants_less)
