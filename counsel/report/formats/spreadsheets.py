"""A review's findings, and a portfolio of reviews, as spreadsheets in which text never becomes a formula."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter

from counsel.language import Language
from counsel.language.phrases import capital
from counsel.report.formats.layout import ACCENT, RULE, TONES, Cell, printable
from counsel.report.formats.voice import Voice
from counsel.report.model import Finding, Report

Row = Sequence[Cell | str | float | None]

_LONGEST_CELL = 32_767
_FINDING_COLUMNS = {
    "rule": 34,
    "status": 22,
    "severity": 11,
    "decision": 16,
    "says": 30,
    "value": 9,
    "position": 36,
    "quote": 90,
    "source": 30,
    "stake": 44,
    "advice": 44,
    "wording": 60,
    "reader": 22,
}


def findings(report: Report) -> bytes:
    voice = Voice(report.language)
    rows = [_finding(finding, voice) for finding in report.findings]
    rows += [[rule.title, Cell(voice("sheet.unassessed"), "caution")] for rule in report.unassessed]
    about: list[Row] = [
        [voice("column.review"), f"{report.title} ({report.id})"],
        [voice("column.outcome"), voice.outcome(report.outcome)],
        [voice("summary.recommendation"), _reason(report, voice)],
        *([capital(part.label), part.words] for part in report.summary.parts(report.language)),
        *([voice("summary.point", number=n), point.sentence] for n, point in enumerate(report.summary.top, 1)),
        [voice("column.date"), voice.day(report.as_of)],
        [voice("column.basis"), voice("playbook", name=report.playbook.name, version=report.playbook.version)],
        [voice("sheet.notice"), f"{voice('marking')}. {voice('summary.disclaimer')}"],
    ]
    columns = [(voice(f"column.{name}"), width) for name, width in _FINDING_COLUMNS.items()]
    book = Workbook()
    _fill(book.active, voice("findings.title"), columns, rows)
    _fill(book.create_sheet(), voice("column.review"), [(voice("column.item"), 20), (voice("title"), 100)], about)
    return _saved(book)


def portfolio(reports: Mapping[str, Report], failures: Mapping[str, str], language: Language) -> bytes:
    voice = Voice(language)
    titles = {one.rule: one.title for report in reports.values() for one in report.findings}
    titles |= {one.rule: one.title for report in reports.values() for one in report.unassessed}
    rules = sorted(titles, key=lambda rule: -sum(_fails(report, rule) for report in reports.values()))
    rows: dict[str, Row] = {
        name: [name, None, Cell(voice("sheet.failed"), "bad"), cause] for name, cause in failures.items()
    }
    for name, report in reports.items():
        found = {finding.rule: _standing(finding, voice) for finding in report.findings}
        failing = sum(not finding.passes for finding in report.findings)
        lead = [name, report.vendor, voice.outcome(report.outcome), _reason(report, voice), report.id, failing]
        rows[name] = [*lead, *(found.get(rule, Cell(voice("sheet.unassessed"), "caution")) for rule in rules)]
    widths = {"dossier": 24, "vendor": 24, "outcome": 18, "reason": 50, "review": 13, "failing": 11}
    columns = [(voice(f"column.{name}"), width) for name, width in widths.items()]
    columns += [(titles[rule], 24) for rule in rules]
    book = Workbook()
    _fill(book.active, voice("sheet.portfolio"), columns, [rows[name] for name in sorted(rows, key=str.casefold)])
    return _saved(book)


def _fails(report: Report, rule: str) -> bool:
    return any(finding.rule == rule and not finding.passes for finding in report.findings)


def _reason(report: Report, voice: Voice) -> str:
    return report.summary.recommendation or voice("summary.unfinished")


def _standing(finding: Finding, voice: Voice) -> Cell:
    status = voice.status(finding)
    decision = voice.decision(finding) if finding.decision != "open" else ""
    return Cell("\n".join(filter(None, [status.text, voice.stated(finding), decision])), status.tone)


def _finding(finding: Finding, voice: Voice) -> Row:
    is_number = isinstance(finding.value, int | float) and not isinstance(finding.value, bool)
    searched = f"{voice('findings.searched')}: {'; '.join(finding.searched)}" if finding.searched else None
    return [
        finding.title,
        voice.status(finding),
        voice.severity(finding.severity),
        voice.decision(finding),
        "\n".join(filter(None, [capital(finding.says), finding.note])),
        finding.value if is_number else None,
        voice.positions(finding),
        "\n\n".join(one.quote for one in finding.evidence) or searched,
        "\n\n".join(map(voice.place, finding.evidence)),
        finding.stake,
        finding.advice,
        None if finding.passes else finding.wording,
        voice.reader(finding.reader),
    ]


def _fill(sheet: Any, title: str, columns: Sequence[tuple[str, int]], rows: Sequence[Row]) -> None:
    sheet.title = title
    for number, (name, width) in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
        header = _put(sheet.cell(1, number), name)
        header.font, header.fill = Font(name="Calibri", bold=True, color="FFFFFF"), PatternFill("solid", fgColor=ACCENT)
    for line, row in enumerate(rows, 2):
        for number, value in enumerate(row, 1):
            _put(sheet.cell(line, number), value)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    sheet.page_setup.orientation = "landscape"


def _put(cell: Any, value: Cell | str | float | None) -> Any:
    cell.alignment = Alignment(wrap_text=True, vertical="top")
    cell.border = Border(bottom=Side("thin", color=RULE))
    if isinstance(value, Cell):
        ink, ground = TONES[value.tone or "neutral"]
        cell.font, cell.fill = Font(name="Calibri", color=ink), PatternFill("solid", fgColor=ground)
        value = value.text
    if not isinstance(value, str):
        cell.value = value
    elif text := printable(value):
        cell.value = text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"
        # The type keeps it text when the file is opened, and the prefix when someone edits the cell.
        cell.data_type, cell.quotePrefix = "s", text.lstrip().startswith(("=", "+", "-", "@"))
    return cell


def _saved(book: Any) -> bytes:
    book.properties.creator = "Counsel"
    book.save(file := BytesIO())
    return file.getvalue()
