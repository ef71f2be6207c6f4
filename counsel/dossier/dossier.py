"""The applicable papers, read together."""

from collections.abc import Iterable
from functools import cached_property

from counsel.analysis import Analysis, Passage
from counsel.dossier.belonging import anchor
from counsel.dossier.definitions import define
from counsel.dossier.kinds import ANNEXES
from counsel.dossier.model import Check, Evidence, Kind, Paper, Reference, Ruling
from counsel.dossier.navigation import section
from counsel.dossier.pointers import dangling, follow, lost_pointers
from counsel.dossier.precedence import Cited, Ranking, prevailing
from counsel.dossier.presence import as_clause, as_part
from counsel.dossier.references import defers_to_order_form, kinds_named, references_of
from counsel.language import fold


class Dossier:
    def __init__(self, papers: Iterable[Paper]) -> None:
        self.papers = tuple(papers)
        self._by_file = {paper.file: paper for paper in self.papers}
        self._readable = [paper for paper in self.papers if paper.document.sentences]
        self._ranking = Ranking(self._readable)

    def paper(self, file: str) -> Paper:
        return self._by_file[file]

    @cached_property
    def vendor(self) -> str | None:
        reference = anchor(self._readable)
        return reference.vendor if reference else None

    @cached_property
    def customer(self) -> str | None:
        return next((paper.customer for paper in self._readable if paper.customer), None)

    @cached_property
    def analyses(self) -> dict[Analysis, Paper]:
        """Paper that names no vendor is read with the dossier's."""
        return {paper.analysis(paper.vendor or self.vendor): paper for paper in self._readable}

    def cite(self, passage: Passage) -> Evidence:
        return self.analyses[passage.analysis].cite(*passage.span)

    def kind_of(self, passage: Passage) -> Kind:
        return self.analyses[passage.analysis].part_at(passage.sentence.start).kind

    def passages_in(self, evidence: Evidence) -> list[Passage]:
        paper = self.paper(evidence.file)
        return paper.analysis(paper.vendor or self.vendor).between(evidence.start, evidence.end)

    def holds(self, kind: Kind) -> Evidence | None:
        """Where a document of this kind is: a file, an annex inside a file, or a clause that does its job."""
        papers = sorted(self._readable, key=lambda paper: paper.kind != kind)
        if found := next(filter(None, (as_part(paper, kind) for paper in papers)), None):
            return found
        is_named = any(reference.kind == kind for reference in self.references())
        return next(filter(None, (as_clause(paper, kind, is_named_elsewhere=is_named) for paper in papers)), None)

    def references(self) -> list[Reference]:
        """What the papers count on, held or not: for each paper, one reference to each kind. The master's first."""
        papers = sorted(self._readable, key=lambda paper: paper.kind != "master")
        return [reference for paper in papers for reference in references_of(paper)]

    def define(self, name: str, paper: Paper) -> Evidence | None:
        """The meaning that a defined term has where `paper` uses it."""
        return define(name, paper, self._readable)

    def follow(self, reference_text: str, paper: Paper) -> Evidence | None:
        """The whole clause or annex that words such as "Section 4 of the DPA" point at, from within `paper`."""
        return follow(reference_text, paper, self._readable)

    def headed(self, heading: str, paper: Paper) -> Evidence | None:
        """The whole section with this heading."""
        clauses, wanted = enumerate(paper.document.clauses), fold(heading).strip(" .")
        index = next((index for index, one in clauses if wanted and fold(one.heading).strip(" .") == wanted), None)
        return None if index is None else paper.cite(*section(paper.document, index))

    def leaves_to(self, evidence: Evidence) -> Reference | None:
        """The annex, order form or cover page to which these words leave their substance, if it is not here."""
        paper = self.paper(evidence.file)
        for name, quote in lost_pointers(paper, self._readable):
            if evidence.start <= quote.start < evidence.end:
                return Reference("other", evidence, name=name)
        is_left = defers_to_order_form(paper, evidence) and not self.holds("order_form")
        return Reference("order_form", evidence) if is_left else None

    def names_an_annex(self, evidence: Evidence) -> bool:
        """Whether these words count on a DPA, an SLA or a security annex that is not here."""
        document = self.paper(evidence.file).document
        named = kinds_named(document.folded[evidence.start : evidence.end], document.language)
        return any(kind in named and not self.holds(kind) for kind in ANNEXES)

    def prevailing(self, a: Evidence, b: Evidence) -> Ruling | None:
        """Which passage counts. `None` means that nothing decides, so that the two are a conflict."""
        return prevailing(Cited(a, self.paper(a.file)), Cited(b, self.paper(b.file)), self._ranking)

    def checks(self) -> dict[str, tuple[Check, ...]]:
        """For each file, its references to sections and annexes that do not exist."""
        return {paper.file: dangling(paper, self._readable) for paper in self._readable}
