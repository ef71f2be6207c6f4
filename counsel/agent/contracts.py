"""What is left of a review once its paper is signed: a contract in force, with deadlines to be reminded of."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from counsel.agent.state import State
from counsel.dossier.model import Cycle, Price
from counsel.language import LANGUAGES
from counsel.language.quantities import Quantity, durations

REMINDER_DAYS = (90, 30, 7)  # before each deadline

# Reviews from before the deal was read have only these openings of the signature check to say that paper is signed.
_SIGNED = ("Digitally signed", "It has a digital signature", "It bears the stamp", "It has typed signatures")


@dataclass(frozen=True, slots=True)
class Contract:
    """With no `cycle`, the end of its term is not known."""

    review: str
    vendor: str
    subject: str | None
    price: Price | None
    owner: str
    signed: date | None
    cycle: Cycle | None

    def deadlines(self, as_of: date) -> tuple[date | None, date | None] | None:
        """The first end of a term at which it can still be left, and the last day for notice. `None` once it ended."""
        if self.cycle is None:
            return None, None
        end, notice = self.cycle.next_exit(as_of)
        if end < as_of:
            return (None, None) if self.cycle.renews else None
        return end, notice if notice and notice >= as_of else None

    def due(self, as_of: date) -> date | None:
        """The next day to watch."""
        end, notice = self.deadlines(as_of) or (None, None)
        return notice or end

    def reminders(self, after: date) -> Iterator[date]:
        """Each day on which a reminder falls, in order."""
        due = self.due(after)
        while due and due.year < date.max.year:
            yield from (day for days in REMINDER_DAYS if (day := due - timedelta(days)) > after)
            after, due = due, self.due(due + timedelta(1))


def fate_of(state: State) -> str | None:
    """`signed` or `dropped`. What a person marked counts over the signatures on the paper."""
    if state.marked:
        return None if state.marked.fate == "open" else state.marked.fate
    is_signed = state.deal.deal.is_signed if state.deal else _was_signed(state)
    return "signed" if is_signed else None


def contract_of(state: State) -> Contract | None:
    if fate_of(state) != "signed":
        return None
    deal, mark, dates = state.deal.deal if state.deal else None, state.marked, state.dates
    return Contract(
        review=state.id,
        vendor=state.title,
        subject=deal.subject.words if deal and deal.subject else None,
        price=deal.price if deal else None,
        owner=(mark.owner if mark else None) or state.opened.by.name,
        signed=mark.on if mark else None,
        cycle=(dates.cycle if dates else None) or _cycle_in_dates(state),
    )


def _was_signed(state: State) -> bool:
    masters = (file for file in state.files.values() if file.applicable and file.read and file.read.kind == "master")
    checks = (check for file in masters if file.standing for check in file.standing.checks)
    return any(check.code == "signatures" and check.message.en.startswith(_SIGNED) for check in checks)


def _cycle_in_dates(state: State) -> Cycle | None:
    """Earlier releases recorded the dates of one term. The length of a renewal is in the words that they quoted."""
    dates = {one.name: one for one in (state.dates.dates if state.dates else ())}
    if "expiry" not in dates or (end := dates["expiry"].day) is None:
        return None
    if "renewal" not in dates:
        return Cycle(end)
    due = dates["notice_deadline"].day
    notice = (end - due).days if due else 0
    quote = " ".join(one.quote for one in dates["renewal"].evidence[:1])
    lengths = [one for language in LANGUAGES for one in durations(quote, language) if one.to("days") > notice + 3]
    period = Quantity(lengths[-1].amount, lengths[-1].unit) if lengths else None
    return Cycle(end, True, period, (Quantity(notice, "days"),) if due else ())
