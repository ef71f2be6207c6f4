"""Finds where new words belong: beside the clauses on the same subject, without renumbering any clause."""

import re
from dataclasses import dataclass

from counsel.documents import Document
from counsel.dossier import Dossier
from counsel.dossier.model import Evidence, Paper
from counsel.dossier.navigation import lines, section
from counsel.redline.changes import cue
from counsel.report.model import Finding
from counsel.terms import specs

_FEWEST_WORDS = 4


@dataclass(frozen=True, slots=True)
class Place:
    """A new clause goes `after` this sentence. With a `follows`, it can take the number that comes after that one."""

    paper: Paper
    after: Evidence
    follows: str | None


def place_for(term: str, findings: list[Finding], dossier: Dossier) -> Place | None:
    """The end of the section that deals with the term's nearest relative, or else of the last section."""
    papers = [paper for paper in dossier.papers if paper.contractual and paper.document.sentences]
    spec = specs().get(term)
    homes = [*(kind for kind in (spec.home if spec else ()) if kind not in ("order_form", "other")), "master"]
    parts = [(paper, part) for paper in papers for part in paper.parts]
    if not parts:
        return None
    kind = next((kind for kind in homes if any(part.kind == kind for _, part in parts)), None)
    # The longest, because a cover page or a schedule shares its kind with the terms that it belongs to.
    paper, part = max(parts, key=lambda pair: (pair[1].kind == kind, pair[1].end - pair[1].start))
    document = paper.document
    beside = [one.start for one in _relatives(term, findings) if one.file == paper.file]
    numbered = [clause.start for clause in reversed(document.clauses) if clause.number]
    offsets = [offset for offset in (*beside, *numbered) if part.start <= offset < part.end]
    places = (_end_of_section(paper, offset, part.end) for offset in offsets)
    if place := next(filter(None, places), None):
        return place
    end = _end_of_prose(document, part.start, part.end) or document.sentences[-1].end
    return Place(paper, paper.cite(end - 1, end), None)


def number_after(number: str, steps: int) -> str:
    return re.sub(r"\d+$", lambda last: str(int(last[0]) + steps).zfill(len(last[0])), number)


def end_of_sentence(document: Document, end: int) -> int:
    """A sentence that goes on as a list ends with the list's last item."""
    stop, unfinished = cue("full_stop", document.language), cue("unfinished", document.language)
    for sentence in document.sentences[document.sentence_index(end - 1) :]:
        text = document.text[sentence.start : sentence.end]
        if stop.search(text):
            return sentence.end
        if not unfinished.search(text):
            break
    return end


def _relatives(term: str, findings: list[Finding]) -> list[Evidence]:
    """Where the dossier states the terms of the same group, the nearest in the catalogue first."""
    if term not in specs():
        return []
    group = [name for name, spec in specs().items() if spec.group == specs()[term].group]
    stated = [one for one in findings if one.term in group and one.evidence and one.status != "undetermined"]
    stated.sort(key=lambda one: abs(group.index(one.term) - group.index(term)))
    return [one.evidence[0] for one in stated]


def _end_of_section(paper: Paper, offset: int, limit: int) -> Place | None:
    document = paper.document
    line = document.lineage(document.clause_at(offset))
    top = next((clause for clause in reversed(line) if clause.number), line[0])
    start, stop = section(document, document.clauses.index(top))
    end = _end_of_prose(document, start, min(stop, limit))
    if not end or cue("glossary", document.language).search(top.heading):
        return None
    last = document.clause_at(end - 1)
    is_final = not any(clause.number for clause in document.clauses if end <= clause.start < limit)
    is_outermost = document.lineage(last)[1:2] == [top] or (last == top and is_final)
    is_one_paragraph = "\n" not in document.text[last.start : end]
    can_follow = is_outermost and is_one_paragraph and (last.number or "")[-1:].isdigit()
    return Place(paper, paper.cite(end - 1, end), last.number if can_follow else None)


def _end_of_prose(document: Document, start: int, stop: int) -> int | None:
    """Where the last paragraph of running text ends, before any signature block."""
    end = None
    for first, last in lines(document, start, stop):
        text = document.text[first:last]
        if end and cue("closing", document.language).match(text):
            break
        if cue("full_stop", document.language).search(text) and len(text.split()) >= _FEWEST_WORDS and "|" not in text:
            end = last
    return end
