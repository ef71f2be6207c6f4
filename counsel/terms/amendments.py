"""Follows an amendment that changes a clause without restating it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from counsel.analysis import Figure, Passage, figures, figures_in
from counsel.analysis.cues import CLAUSE_NUMBER, cue
from counsel.dossier import Dossier
from counsel.language.quantities import numbers
from counsel.terms.catalogue import Spec
from counsel.terms.model import Statement

_POSSIBLE = 0.1  # an amendment is short, and all of it changes something


def amending(spec: Spec, firm: list[Statement], said: Sequence[Statement], dossier: Dossier) -> list[Statement]:
    """What the amendments do to the firm statements, where the reader could not read the amendments themselves."""
    if any(dossier.kind_of(one.passage) == "amendment" for one in firm):
        return []
    faint = [one for one in said if one.confidence >= _POSSIBLE and dossier.kind_of(one.passage) == "amendment"]
    return list(_by_number(spec, firm, faint, dossier)) or [Statement(one.passage, "doubt", 1) for one in faint[:1]]


def is_replaced(figure: Figure, among: Sequence[Figure], passage: Passage) -> bool:
    """In "from 60 days to 20 days", the first figure is the one that goes."""
    is_alone = len({other.value for other in among}) == 1
    return not is_alone and bool(cue("amendments.old_figure", passage.language).search(_marked(figure, among, passage)))


def _by_number(spec: Spec, found: list[Statement], faint: list[Statement], dossier: Dossier) -> Iterator[Statement]:
    """One figure put in place of another gives the new figure; any other change leaves the term in doubt."""
    for statement in found:
        for passage in _naming(statement.passage, dossier):
            given = figures(passage, spec.figure, spec.term.unit)
            if not given and not cue("amendments.changes", passage.language).search(passage.folded):
                continue
            changed = replace(statement, passage=passage, sources=(dossier.cite(statement.passage),))
            if read := next((one for one in faint if one.passage is passage and one.is_definite), None):
                yield replace(read, confidence=statement.confidence, sources=changed.sources)
            elif new := _new_figure(spec, statement, passage, given):
                yield replace(changed, value=new.value, figure=new)
            else:
                yield replace(changed, outcome="doubt", value=None, figure=None)


def _new_figure(spec: Spec, amended: Statement, passage: Passage, given: list[Figure]) -> Figure | None:
    """The amendment must quote the old figure, or set a new one in a clause that has only one."""
    old, language = amended.figure, passage.language
    if old is None:
        return None
    if not given:
        return _swapped(old, passage)
    new = [figure for figure in given if not is_replaced(figure, given, passage)]
    if len(new) != 1 or new[0].is_doubtful:
        return None
    others = [figure.value for figure in given if figure != new[0]]
    quotes_old = old.value in others or old.value in [number.amount for number in numbers(passage.folded, language)]
    document = amended.passage.analysis.document
    clause = document.clauses[amended.passage.sentence.clause]
    is_alone = len(figures_in(document.folded[clause.start : clause.end], document.language, spec.figure)) == 1
    is_set = cue("amendments.new_figure", language).search(_marked(new[0], given, passage))
    return new[0] if quotes_old or (is_alone and is_set) else None


def _marked(figure: Figure, among: Sequence[Figure], passage: Passage) -> str:
    """The passage with `#` in the figure's place, and `@` in that of the others."""
    text = passage.folded
    for one in reversed(among):
        text = text[: one.start] + ("#" if one == figure else "@") + text[one.end :]
    return text


def _swapped(old: Figure, passage: Passage) -> Figure | None:
    """Two quoted numbers with no unit, one of them the old figure's: '"thirty (30)" is replaced with "ten (10)"'."""
    folded = passage.folded
    quoted = [one for one in numbers(folded, passage.language) if f'"{folded[one.start : one.end]}"' in folded]
    new = [number for number in quoted if number.amount != old.value and number.other is None]
    if len(quoted) == 2 and len(new) == 1 and any(number.amount == old.value for number in quoted):
        return replace(old, value=new[0].amount, start=new[0].start, end=new[0].end)
    return None


def _naming(amended: Passage, dossier: Dossier) -> Iterator[Passage]:
    """The sentences of amendments that name this clause, or one above it."""
    cited = amended.clause_numbers
    for analysis, paper in dossier.analyses.items():
        for passage in analysis.passages if paper.kind == "amendment" and analysis is not amended.analysis else ():
            named = cue("amendments.clauses", passage.language).finditer(passage.folded)
            if any(number in cited for match in named for number in CLAUSE_NUMBER.findall(match[0])):
                theirs = dossier.cite(passage)
                ruling = dossier.prevailing(dossier.cite(amended), theirs)
                if ruling and ruling.winner == theirs:
                    yield passage
