"""Tells whether a paper holds a document of some kind. A title with nothing under it, or a mention, is not enough."""

from counsel.dossier.cues import URL, cue
from counsel.dossier.kinds import ANNEXES, signals
from counsel.dossier.layout import first_word, line_end, section
from counsel.dossier.model import Evidence, Kind, Paper, Part
from counsel.dossier.references import kinds_named

_STUB = 700
_LEAST_SIGNALS = {"dpa": 5, "sla": 1, "security": 4}


def as_part(paper: Paper, kind: Kind) -> Evidence | None:
    """The title of the file or annex that is such a document."""
    for part in paper.parts:
        if part.kind == kind and not _is_stub(paper, part):
            start = max(part.start, paper.document.text.find(part.title, part.start, part.end))
            start = first_word(paper.document, start)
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
        if is_named_elsewhere and not _is_the_annex(paper, kind, heading, body):
            continue
        if kind != "sla":
            return paper.cite(start, start + 1)
        if commitment := _commitment(paper, start, end):
            return commitment
    return _commitment(paper, 0, len(document.text)) if kind == "sla" and not is_named_elsewhere else None


def _is_the_annex(paper: Paper, kind: Kind, heading: str, body: str) -> bool:
    language = paper.document.language
    names = cue(f"references.names.{kind}", language)
    for match in names.finditer(body):
        before, after = body[max(0, match.start() - 60) : match.start()], body[match.end() : match.end() + 120]
        if cue("references.elsewhere_before", language).search(before) or cue(
            "references.elsewhere_after", language
        ).search(after):
            return False
    return kind == "sla" or kind in kinds_named(heading, language)


def _commitment(paper: Paper, start: int, end: int) -> Evidence | None:
    match = next(cue("references.commitment", paper.document.language).scan(paper.document, start, end), None)
    return paper.cite(*match.span()) if match else None


def _is_stub(paper: Paper, part: Part) -> bool:
    """A title over "to be agreed", or over a link, with none of the substance that the title promises."""
    document = paper.document
    title_at = max(part.start, document.text.find(part.title, part.start, part.end))
    body = document.folded[line_end(document, title_at) if part.title else part.start : part.end]
    if len(body) > _STUB or document.unread_pages:
        return False
    if part.kind in ANNEXES and len(signals(part.kind, URL.sub("", body), document.language)) >= 2:
        return False
    return len(body) < 40 or bool(URL.search(body) or cue("references.stub", document.language).search(body))
