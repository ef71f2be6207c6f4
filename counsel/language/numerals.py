"""Reads one number, in figures or in words."""

import re
import unicodedata
from functools import cache

from counsel.language.lexicon import Language, lexicon

FIGURES = r"\d{1,3}(?: \d{3}){1,4}(?:[.,]\d\d?)?(?!\d)|\d{1,15}(?:[.,]\d{1,6}){0,5}"
# "½" or "1/2". Other pairs of figures are dates, ratios or "24/7".
FRACTION = r"(?:[¼-¾⅓⅔⅛-⅞]|(?<![\d/])(?:1[/⁄][2348]|2[/⁄]3|3[/⁄][48]|[57][/⁄]8)(?![\d/]|[.,]\d))"


@cache
def words_pattern(language: Language) -> str:
    """Matches a number in words: "one hundred and twenty", "noventa y nueve coma nueve"."""
    data = lexicon("quantities", language)
    word = "(?:" + "|".join(sorted([*data["numbers"], *data["scales"]], key=len, reverse=True)) + r")\b"
    # In "one and one-half", the second "one" belongs to the fraction.
    unless_fraction = rf"(?![ -]{data['joiner']}[ -]{fraction_pattern(language)})"
    more = rf"{unless_fraction}[ -](?:(?:{data['joiner']}|{data['words']['point']}) )?"
    # In "un noventa por ciento", the article is no part of the number.
    unless_article = rf"(?!(?:{data['words']['article']}) (?!{'|'.join(data['scales'])}){word})"
    return rf"{unless_article}{word}(?:{more}{word}){{0,9}}"


def fraction_pattern(language: Language) -> str:
    """Matches a fraction in words: "one-half", "three quarters", "medio"."""
    data = lexicon("quantities", language)
    return rf"(?:(?:{data['words']['count']})[ -])?(?:{'|'.join(data['parts'])})\b"


def from_figures(figures: str, *, small: bool = False) -> float | None:
    """Either mark may be the decimal one, as paper is often translated. A `small` number has no thousands."""
    groups = re.split(r"[.,]", figures.replace(" ", ""))
    marks = re.findall(r"[.,]", figures)
    whole, last = "".join(groups[:-1]), groups[-1]
    if not marks:
        return float(last)
    if any(len(group) not in (2, 3) for group in groups[1:-1]):
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return float(whole + last) if len(last) == 3 else None
    grouped = len(marks) == 1 and len(last) == 3 and len(whole) <= 3 and not whole.startswith("0")
    if grouped and not small:
        return float(whole + last)
    return float(f"{whole}.{last}")


def from_fraction(fraction: str, language: Language) -> float:
    """For example "½", "3/4", "one-half", "tres cuartos"."""
    if len(fraction) == 1:
        return unicodedata.numeric(fraction)
    if fraction[0].isdigit():
        return int(fraction[0]) / int(fraction[2])
    data, (*count, part) = lexicon("quantities", language), re.split("[ -]", fraction)
    return float(data["numbers"].get("".join(count), 1) / data["parts"][part])


def from_words(words: str, language: Language) -> float:
    data = lexicon("quantities", language)
    whole, *decimals = re.split(rf"[ -](?:{data['words']['point']}) ", words, maxsplit=1)
    total = group = 0
    for word in re.split("[ -]", whole):
        if word in data["numbers"]:
            group += data["numbers"][word]
        elif data["scales"].get(word) == 100:
            group = max(group, 1) * 100
        elif word in data["scales"]:
            total, group = total + max(group, 1) * data["scales"][word], 0
    return float(f"{total + group}.{_decimal_digits(decimals[0], language)}" if decimals else total + group)


def _decimal_digits(words: str, language: Language) -> str:
    """Decimals are spoken digit by digit ("nine five") or as one number ("ninety-five")."""
    numbers = lexicon("quantities", language)["numbers"]
    values = [numbers[word] for word in re.split("[ -]", words) if word in numbers]
    return "".join(map(str, values)) if all(value < 10 for value in values) else str(sum(values))
