"""What was put to people, what they said, and what left the building."""

from typing import get_args

from counsel.dossier.model import Kind
from counsel.report.formats.layout import Banner, Block, Cell, Heading, Paragraph, Tone, headed, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import Act, FactChange, Report, Request, Waiver

_STATES: dict[str, Tone] = {"open": "caution", "answered": "good", "approved": "good", "rejected": "bad"}
_RESULTS: dict[str, Tone] = {"sent": "good", "saved": "neutral", "failed": "bad", "unknown": "caution"}


def decisions(report: Report, voice: Voice) -> list[Block]:
    waiting = [
        (one.title, _holder(one, voice), voice.moment(one.due) if one.due else "", Cell(one.id, code=True))
        for one in report.open_requests
    ]
    removed = [(one.file, _signed(one.act, voice), one.act.reason) for one in report.removed]
    corrections = [
        (": ".join(filter(None, [one.title, one.says])), _signed(one.act, voice), one.act.reason)
        for one in report.lapsed_corrections
    ]
    # A finding's evidence is set out with the finding. These are found nowhere else in the report.
    explained = [
        one for one in report.open_requests if one.topic in ("trigger", "fact", "letter", "delivery", "change")
    ]
    marks = [
        (f"{voice.common(f'fate.{one.fate}')}, {voice.day(one.on)}", one.owner or "", _signed(one.act, voice))
        for one in report.marks
    ]
    groups = {
        "marks": table(voice.each("column", "outcome owner by"), (3, 3, 4), marks),
        "taken": [block for one in report.requests if one.state != "open" for block in _request(one, voice)],
        "changes": [block for one in report.fact_changes for block in _change(one, voice)],
        "waivers": _waivers(report.waivers, voice),
        "redline": table(voice.each("column", "matter by"), (6, 4), _redline(report, voice)),
        "removed": table(voice.each("column", "file by reason"), (3, 3, 4), removed),
        "lapsed_waivers": _waivers(report.lapsed_waivers, voice),
        "lapsed_corrections": table(voice.each("column", "rule by reason"), (3, 3, 4), corrections),
        "waiting": [
            *table(voice.each("column", "matter holder due request"), (36, 18, 31, 15), waiting),
            *(block for one in explained if one.evidence or one.message for block in _request(one, voice)),
        ],
    }
    blocks = [block for name, one in groups.items() for block in headed(Heading(2, voice(f"decisions.{name}")), one)]
    if report.self_declared:
        blocks.insert(0, Banner(voice("decisions.declared"), voice("decisions.declared_note"), "caution"))
    return blocks or [Paragraph(voice("decisions.none"))]


def questions(report: Report, voice: Voice) -> list[Block]:
    blocks: list[Block] = []
    for one in report.questions:
        blocks += [
            Heading(3, one.question),
            Paragraph(one.answer),
            *voice.quotes(one.evidence[: None if one.model else 1] if one.answers else ()),
            *particulars((voice("column.by"), _signed(one.act, voice)), (voice("model.title"), one.model)),
        ]
    return blocks


def deliveries(report: Report, voice: Voice) -> list[Block]:
    blocks: list[Block] = []
    for one in report.deliveries:
        blocks += [
            Heading(3, one.message.subject, [Cell(voice.common(f"delivery.{one.result}"), _RESULTS[one.result])]),
            *particulars(
                (voice("column.to"), ", ".join(one.message.to) or voice(f"deliveries.{one.message.audience}")),
                (voice("column.date"), f"{voice.moment(one.at)} ({voice('deliveries.tries', count=one.attempts)})"),
                (voice("column.result"), one.detail),
            ),
        ]
    return blocks


def _waivers(waivers: list[Waiver], voice: Voice) -> list[Block]:
    rows = [
        (
            voice.kind(one.subject) if one.subject in get_args(Kind) else one.subject,
            _signed(one.act, voice),
            one.act.reason,
        )
        for one in waivers
    ]
    return table(voice.each("column", "document by reason"), (3, 3, 4), rows)


def _redline(report: Report, voice: Voice) -> list[tuple[str, str]]:
    acts = [(one.account, one.act) for one in report.choices]
    for one in report.redlines:
        key = "decisions.redline_letter" if one.letter else "decisions.redline_taken"
        acts.append((voice(key, round=one.round, count=len(one.asks)), one.act))
    return [(what, _signed(act, voice)) for what, act in sorted(acts, key=lambda pair: pair[1].at)]


def _change(change: FactChange, voice: Voice) -> list[Block]:
    return [
        Heading(3, change.question, [Cell(voice.common(f"change_state.{change.state}"), "neutral")]),
        *particulars(
            (voice("column.before"), None if change.before is None else voice.value(change.before)),
            (voice("column.after"), voice.common("no_answer") if change.value is None else voice.value(change.value)),
            (voice("column.by"), _signed(change.act, voice)),
            (
                voice("decisions.lifted" if change.state == "applied" else "decisions.would_lift"),
                "; ".join(change.lifts),
            ),
        ),
    ]


def _signed(act: Act, voice: Voice) -> str:
    return f"{voice.person(act.by)}\n{voice.moment(act.at)}"


def _request(request: Request, voice: Voice) -> list[Block]:
    act, message, withdrawn = request.act, request.message, request.withdrawn
    state = Cell(voice.common(f"request_state.{request.fate}"), _STATES.get(request.state, "neutral"))
    asked = voice(
        "decisions.asked",
        kind=voice.common(f"request_kind.{request.kind}"),
        id=request.id,
        at=voice.moment(request.opened),
    )
    return [
        Heading(3, request.title, [state]),
        Paragraph(request.detail),
        *voice.quotes(request.evidence),
        *particulars(
            (voice("column.request"), asked),
            (voice("column.holder"), _holder(request, voice)),
            (voice("column.to"), ", ".join(message.to) if message else None),
            (voice("column.message"), f"{message.subject}\n{message.body}" if message else None),
            (voice("column.attached"), "; ".join(one.name for one in message.attachments) if message else None),
            (voice("column.answer"), None if request.answer is None else voice.value(request.answer)),
            (voice("column.by"), _signed(act, voice) if act else None),
            (voice("column.reason"), act.reason if act else None),
            (voice("decisions.lapse"), request.lapse),
            (voice("decisions.withdrawn"), f"{_signed(withdrawn, voice)}\n{withdrawn.reason}" if withdrawn else None),
        ),
    ]


def _holder(request: Request, voice: Voice) -> str:
    role = voice.role(request.role)
    return voice("decisions.passed", role=role, first=voice.role(request.passed_from)) if request.passed_from else role
