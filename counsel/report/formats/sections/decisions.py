"""What was put to people, what they said, and what left the building."""

from typing import get_args

from counsel.dossier.model import Kind
from counsel.report.formats.layout import Banner, Block, Cell, Heading, Paragraph, Tone, headed, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import Report, Request

_STATES: dict[str, Tone] = {"open": "caution", "answered": "good", "approved": "good", "rejected": "bad"}
_RESULTS: dict[str, Tone] = {"sent": "good", "saved": "neutral", "failed": "bad", "unknown": "caution"}


def decisions(report: Report, voice: Voice) -> list[Block]:
    waiting = [
        (one.title, _holder(one, voice), voice.moment(one.due) if one.due else "", Cell(one.id, code=True))
        for one in report.open_requests
    ]
    waivers = [
        (
            voice.kind(one.subject) if one.subject in get_args(Kind) else one.subject,
            f"{voice.person(one.act.by)}\n{voice.moment(one.act.at)}",
            one.act.reason,
        )
        for one in report.waivers
    ]
    # A finding's evidence is set out with the finding. These are found nowhere else in the report.
    explained = [one for one in report.open_requests if one.topic in ("trigger", "fact", "letter", "delivery")]
    groups = {
        "taken": [block for one in report.requests if one.state != "open" for block in _request(one, voice)],
        "waivers": table(voice.each("column", "document by reason"), (3, 3, 4), waivers),
        "waiting": [
            *table(voice.each("column", "matter holder due request"), (36, 18, 31, 15), waiting),
            *(block for one in explained if one.evidence or one.message for block in _request(one, voice)),
        ],
    }
    blocks = [block for name, one in groups.items() for block in headed(Heading(2, voice(f"decisions.{name}")), one)]
    if report.self_declared:
        blocks.insert(0, Banner(voice("decisions.declared"), voice("decisions.declared_note"), "caution"))
    return blocks or [Paragraph(voice("decisions.none"))]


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


def _request(request: Request, voice: Voice) -> list[Block]:
    act, message = request.act, request.message
    state = Cell(voice.common(f"request_state.{request.state}"), _STATES.get(request.state, "neutral"))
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
            (voice("column.answer"), None if request.answer is None else voice.value(request.answer)),
            (voice("column.by"), f"{voice.person(act.by)}\n{voice.moment(act.at)}" if act else None),
            (voice("column.reason"), act.reason if act else None),
            (voice("decisions.lapse"), request.lapse),
        ),
    ]


def _holder(request: Request, voice: Voice) -> str:
    role = voice.role(request.role)
    return voice("decisions.passed", role=role, first=voice.role(request.passed_from)) if request.passed_from else role
