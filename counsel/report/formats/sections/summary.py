"""The first page, which is all that a decision needs; and after it, what remains to be done."""

from counsel.language import say
from counsel.language.phrases import capital
from counsel.report.formats.layout import Banner, Block, Cell, Heading, Paragraph, Quote, headed, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import Report


def summary(report: Report, voice: Voice) -> list[Block]:
    outcome, advice = voice.outcome(report.outcome), report.summary.recommendation or voice("summary.unfinished")
    blocks: list[Block] = [
        Paragraph(_caption(report, voice), small=True),
        Banner(outcome.text, advice, outcome.tone or "neutral"),
    ]
    revisions = [revision for round in report.rounds[-1:] for revision in round.revisions]
    if untracked := sum(not change.tracked for revision in revisions for change in revision.changes):
        blocks.append(Paragraph(voice("summary.untracked"), f"{voice('rounds.untracked_count', count=untracked)}."))
    return [
        *blocks,
        *headed(Heading(2, voice.common("deal.worst")), _points(report, voice)),
        Paragraph(_tally(report, voice), small=True),
        *headed(Heading(2, voice.common("deal.title")), _deal(report, voice)),
        Paragraph(voice("summary.disclaimer"), small=True),
    ]


def standing(report: Report, voice: Voice) -> list[Block]:
    reasons = [report.exit.reason, *(ground.reason for ground in report.exit.also)] if report.exit else []
    tasks = [(voice.role(task.role) if task.role else voice("summary.you"), task.what) for task in report.next_steps]
    quotes: dict[tuple[str, str], list[str]] = {}
    for part in report.summary.parts(report.language):
        for evidence in part.evidence:
            quotes.setdefault((evidence.quote, voice.place(evidence)), []).append(part.label)
    proof = [Quote(quote, f"{capital(', '.join(labels))}: {place}") for (quote, place), labels in quotes.items()]
    return [
        Paragraph(" ".join(reasons) or voice("summary.unfinished")),
        *headed(Heading(2, voice("summary.next")), particulars(*tasks, label_share=26)),
        *headed(Heading(2, voice("summary.others")), _other_matters(report, voice)),
        *headed(Heading(2, voice("summary.quotes")), proof),
    ]


def _caption(report: Report, voice: Voice) -> str:
    mark = report.mark
    fate = mark and say("common.deal.marked", fate=voice.common(f"fate.{mark.fate}"), day=voice.day(mark.on))
    parts = [
        voice("summary.as_of", day=voice.day(report.as_of)),
        voice("playbook", name=report.playbook.name, version=report.playbook.version),
        voice("rounds.round", number=report.round) if report.round > 1 else "",
        fate.to(report.language) if fate else voice.common("deal.signed") if report.summary.is_signed else "",
    ]
    return " · ".join(filter(None, parts))


def _points(report: Report, voice: Voice) -> list[Block]:
    rows = []
    for point in report.summary.top:
        finding = report.finding(point.rule)
        status = voice.status(finding)
        decided = voice.decision(finding) if finding.decision != "open" else ""
        where = "".join(map(voice.place, finding.evidence[:1]))
        rows.append((point.sentence, Cell("\n".join(filter(None, [status.text, decided])), status.tone), where))
    return table(voice.each("column", "matter status source"), (50, 19, 31), rows)


def _deal(report: Report, voice: Voice) -> list[Block]:
    rows: list[tuple[str, Cell | str, str]] = [
        (
            capital(part.label),
            part.words if part.is_found else Cell(part.words, "neutral"),
            "".join(map(voice.place, part.evidence[-1:])),
        )
        for part in report.summary.parts(report.language)
    ]
    rows += [
        (
            voice.common(f"key_date.{one.name}"),
            voice.day(one.day) if one.day else Cell(voice("summary.unsettled"), "neutral"),
            "".join(map(voice.place, one.evidence[-1:] if one.day else ())),
        )
        for one in report.key_dates
        if one.name != "renewal"
    ]
    return table(voice.each("column", "item says source"), (24, 34, 42), rows)


def _tally(report: Report, voice: Voice) -> str:
    groups = [finding.group for finding in report.findings]
    counts = {name: groups.count(name) for name in ("passing", "silent", "failing")}
    counts |= {"unassessed": len(report.unassessed), "not_applicable": groups.count("not_applicable")}
    parts = [voice(f"summary.tally.{name}", count=count) for name, count in counts.items() if count]
    tally = voice("summary.tally.rules", count=sum(counts.values()), parts=", ".join(parts)) if parts else ""
    outside = voice("summary.tally.outside", count=len(report.outside_playbook)) if report.outside_playbook else ""
    return f"{tally} {outside}".strip()


def _other_matters(report: Report, voice: Voice) -> list[Block]:
    """What needs a person, and is not a finding."""
    latest = {
        (request.topic, request.subject, request.title): request
        for request in report.requests
        if request.topic in ("hazard", "check", "trigger") and request.state != "lapsed"
    }
    rows = [
        (
            one.title,
            Cell(voice(f"summary.topic.{one.topic}"), "bad" if one.topic == "hazard" else "caution"),
            voice(f"decision.{one.state}"),
        )
        for one in sorted(latest.values(), key=lambda one: one.topic != "hazard")
    ]
    return table(voice.each("column", "matter status decision"), (55, 28, 17), rows)
