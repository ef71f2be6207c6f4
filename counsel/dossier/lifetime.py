"""Reads when a document starts, how long it runs and whether it renews."""

import re
from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from counsel.analysis.cues import around, cue, phrases
from counsel.documents import Sentence
from counsel.dossier.forms import fields
from counsel.dossier.identity import main_part
from counsel.dossier.model import Evidence, Paper, Part
from counsel.dossier.navigation import title_start
from counsel.dossier.signatures import signing
from counsel.language import fold
from counsel.language.dates import Dated, dates, shift
from counsel.language.quantities import Quantity, durations
from counsel.memo import remembered

_PREAMBLE = 2500
_FIELDS = ("term", "start", "end")
_LONGEST_VALUE, _OPENING = 110, 12  # characters of a field's value, and those before its figure
_CENTURY = 36_000
_RENEWS = 0.4  # the least probability at which a sentence keeps an expired document in force
_YEAR = re.compile(r"19\d\d|2[01]\d\d|/\d\d?/\d\d|mil ")


@dataclass(frozen=True, slots=True)
class Moment:
    when: Dated
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Period:
    length: Quantity
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Rollover:
    """The sentence by which a document goes on unless somebody stops it, and for how long each time."""

    evidence: Evidence
    period: Period | None


@dataclass(frozen=True, slots=True)
class Lifetime:
    start: Moment | None = None
    end: Moment | None = None
    term: Period | None = None

    @property
    def last_day(self) -> date | None:
        """The last day of the first term. Of two readings of a date, the one that keeps the paper alive longer."""
        if self.end:
            return self.end.when.latest
        return shift(self.start.when.latest, self.term.length) - timedelta(1) if self.start and self.term else None

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        facts = (self.end,) if self.end else (self.start, self.term)
        return tuple(dict.fromkeys(fact.evidence for fact in facts if fact))


@remembered
def lifetime(paper: Paper) -> Lifetime:
    return lifetime_of(paper, main_part(paper))


def lifetime_of(paper: Paper, part: Part) -> Lifetime:
    made = moments(paper, "made", part.start, min(part.end, part.start + _PREAMBLE))
    start = next(moments(paper, "starts", part.start, part.end), None) or next(made, None)
    end = next((own for own in moments(paper, "ends", part.start, part.end) if _ends_the_paper(paper, part, own)), None)
    end = end or next(_calendar_ends(paper, part), None)
    term = next(_periods(paper, "lasts", part.start, part.end), None) or next(_anniversaries(paper, part), None)
    if part.kind == "order_form" or not (end or term):
        form = _as_a_form(paper, part)
        start, end, term = form.start or start, form.end or end, form.term or term
    # The date on published terms is that of their wording. Each customer's term starts on a day of its own.
    is_individual = paper.customer is not None or part.kind in ("order_form", "amendment") or signing(paper).signed
    if start and not (is_individual or end or (term and term.evidence.start <= start.evidence.end + 1)):
        start = None
    return Lifetime(start, end, term)


def _as_a_form(paper: Paper, part: Part) -> Lifetime:
    """From fields such as "Start date" and "Subscription term". The term may be a length, or two dates."""
    document, language = paper.document, paper.document.language
    start = end = term = None
    for label, first, last in fields(paper, part):
        kind = next((one for one in _FIELDS if cue(f"lifetime.field.{one}", language).pattern.fullmatch(label)), None)
        value = document.folded[first : min(last, first + _LONGEST_VALUE)] if kind else ""
        days = [Moment(_settled(paper, when), paper.cite(first, last)) for when in dates(value, language)]
        if kind == "term":
            # A column's head may give the unit: "Term (months)".
            lengths = durations(f"{value.strip()} {label.rpartition('(')[2].rstrip(')')}", language)
            if len(lengths) == 1 and lengths[0].start < _OPENING and lengths[0].other is None:
                term = term or Period(lengths[0], paper.cite(first, last))
            if len(days) == 2 and days[0].when.start < 2 * _OPENING:
                start, end = start or days[0], end or days[1]
            start = start or (days[0] if term and len(days) == 1 else None)
        elif len(days) == 1:
            start, end = (start or days[0], end) if kind == "start" else (start, end or days[0])
    return Lifetime(start, end, term)


def rollover(paper: Paper, part: Part, vendor: str | None = None) -> Rollover | None:
    """The same reading that answers the term `auto_renewal`."""
    from counsel.reader import shipped  # Loads numpy.

    claims = shipped().claims(paper.analysis(paper.vendor or vendor), "auto_renewal")
    own = [claim for claim in claims if part.start <= claim.passage.sentence.start < part.end]
    best = max(own, key=lambda claim: claim.probability("true"), default=None)
    if best is None or best.probability("true") < _RENEWS:
        return None
    said = paper.cite(*best.passage.span)
    return Rollover(said, next(_periods(paper, "renews_for", said.start, min(part.end, said.end + 300)), None))


def moments(paper: Paper, name: str, start: int, end: int) -> Iterator[Moment]:
    """Dates that come right after a cue, in sentences about the document itself."""
    document = paper.document
    lead = cue(f"lifetime.{name}", document.language)
    for sentence, folded, when in _dates_in(paper):
        if sentence.end <= start or sentence.start >= end:
            continue
        before = folded[max(0, when.start - 250) : when.start]
        match = lead.search(before)
        is_named = name == "starts" and cue("lifetime.named_start", document.language).search(folded[when.end :])
        if is_named or (match and not _is_about_something_else(paper, before[: match.end()])):
            yield Moment(_settled(paper, when), paper.cite(sentence.start, sentence.start + when.end))


@remembered
def _dates_in(paper: Paper) -> list[tuple[Sentence, str, Dated]]:
    """Each date, with the sentence that it completes and its place in that sentence's folded text."""
    document = paper.document
    dated = {document.sentence_index(year.start()) for year in _YEAR.finditer(document.folded)}
    found = []
    for sentence in (document.sentences[index] for index in sorted(dated | {index - 1 for index in dated if index})):
        # A form puts the date on the line under its label.
        stop = sentence.end + 30 if sentence.end - sentence.start < 40 else sentence.end
        folded = document.folded[sentence.start : stop].replace("\n", " ")
        if _YEAR.search(folded):
            found += [(sentence, folded, when) for when in dates(folded, document.language)]
    return found


def _calendar_ends(paper: Paper, part: Part) -> Iterator[Moment]:
    """ "Valid until March 2026" and "covers the calendar year 2025", where the opening says so of the document."""
    document, language = paper.document, paper.document.language
    stop = min(part.end, title_start(document, part) + _PREAMBLE)
    for match in cue("lifetime.ends_with", language).scan(document, part.start, stop):
        year = int(match["year"])
        months = [when.day.month for when in dates(f"1 {match['month']} {year}", language)] if match["month"] else [12]
        if months and not _is_about_something_else(paper, around(document, match)[0]):
            last = date(year, months[0], monthrange(year, months[0])[1])
            yield Moment(Dated(last, *match.span("year")), paper.cite(*match.span()))


def _ends_the_paper(paper: Paper, part: Part, moment: Moment) -> bool:
    """Many things end in a long contract. A wrong expiry sets the whole file aside, so it takes a positive sign."""
    document, start = paper.document, moment.evidence.start
    before = document.folded[start : start + moment.when.start][-170:]
    heading = fold(document.clause_at(start).heading)
    return bool(
        start < title_start(document, part) + _PREAMBLE
        or part.kind == "order_form"
        or cue("lifetime.self", document.language).search(before)
        or cue("lifetime.heading", document.language).search(heading)
    )


def _is_about_something_else(paper: Paper, before: str) -> bool:
    """A certificate, a discount or an earlier contract has dates too. What counts is the subject named last."""
    language = paper.document.language
    other = max((match.end() for match in cue("lifetime.other_subject", language).finditer(before)), default=0)
    return other > 0 and not cue("lifetime.self", language).search(before[other:])


def _settled(paper: Paper, when: Dated) -> Dated:
    """Another date in the file, such as 25/03/2026, may show which way round its figures go."""
    if when.other is None:
        return when
    figures = [(int(a), int(b)) for a, b in re.findall(r"\b(\d\d?)[/.-](\d\d?)[/.-]\d{4}\b", paper.document.text)]
    day_first, month_first = any(a > 12 for a, _ in figures), any(b > 12 for _, b in figures)
    return when if day_first == month_first else Dated(when.day if day_first else when.other, when.start, when.end)


def _periods(paper: Paper, name: str, start: int, end: int) -> Iterator[Period]:
    document, language = paper.document, paper.document.language
    for match in cue(f"lifetime.{name}", language).scan(document, start, end):
        before, after = around(document, match)
        if name == "lasts" and _is_about_something_else(paper, before + match[0]):
            continue
        for length in durations(after[:90], language)[:1]:
            is_next = cue("lifetime.filler", language).pattern.fullmatch(after[: length.start])
            is_counted_back = cue("lifetime.counted_from_end", language).pattern.match(after, length.end)
            if is_next and not is_counted_back and length.other is None and 1 <= length.to("days") < _CENTURY:
                yield Period(length, paper.cite(*match.span()))


def _anniversaries(paper: Paper, part: Part) -> Iterator[Period]:
    """ "It ends on the third anniversary of the Effective Date"."""
    language = paper.document.language
    ordinals = phrases("lifetime.ordinals", language)
    for match in cue("lifetime.anniversary", language).scan(paper.document, part.start, part.end):
        if match["ordinal"] in ordinals:
            yield Period(Quantity(ordinals.index(match["ordinal"]) + 1, "years"), paper.cite(*match.span()))
