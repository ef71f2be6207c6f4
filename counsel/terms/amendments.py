"""Follows an amendment that changes a clause without restating it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from counsel.dossier import Dossier
from counsel.language.quantities import numbers
from counsel.terms.figures import Figure, figures, focused
from counsel.terms.finding import Candidate
from counsel.terms.index import indexes
from counsel.terms.passage import Passage
from counsel.terms.patterns import phrase
from counsel.terms.specs import Spec
from counsel.terms.statements import Statement


def amending(spec: Spec, found: list[Statement], unread: Iterable[Candidate], dossier: Dossier) -> list[Statement]:
    """What the amendments do to the statements found, where no rule could read the amendments themselves."""
    if any(statement.passage.kind == "amendment" for statement in found):
        return []
    likely = (one.passage for one in unread if one.passage.kind == "amendment" and one.is_likely)
    return list(_by_number(spec, found, dossier)) or [Statement(passage, "doubt", rank=1) for passage in likely]


def _by_number(spec: Spec, found: list[Statement], dossier: Dossier) -> Iterator[Statement]:
    """One figure put in place of another gives the new figure; any other change leaves the term in doubt."""
    for statement in found:
        for passage in _naming(statement.passage, dossier):
            views = focused(figures(spec, passage.folded, passage.language), passage, passage.folded)
            if not views and not phrase("amendment.changes", passage.language).search(passage.folded):
                continue
            changed = replace(statement, passage=passage, sources=(statement.passage.evidence,))
            if new := _new_figure(spec, statement, passage, views):
                yield replace(changed, value=new.value, figure=new)
            else:
                yield replace(changed, outcome="doubt", value=None, figure=None)


def _new_figure(spec: Spec, amended: Statement, passage: Passage, views: list[tuple[Figure, str]]) -> Figure | None:
    """The amendment must quote the old figure, or set a new one in a clause that has only one."""
    old, language = amended.figure, passage.language
    if old is None:
        return None
    if not views:
        return _swapped(old, passage)
    new = [(figure, text) for figure, text in views if not phrase("amendment.old_figure", language).search(text)]
    if len(new) != 1 or new[0][0].is_doubtful:
        return None
    figure, text = new[0]
    quotes_old = len(views) > 1 and any(other.value == old.value for other, _ in views)
    clause = amended.passage.paper.document.clauses[amended.passage.sentence.clause]
    wording = amended.passage.paper.document.folded[clause.start : clause.end]
    is_alone = len(figures(spec, wording, amended.passage.language)) == 1
    return figure if quotes_old or (is_alone and phrase("amendment.new_figure", language).search(text)) else None


def _swapped(old: Figure, passage: Passage) -> Figure | None:
    """Two quoted numbers with no unit, one of them the old figure's: '"thirty (30)" is replaced with "ten (10)"'."""
    quoted = [
        number
        for number in numbers(passage.folded, passage.language)
        if passage.folded[number.start - 1 : number.start] == '"' == passage.folded[number.end : number.end + 1]
    ]
    new = [number for number in quoted if number.amount != old.value and number.other is None]
    if len(quoted) == 2 and len(new) == 1 and any(number.amount == old.value for number in quoted):
        return replace(old, value=new[0].amount, start=new[0].start, end=new[0].end)
    return None


def _naming(amended: Passage, dossier: Dossier) -> Iterator[Passage]:
    """The sentences of amendments that name this clause, or one above it."""
    document = amended.paper.document
    cited = [clause.number for clause in document.lineage(document.clauses[amended.sentence.clause]) if clause.number]
    for index in indexes(dossier):
        if index.paper.kind != "amendment":
            continue
        for passage in (index[position] for position in range(len(index))):
            named = phrase("amendment.clauses", passage.language).finditer(passage.folded)
            if any(number in cited for match in named for number in re.findall(r"\d[\d.]*\d|\d", match[0])):
                theirs = passage.evidence
                ruling = dossier.prevailing(amended.evidence, theirs)
                if ruling and ruling.winner == theirs:
                    yield passage
