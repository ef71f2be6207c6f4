"""A document's sentences, each with the words that lead into it, its headings, and who does what in it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from counsel.analysis.acts import Act, acts_of
from counsel.analysis.cues import CLAUSE_NUMBER, cue
from counsel.analysis.sides import sides_of
from counsel.analysis.spacing import respacer
from counsel.analysis.words import Word, phrases_with, words_of
from counsel.documents import Clause, Document, Page, Sentence
from counsel.language import Language, fold

_UNFINISHED = re.compile(r"[;,](?: \w{1,3})?$")
# An option of a form that was not chosen, up to the next option or cell. Brackets within a sentence are only a blank.
_UNTICKED = re.compile(r"(?:\[ +\]|\( +\)|☐) (?:(?![\[(] *[xX✓✔]? *[\])]|[☐☒☑✓✔✗■|]).)*")
_A_FORM = re.compile(r"(?:^|[:|] )[\[(] +[\])]|[\[(] *[xX] *[\])]|[☐☒☑✓✔]")
_LONGEST = 30_000  # characters: several pages with no full stop
_LONGEST_LEAD_IN, _LONGEST_LIST, _LONGEST_TABLE = 500, 900, 30
_HEADING_LETTERS, _HEADING_LEVELS = 120, 3


class Analysis:
    """`vendor` and `customer` are the parties' own names, where they are known."""

    def __init__(self, document: Document, vendor: str | None = None, customer: str | None = None) -> None:
        self.document, self.language = document, document.language
        self._known = phrases_with(sides_of(document, vendor, customer), document.language)
        self.respace = respacer(document)
        self._headings: dict[int, list[Word]] = {}
        self.passages: list[Passage] = []
        for position, lead_in in enumerate(_lead_ins(document)):
            self.passages.append(Passage(self, position, None if lead_in is None else self.passages[lead_in]))

    def words_of(self, text: str) -> list[Word]:
        """Any text, read with this document's names for the parties."""
        return words_of(text, self.language, self._known)

    def headings(self, clause: int) -> list[Word]:
        if clause not in self._headings:
            line = self.document.lineage(self.document.clauses[clause])
            nearest = [above.heading[:_HEADING_LETTERS] for above in line if above.heading][:_HEADING_LEVELS]
            self._headings[clause] = self.words_of(" ; ".join(reversed(nearest)))
        return self._headings[clause]

    def heading_of(self, number: str) -> str:
        """Of the clause with this number, or of the nearest above it that has one."""
        clause = self._numbered.get(number)
        return (
            next((one.heading[:_HEADING_LETTERS] for one in self.document.lineage(clause) if one.heading), "")
            if clause
            else ""
        )

    @cached_property
    def _numbered(self) -> dict[str | None, Clause]:
        return {clause.number: clause for clause in reversed(self.document.clauses)}

    def between(self, start: int, end: int) -> list["Passage"]:
        """The passages that a stretch of the text touches."""
        return self.passages[self.document.sentence_index(start) : self.document.sentence_index(end - 1) + 1]


class Passage:
    """A sentence, list item or table row. Offsets are into `text`, where its own words begin at `own`."""

    def __init__(self, analysis: Analysis, position: int, lead_in: "Passage | None") -> None:
        self.analysis, self.position, self.lead_in = analysis, position, lead_in
        self.language, self.sentence = analysis.language, analysis.document.sentences[position]
        written = analysis.document.text[self.sentence.start : self.sentence.end][:_LONGEST]
        opening: str = f"{lead_in.text[-_LONGEST_LEAD_IN:]} " if lead_in else ""
        chosen = _UNTICKED.sub("", written) if _A_FORM.search(written) else written
        self.text: str = opening + analysis.respace(chosen).replace("\n", " ")
        self.own, self.is_row = len(opening), " | " in written

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def words(self) -> list[Word]:
        found = self.analysis.words_of(self.text)
        if self.own:
            found.insert(bisect_right(found, self.own - 1, key=_start), Word("•", self.own, "item"))
        for end, heading in reversed(list(self._excepted_clauses())):
            at = bisect_right(found, end - 1, key=_start)
            found[at:at] = (word._replace(start=end - 1) for word in self.analysis.words_of(f"({heading})"))
        return found

    def _excepted_clauses(self) -> Iterator[tuple[int, str]]:
        """ "Except for a breach of Section 8" is read with that section's heading, as careful drafters write it."""
        if says("challenges.carving_out", self):
            for match in cue("challenges.clauses", self.language).finditer(self.folded):
                for number in CLAUSE_NUMBER.finditer(self.folded, *match.span()):
                    heading = self.analysis.heading_of(number[0])
                    if heading and not self.folded[number.end() :].lstrip().startswith("("):
                        yield number.end(), heading

    @cached_property
    def acts(self) -> list[Act]:
        """One for each of `words`."""
        return acts_of(self.words)

    def word_at(self, offset: int) -> int:
        return max(0, bisect_right(self.words, offset, key=_start) - 1)

    def act_at(self, offset: int) -> Act:
        return self.acts[self.word_at(offset)] if self.words else Act()

    @property
    def headings(self) -> list[Word]:
        return self.analysis.headings(self.sentence.clause)

    @property
    def is_title(self) -> bool:
        """A few words with a full stop and nothing under them only look like a heading: they are the clause."""
        after = self.following
        has_body = after is not None and after.is_within(self.sentence.clause)
        return self.sentence.is_heading and (has_body or not self.text.endswith("."))

    @property
    def following(self) -> "Passage | None":
        return next(iter(self.analysis.passages[self.position + 1 : self.position + 2]), None)

    @cached_property
    def head_row(self) -> "Passage | None":
        """The first row of its table, if it is a later one."""
        passages, first = self.analysis.passages, self.position
        while first > 0 and self.position - first < _LONGEST_TABLE and self.is_row and passages[first - 1].is_row:
            first -= 1
        return passages[first] if first < self.position else None

    @property
    def clause_numbers(self) -> list[str]:
        """Of its clause and those above it."""
        document = self.analysis.document
        return [one.number for one in document.lineage(document.clauses[self.sentence.clause]) if one.number]

    def is_within(self, clause: int) -> bool:
        own: int | None = self.sentence.clause
        while own is not None and own > clause:
            own = self.analysis.document.clauses[own].parent
        return own == clause

    @property
    def span(self) -> tuple[int, int]:
        """What to quote in the document: a list item from the words that lead into it, unless the list is long."""
        first = self
        while first.lead_in and self.sentence.end - first.lead_in.sentence.start < _LONGEST_LIST:
            first = first.lead_in
        return first.sentence.start, self.sentence.end


def says(name: str, passage: Passage) -> bool:
    """Whether it has one of the phrases that a language's data files list under this name."""
    return bool(cue(name, passage.language).search(passage.folded))


def passage_of(text: str, language: Language) -> Passage:
    """Some words that are in no document, such as a question, as one passage."""
    page, clause = Page(1, 0, len(text), "text"), Clause(None, "", 0, len(text), None)
    return Analysis(Document("text", text, language, (page,), (clause,), (Sentence(0, len(text), 0),))).passages[0]


def _start(word: Word) -> int:
    return word.start


def _lead_ins(document: Document) -> Iterator[int | None]:
    """For each sentence that is an item of a list, the sentence that opens the list."""
    text, clauses = document.text, document.clauses
    opened: dict[int | None, int] = {}  # by clause, its sentence that is still waiting for items
    running, previous, line, end = None, "", 0, 0
    for position, sentence in enumerate(document.sentences):
        newline = text.rfind("\n", end, sentence.start)
        is_first, line = position == 0 or newline >= 0, max(line, newline + 1)
        clause = clauses[sentence.clause]
        if is_first and clause.start == line and clause.parent in opened and clause.number:
            running = opened[clause.parent]
        elif is_first and previous.endswith(":"):
            running = position - 1
        elif is_first and not ((line < sentence.start and clause.start != line) or _UNFINISHED.search(previous)):
            running = None
        previous, end = text[sentence.start : sentence.end], sentence.end
        yield running if is_first and " | " not in previous else None
        if not sentence.is_heading and (previous.endswith((":", ",", "-", "—")) or previous[-1:].isalpha()):
            opened[sentence.clause] = position
        else:
            opened.pop(sentence.clause, None)
