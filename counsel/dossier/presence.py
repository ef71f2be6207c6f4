"""Tells whether a paper holds a document of some kind. A title with nothing under it, or a mention, is not enough."""

from counsel.analysis.cues import URL, cue
from counsel.dossier.kinds import ANNEXES, signals
from counsel.dossier.model import Evidence, Kind, Paper, Part
from counsel.dossier.navigation import first_word, line_end, section, title_start
from counsel.dossier.references import kinds_named
from counsel.language import Language

_STUB = 1200
_LEAST_SIGNALS = {"dpa": 5, "sla": 1, "security": 4}


def as_part(paper: Paper, kind: Kind) -> Evidence | None:
    """The title of the file or annex that is such a document."""
    for part in paper.parts:
        if part.kind == kind and not _is_stub(paper, part):
            start = first_word(paper.document, title_start(paper.document, part))
            return paper.cite(start, start + 1)
    return None


def as_clause(paper: Paper, kind: Kind, *, is_named_elsewhere: bool) -> Evidence | None:
    """A clause that does an annex's job. Where the paper speaks of a separate annex, the clause must be that one."""
    if kind not in ANNEXES or not paper.contractual:
        return None
    document, language = paper.document, paper.document.language
    topic = cue(f"references.topics.{kind}", language)
    for index, clause in enumerate(document.clauses):
        heading = document.folded[clause.start : min(clause.end, clause.start + len(clause.heading) + 20)]
        if not clause.heading or not topic.search(heading):
            continue
        start, end = section(document, index)
        body = document.folded[start:end]
        if len(signals(kind, body, language)) < _LEAST_SIGNALS[kind]:
            continue
        is_so_named = kind == "sla" or kind in kinds_named(heading, language)
        if is_named_elsewhere and (not is_so_named or _points_elsewhere(kind, body, language)):
            continue
        if kind != "sla":
            return paper.cite(start, start + 1)
        if commitment := _commitment(paper, start, end):
            return commitment
    return _commitment(paper, 0, len(document.text)) if kind == "sla" and not is_named_elsewhere else None


def _points_elsewhere(kind: Kind, body: str, language: Language) -> bool:
    before, after = (cue(f"references.elsewhere_{side}", language) for side in ("before", "after"))
    return any(
        before.search(body[max(0, match.start() - 60) : match.start()]) or after.search(body[match.end() :][:120])
        for match in cue(f"references.names.{kind}", language).finditer(body)
    )


def _commitment(paper: Paper, start: int, end: int) -> Evidence | None:
    match = next(cue("references.commitment", paper.document.language).scan(paper.document, start, end), None)
    return paper.cite(*match.span()) if match else None


def _is_stub(paper: Paper, part: Part) -> bool:
    """A title over "to be agreed", or over a pointer, with little of the substance that the title promises."""
    document, language = paper.document, paper.document.language
    start = title_start(document, part)
    is_titled = bool(part.title) and (part.start > 0 or document.text.startswith(part.title, start))
    body = document.folded[min(line_end(document, start), start + len(part.title)) if is_titled else start : part.end]
    if len(body) > _STUB or document.unread_pages:
        return False
    if part.kind not in ANNEXES:
        return len(body) < 40
    defers = (
        URL.search(body)
        or cue("references.stub", language).search(body)
        or _points_elsewhere(part.kind, body, language)
    )
    substance = len(signals(part.kind, URL.sub("", body), language))
    return substance < 3 if defers else not substance and len(body) < 300
