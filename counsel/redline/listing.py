"""A Word list of the changes that cannot be tracked in the vendor's own file."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby

from counsel.language import Language
from counsel.redline.changes import Change, edited, words
from counsel.report.formats import word
from counsel.report.formats.layout import Block, Heading, Layout, Paragraph, particulars, printable
from counsel.report.formats.voice import Voice


def list_changes(changes: Sequence[Change], vendor: str | None, language: Language, *, has_redline: bool) -> bytes:
    blocks: list[Block] = [Paragraph(words("list.further" if has_redline else "list.opening", language))]
    for paper, numbered in groupby(enumerate(changes, 1), key=lambda pair: pair[1].paper):
        blocks.append(Heading(2, f"{Voice(language).kind(paper.kind)} ({paper.file})"))
        blocks += [block for number, change in numbered for block in _item(number, change, language)]
    kicker, marking, now = words("list.title", language), words("list.marking", language), datetime.now(UTC)
    title = vendor or changes[0].paper.title or changes[0].paper.file
    return word.write(printable(Layout(language, kicker, title, marking, Voice(language).day(now.date()), now, blocks)))


def _item(number: int, change: Change, language: Language) -> list[Block]:
    passage, voice = change.passage, Voice(language)
    heading = Heading(3, f"{number}. {change.title}")
    reason = (words("list.reason" if change.edits or change.clause else "list.query", language), change.comment)
    if change.is_silent:
        where = words("list.after", language, number=passage.clause) if change.clause and passage.clause else None
        added = (words("list.new", language), change.clause.text if change.clause else None)
        return [heading, *particulars(added, (words("list.where", language), where), reason)]
    if all(edit.start == passage.end for edit in change.edits):
        proposal = (words("list.add", language), "".join(edit.text for edit in change.edits).lstrip(". "))
    else:
        proposal = (words("list.replace", language), edited(passage, change.edits))
    return [heading, *voice.quotes([passage]), *particulars(proposal, reason)]
