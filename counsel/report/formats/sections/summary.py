"""The first page: the answer, and what to do about it."""

from counsel.report.formats.layout import Banner, Block, Cell, Heading, Paragraph, headed, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import Report

# What a page holds, counted in lines of a table, so that the list of matters gives way before the page runs over.
_LINES_ON_A_PAGE = 28
_CHARACTERS_IN_A_LINE = 95
_FEWEST_MATTERS = 3


def summary(report: Report, voice: Voice) -> list[Block]:
    outcome = voice.outcome(report.outcome)
    grounds = [
        Paragraph(ground.reason, voice("summary.also", criterion=voice.common(f"criterion.{ground.criterion}").lower()))
        for ground in (report.exit.also if report.exit else ())
    ]
    revisions = [revision for round in report.rounds[-1:] for revision in round.revisions]
    if untracked := sum(not change.tracked for revision in revisions for change in revision.changes):
        grounds.append(Paragraph(voice("summary.untracked"), f"{voice('rounds.untracked_count', count=untracked)}."))
    tasks = [(voice.role(task.role) if task.role else voice("summary.you"), task.what) for task in report.next_steps]
    dates = [
        (voice.common(f"key_date.{one.name}"), voice.day(one.day) if one.day else voice("summary.unsettled"))
        for one in report.key_dates
    ]
    reason = _reason(report, voice)
    above = [reason, *(ground.label + ground.text for ground in grounds), *(what for _, what in tasks + dates)]
    room = _LINES_ON_A_PAGE - sum(1 + len(text) // _CHARACTERS_IN_A_LINE for text in above)
    return [
        Paragraph(_caption(report, voice), small=True),
        Banner(outcome.text, reason, outcome.tone or "neutral"),
        *grounds,
        *headed(Heading(2, voice("summary.next")), particulars(*tasks, label_share=26)),
        *headed(Heading(2, voice("summary.dates")), particulars(*dates, label_share=44)),
        Heading(2, voice("summary.matters")),
        Paragraph(_tally(report, voice)),
        *_matters(report, voice, room),
        Paragraph(voice("summary.disclaimer"), small=True),
    ]


def _caption(report: Report, voice: Voice) -> str:
    parts = [
        voice("summary.vendor", vendor=report.vendor) if report.vendor and report.vendor != report.title else "",
        voice("summary.as_of", day=voice.day(report.as_of)),
        voice("playbook", name=report.playbook.name, version=report.playbook.version),
        voice("rounds.round", number=report.round) if report.round > 1 else "",
    ]
    return " · ".join(filter(None, parts))


def _reason(report: Report, voice: Voice) -> str:
    if report.exit is None:
        return voice("summary.unfinished")
    return f"{voice(f'summary.stopped.{report.exit.criterion}')} {report.exit.reason}"


def _tally(report: Report, voice: Voice) -> str:
    groups = [finding.group for finding in report.findings]
    counts = {name: groups.count(name) for name in ("passing", "silent", "failing")}
    counts |= {"unassessed": len(report.unassessed), "not_applicable": groups.count("not_applicable")}
    parts = [voice(f"summary.tally.{name}", count=count) for name, count in counts.items() if count]
    tally = voice("summary.tally.rules", count=sum(counts.values()), parts=", ".join(parts)) if parts else ""
    outside = voice("summary.tally.outside", count=len(report.outside_playbook)) if report.outside_playbook else ""
    return f"{tally} {outside}".strip()


def _matters(report: Report, voice: Voice, room: int) -> list[Block]:
    others = {
        (request.topic, request.subject, request.title): request
        for request in report.requests
        if request.topic in ("hazard", "check", "trigger") and request.state != "lapsed"
    }
    rows: list[tuple[str, str, Cell, str]] = [
        (one.title, voice.stated(one), voice.status(one), voice.decision(one))
        for one in sorted(report.findings, key=lambda one: bool(one.abstained))
        if not one.passes
    ]
    for request in others.values():
        hazard = request.topic == "hazard"
        status = Cell(voice(f"summary.topic.{request.topic}"), "bad" if hazard else "caution")
        rows.insert(0 if hazard else len(rows), (request.title, "", status, voice(f"decision.{request.state}")))
    shown: list[tuple[str, str, Cell, str]] = []
    for row in rows:
        room -= 1 + max(len(row[0]) // 40, len(row[1]) // 22)
        if room < 0 and len(shown) >= _FEWEST_MATTERS:
            break
        shown.append(row)
    blocks = table(voice.each("column", "matter says status decision"), (38, 20, 28, 14), shown)
    if more := len(rows) - len(shown):
        blocks.append(Paragraph(voice("summary.more", count=more)))
    return blocks
