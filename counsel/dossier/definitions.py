"""Finds what a defined term or a cover page's variable stands for."""

import re
from collections.abc import Iterator, Sequence

from counsel.analysis.cues import cue, occurrences, sentence_at
from counsel.dossier.model import Evidence, Paper
from counsel.dossier.navigation import line_end, line_start, with_list
from counsel.dossier.versions import sequence
from counsel.language import fold

# From the most telling form to the least. One that only sends the reader elsewhere is the last resort.
_STATED, _LABELLED, _BRACKETED, _DEFERRED = range(4)


def define(name: str, paper: Paper, papers: Sequence[Paper]) -> Evidence | None:
    """The latest amendment's meaning, then a cover page's or order form's, the paper's own, and the master's."""
    key = fold(name).strip(" \"'")
    if not key:
        return None
    amendments = sorted((other for other in papers if other.kind == "amendment"), key=sequence, reverse=True)
    rest = sorted((other for other in papers if other.contractual), key=lambda other: other.kind != "master")
    found = []
    for position, holder in enumerate(dict.fromkeys([*amendments, paper, *rest])):
        for form, start, end in _definitions(holder, key):
            kind = holder.part_at(start).kind
            overrides = form < _BRACKETED and kind in ("amendment", "order_form")
            rank = (form == _DEFERRED, not overrides, overrides and kind != "amendment", position, form, start)
            found.append((rank, holder, start, end))
    if not found:
        return None
    _, holder, start, end = min(found, key=lambda item: item[0])
    return holder.cite(start, with_list(holder.document, sentence_at(holder.document, end - 1).end))


def _definitions(paper: Paper, key: str) -> Iterator[tuple[int, int, int]]:
    document, language = paper.document, paper.document.language
    folded = document.folded
    for start in occurrences(key, folded):
        end = start + len(key)
        if folded[end : end + 1].isalnum():
            continue
        stop, sentence = line_end(document, end), sentence_at(document, start)
        before, after = folded[max(sentence.start, start - 60) : start], folded[end : min(stop, end + 200)]
        is_first = not before.strip('" *') or before.endswith("| ")
        is_alone = is_first or before.endswith('"') or cue("references.article", language).pattern.fullmatch(before)
        if (is_alone and cue("references.means", language).pattern.match(after)) or cue(
            "references.meant_by", language
        ).search(before):
            yield _DEFERRED if cue("references.deferred", language).search(after) else _STATED, start, end
        elif is_first and (label := re.match(r"\"?(?: \([^)]*\))?(?: ?[:|=]| -) ?\S", after)):
            yield (
                _DEFERRED if cue("references.deferred", language).search(after) else _LABELLED,
                start,
                end + label.end(),
            )
        elif is_first and not after.strip('".: ') and stop < len(folded) and _is_field(paper, start):
            yield _LABELLED, start, line_end(document, stop + 1)
        elif re.match(r"[,.]?\"(?:\)| or | o |,)", after) and re.search(r"\([^()]*\"$", before):
            yield _BRACKETED, start, end


def _is_field(paper: Paper, start: int) -> bool:
    """In a form or a glossary, a name alone on a line has its value on the next. Elsewhere it is a heading."""
    document = paper.document
    above = " ".join(fold(clause.heading) for clause in document.lineage(document.clause_at(start)))
    is_glossary = cue("references.glossary", document.language).search(above) is not None
    return start - line_start(document, start) < 12 and (is_glossary or paper.part_at(start).kind == "order_form")
