"""Works out the dates to put in a diary, as they stand on the day of the review."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from counsel.dossier.dossier import Dossier
from counsel.dossier.lifetime import Lifetime, Rollover, lifetime_of, rollover
from counsel.dossier.model import Evidence, KeyDate
from counsel.dossier.versions import sequence
from counsel.language import join, say
from counsel.language.dates import shift, spell
from counsel.language.quantities import Quantity, durations

_DAY = timedelta(1)
_LONGEST_NOTICE = 3650


@dataclass(frozen=True, slots=True)
class Renewal:
    """What the review found about renewal."""

    automatic: bool
    notice_days: int | None
    business_days: bool
    evidence: tuple[Evidence, ...]


def key_dates(dossier: Dossier, as_of: date, renewal: Renewal | None) -> list[KeyDate]:
    life, rolls = _governing(dossier)
    period = rolls.period if rolls else None
    renews = (renewal.evidence if renewal else ()) or ((rolls.evidence,) if rolls else ())
    found, last = [_effective(life)], life.last_day
    moment = life.end or life.start
    is_automatic = renewal.automatic if renewal else rolls is not None
    if last is None or (moment and moment.when.other):
        cause = "ambiguous" if last else "no_start" if life.term else "no_term"
        found.append(KeyDate("expiry", None, say(f"dossier.dates.{cause}"), life.evidence))
        return found + _unsettled(renews) if is_automatic else found
    if not is_automatic or (last >= as_of and not period):
        ends = [last]
    elif period:
        ends = _term_ends(last, period.length, as_of)
    else:
        basis = say("dossier.dates.no_period", day=spell(last))
        return [*found, KeyDate("expiry", None, basis, life.evidence), *_unsettled(renews)]
    if ends[0] == last:
        found.append(
            KeyDate("expiry", last, say(f"dossier.dates.{'stated' if life.end else 'counted'}"), life.evidence)
        )
    else:
        basis = say("dossier.dates.renewed", day=spell(last))
        found.append(KeyDate("expiry", ends[0], basis, tuple(dict.fromkeys(life.evidence + renews))))
    if is_automatic:
        found.append(KeyDate("renewal", ends[0] + _DAY, say("dossier.dates.renews"), renews))
        found.append(_deadline(dossier, ends, as_of, renewal))
    return found


def _governing(dossier: Dossier) -> tuple[Lifetime, Rollover | None]:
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


def _term_ends(first: date, period: Quantity, as_of: date) -> list[date]:
    """The last day of the current term and of the next. Counting from the first keeps a 31st from drifting."""
    times = 0
    while shift(first + _DAY, period, times) <= as_of:
        times += 1
    return [shift(first + _DAY, period, count) - _DAY for count in (times, times + 1)]


def _deadline(dossier: Dossier, ends: list[date], as_of: date, renewal: Renewal | None) -> KeyDate:
    if renewal is None or renewal.notice_days is None or renewal.notice_days > _LONGEST_NOTICE:
        return KeyDate("notice_deadline", None, say("dossier.dates.no_notice"), renewal.evidence if renewal else ())
    # The review counts a month as 30 days, but three calendar months can be 92: the earlier day is the safe one.
    periods = [Quantity(renewal.notice_days, "days", business=renewal.business_days)]
    for evidence in renewal.evidence:
        written = durations(evidence.quote, dossier.paper(evidence.file).document.language)
        periods += [period for period in written if period.to("days") == renewal.notice_days]
    days = [min(shift(end, period, -1) for period in periods) for end in ends]
    key = "business_notice" if renewal.business_days else "notice"
    basis = [say(f"dossier.dates.{key}", days=renewal.notice_days, end=spell(ends[0]))]
    if days[0] < as_of:
        basis.append(say("dossier.dates.passed"))
        basis += [say("dossier.dates.next", day=spell(day)) for day in days[1:] if day >= as_of]
    return KeyDate("notice_deadline", days[0], join(basis), renewal.evidence)
