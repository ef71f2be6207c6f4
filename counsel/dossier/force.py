"""Checks that a document, and each one bound in with it, is in force on the day of the review."""

from collections.abc import Iterator, Sequence
from datetime import date

from counsel.analysis.cues import cue
from counsel.dossier.belonging import foreign
from counsel.dossier.identity import main_part
from counsel.dossier.lifetime import Lifetime, lifetime, lifetime_of, rollover
from counsel.dossier.model import Check, Evidence, Paper, Part
from counsel.dossier.parties import Parties, find_parties
from counsel.dossier.references import amended_kinds
from counsel.dossier.versions import draft_mark
from counsel.language import say
from counsel.language.dates import spell
from counsel.memo import remembered


def expired(paper: Paper, others: Sequence[Paper], as_of: date) -> Check | None:
    lapse = _lapse(paper, main_part(paper), lifetime(paper), as_of)
    return lapse if lapse and not _extension(paper, others, as_of) else None


def check_term(paper: Paper, others: Sequence[Paper], as_of: date) -> Check:
    life = lifetime(paper)
    last = life.last_day
    if life.start and min(life.start.when.day, life.start.when.other or date.max) > as_of:
        return Check("term", "note", say("dossier.term.future", day=spell(life.start.when.day)), (life.start.evidence,))
    if last is None:
        return Check("term", "note", say("dossier.term.open"), life.evidence)
    if life.end and life.end.when.other and min(life.end.when.day, life.end.when.other) < as_of <= last:
        renews = rollover(paper, main_part(paper))
        return Check("term", "note" if renews else "blocker", say("dossier.term.ambiguous"), life.evidence)
    if last >= as_of:
        return Check("term", "passed", say("dossier.term.running", day=spell(last)), life.evidence)
    renews = rollover(paper, main_part(paper))
    extension = renews.evidence if renews else _extension(paper, others, as_of)
    message = say(f"dossier.term.{'renewed' if renews else 'extended'}", day=spell(last))
    return Check("term", "note", message, tuple(dict.fromkeys(filter(None, (*life.evidence, extension)))))


def check_parts(paper: Paper, reference: Paper | None, as_of: date, *, is_signed: bool) -> Iterator[Check]:
    """A file has one status, so a lapsed or foreign annex inside a good file has to go to a person."""
    for part, parties, life, draft in _annexes(paper):
        fault = _lapse(paper, part, life, as_of)
        if parties.vendor and parties.vendor.declared and not part.label:
            fault = foreign(paper, parties, reference, part) or fault
        if draft and is_signed:
            fault = fault or Check("draft", "note", say("dossier.draft.not_in_force"), (draft,))
        if fault:
            message = say("dossier.part_not_in_force", title=part.title, reason=fault.message)
            yield Check("part_not_in_force", "blocker", message, fault.evidence)


@remembered
def _annexes(paper: Paper) -> list[tuple[Part, Parties, Lifetime, Evidence | None]]:
    return [
        (
            part,
            Parties(None, None) if part.label else find_parties(paper.document, part),
            lifetime_of(paper, part),
            draft_mark(paper, part),
        )
        for part in paper.parts
        if part is not main_part(paper) and part.kind != paper.kind
    ]


def _lapse(paper: Paper, part: Part, life: Lifetime, as_of: date) -> Check | None:
    last = life.last_day
    if last is None or last >= as_of or rollover(paper, part):
        return None
    return Check("term", "note", say("dossier.term.expired", day=spell(last), as_of=spell(as_of)), life.evidence)


def _extension(paper: Paper, others: Sequence[Paper], as_of: date) -> Evidence | None:
    """The words of an amendment that keep a document going, or of an order form that is still running under it."""
    for other in others:
        life = lifetime(other)
        is_running = life.last_day is not None and life.last_day >= as_of
        if other.kind == "order_form" and paper.kind == "master" and is_running:
            return life.evidence[-1]
        if other.kind == "amendment" and paper.kind in amended_kinds(other) and not (life.end and not is_running):
            extends = next(cue("lifetime.extends", other.document.language).scan(other.document), None)
            if extends:
                return other.cite(*extends.span())
            if is_running:
                return life.evidence[-1]
    return None
