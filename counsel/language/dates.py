"""Finds calendar dates in running text, writes them out, and counts calendar periods from them."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from counsel.language.folding import fold
from counsel.language.lexicon import LANGUAGES, Language, lexicon
from counsel.language.messages import Text
from counsel.language.numerals import from_words
from counsel.language.quantities import Quantity

_FIGURES = re.compile(r"(?<![\w./-])(\d{4}|\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d?)(?![\d/]|[.-]\d)")


@dataclass(frozen=True, slots=True)
class Dated:
    """`other` is set when the figures read two ways, as "01/02/2026" does in English."""

    day: date
    start: int
    end: int
    other: date | None = None

    @property
    def latest(self) -> date:
        return max(self.day, self.other or self.day)


def dates(text: str, language: Language) -> list[Dated]:
    """For example "15 January 2026", "Jan. 15th, 2026", "1.º de marzo de 2026", "2026-01-15", "15/01/26"."""
    folded = fold(text)
    found = [_from_figures(match, language) for match in _FIGURES.finditer(folded)]
    if any(month[:3] in folded for month in _months(language)):
        found += [_from_names(match, language) for match in _pattern(language).finditer(folded)]
    return sorted(filter(None, found), key=lambda dated: dated.start)


def spell(day: date) -> Text:
    """The date with its month in words, which nobody can read two ways."""

    def written(language: Language) -> str:
        data = lexicon("dates", language)
        return str(data["format"]).format(day=day.day, month=data["months"][day.month - 1], year=day.year)

    return Text(*map(written, LANGUAGES))


def shift(day: date, period: Quantity, times: int = 1) -> date:
    """The day that lies so many periods later, or earlier. Business days skip weekends and know no holiday."""
    amount = period.amount * times
    months = amount * {"months": 1, "years": 12}.get(period.unit, 0)
    if months and months == int(months):
        year, month = divmod(day.year * 12 + day.month - 1 + int(months), 12)
        return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
    days = round(period.to("days") * times)
    if not period.business:
        return day + timedelta(days)
    step = timedelta(1 if days > 0 else -1)
    for _ in range(abs(days)):
        day += step
        while day.weekday() > 4:
            day += step
    return day


def _from_figures(match: re.Match[str], language: Language) -> Dated | None:
    first, second, last = int(match[1]), int(match[3]), int(match[4])
    if len(match[1]) == 4:
        readings = [_valid(first, second, last)]
    elif len(match[4]) == 4 or (len(match[4]) == 2 and match[2] == "/"):  # "1.2.10" is a clause
        year = last if last > 99 else last + (2000 if last < 70 else 1900)
        readings = [_valid(year, second, first), _valid(year, first, second)]
    else:
        return None
    days = list(dict.fromkeys(filter(None, readings)))
    is_open = len(days) == 2 and not lexicon("dates", language)["day_first"]
    return Dated(days[0], *match.span(), other=days[1] if is_open else None) if days else None


def _from_names(match: re.Match[str], language: Language) -> Dated | None:
    day, year = (match["day"] or match["late_day"]).replace("-", " "), match["year"]
    found = _valid(
        int(year) if year.isdecimal() else int(from_words(year, language)),
        _months(language)[match["month"] or match["early_month"]],
        int(day) if day.isdecimal() else _days(language).get(day, 0),
    )
    return Dated(found, *match.span()) if found else None


def _valid(year: int, month: int, day: int) -> date | None:
    is_real = 1900 <= year <= 2200 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]
    return date(year, month, day) if is_real else None


@cache
def _months(language: Language) -> dict[str, int]:
    data = lexicon("dates", language)
    names = {name.lower(): number for number, name in enumerate(data["months"], 1)}
    return {**names, **{name[:3]: number for name, number in names.items()}, **data["other_months"]}


@cache
def _days(language: Language) -> dict[str, int]:
    spellings = lexicon("dates", language)["days"].split(",")
    return {name.strip(): number for number, names in enumerate(spellings, 1) for name in names.split("/")}


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    data, month = lexicon("dates", language), "|".join(_months(language))
    day = rf"\d\d?|{data['day_in_words']}"
    return re.compile(
        rf"\b(?:(?P<day>{day}){data['after_day']}[ /-](?P<month>{month})\.?"
        rf"|(?P<early_month>{month})\.? (?P<late_day>\d\d?){data['after_day']})"
        rf"{data['before_year']}(?P<year>{data['year']})\b"
    )
