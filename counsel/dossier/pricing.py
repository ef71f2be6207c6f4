"""Finds the price: a stated total, or else the one recurring fee, or else the one single fee.

Sums are never added up, and where several could be the price none is given.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from counsel.analysis import Passage, says
from counsel.analysis.cues import cue
from counsel.dossier.dossier import Dossier
from counsel.dossier.model import Charged, Price
from counsel.dossier.versions import sequence
from counsel.language import Language, fold, quantities
from counsel.language.quantities import Quantity

_BEFORE, _AFTER = 130, 60  # characters around a sum in which the words say what it is
_LONGEST_LABEL, _LONGEST_SENTENCE = 70, 1200
_A_TABLE = 3  # sums in one sentence: a table whose cells were lost
_DOLLARS = {"CAD", "AUD", "MXN", "COP", "CLP", "ARS"}
_BARE = re.compile(r" ?\d[\d., ]*\d(?:,-)? ?")
_CODE = re.compile(r"\((?!VAT|IVA|GST|MRC|NRC|QTY)([A-Z]{3})\)")
_BREAK = re.compile(r"[;,.] (?!mas|plus|excl)| and | y ")
_RECURRING: tuple[Charged, ...] = ("year", "quarter", "month")


@dataclass(frozen=True)
class Sum:
    """`label` is the words that say what it is. It `is_named` if they lead up to it as the charge, as a row's do."""

    passage: Passage
    money: Quantity
    label: str
    period: Charged | None
    is_named: bool
    column: int = 0

    def has(self, name: str) -> bool:
        return bool(cue(f"deal.{name}", self.passage.language).search(self.label))


def price_of(dossier: Dossier) -> Price | None:
    """The latest amendment's, an order form's, or the master's. Terms that name no customer have only a price list."""
    for kind in ("amendment", "order_form", "master", "other") if dossier.customer else ("amendment", "order_form"):
        for analysis, _ in sorted(dossier.analyses.items(), key=lambda one: sequence(one[1]), reverse=True):
            if found := _chosen(list(_sums([one for one in analysis.passages if dossier.kind_of(one) == kind]))):
                return Price(found.money.amount, _currency(found), found.period, dossier.cite(found.passage))
    return None


def _currency(found: Sum) -> str | None:
    """A bare "$" is the one dollar or peso that the paper names in words. In Spanish it is not the US's by default."""
    money, document = found.money, found.passage.analysis.document
    written, language = found.passage.folded[money.start : money.end], document.language
    if "$" not in written or quantities.currencies(written.replace("$", " "), language):
        return money.currency
    named = quantities.currencies(document.folded.replace("$", " "), language)
    likely = named & _DOLLARS or named & {"USD"} or ({"USD"} if language == "en" else set())
    return likely.pop() if len(likely) == 1 else None


def _chosen(sums: Sequence[Sum]) -> Sum | None:
    taxes = [one.passage.position for one in sums if one.has("tax")]
    charges = [one for one in sums if not (one.has("other_sum") or one.has("tax") or one.has("later_year"))]
    totals = [one for one in charges if one.has("total") or _adds_up(one, sums)]
    # Of the totals around a row of tax, the last one before it is the price after any discount.
    untaxed = [one for one in totals if not one.has("with_tax") and not any(_follows(one, tax) for tax in taxes)]
    if totals := [one for one in untaxed if not _is_interim(one, untaxed)] or totals:
        best = min(totals, key=lambda one: (_rank(one), -one.passage.position))
        periods = {one.period for one in charges if one.period and one.passage.is_row}
        return replace(best, period=periods.pop()) if best.period is None and len(periods) == 1 else best
    named = [one for one in charges if one.is_named and one.has("charge")]
    candidates = named or [one for one in charges if one.period and (one.has("charge") or one.passage.is_row)]
    for group in ([one for one in candidates if one.period in _RECURRING], candidates):
        if group:
            return group[0] if len({_a_year(one) for one in group}) == 1 else None
    return None


def _adds_up(total: Sum, sums: Sequence[Sum]) -> bool:
    """A row that is the sum of those above it is a total, whatever it is called."""
    table = total.passage.head_row
    column = (one for one in sums if table and one.passage.head_row is table and one.column == total.column)
    above = [one.money.amount for one in column if one.passage.position < total.passage.position]
    return len(above) > 1 and abs(sum(above) - total.money.amount) < 0.01


def _a_year(one: Sum) -> float:
    """A fee may be given by the month and by the year."""
    return one.money.amount * {"month": 12, "quarter": 4}.get(one.period or "", 1)


def _follows(total: Sum, tax: int) -> bool:
    return 0 < total.passage.position - tax <= 2 and not total.has("before_tax")


def _is_interim(total: Sum, totals: list[Sum]) -> bool:
    """A subtotal with another total close under it, for the same period."""
    later = (one for one in totals if 0 < one.passage.position - total.passage.position <= 3)
    return total.has("before_tax") and any(one.period in (None, total.period) for one in later)


def _rank(total: Sum) -> int:
    return (*_RECURRING, "term", None, "once").index(total.period)


def _sums(passages: Sequence[Passage]) -> Iterator[Sum]:
    """A table may name its currency once, in a heading or a note."""
    named = [quantities.currencies(one.folded, one.language) for one in passages]
    currencies = set().union(*named)
    only = next(iter(currencies if len(currencies) == 1 else currencies & _DOLLARS), None)
    for passage, has_money in zip(passages, named, strict=True):
        if passage.is_row:
            yield from _in_row(passage, only)
        elif has_money and len(passage.text) < _LONGEST_SENTENCE and not says("deal.supposing", passage):
            yield from _in_prose(passage)


def _in_row(row: Passage, currency: str | None) -> Iterator[Sum]:
    """Its last sum, and any other under a head that names a period. A rate is no price."""
    language, cells = row.language, row.folded.split("|")
    heads = row.head_row.text.split("|") if row.head_row else []
    heads = heads if len(heads) == len(cells) and (len(cells) > 2 or not any(map(str.isdigit, heads[-1]))) else []
    name, is_last = next((one for one in cells if any(map(str.isalpha, one))), ""), True
    for column, cell in reversed(list(enumerate(cells))[1:]):
        head = heads[column] if heads else ""
        label = " ".join(one for one in cells[:column] if not _BARE.fullmatch(one))
        money = next(iter(quantities.money(cell, language)), None) or _bare(cell, head, label, currency, language)
        if money is None:
            continue
        before, after, head = cell[: money.start], cell[money.end :], fold(head)
        is_rate = cue("deal.unit_column", language).search(head) or cue("deal.per_unit", language).search(after)
        if money.amount and not is_rate and "-" not in before and (is_last or _period([head], language)):
            period = _period([after, before, head, name, label, *cells[column + 1 :]], language)
            is_overall = cue("deal.total", language).search(head) and says("deal.later_year", row.head_row or row)
            period = "term" if is_overall else period
            later = head if cue("deal.later_year", language).search(head) else ""
            yield Sum(row, money, f"{name} {later} {before} {after[:_AFTER]}", period, True, column)
        is_last = False


def _bare(cell: str, head: str, label: str, currency: str | None, language: Language) -> Quantity | None:
    """A figure with no currency of its own, where its row or its column says that it is money."""
    code, words = _CODE.search(head), f"{fold(head)} {label}"
    is_money = any(cue(f"deal.{name}", language).search(words) for name in ("charge", "total"))
    if _BARE.fullmatch(cell) and (code or (currency and (is_money or _period([fold(head)], language)))):
        return replace(quantities.numbers(cell, language)[0], currency=code[1] if code else currency)
    return None


def _in_prose(passage: Passage) -> Iterator[Sum]:
    folded, language = passage.folded, passage.language
    found = [
        one for one in quantities.money(folded, language) if one.start >= passage.own and not _is_echo(one, folded)
    ]
    for index, money in enumerate(found):
        start = max(money.start - _BEFORE, found[index - 1].end if index else 0, 0)
        end = min([money.end + _AFTER, *(one.start for one in found[index + 1 : index + 2])])
        before, after = folded[start : money.start], _BREAK.split(folded[money.end : end])[0]
        is_named = money.start < _LONGEST_LABEL and before.rstrip().endswith(":")
        is_named = is_named or bool(cue("deal.introducing", language).search(before))
        if money.amount and (is_named or len(found) < _A_TABLE) and not cue("deal.per_unit", language).search(after):
            # A form may put a label on the line above its value.
            above = passage.analysis.passages[passage.position - 1].folded if len(before) < 4 else ""
            label = above if 0 < len(above) < _LONGEST_LABEL else before
            near = label[-_LONGEST_LABEL:] if is_named else label
            yield Sum(
                passage, money, f"{near} {after[:25]}", _period([after, label], language), is_named or label == above
            )


def _is_echo(money: Quantity, folded: str) -> bool:
    """Words in brackets only repeat a sum, and are easily misread. Where words and figures disagree there is none."""
    is_bracketed = folded.rfind("(", 0, money.start) > folded.rfind(")", 0, money.start)
    is_in_words = not any(map(str.isdigit, folded[money.start : money.end])) or folded[money.start - 1] == "/"
    return money.other is not None or (is_bracketed and is_in_words)


def _period(texts: list[str], language: Language) -> Charged | None:
    """From the first of the texts that says; and where one says two things, from the later words."""
    for text in (cue("deal.billing", language).pattern.sub("", one) for one in texts):
        ends: dict[Charged, int] = {
            period: match.end()
            for period in get_args(Charged)
            for match in cue(f"deal.period.{period}", language).finditer(text)
        }
        if ends:
            return max(ends, key=lambda period: (period in _RECURRING, ends[period]))
    return None
