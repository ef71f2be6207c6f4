"""Lays the demands out on each paper: settles where two of them meet, spaces the words and numbers the new clauses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from counsel.documents import Clause, Document
from counsel.documents.formats.counting import written
from counsel.dossier import Paper
from counsel.dossier.navigation import first_word, line_end, line_start, lines
from counsel.language import fold
from counsel.language.phrases import capital
from counsel.redline.changes import Addition, Demand, Edit, Place, Query, Revision, edited, usage, words
from counsel.redline.diffing import differences
from counsel.redline.patterns import cue, is_shouted
from counsel.redline.placing import children

_COUNT = re.compile(r"(\d+|[^\W\d]+)[ªº°]?\W*$")


@dataclass(frozen=True, slots=True)
class Mark:
    """An edit, and the demands that it serves. An edit that changes nothing only carries their comments."""

    edit: Edit
    demands: tuple[Demand, ...]


@dataclass(frozen=True, slots=True)
class NewParagraph:
    """It follows the paragraph that ends at `after`. Each run has the offset of the character that it should look like.

    `like` is in the paragraph whose layout it takes. A `label` is left to Word if Word numbers that paragraph.
    """

    after: int
    like: int
    label: str
    runs: tuple[tuple[str, int], ...]
    demand: Demand | None = None

    @property
    def text(self) -> str:
        return self.label + "".join(text for text, _ in self.runs)


@dataclass(frozen=True, slots=True)
class Line:
    """One of their paragraphs, with our marks on it and the new paragraphs that follow it."""

    start: int
    end: int
    marks: tuple[Mark, ...]
    added: tuple[NewParagraph, ...]
    text: str  # as it reads once the marks are accepted; empty if the paragraph goes


@dataclass
class Markup:
    """`lines` has only the paragraphs that we touch. `queries` are comments that change nothing."""

    paper: Paper
    lines: list[Line] = field(default_factory=list)
    queries: list[tuple[Query, Demand]] = field(default_factory=list)

    def accepted(self) -> list[tuple[str, int | None]]:
        """Every paragraph once all is accepted, with where it started if it is theirs."""
        document, touched = self.paper.document, {line.start: line for line in self.lines}
        result: list[tuple[str, int | None]] = []
        for start, end in lines(document):
            line = touched.get(start) or Line(start, end, (), (), document.text[start:end])
            result += [(line.text, start), *((one.text, None) for one in line.added)]
        return [(text, start) for text, start in result if text]

    @property
    def demands(self) -> list[Demand]:
        """In the order of the paper."""
        found = [one for line in self.lines for mark in line.marks for one in mark.demands]
        found += [one.demand for line in self.lines for one in line.added if one.demand]
        return list(dict.fromkeys([*found, *(demand for _, demand in self.queries)]))


def lay_out(demands: Sequence[Demand]) -> dict[Paper, Markup]:
    changes = [(change, demand) for demand in demands for change in demand.changes]
    papers = sorted(dict.fromkeys(change.paper for change, _ in changes), key=lambda paper: paper.kind != "master")
    return {paper: _markup(paper, [pair for pair in changes if pair[0].paper is paper]) for paper in papers}


def _markup(paper: Paper, changes: list[tuple[Revision | Addition | Query, Demand]]) -> Markup:
    document = paper.document
    marks, displaced = _settled([(one, demand) for one, demand in changes if isinstance(one, Revision)])
    additions = [*displaced, *((one, demand) for one, demand in changes if isinstance(one, Addition))]
    sentences = [(one, demand) for one, demand in additions if one.place.form == "sentence"]
    by_line: dict[int, list[tuple[Mark, bool]]] = defaultdict(list)
    for mark in marks:
        by_line[line_start(document, mark.edit.start)].append((mark, False))
    for one, demand in sentences:
        by_line[line_start(document, one.place.at)].append(
            (Mark(Edit(one.place.at, one.place.at, one.text), (demand,)), True)
        )
    added: dict[int, list[NewParagraph]] = defaultdict(list)
    for paragraph in _paragraphs(document, [pair for pair in additions if pair not in sentences]):
        added[line_start(document, paragraph.after)].append(paragraph)
    touched = [_line(document, start, by_line[start], added[start]) for start in sorted({*by_line, *added})]
    queries = [(one, demand) for one, demand in changes if isinstance(one, Query)]
    return Markup(paper, [_if_emptied(document, line, touched) for line in touched], queries)


def _settled(revisions: list[tuple[Revision, Demand]]) -> tuple[list[Mark], list[tuple[Addition, Demand]]]:
    """Where two revisions meet, a person's wins, and then the one that strikes more.

    The other's words are gone, and so is its offence. If it stated a position, that is added as a sentence instead.
    """
    planned = [(differences(one.before, one.text, one.start), one, demand) for one, demand in revisions]
    planned.sort(
        key=lambda plan: (not plan[2].is_own, -sum(edit.end - edit.start for edit in plan[0]), not plan[1].text)
    )
    taken: dict[Edit, tuple[Demand, ...]] = {}
    displaced: list[tuple[Addition, Demand]] = []
    for edits, revision, demand in planned:
        clashes = {
            old for new in edits for old in taken if old != new and old.start <= new.end and new.start <= old.end
        }
        if clashes and revision.wording:
            at = max(revision.end, *(old.end for old in clashes))
            displaced.append((Addition(Place(revision.paper, at, "sentence"), revision.wording), demand))
        for edit in clashes or edits:
            taken[edit] = (*taken.get(edit, ()), *[demand] * (not (clashes and revision.wording)))
    return [Mark(edit, demands) for edit, demands in taken.items()], displaced


def _line(document: Document, start: int, marks: list[tuple[Mark, bool]], added: list[NewParagraph]) -> Line:
    """A sentence that goes takes a space with it, and one that comes brings its own."""
    text, end = document.text, line_end(document, start)
    spaced: list[Mark] = []
    so_far, position = "", start
    for mark, is_sentence in sorted(marks, key=lambda pair: (pair[0].edit.start, pair[0].edit.end, not pair[1])):
        first, last, new = max(mark.edit.start, position), max(mark.edit.end, position), mark.edit.text
        so_far += text[position:first]
        is_open = not so_far or so_far.endswith(" ")
        if is_sentence:
            new = f"{new} " if is_open and last < end else new if is_open else f" {new}"
            new += " " * (not is_open and last < end and text[last] != " ")
        elif not new and is_open and text[last : last + 1] == " ":
            last += 1
        elif not new and last == end and first > position and text[first - 1] == " ":
            first, so_far = first - 1, so_far[:-1]
        spaced.append(replace(mark, edit=Edit(first, last, new)))
        so_far, position = so_far + new, last
    return Line(start, end, tuple(spaced), tuple(added), (so_far + text[position:end]).strip())


def _if_emptied(document: Document, line: Line, touched: list[Line]) -> Line:
    """A paragraph with no words left goes, unless that would take a number away or leave a heading over nothing."""
    if not line.marks or not _is_empty(document, line):
        return line
    clause = document.clause_at(line.start)
    emptied = {one.start for one in touched if one.marks and _is_empty(document, one)}
    body = [start for start, end in lines(document, clause.start, clause.end) if _body(document, start) < end]
    is_last_word = emptied.issuperset(body) and line.start == body[0] and not children(document, clause)
    demands = tuple(dict.fromkeys(one for mark in line.marks for one in mark.demands))
    is_labelled = clause.start == line.start and bool(clause.number or clause.heading)
    later = (one.start for one in document.clauses if one.parent == clause.parent and one.start > clause.start)
    # The last items of a list can go with their letters, since none follows that would be renumbered.
    is_tail = (clause.number or "").endswith(")") and not clause.heading and emptied.issuperset(later)
    if is_tail or not (is_labelled or (is_last_word and clause.heading)):
        return replace(line, marks=(Mark(Edit(line.start, line.end, ""), demands),), text="")
    edit = Edit(_body(document, line.start), line.end, words("omitted", document.language))
    text = edited(document.text[line.start : line.end], [edit], line.start)
    return replace(line, marks=(Mark(edit, demands),), text=text)


def _is_empty(document: Document, line: Line) -> bool:
    return len(line.text.rstrip(" .")) <= len(document.text[line.start : _body(document, line.start)].rstrip(" ."))


def _body(document: Document, start: int) -> int:
    """Where a paragraph's own words begin, after its number and any heading that runs into it."""
    end = line_end(document, start)
    for sentence in document.sentences[document.sentence_index(start) :]:
        if sentence.start > end:
            break
        if sentence.start >= start and not sentence.is_heading:
            label = cue("label", document.language).match(document.text[sentence.start : sentence.end])
            is_label = label and not cue("verb", document.language).search(label[0])
            return sentence.start + (label.end() if label and is_label else 0)
    return end


def _paragraphs(document: Document, additions: list[tuple[Addition, Demand]]) -> Iterator[NewParagraph]:
    """More text for a clause comes before a new sub-clause, and that before a new section."""

    def rank(pair: tuple[Addition, Demand]) -> tuple[int, int]:
        place = pair[0].place
        return place.at, -len(document.lineage(place.sibling)) if place.form == "clause" and place.sibling else -99

    for _, group in groupby(sorted(additions, key=rank), key=rank):
        own = list(group)
        place = own[0][0].place
        if place.form == "clause" and place.sibling:
            yield from _clauses(document, place.at, place.sibling, own)
            continue
        starts = [
            start
            for start, _ in lines(
                document, line_start(document, place.sibling.start if place.sibling else place.at), place.at
            )
        ]
        like = next(
            (_body(document, one) for one in starts if _body(document, one) < line_end(document, one)), place.at - 1
        )
        yield from (NewParagraph(place.at, like, "", ((one.text, like),), demand) for one, demand in own)


def _clauses(
    document: Document, after: int, sibling: Clause, own: list[tuple[Addition, Demand]]
) -> Iterator[NewParagraph]:
    opening, end = first_word(document, sibling.start), line_end(document, sibling.start)
    body, label = _body(document, sibling.start), document.text[sibling.start : min(opening, end)]
    if sibling.number and opening == sibling.start:  # the number has a line to itself
        label, opening = f"{document.text[sibling.start : end]} ", min(end + 1, after - 1)
    headings = dict.fromkeys(one.place.heading for one, _ in own) if body >= end else {}
    groups = [[pair for pair in own if pair[0].place.heading == heading] for heading in headings] or [
        [one] for one in own
    ]
    for steps, group in enumerate(groups, 1):
        number = next_label(document, sibling, label, steps) if sibling.number else ""
        heading = _styled(group[0][0].place.heading, sibling.heading, document)
        if not headings:
            (one, demand), gap = group[0], document.text[opening:body].removeprefix(sibling.heading)
            runs = ((heading + gap, opening),) if sibling.heading and len(gap) < 5 else ()
            yield NewParagraph(after, sibling.start, number, (*runs, (one.text, body)), demand)
            continue
        stop = document.text[end - 1] if document.text[end - 1] in ".:" else ""
        yield NewParagraph(after, sibling.start, number, ((heading + stop, opening),))
        yield from _section_text(document, after, sibling, number, group)


def _section_text(
    document: Document, after: int, sibling: Clause, number: str, group: Iterable[tuple[Addition, Demand]]
) -> Iterator[NewParagraph]:
    """Numbered 14.1, 14.2 and so on, if the section before is."""
    starts = (start for start, end in lines(document, sibling.start, after) if _body(document, start) < end)
    model = next(starts, line_start(document, after))
    label, count = document.text[model : first_word(document, model)], _COUNT.search(number)
    inner = re.fullmatch(rf"{re.escape(sibling.number or '?')}\.\d+(\.? )", label)
    for position, (one, demand) in enumerate(group, 1):
        own = f"{count[1]}.{position}{inner[1]}" if inner and count else ""
        yield NewParagraph(after, model, own, ((one.text, _body(document, model)),), demand)


def next_label(document: Document, sibling: Clause, label: str, steps: int) -> str:
    """ "8.4 " after "8.3 ", "(h) " after "(g) ", "UNDÉCIMA.- " after "DÉCIMA.- ". Empty if the count is not known."""
    for series in usage("ordinals", document.language):
        names = series.split(", ")
        for position, name in sorted(enumerate(names[:-steps]), key=lambda pair: -len(pair[1])):
            if found := re.search(
                rf"(?<!decim[ao] )\b{re.sub('^decim[ao]', 'decim[ao]? ?', fold(name))}\b", fold(label)
            ):
                new = names[position + steps]
                new = new.upper() if label[slice(*found.span())].isupper() else capital(new)
                return label[: found.start()] + new + label[found.end() :]
    if not (found := _COUNT.search(label)):
        return ""
    count = found[1]
    if count.isdigit():
        new = str(int(count) + steps).zfill(len(count))
    else:
        rank = sum(
            one.parent == sibling.parent and bool(one.number) for one in document.clauses if one.start <= sibling.start
        )
        styles = ("a", "i") if count.islower() else ("A", "I")
        known = [(abs(n - rank), n, style) for style in styles for n in range(1, 40) if written(n, style) == count]
        if not known:
            return ""
        _, value, style = min(known)
        new = written(value + steps, style)
    return label[: found.start(1)] + new + label[found.end(1) :]


def _styled(heading: str, model: str, document: Document) -> str:
    """In capitals, or with a capital to each main word, as their headings are."""
    if model.isupper() or is_shouted(model):
        return heading.upper()
    later = [
        word
        for one in document.clauses
        if not one.heading.isupper()
        for word in one.heading.split()[1:]
        if len(word) > 4
    ]
    if 2 * sum(word[0].isupper() for word in later) <= len(later):
        return heading
    return " ".join(capital(word) if len(word) > 3 else word for word in heading.split())
