"""Each rule of the playbook beside the words that it was judged on."""

from counsel.language.phrases import capital
from counsel.report.formats.layout import Block, Cell, Heading, Paragraph, headed, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import Correction, Finding, Report


def findings(report: Report, voice: Voice) -> list[Block]:
    applying = [finding for finding in report.findings if finding.status != "not_applicable"]
    groups = {
        "failing": [block for one in applying if not one.passes for block in _finding(one, voice)],
        "unassessed": _titles([one.title for one in report.unassessed], voice("findings.unassessed_note")),
        "outside": _outside(report, voice),
        "passing": [block for one in applying if one.group == "passing" for block in _finding(one, voice)],
        "silent": [block for one in applying if one.group == "silent" for block in _finding(one, voice)],
        "not_applicable": _titles(
            [one.title for one in report.findings if one.status == "not_applicable"],
            voice("findings.not_applicable_note"),
        ),
    }
    overview = [(one.title, voice.severity(one.severity), voice.status(one), voice.decision(one)) for one in applying]
    return [
        *table(voice.each("column", "rule severity status decision"), (45, 11, 27, 17), overview),
        *(block for name, blocks in groups.items() for block in headed(Heading(2, voice(f"findings.{name}")), blocks)),
    ]


def _finding(finding: Finding, voice: Voice) -> list[Block]:
    tags = [voice.status(finding)]
    if not finding.passes:
        tags.append(Cell(voice("findings.severity", level=voice.severity(finding.severity).lower()), "neutral"))
    theirs = "\n".join(filter(None, [capital(finding.says), finding.note]))
    unsettled = not finding.passes and finding.decision != "approved"
    return [
        Heading(3, finding.title, tags),
        *table(voice.each("column", "position says"), (1, 1), [(voice.positions(finding), theirs)]),
        *voice.quotes(finding.evidence),
        *particulars(
            (voice("findings.searched"), "; ".join(finding.searched)),
            (voice("findings.abstained"), finding.abstained),
            (voice("column.decision"), None if finding.abstained else voice.decision(finding)),
            (voice("column.stake"), None if finding.passes else finding.stake),
            (voice("column.advice"), finding.advice),
            (voice("column.wording"), finding.wording if unsettled else None),
            (voice("column.reader"), voice.reader(finding.reader)),
        ),
        *(block for correction in finding.corrections for block in _correction(correction, voice)),
    ]


def _correction(correction: Correction, voice: Voice) -> list[Block]:
    act = correction.act
    words = voice(
        "findings.correction",
        by=voice.person(act.by),
        at=voice.moment(act.at),
        reason=act.reason,
        says=correction.says,
        status=voice.common(f"status.{correction.status}").lower(),
    )
    return [Paragraph(words, voice("findings.corrected")), *voice.quotes(correction.evidence)]


def _outside(report: Report, voice: Voice) -> list[Block]:
    clauses: list[Block] = []
    for clause in report.outside_playbook:
        clauses += [Heading(3, clause.title), *voice.quotes(clause.evidence)]
    return [Paragraph(voice("findings.outside_note")), *clauses] if clauses else []


def _titles(titles: list[str], note: str) -> list[Block]:
    return [Paragraph(f"{note} {'; '.join(titles)}.")] if titles else []
