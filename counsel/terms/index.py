"""One index for each paper, shared by every term, so that a sentence is prepared once however many rules read it."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from weakref import WeakKeyDictionary

from counsel.dossier import Dossier
from counsel.dossier.model import Evidence, Paper
from counsel.terms.parties import Names
from counsel.terms.passage import Passage
from counsel.terms.spacing import respacer

_UNFINISHED = re.compile(r"[;,](?: \w{1,3})?$")
_NEIGHBOURS = 2
_LONGEST_SECTION = 30


class Index:
    def __init__(self, paper: Paper, vendor: str | None, *, has_master: bool) -> None:
        self.paper, self.has_master, self._vendor = paper, has_master, vendor
        self._document = paper.document
        self._starts = [sentence.start for sentence in paper.document.sentences]
        self._passages: dict[int, Passage] = {}
        self._hits: dict[str, list[int]] = {}
        self._definitions: dict[str, Evidence | None] = {}
        self.respace = respacer(paper.document)

    def __getitem__(self, position: int) -> Passage:
        if position not in self._passages:
            self._passages[position] = Passage(self, position)
        return self._passages[position]

    def __len__(self) -> int:
        return len(self._starts)

    @cached_property
    def names(self) -> Names:
        return Names(self.paper, self._vendor)

    def define(self, name: str, dossier: Dossier) -> Evidence | None:
        if name not in self._definitions:
            self._definitions[name] = dossier.define(name, self.paper)
        return self._definitions[name]

    def containing(self, stem: str) -> list[int]:
        """The sentences in which a word starts with the stem."""
        if stem not in self._hits:
            text, hits = self._document.folded, []
            at = text.find(stem)
            while at >= 0 and self._starts:
                if at == 0 or not text[at - 1].isalpha():
                    hits.append(max(0, bisect_right(self._starts, at) - 1))
                at = text.find(stem, at + 1)
            self._hits[stem] = list(dict.fromkeys(hits))
        return self._hits[stem]

    def with_dependants(self, positions: Iterable[int]) -> list[int]:
        """The sentences, and those that lean on them: a heading's body, a list's items, the rest of a thought."""
        sentences = self._document.sentences
        found: set[int] = set()
        for position in positions:
            found.add(position)
            found.update(self._items.get(position, ()))
            reach = _LONGEST_SECTION if sentences[position].is_heading or self._is_row(position) else _NEIGHBOURS
            for later in range(position + 1, min(position + 1 + reach, len(sentences))):
                if not self._within(sentences[later].clause, sentences[position].clause):
                    break
                found.add(later)
        return sorted(position for position in found if not self._is_title(position))

    def preceding(self, position: int) -> list[int]:
        sentences, first = self._document.sentences, self.first_row(position)
        earlier = range(max(0, first - _NEIGHBOURS), first)
        before = [at for at in earlier if sentences[at].clause == sentences[position].clause]
        return before if first == position else [*before, first]

    def first_row(self, position: int) -> int:
        first = position
        while first > 0 and position - first < _LONGEST_SECTION and self._is_row(first) and self._is_row(first - 1):
            first -= 1
        return first

    @cached_property
    def lead_ins(self) -> list[int | None]:
        """For each sentence that is an item of a list, the sentence that opens the list."""
        text, clauses = self._document.text, self._document.clauses
        leads: list[int | None] = []
        opened: dict[int | None, int] = {}  # by clause, its sentence that is still waiting for items
        running, previous = None, ""
        for position, sentence in enumerate(self._document.sentences):
            line = text.rfind("\n", 0, sentence.start) + 1
            is_first = position == 0 or self._starts[position - 1] < line
            clause = clauses[sentence.clause]
            if is_first and clause.start == line and clause.parent in opened and clause.number:
                running = opened[clause.parent]
            elif is_first and previous.endswith(":"):
                running = position - 1
            elif is_first and not ((line < sentence.start and clause.start != line) or _UNFINISHED.search(previous)):
                running = None
            leads.append(running if is_first and not self._is_row(position) else None)
            previous = text[sentence.start : sentence.end]
            if not sentence.is_heading and (previous.endswith((":", ",", "-", "—")) or previous[-1:].isalpha()):
                opened[sentence.clause] = position
            else:
                opened.pop(sentence.clause, None)
        return leads

    @cached_property
    def _items(self) -> dict[int, list[int]]:
        items: dict[int, list[int]] = {}
        for position, lead in enumerate(self.lead_ins):
            while lead is not None:
                items.setdefault(lead, []).append(position)
                lead = self.lead_ins[lead]
        return items

    def _is_title(self, position: int) -> bool:
        """A few words with a full stop and nothing under them only look like a heading: they are the clause."""
        sentence, *after = self._document.sentences[position : position + 2]
        if not sentence.is_heading:
            return False
        has_body = any(self._within(later.clause, sentence.clause) for later in after)
        return has_body or self._document.text[sentence.end - 1] != "."

    def _is_row(self, position: int) -> bool:
        sentence = self._document.sentences[position]
        return self._document.text.find(" | ", sentence.start, sentence.end) >= 0

    def _within(self, clause: int | None, outer: int) -> bool:
        while clause is not None and clause > outer:
            clause = self._document.clauses[clause].parent
        return clause == outer


_INDEXES: WeakKeyDictionary[Dossier, list[Index]] = WeakKeyDictionary()


def indexes(dossier: Dossier) -> list[Index]:
    if dossier not in _INDEXES:
        has_master = any(paper.kind == "master" for paper in dossier.papers)
        _INDEXES[dossier] = [Index(paper, dossier.vendor, has_master=has_master) for paper in dossier.papers]
    return _INDEXES[dossier]
