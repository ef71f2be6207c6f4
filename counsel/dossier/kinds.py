"""Tells what kind of document a title announces, and what kind a text reads like."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from counsel.analysis.cues import URL, WORD, cue, occurrences, phrases
from counsel.documents import Document
from counsel.dossier.model import Kind
from counsel.dossier.navigation import is_under_colon, lines
from counsel.language import LANGUAGES, Language, fold

ANNEXES: tuple[Kind, ...] = ("dpa", "sla", "security")
_SPECIFIC: tuple[Kind, ...] = ("amendment", "order_form", *ANNEXES)
_LONGEST_TITLE = 170
_PROSE_BEFORE_TITLE = 1800
_PROSE_AFTER_TITLE = 200
# A title in capitals that the first paragraph runs on from.
_RUN_IN = re.compile(r"[A-ZÁÉÍÓÚÑ][A-ZÁÉÍÓÚÑ\d ,&.-]{8,120}(?= [A-Z][a-z]| THIS )")
_CONTENTS_ENTRY = re.compile(r"^(?:\w+ )?\d\d?\.\d\d?\.? [A-Z].*\d(?: [ivx]+)?$|\.{5} ?\d+$")
_LEAST_SIGNALS, _MANY_SIGNALS = 3, 5
_SAMPLE = 60_000
_BRIEF = 3000
_SECRECY = 0.2  # of an NDA's sentences, more than this share speak of it
_LEAST_SENTENCES = 8


class Heading(NamedTuple):
    """What a title says. A `generic` one ("Agreement") leaves the last word to the text."""

    kind: Kind
    contractual: bool = True
    generic: bool = False


def classify(document: Document, end: int = _SAMPLE) -> tuple[str, Heading]:
    """The title of a file, and the kind of document that it opens with. Only text before `end` is weighed."""
    titles = _titles(document)
    if len(signals("master", document.folded[:end], document.language)) > _MANY_SIGNALS:
        # A page that was saved from the web may open with its site's notice about cookies.
        titles = [found for found in titles if not cue("kinds.banner", document.language).search(fold(found[0]))]
    firm = [(title, heading) for title, heading in titles if not heading.generic]
    own = _calls_itself(document) if len({heading for _, heading in firm}) != 1 else None
    if firm:
        # "Master Agreement" may stand above "Amendment No. 1", or a site's menu above the page's own title.
        return next((found for found in firm if found[1] == own), firm[0])
    first = document.text.partition("\n")[0]
    # Under "Annex C: Testing", a line that names the contract is no title. A bare "Exhibit B" may stand above one.
    label = cue("kinds.label", document.language).pattern.match(fold(titles[0][0])) if titles else None
    if (
        label
        and any(len(word) > 3 for word in WORD.findall(titles[0][0], label.end()))
        and titles[0][1].kind == "other"
    ):
        titles = titles[:1]
    title, heading = max(titles, key=lambda found: found[1].kind == "master", default=("", None))
    own = own or _by_content(document.folded[:end], document.language, heading)._replace(generic=True)
    if own.kind == "other" and not (heading and heading.kind == "other") and _is_an_undertaking(document):
        own = Heading("master", generic=True)
    return title or (first if len(first) <= _LONGEST_TITLE else ""), own


def is_about_secrecy(documents: Iterable[Document]) -> bool:
    found = [
        cue("kinds.secrecy", document.language).pattern.search(document.folded, one.start, one.end) is not None
        for document in documents
        for one in document.sentences
    ]
    return sum(found) > _SECRECY * len(found)


def _is_an_undertaking(document: Document) -> bool:
    """An NDA is often a letter or a form, with no title that makes it a contract."""
    if len(document.sentences) < _LEAST_SENTENCES or document.format == "mail":
        return False
    is_binding = len(signals("contract", document.folded, document.language)) >= _LEAST_SIGNALS
    is_letter = cue("kinds.letter_agreement", document.language).pattern.search(document.folded) is not None
    return is_letter or (is_binding and is_about_secrecy([document]))


def _calls_itself(document: Document) -> Heading | None:
    named = cue("kinds.self_naming", document.language).search(document.folded[:1500])
    own = read_title(named["name"], document.language) if named else None
    return own if own and own.kind in _SPECIFIC else None


def _by_content(folded: str, language: Language, heading: Heading | None) -> Heading:
    subject = _subject(folded, language)
    if cue("kinds.amending", language).search(folded[:2500]):
        return Heading("amendment")
    if subject is None and len(folded) < _BRIEF and (brief := _brief_subject(folded, language, heading)):
        return Heading(brief)
    if heading and heading.kind == "other" and subject in ANNEXES and len(folded) < _BRIEF:
        return Heading(subject)
    if len(signals("contract", folded, language)) < (1 if heading else _LEAST_SIGNALS):
        # A page that lists security controls is a security annex even though it promises nothing in so many words.
        is_security = subject == "security" and not cue("kinds.selling", language).search(folded)
        return Heading("security") if is_security else Heading("other", contractual=False)
    if subject in (None, "master") and cue("kinds.supplementing", language).search(folded[:1200]):
        return Heading("other")
    if heading and heading.kind == "other" and subject == "master":
        return Heading("master" if len(signals("master", folded, language)) > _MANY_SIGNALS else "other")
    return Heading(subject or (heading.kind if heading else "other"))


def _brief_subject(folded: str, language: Language, heading: Heading | None) -> Kind | None:
    """A one-page annex has no room to keep coming back to its topic."""
    if not (heading or signals("contract", folded, language)) or (heading and heading.kind == "master"):
        return None
    if cue("references.commitment", language).search(folded):
        return "sla"
    return "security" if heading and len(signals("security", folded, language)) > 1 else None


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
    if len(line) > _LONGEST_TITLE or line[:1] == "•" or line.endswith((",", ";", "!", "?")) or URL.search(line):
        return False
    if line.endswith(".") and sum(word.islower() for word in line.split()) > 6:
        return False
    return len(WORD.findall(line)) <= 22 and not cue("kinds.statement", language).search(fold(line))


def _read_title(folded: str, language: Language) -> Heading | None:
    found: list[tuple[int, Heading]] = []
    candidates: list[tuple[str, Heading]] = [(kind, Heading(kind)) for kind in _SPECIFIC]
    candidates += [("supplement", Heading("other")), ("no_contract", Heading("other", contractual=False))]
    for name, heading in candidates:
        if match := cue(f"kinds.titles.{name}", language).search(folded):
            found.append((match.start(), heading))
    master = cue("kinds.titles.master", language).search(folded)
    contract = cue("kinds.titles.contract", language).search(folded)
    # "Invoice Processing Agreement" is a contract, where "Invoice under the Master Agreement" is not.
    if contract and not cue("kinds.subordinate", language).search(folded):
        found = [item for item in found if item[1].contractual]
    if found:
        start, heading = min(found, key=lambda item: item[0])
        includes = master and cue("kinds.including", language).search(folded[master.end() : start])
        return Heading("master") if includes else heading
    is_subordinate = master and cue("kinds.subordinate", language).search(folded[: master.start()])
    if is_subordinate or (cue("kinds.titles.annex", language).search(folded) and (master or not contract)):
        return Heading("other", generic=True)
    if master:
        return Heading("master")
    return Heading("master", generic=True) if contract else None


def _titles(document: Document) -> list[tuple[str, Heading]]:
    """Lines above the first paragraphs that name a document, then running headers. A clause's heading is no title."""
    if document.format == "mail" and any(notice.code == "attachments" for notice in document.notices):
        return []  # a covering mail names what it encloses, and not itself
    language, prose = document.language, 0
    found: list[tuple[str, Heading]] = []
    for start, end in lines(document, 0, 12_000):
        line, number = document.text[start:end], document.clause_at(start).number
        is_clause = (bool(number) and line[0].isdigit()) or _CONTENTS_ENTRY.search(line) is not None
        if prose > (_PROSE_AFTER_TITLE if found else _PROSE_BEFORE_TITLE) or (prose and is_clause):
            break
        run_in = _RUN_IN.match(line)
        title = line if could_be_title(line, language) else run_in[0] if run_in and not prose else ""
        is_late = prose > _PROSE_AFTER_TITLE and not cue("kinds.document_noun", language).search(fold(title))
        is_listed = bool(found) and is_under_colon(document, start)
        if title and not (is_clause or is_late or is_listed) and (heading := read_title(title, language)):
            found.append((title, heading))
        prose += 0 if title == line or URL.search(line) else len(line)
    headers = (margin for margin in document.margins if could_be_title(margin, language))
    return found or [(header, heading) for header in headers if (heading := read_title(header, language))]


def _subject(folded: str, language: Language) -> Kind | None:
    """The topic that a text keeps coming back to. A contract's general terms outweigh a clause on an annex's topic."""
    weights: dict[Kind, int] = {}
    general = len(signals("master", folded, language))
    for kind in ("master", *ANNEXES):
        marks = signals(kind, folded, language)
        if len(marks) >= _LEAST_SIGNALS:
            count = sum(folded.count(stem) for mark in marks for stem in mark.split("/"))
            weights[kind] = count * (3 if kind == "master" and general > _MANY_SIGNALS else 1)
    return max(weights, key=weights.__getitem__, default=None)
