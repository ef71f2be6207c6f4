"""Puts a reading into a few words."""

from counsel.language import Text, lexicon, say
from counsel.language.phrases import figure
from counsel.terms.catalogue import specs
from counsel.terms.model import Reading, Term


def describe(term: Term, reading: Reading) -> Text:
    """For example "12 months", "yes" or "no figure"."""
    value = reading.value
    if reading.state != "stated":
        return say(f"common.status.{reading.state}")
    if value is None:
        return say("terms.unlimited" if reading.unlimited else "terms.no_figure")
    if isinstance(value, bool):
        return say("common.yes" if value else "common.no")
    if isinstance(value, str):
        return _name(term, value)
    if term.type == "duration" and term.unit:
        return _duration(value, term.unit, business_days=reading.business_days)
    if term.type == "money":
        return say("terms.money", number=figure(value), currency=reading.currency or "")
    return say("terms.percent", number=figure(value)) if term.type == "percent" else figure(value)


def _name(term: Term, value: str) -> Text:
    if term.type == "place":
        return Text(value, lexicon("places", "es")["shown"].get(value, value))
    labels = specs()[term.name].labels if term.name in specs() else {}
    return labels.get(value, Text.verbatim(value))


def _duration(amount: float, unit: str, *, business_days: bool) -> Text:
    if business_days and unit == "hours" and amount % 24 == 0:
        amount, unit = amount / 24, "days"
    if unit == "years" and amount % 1 and (amount * 12) % 1 == 0:
        amount, unit = amount * 12, "months"
    name = f"business_{unit}" if business_days and unit in ("hours", "days") else unit
    return say(f"terms.unit.{name}", count=amount, number=figure(amount))
