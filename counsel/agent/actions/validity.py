"""Establishing which documents count, and what changed between their versions."""

from dataclasses import dataclass, replace

from counsel.agent.actions.base import Action, Result
from counsel.agent.events import ValidityChecked, VersionsCompared
from counsel.agent.tools import Tools
from counsel.dossier import appraise, compare
from counsel.dossier.model import Standing
from counsel.language import join, listed, say


@dataclass(frozen=True)
class CheckValidity(Action):
    name = "check_validity"

    def run(self, tools: Tools) -> Result:
        state = tools.state
        papers = tools.shelf.papers(state)
        standings = dict(appraise(papers, state.opened.as_of))
        dossier = tools.shelf.dossier_of([paper for paper in papers if standings[paper.file].status == "applicable"])
        for name, checks in dossier.checks().items():
            standings[name] = replace(standings[name], checks=(*standings[name].checks, *checks))
        standings |= {f.name: Standing("unreadable", f.unreadable) for f in state.files.values() if f.unreadable}

        out = {name: standing for name, standing in standings.items() if standing.status != "applicable"}
        newly_out = [name for name in out if state.files[name].applicable or not state.files[name].standing]
        result = join(
            [
                say("steps.check_validity.result", count=len(dossier.papers), total=len(standings)),
                *(say("steps.check_validity.out", file=name, reason=one.reason) for name, one in out.items()),
            ]
        )
        blockers = [
            c.message for name, s in standings.items() if name not in out for c in s.checks if c.level == "blocker"
        ]
        verdict = say("steps.check_validity.some" if dossier.papers else "steps.check_validity.none")
        return Result(
            result,
            join([verdict, *blockers]),
            (ValidityChecked(state.paper_basis, standings, dossier.vendor),),
            served=bool(dossier.papers),
            corrected=say("steps.check_validity.drop", files=listed(newly_out)) if newly_out else None,
            mark="discard" if newly_out else None,
        )


@dataclass(frozen=True)
class CompareVersions(Action):
    name = "compare"
    old: str
    new: str

    def run(self, tools: Tools) -> Result:
        old, new = (tools.shelf.paper(tools.state.files[name]) for name in (self.old, self.new))
        changes = tuple(compare(old, new))
        untracked = sum(not change.tracked for change in changes)
        return Result(
            say("steps.compare.result", count=len(changes)),
            say("steps.compare.untracked", count=untracked) if untracked else say("steps.compare.all_tracked"),
            (VersionsCompared(self.old, self.new, changes),),
        )
