"""Follows "Section 8.1" and "Exhibit B" to what they point at, and finds those that point at nothing."""

import re
from collections.abc import Iterator, Sequence

from counsel.analysis.cues import around, cue, phrases
from counsel.dossier.inspection import MOST_QUOTES
from counsel.dossier.model import Check, Evidence, Paper, Part
from counsel.dossier.navigation import first_word, lines, section
from counsel.dossier.parts import label_in
from counsel.dossier.references import amended_kinds, kinds_named
from counsel.language import fold, listed, say
from counsel.memo import remembered

_ROMAN = {
    "i": "1",
    "ii": "2",
    "iii": "3",
    "iv": "4",
    "v": "5",
    "vi": "6",
    "vii": "7",
    "viii": "8",
    "ix": "9",
    "x": "10",
}


def follow(reference: str, paper: Paper, papers: Sequence[Paper]) -> Evidence | None:
    folded, language = fold(reference), paper.document.language
    clause = cue("references.section", language).search(folded) or re.fullmatch(
        r"(?P<number>\d[\d.()a-z]*?)\.?", folded
    )
    annex = cue("kinds.label", language).pattern.search(folded)
    places = _places(folded, annex, paper, papers)
    for holder, part in places:
        if clause is None:
            return holder.cite(first_word(holder.document, part.start), part.end - 1)
        index = _clause_index(holder, part, clause["number"])
        if index is not None:
            return holder.cite(*section(holder.document, index))
    return None


def dangling(paper: Paper, papers: Sequence[Paper]) -> tuple[Check, ...]:
    if not paper.contractual:
        return ()
    lost_annexes = dict(lost_pointers(paper, papers))
    checks = []
    for code, lost in (("dangling_sections", _lost_sections(paper)), ("dangling_annexes", lost_annexes)):
        if lost:
            message = say(f"dossier.{code}", count=len(lost), names=listed(list(lost)[:10]))
            checks.append(Check(code, "note", message, tuple(dict.fromkeys(lost.values()))[:MOST_QUOTES]))
    return tuple(checks) or (Check("cross_references", "passed", say("dossier.cross_references")),)


def lost_pointers(paper: Paper, papers: Sequence[Paper]) -> list[tuple[str, Evidence]]:
    """Each mention of an annex that the dossier does not hold, with the annex's name."""
    labels = {_plain(label) for other in papers for label in _labels(other)}
    return [(name, quote) for name, label, quote in _annex_pointers(paper) if _plain(label) not in labels]


def _places(
    folded: str, annex: re.Match[str] | None, paper: Paper, papers: Sequence[Paper]
) -> list[tuple[Paper, Part]]:
    """Where to look, nearest first."""
    language = paper.document.language
    everywhere = [(other, part) for other in (paper, *papers) for part in other.parts]
    if annex:
        return [(other, part) for other, part in everywhere if _plain(part.label or "") == _plain(label_in(annex))]
    kinds = kinds_named(folded, language)
    if not kinds and cue("references.the_agreement", language).search(folded):
        kinds = {"master"}
    if kinds:
        return [(other, part) for other, part in everywhere if part.kind == kinds.copy().pop()]
    if not re.search(r"\d", folded):
        return []
    if paper.kind == "amendment":
        return [(other, part) for other, part in everywhere if part.kind in amended_kinds(paper)]
    return [(paper, part) for part in paper.parts]


def _clause_index(paper: Paper, part: Part, number: str) -> int | None:
    """An item that runs inside its paragraph has no clause of its own, so "8.1(b)" falls back on "8.1"."""
    for wanted in (number.replace(" ", ""), number.partition("(")[0].strip()):
        for index, clause in enumerate(paper.document.clauses):
            if part.start <= clause.start < part.end and fold(clause.number or "") == wanted:
                return index
    return None


def _plain(label: str) -> str:
    word, _, number = label.partition(" ")
    return f"{word} {_ROMAN.get(number, number)}"


@remembered
def _labels(paper: Paper) -> list[str]:
    """Every annex that has a heading, even one too short to count as a part. A run of them only lists the annexes."""
    document, label = paper.document, cue("kinds.label", paper.document.language)
    headed = [
        label.pattern.match(document.folded, *line) if line[1] - line[0] < 250 else None for line in lines(document)
    ]
    alone = (
        one
        for before, one, after in zip([None, *headed], headed, [*headed[1:], None], strict=False)
        if not (before or after)
    )
    found = [label_in(match) for match in (*alone, label.search(fold(paper.title))) if match]
    return found + [part.label for part in paper.parts if part.label]


@remembered
def _annex_pointers(paper: Paper) -> list[tuple[str, str, Evidence]]:
    document, found = paper.document, []
    for match in cue("kinds.label", document.language).scan(document):
        name = document.text[match.start() : match.end()]
        is_article = name[-1].islower()  # "schedule a meeting"
        if not is_article and not _is_external(paper, match):
            found.append((name, label_in(match), paper.cite(*match.span())))
    return found


def _is_external(paper: Paper, match: re.Match[str]) -> bool:
    """Whether the words point into a statute, or into the standard clauses that a DPA fills in item by item."""
    language = paper.document.language
    if cue("references.statute", language).search("".join(around(paper.document, match))):
        return True
    return cue("references.standard_clause", language).search(match[0]) is not None and _adopts_standard_clauses(paper)


@remembered
def _adopts_standard_clauses(paper: Paper) -> bool:
    return any(
        name in paper.document.folded for name in phrases("references.standard_clauses", paper.document.language)
    )


@remembered
def _lost_sections(paper: Paper) -> dict[str, Evidence]:
    document = paper.document
    numbers = {fold(clause.number or "").partition("(")[0] for clause in document.clauses}
    numbers |= {number.rpartition(".")[0] for number in numbers}
    if paper.kind in ("amendment", "order_form") or document.unread_pages or sum(n[:1].isdigit() for n in numbers) < 3:
        return {}
    cited = [(match, match["number"].partition("(")[0].strip()) for match in _internal(paper)]
    lost = [match for match, number in cited if number[0].isdigit() and not _exists(paper, number, numbers)]
    # So many misses say that the numbering was lost when the file was saved, not that the drafting is faulty.
    if len(lost) > max(3, len(cited) / 2):
        return {}
    return {document.text[match.start() : match.end()]: paper.cite(*match.span()) for match in lost}


def _exists(paper: Paper, number: str, numbers: set[str]) -> bool:
    """Sub-clauses can be unnumbered, or numbered afresh in each clause. Only a gap in a visible series counts."""
    if number in numbers:
        return True
    parent = number.rpartition(".")[0]
    if parent and _exists(paper, parent, numbers) and not any(other.startswith(f"{parent}.") for other in numbers):
        return True
    return re.search(rf"(?:^|[.:;] ){re.escape(number)}\.? ?[A-Z]", paper.document.text, re.MULTILINE) is not None


def _internal(paper: Paper) -> Iterator[re.Match[str]]:
    document, language = paper.document, paper.document.language
    for match in cue("references.section", language).scan(document):
        _, after = around(document, match)
        is_another = (
            match["article"]
            or paper.part_at(match.start()).label
            or cue("references.of_another", language).search(after)
        )
        if cue("references.of_this", language).search(after) or not (is_another or _is_external(paper, match)):
            yield match
