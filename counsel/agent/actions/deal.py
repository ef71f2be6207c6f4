"""Working out what the deal is, and the dates that follow from it."""

from dataclasses import dataclass

from counsel import terms
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import DatesWorkedOut, DealRead
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Deal, Renewal, Start, cycle_of, deal_of, key_dates
from counsel.language import Text, join, listed, say
from counsel.language.phrases import long_date
from counsel.terms.model import Reading

_PARTS = ("vendor", "customer", "subject", "price", "term_months")
_RENEWAL_TERMS = ("auto_renewal", "renewal_notice_days", "renewal_term_months")


@dataclass(frozen=True)
class ReadDeal(Action):
    name = "read_deal"

    def run(self, tools: Tools) -> Result:
        deal = deal_of(tools.dossier)
        names = {part: say(f"steps.read_deal.part.{part}") for part in _PARTS}
        found = [name for part, name in names.items() if getattr(deal, part)]
        lacking = [name for name in names.values() if name not in found]
        return Result(
            say("steps.read_deal.found", parts=listed(found)) if found else say("steps.read_deal.nothing"),
            say("steps.read_deal.lacking", parts=listed(lacking)) if lacking else say("steps.read_deal.whole"),
            (DealRead(tools.state.paper_basis, deal),),
        )

    def give_up(self, tools: Tools, error: Text) -> Result:
        """No finding rests on the deal, so the review can do without it."""
        return Result(error, say("steps.failed"), (DealRead(tools.state.paper_basis, Deal()),))


@dataclass(frozen=True)
class WorkOutDates(Action):
    name = "work_out_dates"

    def run(self, tools: Tools) -> Result:
        state, renewal, start = tools.state, _renewal(tools), _start(tools.state)
        dates = tuple(key_dates(tools.dossier, state.opened.as_of, renewal, start))
        known = [
            say("steps.work_out_dates.date", name=say(f"common.key_date.{date.name}"), day=long_date(date.day))
            for date in dates
            if date.day
        ]
        return Result(
            join(known) if known else say("steps.work_out_dates.none"),
            say("steps.work_out_dates.as_of", day=long_date(state.opened.as_of)),
            (DatesWorkedOut(dates_basis(state), dates, renewal, cycle_of(tools.dossier, renewal, start)),),
        )


def dates_basis(state: State) -> str:
    """A correction may change the notice period, and so the deadline."""
    start = _start(state)
    return f"{state.basis}.{sum(map(len, state.corrections.values()))}.{start and (start.day, start.is_assumed)}"


def _start(state: State) -> Start | None:
    if state.start:
        return Start(state.start, say("dossier.dates.given"))
    mark = state.marked
    return Start(mark.on, say("dossier.dates.signed"), is_assumed=True) if mark and mark.fate == "signed" else None


def _renewal(tools: Tools) -> Renewal | None:
    automatic, notice, term = (_reading(name, tools) for name in _RENEWAL_TERMS)
    if automatic.state != "stated":
        return None
    days, months = _figure(notice), _figure(term)
    evidence = dict.fromkeys((*automatic.evidence[:1], *(notice.evidence[:1] if days is not None else ())))
    notice_days = None if days is None else int(days)
    return Renewal(bool(automatic.value), notice_days, notice.business_days, tuple(evidence), months)


def _figure(reading: Reading) -> float | None:
    return reading.value if reading.state == "stated" and isinstance(reading.value, int | float) else None


def _reading(term: str, tools: Tools) -> Reading:
    """The finding's reading, which a person may have corrected, where a rule has one."""
    state = tools.state
    for rule in state.playbook.rules:
        if rule.term == term and (finding := state.finding(rule.id)) and finding.status != "not_applicable":
            return finding.reading
    return terms.read_term(terms.catalogue()[term], tools.dossier, state.facts)
