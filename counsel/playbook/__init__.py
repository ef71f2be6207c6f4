"""A company's positions: loading them from YAML, and judging what a dossier says against them."""

from counsel.playbook.conditions import holds, unknown
from counsel.playbook.earning import challenged, first_reading
from counsel.playbook.fields import Condition, FindingStatus, Position, Severity
from counsel.playbook.judging import judge, passes
from counsel.playbook.loading import built_in, load, parse, text_of
from counsel.playbook.phrasing import positions
from counsel.playbook.problems import PlaybookError, Problem
from counsel.playbook.rules import Rule, RuleTest, Trigger
from counsel.playbook.schema import Fact, Playbook, Requirement, Route, json_schema
from counsel.playbook.trials import RuleTestResult, run_tests
from counsel.playbook.values import means_silence, parse_value, stated_values

__all__ = [
    "Condition",
    "Fact",
    "FindingStatus",
    "Playbook",
    "PlaybookError",
    "Position",
    "Problem",
    "Requirement",
    "Route",
    "Rule",
    "RuleTest",
    "RuleTestResult",
    "Severity",
    "Trigger",
    "built_in",
    "challenged",
    "first_reading",
    "holds",
    "json_schema",
    "judge",
    "load",
    "means_silence",
    "parse",
    "parse_value",
    "passes",
    "positions",
    "run_tests",
    "stated_values",
    "text_of",
    "unknown",
]
