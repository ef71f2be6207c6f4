"""The content of the decision trajectory report, a module for each part."""

from counsel.report.formats.layout import Block, Heading, Layout, printable
from counsel.report.formats.sections import decisions, dossier, findings, record, summary
from counsel.report.formats.voice import Voice
from counsel.report.model import Report

_PARTS = {
    "standing": summary.standing,
    "findings": findings.findings,
    "dossier": dossier.dossier,
    "rounds": dossier.rounds,
    "decisions": decisions.decisions,
    "questions": decisions.questions,
    "deliveries": decisions.deliveries,
    "model": record.model_use,
    "hashes": record.hashes,
}
_ON_A_NEW_PAGE = ("standing", "hashes")


def compose(report: Report, steps: bool = True) -> Layout:
    voice = Voice(report.language)
    blocks: list[Block] = summary.summary(report, voice)
    parts = {name: content for name, part in _PARTS.items() if (content := part(report, voice))}
    for number, (name, content) in enumerate(parts.items(), 1):
        blocks += [Heading(1, f"{number}. {voice(f'{name}.title')}", new_page=name in _ON_A_NEW_PAGE), *content]
    if steps:
        blocks += [Heading(1, voice("trajectory.title"), new_page=True), *record.trajectory(report, voice)]
    dated = report.trajectory[-1].at if report.trajectory else report.opened
    footer = voice("footer", id=report.id)
    return printable(Layout(report.language, voice("title"), report.title, voice("marking"), footer, dated, blocks))
