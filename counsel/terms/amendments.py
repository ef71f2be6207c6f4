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
            new = [
                figure
                for figure, text in focused(figures(spec, passage.folded, passage.language), passage, passage.folded)
                if not phrase("amendment.old_figure", passage.language).search(text)
            ]
            old = statement.figure
            quotes_old = old and any(one.value == old.value for one in figures(spec, passage.folded, passage.language))
            changed = replace(statement, passage=passage, sources=(statement.passage.evidence,))
            if old and not new and (swapped := _swapped(old, passage)):
                yield replace(changed, value=swapped.value, figure=swapped)
            elif quotes_old and len(new) == 1 and not new[0].is_doubtful:
                yield replace(changed, value=new[0].value, figure=new[0])
            else:
                yield replace(changed, outcome="doubt", value=None, figure=None)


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
    """The sentences of amendments that say they change this clause, or one above it."""
    document = amended.paper.document
    cited = [clause.number for clause in document.lineage(document.clauses[amended.sentence.clause]) if clause.number]
    for index in indexes(dossier):
        if index.paper.kind != "amendment":
            continue
        for passage in (index[position] for position in range(len(index))):
            named = phrase("amendment.clauses", passage.language).finditer(passage.folded)
            is_named = any(number in cited for match in named for number in re.findall(r"\d[\d.]*\d|\d", match[0]))
            if is_named and phrase("amendment.changes", passage.language).search(passage.folded):
                theirs = passage.evidence
                ruling = dossier.prevailing(amended.evidence, theirs)
                if ruling and ruling.winner == theirs:
                    yield passage
