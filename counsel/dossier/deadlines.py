"""Works out the dates to put in a diary, as they stand on the day of the review."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from counsel.analysis.cues import cue
from counsel.dossier.dossier import Dossier
from counsel.dossier.lifetime import Lifetime, Rollover, lifetime_of, rollover
from counsel.dossier.model import Cycle, Evidence, KeyDate, Renewal
from counsel.dossier.versions import sequence
from counsel.language import Text, fold, join, say
from counsel.language.dates import shift, spell
from counsel.language.phrases import span_of_months
from counsel.language.quantities import Quantity, durations

_DAY = timedelta(1)
_LONGEST_NOTICE = 3650


@dataclass(frozen=True, slots=True)
class Start:
    """A start date that a person gave, and how it came about. One that `is_assumed` yields to the paper's own."""

    day: date
    basis: Text
    is_assumed: bool = False


def key_dates(dossier: Dossier, as_of: date, renewal: Renewal | None, start: Start | None = None) -> list[KeyDate]:
    life, rolls = governing(dossier)
    start = _unless_stated(start, life)
    cycle = cycle_of(dossier, renewal, start)
    renews = (renewal.evidence if renewal else ()) or ((rolls.evidence,) if rolls else ())
    found = [KeyDate("effective", start.day, start.basis) if start else _effective(life)]
    if cycle is None:
        found.append(KeyDate("expiry", None, _why_no_end(life), life.evidence))
        return found + _unsettled(renews) if (renewal.automatic if renewal else rolls) else found
    if cycle.renews and cycle.first_end < as_of and not cycle.period:
        basis = say("dossier.dates.no_period", day=spell(cycle.first_end))
        return [*found, KeyDate("expiry", None, basis, life.evidence), *_unsettled(renews)]
    end = cycle.ends(as_of)[0]
    if end == cycle.first_end:
        found.append(KeyDate("expiry", end, say(f"dossier.dates.{'stated' if life.end else 'counted'}"), life.evidence))
    else:
        basis = say("dossier.dates.renewed", day=spell(cycle.first_end))
        found.append(KeyDate("expiry", end, basis, tuple(dict.fromkeys(life.evidence + renews))))
    if cycle.renews:
        found += [KeyDate("renewal", end + _DAY, say("dossier.dates.renews"), renews), _deadline(cycle, as_of, renewal)]
    return found


def cycle_of(dossier: Dossier, renewal: Renewal | None, start: Start | None = None) -> Cycle | None:
    """`None` while the end of the first term is not known."""
    life, rolls = governing(dossier)
    start = _unless_stated(start, life)
    moment = life.end or (None if start else life.start)
    last = shift(start.day, life.term.length) - _DAY if start and life.term and not life.end else life.last_day
    if last is None or (moment and moment.when.other):
        return None
    period = rolls.period.length if rolls and rolls.period else None
    if renewal and renewal.months and renewal.months * 30 >= 1:
        period = Quantity(renewal.months, "months")
    elif rolls and life.term and not period and _is_same_length(rolls.evidence, dossier):
        period = life.term.length
    renews = renewal.automatic if renewal else rolls is not None
    return Cycle(last, renews, period, tuple(_notices(dossier, renewal)) if renewal else ())


def governing(dossier: Dossier) -> tuple[Lifetime, Rollover | None]:
    """The master's dates, with whatever an order form and then each amendment says in their place."""
    life, rolls = Lifetime(), None
    for kind in ("master", "order_form", "amendment"):
        parts = [
            (paper, part) for paper in sorted(dossier.papers, key=sequence) for part in paper.parts if part.kind == kind
        ]
        for paper, part in parts:
            if paper.document.sentences and not (kind == "master" and part.label and part.start):
                life = _overlaid(life, lifetime_of(paper, part), restarts=kind != "amendment")
                if own := rollover(paper, part, dossier.vendor):
                    rolls = replace(own, period=own.period or (rolls.period if rolls else None))
    return life, rolls


def _unless_stated(start: Start | None, life: Lifetime) -> Start | None:
    return None if start and start.is_assumed and life.start else start


def _overlaid(life: Lifetime, own: Lifetime, *, restarts: bool) -> Lifetime:
    if own.start and restarts:
        life = replace(life, start=own.start)
    if own.end or own.term:
        life = replace(life, end=own.end, term=own.term)
    return life


def _effective(life: Lifetime) -> KeyDate:
    if life.start is None:
        return KeyDate("effective", None, say("dossier.dates.no_start"))
    if life.start.when.other:
        return KeyDate("effective", None, say("dossier.dates.ambiguous"), (life.start.evidence,))
    return KeyDate("effective", life.start.when.day, say("dossier.dates.stated"), (life.start.evidence,))


def _unsettled(evidence: tuple[Evidence, ...]) -> list[KeyDate]:
    basis = say("dossier.dates.no_end")
    return [KeyDate("renewal", None, basis, evidence), KeyDate("notice_deadline", None, basis, evidence)]


def _why_no_end(life: Lifetime) -> Text:
    if life.last_day or not life.term:
        return say("dossier.dates.ambiguous" if life.last_day else "dossier.dates.no_term")
    return say("dossier.dates.term_only", term=span_of_months(life.term.length.to("months")))


def _is_same_length(evidence: Evidence, dossier: Dossier) -> bool:
    document = dossier.paper(evidence.file).document
    return bool(cue("lifetime.same_length", document.language).search(fold(evidence.quote)))


def _notices(dossier: Dossier, renewal: Renewal) -> Iterator[Quantity]:
    """The review counts a month as 30 days, but three calendar months can be 92, so the paper's own unit counts too."""
    if renewal.notice_days is not None and renewal.notice_days <= _LONGEST_NOTICE:
        yield Quantity(renewal.notice_days, "days", business=renewal.business_days)
        for evidence in renewal.evidence:
            written = durations(evidence.quote, dossier.paper(evidence.file).document.language)
            yield from (one for one in written if one.to("days") == renewal.notice_days and one.unit != "days")


def _deadline(cycle: Cycle, as_of: date, renewal: Renewal | None) -> KeyDate:
    end, evidence = cycle.ends(as_of)[0], renewal.evidence if renewal else ()
    if renewal is None or (due := cycle.notice_for(end)) is None:
        return KeyDate("notice_deadline", None, say("dossier.dates.no_notice"), evidence)
    key = "business_notice" if renewal.business_days else "notice"
    basis = [say(f"dossier.dates.{key}", days=renewal.notice_days, end=spell(end))]
    if due < as_of:
        basis.append(say("dossier.dates.passed"))
        following = cycle.next_exit(as_of)[1]
        basis += [say("dossier.dates.next", day=spell(following))] if following and following >= as_of else []
    return KeyDate("notice_deadline", due, join(basis), evidence)
