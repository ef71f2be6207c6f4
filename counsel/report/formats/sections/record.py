"""How the review was done: the use of a model, every step, and the hashes that tie it all together."""

from counsel.report.formats.layout import Block, Cell, Heading, Paragraph, Tone, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import ModelCall, Report, Step

_MARKS: dict[str, Tone] = {"stumble": "bad", "exit": "neutral", "effect": "neutral"}


def model_use(report: Report, voice: Voice) -> list[Block]:
    notes = [Paragraph(note) for note in report.model_notes]
    calls = [(step, call) for step in report.trajectory for call in step.model_calls]
    if not calls:
        return [Paragraph(voice("model.unused", name=report.model) if report.model else voice("model.none")), *notes]
    usage = report.usage
    cost = _dollars(usage.cost, voice)
    if usage.unpriced:
        cost = voice("model.partly_priced" if usage.cost else "model.unpriced", cost=cost, count=usage.unpriced)
    tokens = voice("model.cached", total=voice.number(usage.tokens), cached=voice.number(usage.cached_tokens))
    return [
        *particulars(
            (voice("model.name"), ", ".join(dict.fromkeys(call.model for _, call in calls))),
            (voice("model.calls"), voice.number(usage.calls)),
            (voice("column.tokens"), tokens),
            (voice("column.cost"), cost),
        ),
        *notes,
        *table(voice.each("column", "step sent tokens cost"), (35, 41, 11, 13), [_call(*one, voice) for one in calls]),
    ]


def trajectory(report: Report, voice: Voice) -> list[Block]:
    seconds = voice.number(report.usage.seconds, 1)
    blocks: list[Block] = [Paragraph(voice("trajectory.note", count=len(report.trajectory), seconds=seconds))]
    for step in report.trajectory:
        mark = Cell(voice(f"trajectory.mark.{step.mark}"), _MARKS.get(step.mark, "caution"))
        title = voice("trajectory.step", number=step.step, title=step.title)
        decided = (
            step.decided if step.policy in ("rules", "harness") else voice("trajectory.proposed", why=step.decided)
        )
        blocks += [
            Heading(3, title, [] if step.mark == "routine" else [mark]),
            *particulars(
                (voice.common("verb.observed"), step.observed),
                (voice.common("verb.decided"), decided),
                (voice.common("verb.action"), step.result),
                (voice.common("verb.evaluated"), step.evaluated),
                (voice.common("verb.corrected"), Cell(step.corrected, "caution") if step.corrected else None),
                (voice.common("verb.next"), step.next),
                label_share=12,
            ),
        ]
    return blocks


def hashes(report: Report, voice: Voice) -> list[Block]:
    playbook, proof = report.playbook, report.proof
    digests = [
        (voice("hashes.head", count=proof.events), proof.head),
        (voice("playbook", name=playbook.name, version=playbook.version), playbook.sha256),
        *((document.file, document.sha256) for document in report.documents),
        *((voice("hashes.discarded", file=one.file), one.sha256) for one in report.discarded),
        *((voice("hashes.removed", file=one.file), one.sha256) for one in report.removed),
    ]
    return [
        Paragraph(voice("hashes.note")),
        *table([voice("column.item"), "SHA-256"], (32, 68), [(name, Cell(one, code=True)) for name, one in digests]),
        *particulars(
            (voice("column.review"), Cell(report.id, code=True)),
            (voice("hashes.opened"), f"{voice.person(report.opened_by)}\n{voice.moment(report.opened)}"),
            (voice("hashes.software"), "; ".join(f"{name} {version}" for name, version in proof.versions.items())),
        ),
    ]


def _call(step: Step, call: ModelCall, voice: Voice) -> tuple[Cell, str, str, str]:
    title = voice("trajectory.step", number=step.step, title=step.title)
    return (
        Cell(f"{title}\n{call.fault}", "caution") if call.fault else Cell(title),
        "\n".join(dict.fromkeys(map(voice.place, call.sent))) or voice("model.no_passage"),
        voice.number(call.prompt_tokens + call.completion_tokens),
        voice("model.unknown") if call.cost is None else _dollars(call.cost, voice),
    )


def _dollars(cost: float, voice: Voice) -> str:
    return f"{voice.number(cost, 4)} USD"
