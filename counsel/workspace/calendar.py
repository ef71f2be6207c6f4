"""The register's deadlines as an iCalendar file."""

from collections.abc import Iterable
from datetime import timedelta

from counsel.agent.tools import now
from counsel.language import Language, say
from counsel.language.phrases import long_date, price_in_words
from counsel.report.formats.layout import printable
from counsel.store.register import InForce

_ALARM = timedelta(days=-14)


def calendar(contracts: Iterable[InForce], language: Language) -> bytes:
    """An event keeps its id from one export to the next, so importing again makes no second copy."""
    from icalendar import Alarm, Calendar, Event

    book = Calendar({"prodid": "-//Counsel//Register//EN", "version": "2.0"})
    book.add("x-wr-calname", say("letters.calendar.name").to(language))
    for one in contracts:
        price = price_in_words(one.price.amount, one.price.currency, one.price.period) if one.price else "?"
        about = say("letters.calendar.about", subject=one.subject or "", price=price, owner=one.owner, id=one.review)
        for kind, day in (("notice", one.notice_by), ("renews" if one.renews else "ends", one.term_ends)):
            if day is None:
                continue
            title = say(f"letters.reminder.subject.{kind}", vendor=one.vendor, day=long_date(day), end=long_date(day))
            event, alarm, summary = Event(), Alarm(), printable(title.to(language))
            fields = {"uid": f"{one.review}-{kind}-{day}@counsel.invalid", "dtstamp": now(), "dtstart": day}
            words = {"summary": summary, "description": printable(about.to(language).strip()), "transp": "TRANSPARENT"}
            for name, value in (fields | words).items():
                event.add(name, value)
            if day == (one.notice_by or one.term_ends):
                for name, value in {"action": "DISPLAY", "description": summary, "trigger": _ALARM}.items():
                    alarm.add(name, value)
                event.add_component(alarm)
            book.add_component(event)
    written: bytes = book.to_ical()
    return written
