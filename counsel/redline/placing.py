"""Finds where new words belong: beside the sentence on the same point, or under the heading for their subject.

No clause of theirs is ever renumbered, so a new one always comes last among its siblings.
"""

from counsel.analysis import Gist, Passage
from counsel.documents import Clause, Document
from counsel.dossier import Dossier, Paper, Part
from counsel.dossier.navigation import line_end, line_start, lines, section
from counsel.redline.changes import Place, usage, words
from counsel.redline.patterns import cue, pattern
from counsel.terms import Term, spec_of

_FEWEST_WORDS = 4
_FEWEST_SCRAPS = 2
_FEWEST_SECTIONS = 2


def home(term: Term, dossier: Dossier) -> tuple[Paper, Part]:
    """The document in which such a clause usually stands."""
    readable = [paper for paper in dossier.papers if paper.document.sentences]
    papers = [paper for paper in readable if paper.contractual] or readable
    parts = [(paper, part) for paper in papers for part in paper.parts]
    homes = [*(kind for kind in spec_of(term).home if kind not in ("order_form", "other")), "master"]
    kind = next((kind for kind in homes if any(part.kind == kind for _, part in parts)), None)
    # The longest, because a cover page or a schedule shares its kind with the terms that it belongs to.
    return max(parts, key=lambda pair: (pair[1].kind == kind, pair[1].label is None, pair[1].end - pair[1].start))


def beside(paper: Paper, passage: Passage, end: int) -> Place:
    """After a sentence, or after the whole list if the sentence opens one or is a mere item of one."""
    document = paper.document
    # "... or (ii) $500" goes on with the sentence, even after a stray full stop.
    while (after := passage.following) and after.sentence.start == end + 1 and document.text[end] == " ":
        if not cue("item", document.language).match(document.text[after.sentence.start : after.sentence.end]):
            break
        passage, end = after, after.sentence.end
    own = document.text[passage.sentence.start : end]
    is_closed = cue("full_stop", document.language).search(own)
    is_whole = own[:1].isupper() and cue("verb", document.language).search(own)
    items = items_of(passage) or (items_of(passage.lead_in) if passage.lead_in and not (is_closed and is_whole) else [])
    if items:
        return Place(paper, line_end(document, items[-1].sentence.start), "paragraph", _unnumbered(passage))
    rest = document.text[end : line_end(document, end)]
    if is_closed or (passage.is_row and not rest):
        return Place(paper, end, "sentence")
    end = line_end(document, end)
    # Words with no full stop run on into a list that the reader did not see as one.
    for start, stop in lines(document, end + 1, extent(document, document.clause_at(end - 1))[1]):
        if not (document.text[start].islower() or document.text[start] in "•("):
            break
        end = stop
    return Place(paper, end, "paragraph", _unnumbered(passage))


def ahead(paper: Paper, passage: Passage) -> Place | None:
    """At the head of a sentence's paragraph, as a warranty stands before the disclaimer of all others."""
    start = line_start(paper.document, passage.sentence.start)
    own = passage.analysis.between(start, passage.sentence.end)
    first = next(one for one in own if one.sentence.start >= start and (one is passage or not one.is_title))
    text = paper.document.text[first.sentence.start : first.sentence.end]
    label = cue("label", paper.document.language).match(text)
    skipped = label.end() if label and not cue("verb", paper.document.language).search(label[0]) else 0
    return None if passage.lead_in or passage.is_row else Place(paper, first.sentence.start + skipped, "sentence")


def new_clause(term: Term, dossier: Dossier) -> Place:
    paper, part = home(term, dossier)
    document, language = paper.document, paper.document.language
    inside = [one for one in document.clauses if part.start <= one.start < part.end and _prose_end(paper, one)]
    topics = [one for one in usage("topics", language).values() if term.name in one["terms"].split()]
    title = term.title.to(language) if not term.name.startswith("plain:") else words("new_heading", language)
    title = usage("headings", language).get(term.name, title)
    sections = _sections(document, inside)
    headed = [one for one in inside if one.heading and sections and one.start >= sections[0].start]
    headed = [one for one in headed if not is_out_of_the_way(paper, one.start)]
    for topic in topics:
        if fitting := [one for one in headed if pattern(topic["under"], language).search(one.heading)]:
            return _within(paper, min(fitting, key=lambda one: len(document.lineage(one))), title)
    ideas = set(Gist.of(title, language).ideas)
    if not topics and (
        alike := [one for one in headed if ideas and ideas <= set(Gist.of(one.heading, language).ideas)]
    ):
        return _within(paper, alike[0], title)
    heading = topics[0]["heading"] if topics else title
    if not sections:
        return Place(paper, _end_of_prose(document, part.start, part.end) or document.sentences[-1].end, "paragraph")
    closing = next((n for n, one in enumerate(sections) if n and cue("general", language).match(one.heading)), None)
    last = sections[closing - 1] if closing and not sections[-1].number else sections[-1]
    return Place(paper, _prose_end(paper, last) or last.end, "clause", last, heading)


def is_out_of_the_way(paper: Paper, offset: int) -> bool:
    """Definitions, summaries and terms for a free trial are no place for a new promise."""
    document = paper.document
    clauses = document.lineage(document.clause_at(offset))
    below_title = [one for one in clauses if one is not document.clauses[0]]
    return any(cue("out_of_the_way", document.language).search(one.heading) for one in below_title)


def items_of(lead_in: Passage) -> list[Passage]:
    """The sentences of the list that a passage opens."""
    document, found = lead_in.analysis.document, list[Passage]()
    for passage in lead_in.analysis.passages[lead_in.position + 1 :]:
        goes_on = found and "\n" not in document.text[found[-1].sentence.end : passage.sentence.start]
        if not (goes_on or passage.lead_in is lead_in or passage.lead_in in found):
            break
        found.append(passage)
    return found


def extent(document: Document, clause: Clause) -> tuple[int, int]:
    """A clause with all that sits under it."""
    return clause.start, section(document, document.clauses.index(clause))[1]


def children(document: Document, clause: Clause) -> list[Clause]:
    index = document.clauses.index(clause)
    return [one for one in document.clauses[index + 1 :] if one.parent == index]


def _within(paper: Paper, clause: Clause, title: str) -> Place:
    """The end of a clause: as its next sub-clause if it has such, and otherwise as more of its text."""
    document, end = paper.document, _prose_end(paper, clause) or clause.end
    below = [one for one in children(document, clause) if one.start < end]
    is_list = bool(below) and document.text[: below[0].start].rstrip().endswith(":")
    if below and not is_list and (below[-1].number or below[-1].heading):
        return Place(paper, end, "clause", below[-1], title)
    if "\n" not in document.text[clause.start : end]:
        return Place(paper, end, "sentence")
    return Place(paper, end, "paragraph", clause if below else None)


def _unnumbered(passage: Passage) -> Clause:
    """The clause whose running text a paragraph after a list should look like."""
    opener = passage.lead_in or passage
    return opener.analysis.document.clauses[opener.sentence.clause]


def _sections(document: Document, clauses: list[Clause]) -> list[Clause]:
    """The document's main divisions: its outermost numbers, or else its commonest rank of heading."""
    numbered = [one for one in clauses if one.number and not any(above.number for above in document.lineage(one)[1:])]
    numbered = [one for one in numbered if "(" not in (one.number or "") and one is not document.clauses[0]]
    headed = [one for one in clauses if one.heading and one is not document.clauses[0]]
    reach = sum(extent(document, one)[1] - one.start for one in numbered)
    if len(numbered) >= _FEWEST_SECTIONS and 2 * reach > clauses[-1].end - clauses[0].start:
        return numbered
    if not headed:
        return numbered
    depths = [len(document.lineage(one)) for one in headed]
    depth = min((one for one in depths if depths.count(one) >= _FEWEST_SECTIONS), default=depths[0])
    return [one for one, own in zip(headed, depths, strict=True) if own == depth]


def _prose_end(paper: Paper, clause: Clause) -> int | None:
    start, stop = extent(paper.document, clause)
    return _end_of_prose(paper.document, start, min(stop, paper.part_at(start).end))


def _end_of_prose(document: Document, start: int, stop: int) -> int | None:
    """Where the last paragraph of running text ends, with its list, and before any signature block."""
    end, is_listing, scraps = None, False, 0
    for first, last in lines(document, start, stop):
        text = document.text[first:last]
        # A run of scraps is the menu at the foot of a web page.
        scraps = scraps + 1 if len(text.split()) < _FEWEST_WORDS and text[0].isalpha() and not is_listing else 0
        if end and (scraps >= _FEWEST_SCRAPS or cue("closing", document.language).match(text)):
            break
        is_prose = cue("full_stop", document.language).search(text) and len(text.split()) >= _FEWEST_WORDS
        is_heading = document.sentences[document.sentence_index(last - 1)].is_heading
        is_listing = (
            text.endswith(":")
            or (text.startswith("•") and "/" not in text)
            or (is_listing and not is_heading and len(text) < 200)
        )
        if (is_prose or is_listing) and " | " not in text and not (is_heading or text.endswith(":")):
            end = last
    return end
