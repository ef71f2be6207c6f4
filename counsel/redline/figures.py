"""Changes a figure and nothing else, written the way that the paper writes its figures."""

import re
from collections.abc import Iterator

from counsel import terms
from counsel.language import Language
from counsel.language.quantities import Quantity, durations, money, numbers, percentages
from counsel.redline.changes import Edit, edited, usage
from counsel.redline.patterns import cue, is_shouted
from counsel.terms import Reading, Term

_FINDERS = {"duration": durations, "percent": percentages, "money": money, "number": numbers}
_BRACKETED = re.compile(r" \(\d[\d.,]* ?%\)")
_NUMBER = re.compile(r"\d(?:[\d.,]*\d)?")


def with_figure(
    sentence: str, term: Term, found: object, wanted: Reading, language: Language, near: int | None = None
) -> str | None:
    """`None` unless the sentence has the figure that was `found`. Of two that are equal, that `near` an offset changes.

    A figure in an example is never changed, and one that refers back, as in "after those 30 days", follows the first.
    """
    if term.type not in _FINDERS or not wanted.value:
        return None
    examples = [one.span() for one in cue("example", language).finditer(sentence)]
    figures = [
        one
        for one in (*_FINDERS[term.type](sentence, language), *_bare_periods(term, sentence, language))
        if _value(one, term) == found and not any(start <= one.start < end for start, end in examples)
    ]
    figures = [
        one
        for one in figures
        if not any(_BRACKETED.match(sentence, old.end) and 0 < one.start - old.end < 3 for old in figures)
    ]
    if not figures or (len(figures) > 1 and near is None):
        return None
    first = min(figures, key=lambda one: abs(one.start - (near or 0)))
    echoes = (one for one in figures if one.start > first.end and is_echo(sentence, one.start, language))
    return edited(sentence, sorted(_rewrite(one, term, wanted, sentence, language) for one in (first, *echoes)))


def is_echo(sentence: str, start: int, language: Language) -> bool:
    return any(one.end() == start for one in cue("echo", language).finditer(sentence))


def written(term: Term, wanted: Reading, language: Language) -> str:
    """In words and digits, as in "thirty (30) days"."""
    ours = terms.describe(term, wanted).to(language)
    return _NUMBER.sub(lambda digits: _in_their_style(digits[0], "", term, language), ours, count=1)


def _bare_periods(term: Term, quote: str, language: Language) -> Iterator[Quantity]:
    """ "The month before the claim" is one month, though it has no figure."""
    for found in cue("bare_period", language).finditer(quote) if term.unit else ():
        yield Quantity(1, "months" if found["months"] else "years", start=found.start(), end=found.end())


def _value(figure: Quantity, term: Term) -> float:
    return figure.to(term.unit) if term.unit else figure.amount


def _rewrite(figure: Quantity, term: Term, wanted: Reading, quote: str, language: Language) -> Edit:
    digits_after = _BRACKETED.match(quote, figure.end) if figure.unit == "percent" else None
    start, end = figure.start, digits_after.end() if digits_after else figure.end
    ours = terms.describe(term, wanted).to(language)
    digits = next(_NUMBER.finditer(ours))[0]
    number = next(iter(numbers(quote[start:end], language)), None)
    theirs = quote[start + number.start : start + number.end] if number else ""
    is_same_unit = figure.unit == (term.unit or figure.unit) and figure.business == wanted.business_days
    is_same_number = figure.unit == "percent" or (figure.amount == 1) == (digits == "1")
    is_adjective = number is not None and quote.startswith("-", start + number.end)
    styled = _in_their_style(digits, theirs, term, language)
    if figure.unit == "percent" and "(" in quote[start:end] and not theirs[:1].isdigit():
        text = f"{styled.partition(' (')[0]} {usage('percent', language)} ({ours})" if "(" in styled else ours
    elif number and is_same_unit and figure.currency == wanted.currency and (is_same_number or is_adjective):
        start, end, text = start + number.start, start + number.end, styled
    elif is_adjective:
        text = f"{styled}-{ours.split(maxsplit=1)[1].removesuffix('s').replace(' ', '-')}"
    else:
        text = ours.replace(digits, styled, 1)
        if term.unit and not is_same_number:
            start, end, text = _agreeing(quote, start, end, text, language, plural=digits != "1")
    return Edit(start, end, text.upper() if is_shouted(quote) else text)


def _in_their_style(digits: str, theirs: str, term: Term, language: Language) -> str:
    spelled = usage("spelled", language)
    name = spelled.get(f"{digits} {term.unit}") or spelled.get(digits)
    if not name or _NUMBER.fullmatch(theirs):
        return digits
    if theirs[:1].isdigit():
        return f"{digits} ({name})"
    name = name.capitalize() if theirs[:1].isupper() else name
    return name if theirs and "(" not in theirs else f"{name} ({digits})"


def _agreeing(quote: str, start: int, end: int, text: str, language: Language, *, plural: bool) -> tuple[int, int, str]:
    """Takes in the neighbours that agree in number: "el mes anterior" becomes "los doce (12) meses anteriores"."""
    forms: dict[str, str] = usage("plurals", language)
    forms = forms if plural else {many: one for one, many in forms.items()}
    for word in _neighbours(reversed(list(re.finditer(r"\S+ ", quote[:start]))), forms):
        start, text = word.start(), f"{forms[word[0].strip().lower()]} {text}"
    offset = end
    for word in _neighbours(cue("following_word", language).finditer(quote[offset:]), forms):
        if offset + word.start() == end:
            end, text = offset + word.end(), text + quote[end : offset + word.start(1)] + forms[word[1].lower()]
    return start, end, text


def _neighbours(found: Iterator[re.Match[str]], forms: dict[str, str]) -> Iterator[re.Match[str]]:
    for word in found:
        if word[word.lastindex or 0].strip().lower() not in forms:
            return
        yield word
