"""Runs the test clauses that rules carry."""

from dataclasses import dataclass

from counsel import terms as reader
from counsel.playbook.fields import FindingStatus
from counsel.playbook.judging import judge
from counsel.playbook.schema import Playbook
from counsel.terms.model import Reading


@dataclass(frozen=True, slots=True)
class RuleTestResult:
    rule: str
    clause: str
    expected: FindingStatus
    actual: FindingStatus
    reading: Reading

    @property
    def passed(self) -> bool:
        return self.actual == self.expected


def run_tests(playbook: Playbook) -> list[RuleTestResult]:
    results = []
    for rule in playbook.rules:
        term = playbook.term(rule)
        for test in rule.tests:
            reading = reader.read_clause(term, test.clause)
            results.append(RuleTestResult(rule.id, test.clause, test.expect, judge(rule, term, reading), reading))
    return results
