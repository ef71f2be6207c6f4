"""Tells what kind of document a title announces, and what kind a text reads like."""

from typing import NamedTuple

from counsel.documents import Document
from counsel.dossier.cues import URL, WORD, cue, occurrences, phrases
from counsel.dossier.layout import lines
from counsel.dossier.model import Kind
from counsel.language import LANGUAGES, Language, fold

ANNEXES: tuple[Kind, ...] = ("dpa", "sla", "security")
_SPECIFIC: tuple[Kind, ...] = ("amendment", "order_form", *ANNEXES)
_LONGEST_TITLE = 170
_PROSE_BEFORE_TITLE = 1800
_LEAST_SIGNALS = 3
_SAMPLE = 60_000


class Heading(NamedTuple):
    """What a title says. A `generic` one ("Agreement") leaves the last word to the text."""

    kind: Kind
    contractual: bool = True
    generic: bool = False


def classify(document: Document) -> tuple[str, Heading]:
    """The title of a file, and the kind of document that it opens with."""
    title, heading = _title(document)
    if heading and not heading.generic:
        return title, heading
    folded, language = document.folded[:_SAMPLE], document.language
    named = cue("kinds.self_naming", language).search(folded[:1500])
    if named and (own := read_title(named["name"], language)) and not own.generic and own.kind != "master":
        return title, own
    binds = len(signals("contract", folded, language))
    if binds < (1 if heading else _LEAST_SIGNALS):
        # A page that lists security controls is a security annex even though it promises nothing in so many words.
        is_security = _subject(folded, language) == "security" and not cue("kinds.selling", language).search(folded)
        return title, Heading("security") if is_security else Heading("other", contractual=False)
    if cue("kinds.amending", language).search(folded[:2500]):
        return title, Heading("amendment")
    subject = _subject(folded, language)
    if subject in (None, "master") and cue("kinds.supplementing", language).search(folded[:1200]):
        return title, Heading("other")
    return title, Heading(subject or (heading.kind if heading else "other"))


def read_title(title: str, language: Language) -> Heading | None:
    """Spanish paper often bears an English title, so the other language has its turn when the first finds nothing."""
    folded = fold(title)
    others = (_read_title(folded, other) for other in LANGUAGES if other != language and language != "en")
    own = _read_title(folded, language)
    return own if own and not own.generic else next(filter(None, others), own)


def signals(topic: str, folded: str, language: Language) -> list[str]:
    """The marks of a topic that a text has. Spellings of one mark are joined by a slash, and count once."""
    marks = phrases(f"kinds.signals.{topic}", language)
    return [
        mark for mark in marks if any(next(occurrences(stem, folded), None) is not None for stem in mark.split("/"))
    ]


def could_be_title(line: str, language: Language) -> bool:
    if len(line) > _LONGEST_TITLE or line[:1] == "•" or line.endswith((",", ";")) or URL.search(line):
        return False
    return len(WORD.findall(line)) <= 22 and not cue("kinds.statement", language).search(fold(line))


def _read_title(folded: str, language: Language) -> Heading | None:
    found: list[tuple[int, Heading]] = []
    candidates = [(kind, Heading(kind)) for kind in _SPECIFIC]
    candidates += [("supplement", Heading("other")), ("no_contract", Heading("other", contractual=False))]
    for name, heading in candidates:
        if match := cue(f"kinds.titles.{name}", language).search(folded):
            found.append((match.start(), heading))
    master = cue("kinds.titles.master", language).search(folded)
    if found:
        start, heading = min(found, key=lambda item: item[0])
        includes = master and cue("kinds.including", language).search(folded[master.end() : start])
        return Heading("master") if includes else heading
    if cue("kinds.titles.annex", language).search(folded):
        return Heading("other", generic=True)
    if master:
        return Heading("master")
    return Heading("master", generic=True) if cue("kinds.titles.contract", language).search(folded) else None


def _title(document: Document) -> tuple[str, Heading | None]:
    """A web page has menus above its title, and a template has warnings. A clause's heading is never the title."""
    prose, fallback = 0, None
    for start, end in lines(document, 0, 12_000):
        line, number = document.text[start:end], document.clause_at(start).number
        if prose > (200 if fallback else _PROSE_BEFORE_TITLE) or (prose and number and number[0].isdigit()):
            break
        if not could_be_title(line, document.language):
            prose += 0 if URL.search(line) else len(line)
        elif not (number and line[0].isdigit()) and (heading := read_title(line, document.language)):
            is_late = prose > 200 and not cue("kinds.document_noun", document.language).search(fold(line))
            if heading.generic:
                fallback = fallback or (line, heading)
            elif not is_late and not (fallback and fallback[1].kind == "other" and heading.kind == "master"):
                return line, heading
    first = document.text.partition("\n")[0]
    return fallback or (first if len(first) <= _LONGEST_TITLE else "", None)


def _subject(folded: str, language: Language) -> Kind | None:
    """The topic that a text keeps coming back to. A contract's general terms outweigh a clause on an annex's topic."""
    weights: dict[Kind, int] = {}
    general = len(signals("master", folded, language))
    for kind in ("master", *ANNEXES):
        marks = signals(kind, folded, language)
        if len(marks) >= _LEAST_SIGNALS:
            count = sum(folded.count(stem) for mark in marks for stem in mark.split("/"))
            weights[kind] = count * (3 if kind == "master" and general > 5 else 1)
    return max(weights, key=weights.__getitem__, default=None)
