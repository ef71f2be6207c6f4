"""Sets reviews side by side: their deals, and the rules on which their paper differs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from counsel.agent.records import gravity
from counsel.report.model import Finding, Report

MOST_COMPARED = 8


@dataclass(frozen=True, slots=True)
class Difference:
    """`findings` follow the order of the reviews. One that did not assess the rule has `None`."""

    rule: str
    title: str
    findings: list[Finding | None]


@dataclass(frozen=True, slots=True)
class Comparison:
    """`differences` come worst first. `alike` counts the other rules, and `failing` those of them that fail."""

    reports: Sequence[Report]
    differences: list[Difference]
    alike: int
    failing: int

    @property
    def is_one_playbook(self) -> bool:
        """If not, two statuses were measured against different positions."""
        return len({report.playbook.sha256 for report in self.reports}) == 1

    def to_dict(self) -> dict[str, Any]:
        reviews = [{"id": r.id, "title": r.title, "outcome": r.outcome, "summary": r.summary} for r in self.reports]
        counts = {"alike": self.alike, "failing": self.failing, "is_one_playbook": self.is_one_playbook}
        data: dict[str, Any] = to_jsonable_python({"reviews": reviews, "differences": self.differences, **counts})
        return data


def compare(reports: Sequence[Report]) -> Comparison:
    by_rule = [{finding.rule: finding for finding in report.findings} for report in reports]
    titles = {finding.rule: finding.title for report in reports for finding in report.findings}
    rows = [Difference(rule, title, [found.get(rule) for found in by_rule]) for rule, title in titles.items()]
    rows.sort(key=lambda row: min(map(gravity, filter(None, row.findings))))
    alike = [row for row in rows if len({one and (one.status, one.says, one.passes) for one in row.findings}) == 1]
    failing = sum(not one.passes for row in alike if (one := row.findings[0]))
    return Comparison(reports, [row for row in rows if row not in alike], len(alike), failing)
