"""Infers the vendor of online terms, which often declare no party, from the name that keeps acting in them."""

import re
from collections import Counter

from counsel.analysis.cues import cue, words
from counsel.analysis.names import core, is_generic, same_party
from counsel.documents import Document
from counsel.dossier.model import Part
from counsel.dossier.navigation import Span, title_start
from counsel.language import fold

_SAMPLE = 16_000
_MASTHEAD = 100
_HABIT = 4
_DOMAIN = re.compile(r"(?:@|//)(?:[\w-]{1,40}\.){0,2}?([\w-]{3,40})\.(?:com?\.)?[a-z]{2,6}(?![\w.]\w)")
_NAME = re.compile(
    r"(?:\b(?P<before>\w+) )??\b(?P<name>(?:\d*[A-ZÁÉÍÓÚ][\w.-]*\w ){0,2}(?:\d*\w?[A-ZÁÉÍÓÚ][\w.-]*|\d+[a-z]{4,}))$"
)


def speaker(document: Document, part: Part, known: list[str], customer: str | None) -> Span | None:
    """ "Acme may suspend the Service". A defined term acts too, so a name needs a habit or a second sign."""
    end = min(part.end, part.start + _SAMPLE)
    title = title_start(document, part)
    domains = Counter(_DOMAIN.findall(document.folded, part.start, part.end))
    signs = {
        *domains,
        *core(document.text[title : title + _MASTHEAD]),
        *(word for name in known for word in core(name)[:1]),
    }
    spans: dict[str, list[Span]] = {}
    for verb in cue("parties.acting", document.language).pattern.finditer(document.text, part.start, end):
        if (span := _subject(document.text, verb.start())) and not is_generic(name := document.text[slice(*span)]):
            spans.setdefault(name, []).append(span)
    ranked = sorted(spans, key=lambda name: -len(spans[name]) - document.text.count(name, part.start, end))
    for name in (name for name in ranked[:6] if not (customer and same_party(name, customer))):
        is_confirmed = core(name)[0] in signs or "".join(core(name)) in signs
        is_ordinary = re.search(rf"(?<![\w./@-]){re.escape(name.lower())}s?[ ,]", document.text) and not name.islower()
        if (is_confirmed or len(spans[name]) >= _HABIT) and (not is_ordinary or "".join(core(name)) in domains):
            return spans[name][0]
    return _owner_of(document, part.start, end, domains)


def _subject(text: str, verb: int) -> Span | None:
    """The capitalised words before a verb, unless an article shows them to be a common noun."""
    match = _NAME.search(text, max(0, verb - 50), verb)
    if not match:
        return None
    start, before = match.start("name"), match["before"] or ""
    while (first := text[start:verb].partition(" "))[2] and fold(first[0]) in words("parties.stops"):
        start, before = start + len(first[0]) + 1, first[0]
    is_defined_term = fold(text[start:verb].rpartition(" ")[2]) in words("parties.common")
    return None if is_defined_term or fold(before) in words("parties.determiners") else (start, verb)


def _owner_of(document: Document, start: int, end: int, domains: Counter[str]) -> Span | None:
    """Terms that say "we" throughout still link to their own site, and name it."""
    for domain, _ in domains.most_common(1):
        spelt = re.compile(rf"(?<![\w./@-]){'[ .]?'.join(map(re.escape, domain))}\b")
        found = [match.span() for match in spelt.finditer(document.folded, start, end)]
        proper = [span for span in found if not document.text[slice(*span)].islower()]
        if len(proper) >= 2 and not is_generic(domain):
            return proper[0]
    return None
