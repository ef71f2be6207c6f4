"""Small pieces that many messages are made of."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from counsel.language.lexicon import LANGUAGES, lexicon
from counsel.language.messages import Text, listed, say


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def kind_name(kind: str) -> Text:
    return say(f"common.kind.{kind}")


def the_kind(kind: str) -> Text:
    """With its article, which in Spanish depends on the noun."""
    return say(f"common.the_kind.{kind}")


def role_name(role: str) -> Text:
    """Common roles are translated. Any other is shown as the playbook wrote it, without underscores."""
    plain = role.replace("_", " ")
    return Text(*(lexicon("messages/common", language)["role"].get(role, plain) for language in LANGUAGES))


def page_list(pages: Iterable[int]) -> Text:
    """ "page 3", or "pages 3–5 and 9"."""
    numbers = sorted(pages)
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return say("common.pages", count=len(numbers), pages=listed(spans))


def place(file: str, clause: str | None, page: int | None) -> Text:
    """ "msa.pdf, clause 8.1, page 4"."""
    where = Text.verbatim(file)
    if clause:
        where = say("common.clause_of", where=where, clause=clause)
    return say("common.page_of", where=where, page=page) if page else where


def figure(amount: float, decimals: int | None = None) -> Text:
    """With each language's separators. Without `decimals`, it has as many as it needs, up to four."""
    written = f"{amount:,.4f}".rstrip("0").rstrip(".") if decimals is None else f"{amount:,.{decimals}f}"
    marks = (lexicon("messages/common", language)["separators"] for language in LANGUAGES)
    return Text(*(written.translate(str.maketrans(",.", separators)) for separators in marks))


def sum_of(amount: float, currency: str | None) -> Text:
    """ "USD 48,000", or "USD 9.50"."""
    number = figure(amount, 0 if amount == int(amount) else 2)
    return say("terms.money", number=number, currency=currency) if currency else number


def price_in_words(amount: float, currency: str | None, period: str | None) -> Text:
    words = sum_of(amount, currency)
    return say(f"common.charged.{period}", sum=words) if period else words


def span_of_months(months: float) -> Text:
    """ "18 months", "3 years", or for less than a month "14 days"."""
    unit, count = (
        ("days", round(months * 30))
        if months < 1
        else ("years", months / 12)
        if months > 12 and not months % 12
        else ("months", months)
    )
    return say(f"terms.unit.{unit}", count=count, number=figure(count))


def long_date(day: date) -> Text:
    month = Text(*(lexicon("messages/common", language)["months"][day.month - 1] for language in LANGUAGES))
    return say("common.date", day=day.day, month=month, year=day.year)


def in_words(value: bool | float | str) -> Text:
    """The value of a deal fact."""
    if isinstance(value, bool):
        return say("common.yes" if value else "common.no")
    if not isinstance(value, str):
        return figure(value)
    names = (lexicon("messages/common", language)["choice"] for language in LANGUAGES)
    return Text(*(known.get(value, value.replace("_", " ")) for known in names))
