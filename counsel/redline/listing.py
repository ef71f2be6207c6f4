"""What is written about the changes: the list of those that are not tracked in a file, and the covering note."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from counsel.agent.records import Message
from counsel.dossier import Evidence, Kind
from counsel.language import Language, listed, say
from counsel.language.phrases import capital, the_kind
from counsel.redline.changes import Addition, Change, Demand, Query, words
from counsel.report.formats import word
from counsel.report.formats.layout import Block, Heading, Layout, Paragraph, particulars, printable
from counsel.report.formats.voice import Voice


def list_changes(
    demands: Sequence[Demand], title: str, language: Language, at: datetime, *, has_redline: bool
) -> bytes:
    blocks: list[Block] = [Paragraph(words("list.further" if has_redline else "list.opening", language))]
    for number, demand in enumerate(demands, 1):
        blocks.append(Heading(3, f"{number}. {demand.title}"))
        blocks += [block for change in demand.changes for block in _change(change, language)]
        blocks += particulars((words("list.reason" if demand.words else "list.query", language), demand.comment))
    return _file("list.title", title, blocks, language, at)


def covering_note(
    main: Sequence[Demand], others: int, missing: Sequence[Kind], vendor: str | None, language: Language
) -> Message:
    """`main` are the asks to name. `others` counts the rest."""

    def said(key: str, **values: object) -> str:
        return words(f"note.{key}", language, **values)

    greeting = say("letters.annex.greeting_named", vendor=vendor) if vendor else say("letters.annex.greeting")
    gists = (one.gist or " ".join(one.comment.removeprefix(f"{one.title}: ").split()) for one in main)
    asks = "\n".join(
        f"- {one.title}{_clause(one, language)}. {capital(gist)}" for one, gist in zip(main, gists, strict=True)
    )
    parts = [greeting.to(language), said("opening"), asks]
    parts += [said("others", count=others)] * bool(others)
    parts += [said("missing", kinds=listed(map(the_kind, missing)), count=len(missing))] * bool(missing)
    return Message("", "vendor", (), said("subject"), "\n\n".join([*parts, said("reserve"), said("closing")]) + "\n")


def note_file(note: Message, language: Language, at: datetime) -> bytes:
    return _file("note.title", note.subject, [Paragraph(one) for one in note.body.splitlines() if one], language, at)


def cited(change: Change) -> Evidence:
    """The sentence that a change is in, or follows."""
    if isinstance(change, Addition):
        is_ahead = change.paper.document.text[change.place.at : change.place.at + 1].strip()
        return change.paper.cite(change.place.at - (not is_ahead), change.place.at + bool(is_ahead))
    return change.paper.cite(change.start, change.end)


def _clause(demand: Demand, language: Language) -> str:
    first = demand.changes[0]
    is_new = (isinstance(first, Addition) and first.place.form == "clause") or (
        isinstance(first, Query) and not first.end
    )
    number = None if is_new else cited(first).clause
    return f" ({words('note.clause', language, number=number)})" if number else ""


def _change(change: Change, language: Language) -> Iterator[Block]:
    voice = Voice(language)
    if isinstance(change, Addition):
        yield from particulars(
            (words("list.new", language), change.text), (words("list.where", language), voice.place(cited(change)))
        )
    elif change.end:
        yield from voice.quotes([cited(change)])
        if not isinstance(change, Query):
            yield from particulars((words("list.replace", language), change.text or words("list.delete", language)))


def _file(kicker: str, title: str, blocks: list[Block], language: Language, at: datetime) -> bytes:
    marking, day = words("list.marking", language), Voice(language).day(at.date())
    return word.write(printable(Layout(language, words(kicker, language), title, marking, day, at, blocks)))
