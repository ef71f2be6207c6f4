"""What was reviewed, where it came from, and how it changed from one round to the next."""

from counsel.language.phrases import capital, page_list
from counsel.report.formats.layout import Banner, Block, Cell, Heading, Paragraph, Tone, headed, particulars, table
from counsel.report.formats.voice import Voice
from counsel.report.model import Document, Missing, Reply, Report, Revision, Shift

_LEVELS: dict[str, Tone] = {"hazard": "bad", "blocker": "caution", "note": "neutral", "passed": "good"}


def dossier(report: Report, voice: Voice) -> list[Block]:
    facts = [
        (fact.question, voice.value(fact.value), voice("dossier.assumed" if fact.assumed else "dossier.given"))
        for fact in report.facts
    ]
    discarded = [(one.file, one.origin, one.reason) for one in report.discarded]
    groups = {
        "documents": [
            block for document in report.documents for block in _document(document, voice, report.summary.is_nda)
        ],
        "missing": [block for missing in report.missing for block in _missing(missing, voice)],
        "discarded": table(voice.each("column", "file origin reason"), (3, 3, 4), discarded),
        "dates": _dates(report, voice),
        "facts": table(voice.each("column", "question answer source"), (11, 3, 6), facts),
    }
    return [block for name, blocks in groups.items() for block in headed(Heading(2, voice(f"dossier.{name}")), blocks)]


def rounds(report: Report, voice: Voice) -> list[Block]:
    blocks: list[Block] = []
    for round in report.rounds:
        shifts = [_shift(one, voice) for one in round.findings]
        replies = [_reply(one, voice) for one in round.asks]
        blocks += [
            Heading(2, voice("rounds.round", number=round.number)),
            Paragraph("; ".join(round.files), voice("rounds.added")),
            *(
                Banner(voice("rounds.set_aside", file=one.file), one.reason, "caution")
                for one in report.set_aside(round)
            ),
            *table(voice.each("column", "ask response judged their_words"), (5, 3, 4, 9), replies),
            *(table(voice.each("column", "rule before after"), (1, 1, 1), shifts) or [Paragraph(voice("rounds.same"))]),
            *(block for revision in round.revisions for block in _revision(revision, voice)),
        ]
    return blocks


def _document(document: Document, voice: Voice, is_nda: bool) -> list[Block]:
    standing = voice.common(f"standing.{document.status}") if document.status else voice("dossier.unchecked")
    checks = sorted(document.checks, key=lambda check: list(_LEVELS).index(check.level))
    results = [(Cell(voice(f"dossier.level.{one.level}"), _LEVELS[one.level]), one.message) for one in checks]
    results = [result for result in results if result[1] != document.reason]
    told = {check.message for check in checks}
    results += [(Cell(voice("dossier.level.note"), "neutral"), one) for one in document.warnings if one not in told]
    added = voice(
        "dossier.added_by" if document.added_by else "dossier.found",
        by=voice.person(document.added_by) if document.added_by else "",
        at=voice.moment(document.added_at),
        round=document.round,
    )
    parties = {} if is_nda else {"vendor": document.vendor, "customer": document.customer}
    return [
        Heading(3, document.file, [Cell(standing, "good" if document.status == "applicable" else "caution")]),
        *particulars(
            (voice("dossier.kind"), ": ".join(filter(None, [voice.kind(document.kind), document.title]))),
            *((voice(f"column.{side}"), name) for side, name in parties.items()),
            (voice("column.status"), document.reason),
            (voice("dossier.coverage"), _coverage(document, voice)),
            (voice("column.origin"), document.origin),
            (voice("dossier.added"), added),
        ),
        *table(voice.each("column", "result check"), (1, 4), results),
        *(quote for one in checks if one.level in ("hazard", "blocker") for quote in voice.quotes(one.evidence)),
    ]


def _coverage(document: Document, voice: Voice) -> Cell | None:
    gaps = {"unread": document.unread_pages, "ocr": document.ocr_pages}
    notes = [f"{voice('dossier.pages', count=document.pages)}."] if document.format == "pdf" else []
    notes += [voice(f"dossier.{name}", pages=page_list(pages)) for name, pages in gaps.items() if pages]
    return Cell(" ".join(notes), "bad" if document.unread_pages else None) if notes else None


def _missing(missing: Missing, voice: Voice) -> list[Block]:
    letter = f"{missing.letter.subject}\n{missing.letter.body}" if missing.letter else None
    return [
        Heading(3, voice.kind(missing.kind), [Cell(voice("dossier.is_missing"), "bad")]),
        *particulars((voice("column.reason"), missing.reason), (voice("dossier.link"), missing.url)),
        *voice.quotes(missing.evidence),
        *particulars((voice("dossier.letter"), letter)),
    ]


def _dates(report: Report, voice: Voice) -> list[Block]:
    rows = [
        (
            voice.common(f"key_date.{one.name}"),
            voice.day(one.day) if one.day else voice("summary.unsettled"),
            f"{capital(one.basis)}\n{'; '.join(dict.fromkeys(map(voice.place, one.evidence)))}".strip(),
        )
        for one in report.key_dates
    ]
    return table(voice.each("column", "matter date basis"), (5, 5, 11), rows)


def _reading(status: str, says: str, voice: Voice) -> str:
    name = voice.common(f"status.{status}")
    return name if name == capital(says) else f"{name}: {says}"


def _reply(reply: Reply, voice: Voice) -> tuple[str, Cell, str, str]:
    response = Cell(voice.common(f"response.{reply.response}"), "good" if reply.passes else "caution")
    theirs = [f"{one.quote}\n{voice.place(one)}" for one in reply.evidence[:1] if reply.response == "countered"]
    return reply.title, response, _reading(reply.status, reply.says, voice), "".join(theirs)


def _shift(shift: Shift, voice: Voice) -> tuple[str, str, str]:
    before, after = _reading(shift.status_before, shift.says_before, voice), _reading(shift.status, shift.says, voice)
    return shift.title, before, voice("rounds.reworded") if before == after else after


def _revision(revision: Revision, voice: Voice) -> list[Block]:
    blocks: list[Block] = [Heading(3, voice("rounds.against", old=revision.old, new=revision.new))]
    if untracked := sum(not change.tracked for change in revision.changes):
        blocks.append(Banner(voice("rounds.untracked_count", count=untracked), voice("rounds.untracked_note"), "bad"))
    rows = [
        (
            "\n".join([change.clause or "", *titles]),
            change.before,
            change.after,
            Cell(voice("rounds.tracked")) if change.tracked else Cell(voice("rounds.untracked"), "bad"),
        )
        for change, titles in revision.ranked
    ]
    changes = table(voice.each("column", "clause before after marked"), (18, 35, 35, 12), rows)
    return blocks + (changes or [Paragraph(voice("rounds.identical"))])
