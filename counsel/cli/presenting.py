"""A review in the terminal: the answer first, then what stands in the way, then the rest."""

from collections.abc import Sequence

from counsel.cli.screen import Piece, Screen
from counsel.dossier.model import Evidence
from counsel.language import join, say
from counsel.language.phrases import capital, in_words, kind_name, long_date, page_list, place, role_name
from counsel.report.model import Finding, Report, Request

COLOURS = {
    "ready_for_signoff": "green",
    "negotiate": "yellow",
    "needs_decision": "yellow",
    "incomplete": "magenta",
    "do_not_sign": "red",
}
_STATUS_COLOURS = {"prohibited": "bold red", "walk_away": "red", "preferred": "green", "fallback": "green"}
_MARK_COLOURS = {"routine": "", "exit": "bold", "stumble": "red", "request": "cyan"}
SHORT_QUOTE = 320
_FEW = 8


def show_answer(report: Report, with_deal: bool = False) -> None:
    screen = Screen(report.language)
    screen.line((say(f"common.outcome.{report.outcome}"), f"bold {COLOURS[report.outcome]}"), f" · {report.title}")
    if report.exit is None:
        screen.line(say("cli.unfinished", id=report.id))
        return
    screen.line(report.summary.recommendation or "")
    for reason in (report.exit.reason, *(ground.reason for ground in report.exit.also)):
        if reason not in (report.summary.recommendation or ""):
            screen.line((reason, "dim"))
    if mark := report.mark:
        screen.line(say("cli.marked", fate=say(f"common.fate.{mark.fate}"), day=long_date(mark.on)))
    for document in (document for round in report.rounds[-1:] for document in report.set_aside(round)):
        screen.line((say("cli.set_aside", file=document.file, reason=document.reason), "yellow"))
    for one in report.undelivered:
        words = {"subject": one.message.subject, "to": ", ".join(one.message.to), "detail": one.detail}
        screen.line((say("cli.undelivered", **words), "red"))
    if with_deal:
        _deal(screen, report)
    screen.heading("next")
    for task in report.next_steps:
        screen.line("- ", (join([role_name(task.role), ": "], "") if task.role else "", "bold"), task.what)


def show_review(report: Report, in_full: bool = False) -> None:
    show_answer(report, with_deal=True)
    if not report.trajectory:
        return
    screen = Screen(report.language)
    _blockers(screen, report)
    _findings(screen, report, in_full)
    if report.outside_playbook:
        screen.heading("outside")
    for clause in report.outside_playbook:
        screen.line((clause.title, "bold"))
        screen.quote(clause.evidence[0], 2, None if in_full else SHORT_QUOTE)
    _changes(screen, report)
    _facts(screen, report)
    for part in report.summary.parts(report.language) if in_full else ():
        for evidence in part.evidence:
            screen.line((capital(part.label), "bold"))
            screen.quote(evidence, 2)
    _dossier(screen, report)
    screen.blank()
    for note in report.model_notes:
        screen.line((note, "dim"))
    screen.line((say("cli.footer", id=report.id, count=report.usage.steps, playbook=report.playbook.name), "dim"))


def show_request(screen: Screen, request: Request, indent: int = 0) -> None:
    kind = say(f"common.request_kind.{request.kind}")
    due: list[Piece] = (
        [" · ", say("cli.due", day=long_date(request.due.date()))] if request.due and not request.passed_from else []
    )
    screen.line((request.title, "bold"), " · ", kind, " · ", role_name(request.role), *due, indent=indent)
    screen.line(request.detail, indent=indent + 2)
    for evidence in request.evidence[:3]:
        screen.quote(evidence, indent + 2)
    for key in ("position", "stake", "wording"):
        if words := getattr(request, key):
            screen.line(say(f"cli.{key}", words=words), indent=indent + 2)
    if message := request.message:
        header = say("cli.message", to=", ".join(message.to), subject=message.subject)
        for line in f"{header.to(screen.language)}\n\n{message.body.strip()}".splitlines():
            screen.line((line, "italic"), indent=indent + 4)
        if message.attachments:
            names = ", ".join(one.name for one in message.attachments)
            screen.line(say("cli.redline.attached", names=names), indent=indent + 4)
    command = "answer" if request.kind == "information" else "decide"
    value = "VALUE" if request.suggested is None else request.suggested
    screen.line((say(f"cli.how.{command}", id=request.id, role=request.role, value=value), "cyan"), indent=indent + 2)


def show_trajectory(report: Report) -> None:
    screen = Screen(report.language)
    for step in report.trajectory:
        screen.line((f"{step.step}. {step.title}", f"bold {_MARK_COLOURS.get(step.mark, 'yellow')}"))
        verbs = ("observed", "decided", "action", "result", "evaluated", "corrected", "next")
        rows = [[(say(f"common.verb.{verb}"), "dim"), words] for verb in verbs if (words := getattr(step, verb))]
        screen.table(rows, indent=3)


def _deal(screen: Screen, report: Report) -> None:
    screen.heading("deal")
    rows: list[list[Piece]] = []
    for part in report.summary.parts(report.language):
        rows.append([(capital(part.label), "dim"), (part.words, "" if part.is_found else "dim"), _where(part.evidence)])
    for one in (one for one in report.key_dates if one.day or one.name == "expiry"):
        when: Piece = long_date(one.day) if one.day else (one.basis, "dim")
        rows.append([(say(f"common.key_date.{one.name}"), "dim"), when, _where(one.evidence if one.day else ())])
    screen.table(rows)
    if report.summary.top:
        screen.heading("worst")
    for number, point in enumerate(report.summary.top, 1):
        finding = report.finding(point.rule)
        screen.line(f"{number}. {point.sentence} ", status_of(finding), " ", _where(finding.evidence[:1]))


def _where(evidence: Sequence[Evidence]) -> Piece:
    places = [say("cli.source", where=place(one.file, one.clause, one.page)) for one in evidence[-1:]]
    return join(places), "dim"


def says_of(finding: Finding) -> str:
    """The value, unless that would only repeat the status."""
    return finding.says if finding.status not in ("absent", "undetermined", "conflict", "not_applicable") else ""


def _blockers(screen: Screen, report: Report) -> None:
    others = [request for request in report.open_requests if request.topic != "finding"]
    if report.missing or others:
        screen.heading("blockers")
    for missing in report.missing:
        screen.line((say("cli.missing", kind=kind_name(missing.kind)), "bold"))
        screen.line(missing.reason, indent=2)
    for request in others:
        show_request(screen, request)


def _findings(screen: Screen, report: Report, in_full: bool) -> None:
    waiting = {request.subject: request for request in report.open_requests if request.topic == "finding"}
    held = [finding for finding in report.findings if finding.abstained]
    failing = [finding for finding in report.findings if not finding.passes and not finding.abstained]
    if failing:
        screen.heading("failing", count=len(failing))
    for finding in failing:
        _finding(screen, finding, waiting.get(finding.rule), in_full)
    if held:
        screen.heading("abstained", count=len(held))
        screen.line(held[0].abstained or "", " ", ("; ".join(finding.title for finding in held), "dim"))
    for group in ("passing", "silent", "not_applicable") if in_full else ("passing", "silent"):
        if found := [finding for finding in report.findings if finding.group == group]:
            screen.heading(group, count=len(found))
            if in_full:
                for finding in found:
                    _finding(screen, finding, None, in_full)
            elif group == "silent":
                screen.line(("; ".join(finding.title for finding in found), "dim"))
            else:
                screen.table([finding.title, _value(finding), status_of(finding)] for finding in found)
    if report.unassessed:
        screen.heading("unassessed", count=len(report.unassessed))
        titles = [rule.title for rule in report.unassessed]
        screen.line(("; ".join(titles if in_full or len(titles) <= _FEW else [*titles[:_FEW], "…"]), "dim"))


def _finding(screen: Screen, finding: Finding, request: Request | None, in_full: bool) -> None:
    says = [f": {finding.says}"] if says_of(finding) else []
    severity = join([say(f"common.severity.{finding.severity}"), *([finding.rule] if in_full else [])], " · ")
    screen.line((finding.title, "bold"), *says, " · ", status_of(finding), " · ", (severity, "dim"))
    if finding.note:
        screen.line(finding.note, indent=2)
    for evidence in finding.evidence if in_full else finding.evidence[: 2 if finding.status == "conflict" else 1]:
        screen.quote(evidence, 2, None if in_full else SHORT_QUOTE)
    if in_full and finding.searched:
        screen.line(say("cli.searched", words=", ".join(finding.searched)), indent=2)
    if not finding.passes and finding.positions:
        screen.line(say("cli.position", words=next(iter(finding.positions.values()))), indent=2)
    if request:
        screen.line((say("cli.waits", role=role_name(request.role), id=request.id), "cyan"), indent=2)
    elif finding.decision in ("approved", "rejected"):
        screen.line((say(f"cli.{finding.decision}"), "cyan"), indent=2)


def _value(finding: Finding) -> Piece:
    """Says so where the value is not the embedded reader's."""
    if finding.reader in ("person", "model"):
        return say(f"cli.read_by.{finding.reader}", says=finding.says), "cyan"
    return finding.says if finding.evidence else ""


def status_of(finding: Finding) -> Piece:
    return say(f"common.status.{finding.status}"), _STATUS_COLOURS.get(
        finding.status, "dim" if finding.passes else "yellow"
    )


def _changes(screen: Screen, report: Report) -> None:
    for round in report.rounds[-1:]:
        screen.heading("round", number=round.number, files=", ".join(round.files))
        for ask in round.asks:
            response = (say(f"common.response.{ask.response}"), "green" if ask.passes else "yellow")
            screen.line(
                (ask.title, "bold"), " · ", response, " · ", say(f"common.status.{ask.status}"), f": {ask.says}"
            )
            for evidence in ask.evidence[:1] if ask.response == "countered" else ():
                screen.quote(evidence, 2)
        for shift in round.findings:
            screen.line((shift.title, "bold"), f": {shift.says_before} → {shift.says}")
        for change, titles in (one for revision in round.revisions for one in revision.ranked):
            label = say("cli.tracked" if change.tracked else "cli.untracked")
            screen.line(
                f"{change.clause} " if change.clause else "",
                (label, "dim" if change.tracked else "red"),
                *(f" · {title}" for title in titles),
            )
            for sign, words in (("-", change.before), ("+", change.after)):
                if words:
                    screen.line(f"{sign} {words}", indent=2)


def _facts(screen: Screen, report: Report) -> None:
    if report.fact_changes:
        screen.heading("changes")
    for change in report.fact_changes:
        value = say("common.no_answer") if change.value is None else in_words(change.value)
        words = {"question": change.question, "value": value, "by": change.act.by.name}
        screen.line(say("cli.change", state=say(f"common.change_state.{change.state}"), **words))
        if change.lifts:
            key = "cli.lifted" if change.state == "applied" else "cli.would_lift"
            screen.line(say(key, matters="; ".join(change.lifts)), indent=2)


def _dossier(screen: Screen, report: Report) -> None:
    screen.heading("dossier")
    for document in report.documents:
        status = say(f"common.standing.{document.status}") if document.status else say("cli.unchecked")
        style = "green" if document.status == "applicable" else "yellow"
        screen.line((document.file, "bold"), " · ", kind_name(document.kind), " · ", (status, style))
        if document.status not in ("applicable", None):
            screen.line(document.reason, indent=2)
        if document.unread_pages:
            screen.line((say("cli.unread", pages=page_list(document.unread_pages)), "yellow"), indent=2)
        for check in document.checks if document.status == "applicable" else ():
            if check.level != "passed":
                screen.line((check.message, "dim" if check.level == "note" else "yellow"), indent=2)
    for one in report.removed:
        screen.line((say("cli.removed", file=one.file, by=one.act.by.name, reason=one.act.reason), "dim"))
