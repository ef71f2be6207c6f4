"""Tells whether two files are versions of one document, and which is the later."""

import re
from dataclasses import dataclass
from datetime import date

from counsel.analysis.cues import WORD, cue, words
from counsel.analysis.names import core
from counsel.dossier.identity import main_part
from counsel.dossier.inspection import in_margins
from counsel.dossier.lifetime import Moment, lifetime, moments
from counsel.dossier.model import Evidence, Paper, Part
from counsel.dossier.navigation import line_end, line_start, title_start
from counsel.language import fold
from counsel.language.dates import dates
from counsel.memo import remembered

_HEAD = 700


@dataclass(frozen=True, slots=True)
class Version:
    """`serial` tells documents of a series apart: the 2 of "Amendment No. 2"."""

    dated: Moment | None
    number: tuple[int, ...]
    numbered: Evidence | None
    serial: str | None
    draft: Evidence | None

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(dict.fromkeys(filter(None, (self.numbered, self.dated.evidence if self.dated else None))))


@remembered
def version(paper: Paper) -> Version:
    document, part = paper.document, main_part(paper)
    start, end = _head(paper, part)
    number = cue("validity.version", document.language).pattern.search(document.folded, start, min(end, start + _HEAD))
    serial = cue("validity.serial", document.language).search(document.folded[start:end])
    return Version(
        dated=next(moments(paper, "revised", start, end), None) or lifetime(paper).start,
        number=tuple(map(int, number["number"].split("."))) if number else (),
        numbered=paper.cite(*number.span()) if number else None,
        serial=serial["serial"] or serial["rank"] if serial and paper.kind in ("amendment", "order_form") else None,
        draft=draft_mark(paper, paper.parts[0])
        or draft_mark(paper, part)
        or next(iter(in_margins(paper, "validity.draft")), None),
    )


def draft_mark(paper: Paper, part: Part) -> Evidence | None:
    """A stamp near the title or on a line of its own, or a sentence in which the document calls itself a draft."""
    document = paper.document
    _, head_end = _head(paper, part)
    for match in cue("validity.draft", document.language).scan(document, part.start, part.end):
        line = document.folded[line_start(document, match.start()) : line_end(document, match.start())]
        is_stamp = (
            len(line) < 160 and match.start() < head_end and not cue("kinds.statement", document.language).search(line)
        )
        if is_stamp or cue("validity.is_draft", document.language).search(line):
            return paper.cite(*match.span())
    return None


def sequence(paper: Paper) -> tuple[date, int, int]:
    """Sorts documents of one kind from first to last."""
    own = version(paper)
    return own.dated.when.day if own.dated else date.max, serial_number(paper) or 0, paper.round


def serial_number(paper: Paper) -> int | None:
    serial = version(paper).serial or ""
    ranks = cue("validity.ranks", paper.document.language).source.split("|")
    return (
        int(serial)
        if serial.isdecimal()
        else next((n for n, rank in enumerate(ranks, 1) if serial.startswith(rank)), None)
    )


def same_document(old: Paper, new: Paper) -> bool:
    """Two SLAs may be for two products, and a second order form or amendment adds to the first."""
    if old.kind != new.kind or not (old.contractual and new.contractual):
        return False
    if old.kind in ("amendment", "order_form"):
        first, second = version(old), version(new)
        if first.serial or second.serial:
            return (serial_number(old) or first.serial) == (serial_number(new) or second.serial)
        days = {own.dated.when.day for own in (first, second) if own.dated}
        return len(days) < 2 and _likeness(old, new) > 0.7
    if _subject(old) != _subject(new):
        is_renamed = not _subject(old) or not _subject(new) or old.round != new.round
        return is_renamed and _likeness(old, new) > 0.6
    # A vendor's master agreement and its site's terms have neither a subject nor much wording in common.
    return old.kind not in ("master", "other") or _title_words(old) == _title_words(new) or _likeness(old, new) > 0.4


def is_newer(new: Paper, old: Paper) -> bool:
    """By what the two say of themselves. Where the date and the number disagree, neither is."""
    first, second = version(old), version(new)
    votes = []
    if first.dated and second.dated:
        before, after = first.dated.when, second.dated.when
        if before.day != after.day:
            votes.append(min(after.day, after.other or after.day) > before.latest)
    if first.number and second.number and first.number != second.number:
        votes.append(second.number > first.number)
    return bool(votes) and all(votes)


@remembered
def wording(paper: Paper) -> str:
    return " ".join(paper.document.folded.split())


def _head(paper: Paper, part: Part) -> tuple[int, int]:
    title_at = title_start(paper.document, part)
    return max(part.start, title_at - _HEAD), min(part.end, title_at + _HEAD)


@remembered
def _title_words(paper: Paper) -> frozenset[str]:
    title = fold(paper.title)
    for when in reversed(dates(title, paper.document.language)):
        title = title[: when.start] + title[when.end :]
    found = {word for word in WORD.findall(title) if not re.fullmatch(r"v?\d+", word)}
    return frozenset(found - words("validity.version_words") - set(core(paper.vendor or "")))


def _subject(paper: Paper) -> frozenset[str]:
    """What a title says besides the kind of document: a product, a region, "non-disclosure"."""
    return _title_words(paper) - words("validity.title_words")


def _likeness(old: Paper, new: Paper) -> float:
    first, second = _shingles(old), _shingles(new)
    return len(first & second) / max(1, len(first), len(second))


@remembered
def _shingles(paper: Paper) -> frozenset[int]:
    part = main_part(paper)
    found = WORD.findall(paper.document.folded, part.start, part.end)
    return frozenset(map(hash, zip(found, found[1:], found[2:], strict=False)))
