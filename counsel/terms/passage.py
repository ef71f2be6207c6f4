"""A sentence as the rules see it: with the words that lead into it, its headings and its neighbours."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from counsel.dossier.model import Evidence, Kind
from counsel.language import fold
from counsel.terms.patterns import FIGURE, OTHER_FIGURE

if TYPE_CHECKING:
    from counsel.terms.index import Index

_RESERVED = str.maketrans(dict.fromkeys(FIGURE + OTHER_FIGURE + "*\n", " "))
# An option of a form that was not chosen, up to the next option or cell.
_UNTICKED = re.compile(r"(?:\[ +\]|\( +\)|☐) (?:(?!\[ *[xX]? *\]|\( *[xX]? *\)|[☐☒☑|]).)*")
# A longer stretch is a list or a table that lost its line breaks, and would cost more time than it is worth.
_LONGEST = 4000


class Passage:
    def __init__(self, index: "Index", position: int) -> None:
        self.index, self.position = index, position
        self.paper, self.language = index.paper, index.paper.document.language
        self.sentence = index.paper.document.sentences[position]

    @cached_property
    def lead_in(self) -> "Passage | None":
        position = self.index.lead_ins[self.position]
        return None if position is None else self.index[position]

    @cached_property
    def original(self) -> str:
        own = self.paper.document.text[self.sentence.start : self.sentence.end][:_LONGEST]
        own = self.index.respace(_UNTICKED.sub("", own)).translate(_RESERVED)
        return f"{self.lead_in.original[-600:]} {own}" if self.lead_in else own

    @cached_property
    def folded(self) -> str:
        return fold(self.original)

    @cached_property
    def text(self) -> str:
        """Folded, with the parties as tokens."""
        return self.index.names.rewrite(self.folded)

    @cached_property
    def headings(self) -> str:
        document = self.paper.document
        line = document.lineage(document.clauses[self.sentence.clause])
        return fold(" / ".join(clause.heading for clause in reversed(line) if clause.heading))

    @cached_property
    def surroundings(self) -> str:
        """The headings, a table's first row, what the clause said just before, and the passage itself."""
        before = [self.index[position].text for position in self.index.preceding(self.position)]
        return " ; ".join([self.headings, *before, self.text])

    @property
    def following(self) -> str:
        """The next sentence, unless a heading comes between."""
        after = self.paper.document.sentences[self.position + 1 : self.position + 2]
        return self.index[self.position + 1].text if after and not after[0].is_heading else ""

    def column(self, cell: int) -> str:
        """The head of a cell's column, if the passage is a row of a table."""
        first = self.index.first_row(self.position)
        heads = self.index[first].folded.split("|") if first != self.position else []
        return heads[cell] if cell < len(heads) else ""

    @property
    def kind(self) -> Kind:
        return self.paper.part_at(self.sentence.start).kind

    def is_in(self, kinds: tuple[str, ...]) -> bool:
        """With no master agreement beside it, paper of no known kind may be anything: a pasted clause, say."""
        return self.kind in kinds or (self.kind == "other" and not self.index.has_master)

    @property
    def evidence(self) -> Evidence:
        """A list item is quoted from the words that lead into it, unless the list is long."""
        first = self
        while first.lead_in and self.sentence.end - first.lead_in.sentence.start < 900:
            first = first.lead_in
        return self.paper.cite(first.sentence.start, self.sentence.end)
