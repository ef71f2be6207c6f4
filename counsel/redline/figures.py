"""Changes a figure and nothing else, written the way that the paper writes its figures."""

import re
from collections.abc import Iterator

from counsel import terms
from counsel.dossier.model import Evidence
from counsel.language import Language
from counsel.language.quantities import Quantity, durations, money, numbers, percentages
from counsel.redline.changes import Edit, cue, edited, usage
from counsel.terms.model import Reading, Term

_FINDERS = {"duration": durations, "percent": percentages, "money": money, "number": numbers}
_NUMBER = re.compile(r"\d(?:[\d.,]*\d)?")


def change_figure(term: Term, found: object, wanted: Reading, passage: Evidence, language: Language) -> Edit | None:
    """`None` unless exactly one figure of the passage is the one that was read, and changing it is enough."""
    if term.type not in _FINDERS or not wanted.value:
        return None
    quantities = [*_FINDERS[term.type](passage.quote, language), *_bare_periods(term, passage.quote, language)]
    figures = [one for one in quantities if _value(one, term) == found]
    edits = [_rewrite(figure, term, wanted, passage, language) for figure in figures]
    readings = {edit: terms.read_clause(term, edited(passage, [edit])) for edit in edits}
    # A definition or a cell of a table may say nothing when it is read alone. A lone figure in it is still the one.
    is_mute = len(edits) == 1 and terms.read_clause(term, passage.quote).value is None
    enough = [edit for edit, reading in readings.items() if is_mute or reading.value == wanted.value]
    return enough[0] if len(enough) == 1 else None


def _bare_periods(term: Term, quote: str, language: Language) -> Iterator[Quantity]:
    """ "The month before the claim" is one month, though it has no figure."""
    for found in cue("bare_period", language).finditer(quote) if term.unit else ():
        yield Quantity(1, "months" if found["months"] else "years", start=found.start(), end=found.end())


def _value(figure: Quantity, term: Term) -> float:
    return figure.to(term.unit) if term.unit else figure.amount


def _rewrite(figure: Quantity, term: Term, wanted: Reading, passage: Evidence, language: Language) -> Edit:
    quote, start, end = passage.quote, figure.start, figure.end
    ours = terms.describe(term, wanted).to(language)
    digits = next(_NUMBER.finditer(ours))[0]
    number = next(iter(numbers(quote[start:end], language)), None)
    theirs = quote[start + number.start : start + number.end] if number else ""
    is_same_unit = figure.unit == (term.unit or figure.unit) and figure.business == wanted.business_days
    is_same_number = (figure.amount == 1) == (digits == "1")
    is_adjective = number is not None and quote.startswith("-", start + number.end)
    written = _in_their_style(digits, theirs, term, language)
    if number and is_same_unit and figure.currency == wanted.currency and (is_same_number or is_adjective):
        start, end, text = start + number.start, start + number.end, written
    elif is_adjective:
        text = f"{written}-{ours.split(maxsplit=1)[1].removesuffix('s').replace(' ', '-')}"
    else:
        text = ours.replace(digits, written, 1)
        if term.unit and not is_same_number:
            start, end, text = _agreeing(quote, start, end, text, language, plural=digits != "1")
    return Edit(passage.start + start, passage.start + end, text.upper() if quote.isupper() else text)


def _in_their_style(digits: str, theirs: str, term: Term, language: Language) -> str:
    spelled = usage("spelled", language)
    name = spelled.get(f"{digits} {term.unit}") or spelled.get(digits)
    if not name or _NUMBER.fullmatch(theirs):
        return digits
    if theirs[:1].isdigit():
        return f"{digits} ({name})"
    return f"{name.capitalize() if theirs[:1].isupper() else name} ({digits})"


def _agreeing(quote: str, start: int, end: int, text: str, language: Language, *, plural: bool) -> tuple[int, int, str]:
    """Takes in the neighbours that agree in number: "el mes anterior" becomes "los doce (12) meses anteriores"."""
    forms: dict[str, str] = usage("plurals", language)
    forms = forms if plural else {many: one for one, many in forms.items()}
    for word in _neighbours(reversed(list(re.finditer(r"\S+ ", quote[:start]))), forms):
        start, text = word.start(), f"{forms[word[0].strip().lower()]} {text}"
    offset = end
    for word in _neighbours(cue("following_word", language).finditer(quote[offset:]), forms):
        if offset + word.start() == end:
            end, text = offset + word.end(), text + word[0].removesuffix(word[1]) + forms[word[1].lower()]
    return start, end, text


def _neighbours(found: Iterator[re.Match[str]], forms: dict[str, str]) -> Iterator[re.Match[str]]:
    for word in found:
        if word[word.lastindex or 0].strip().lower() not in forms:
            return
        yield word
