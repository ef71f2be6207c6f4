"""The phrases that reports and spreadsheets share, in one language."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime

from counsel.agent.records import Outcome, Person
from counsel.dossier.model import Evidence
from counsel.language import Language, say
from counsel.language.phrases import capital, figure, kind_name, long_date, place, role_name
from counsel.playbook import FindingStatus
from counsel.report.formats.layout import Cell, Quote, Tone
from counsel.report.model import Finding
from counsel.terms.model import Value

_OUTCOMES: dict[Outcome, Tone] = {
    "ready_for_signoff": "good",
    "negotiate": "caution",
    "needs_decision": "caution",
    "incomplete": "caution",
    "do_not_sign": "bad",
}
_STATUSES: dict[FindingStatus, Tone] = {
    "preferred": "good",
    "fallback": "good",
    "not_applicable": "neutral",
    "walk_away": "bad",
    "prohibited": "bad",
}


@dataclass(frozen=True)
class Voice:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        return say(f"report.{key}", **values).to(self.language)

    def each(self, group: str, names: str) -> list[str]:
        return [self(f"{group}.{name}") for name in names.split()]

    def common(self, key: str) -> str:
        return capital(say(f"common.{key}").to(self.language))

    def kind(self, kind: str) -> str:
        return capital(kind_name(kind).to(self.language))

    def role(self, role: str) -> str:
        return capital(role_name(role).to(self.language))

    def day(self, day: date) -> str:
        return long_date(day).to(self.language)

    def moment(self, at: datetime) -> str:
        at = at.astimezone(UTC)
        return f"{self.day(at.date())}, {at:%H:%M} UTC"

    def number(self, number: float, decimals: int = 0) -> str:
        return figure(number, decimals).to(self.language)

    def value(self, value: Value) -> str:
        if isinstance(value, bool):
            return self.common("yes" if value else "no")
        return value if isinstance(value, str) else self.number(value, 0 if value == int(value) else 2)

    def person(self, person: Person) -> str:
        name = f"{person.name}, {self.role(person.role)}" if person.role else person.name
        return self("person.verified" if person.verified else "person.declared", name=name)

    def place(self, evidence: Evidence) -> str:
        where = place(evidence.file, evidence.clause, evidence.page).to(self.language)
        return self("by_ocr", where=where) if evidence.ocr else where

    def quotes(self, evidence: Iterable[Evidence]) -> list[Quote]:
        return [Quote(one.quote, self.place(one)) for one in evidence]

    def outcome(self, outcome: Outcome) -> Cell:
        return Cell(self.common(f"outcome.{outcome}"), _OUTCOMES[outcome])

    def status(self, finding: Finding) -> Cell:
        if finding.status == "absent" and finding.passes:
            return Cell(self("findings.absent_accepted"), "neutral")
        return Cell(self.common(f"status.{finding.status}"), _STATUSES.get(finding.status, "caution"))

    def stated(self, finding: Finding) -> str:
        """What the paper says, unless that would only repeat the status."""
        return capital(finding.says) if finding.evidence and finding.status not in ("undetermined", "conflict") else ""

    def severity(self, severity: str) -> str:
        return self.common(f"severity.{severity}")

    def decision(self, finding: Finding) -> str:
        if finding.abstained:
            return self("decision.abstained")
        return self(f"decision.{finding.decision}") if finding.decision else ""

    def positions(self, finding: Finding) -> str:
        return "\n".join(f"{self.common(f'status.{tier}')}: {words}" for tier, words in finding.positions.items())

    def reader(self, reader: str) -> str:
        return self(f"reader.{reader}") if reader in ("embedded", "person") else self("reader.model", name=reader)
