"""Gives each file its status. Each test sees only the files that passed those before it."""

from collections.abc import Iterator, Sequence
from datetime import date

from counsel.dossier.belonging import anchor, check_parties, foreign
from counsel.dossier.force import check_parts, check_term, expired
from counsel.dossier.identity import parties_of
from counsel.dossier.inspection import inspect
from counsel.dossier.lifetime import lifetime
from counsel.dossier.model import Check, Paper, Standing, Status
from counsel.dossier.signatures import signing
from counsel.dossier.versions import is_newer, same_document, version, wording
from counsel.language import say


def appraise(papers: Sequence[Paper], as_of: date) -> dict[str, Standing]:
    appraisal = _Appraisal(papers, as_of)
    appraisal.drop_foreign_and_expired()
    appraisal.drop_earlier_versions([paper for paper in appraisal.live() if paper.kind == "master"])
    appraisal.drop_drafts()
    appraisal.drop_earlier_versions([paper for paper in appraisal.live() if paper.kind != "master"])
    return {paper.file: appraisal.dropped.get(paper.file) or appraisal.applicable(paper) for paper in papers}


class _Appraisal:
    def __init__(self, papers: Sequence[Paper], as_of: date) -> None:
        self.papers = sorted(papers, key=lambda paper: paper.round)
        self.as_of = as_of
        self.dropped = {
            paper.file: Standing("unreadable", say("dossier.unreadable"), inspect(paper))
            for paper in papers
            if not paper.document.sentences
        }
        self.reference = anchor(self.live())
        self.rivals: dict[str, Paper] = {}

    def live(self) -> list[Paper]:
        return [paper for paper in self.papers if paper.file not in self.dropped]

    def drop_foreign_and_expired(self) -> None:
        for paper in self.live():
            if check := foreign(paper, parties_of(paper), self.reference):
                self._drop(paper, "foreign", check)
        ours = self.live()
        for paper in ours:
            if paper.contractual and (check := expired(paper, ours, self.as_of)):
                self._drop(paper, "expired", check)

    def drop_drafts(self) -> None:
        if self._master_is_signed():
            for paper in self.live():
                if paper.kind != "master" and (mark := version(paper).draft):
                    self._drop(paper, "draft", Check("draft", "note", say("dossier.draft.not_in_force"), (mark,)))

    def drop_earlier_versions(self, papers: list[Paper]) -> None:
        kept: list[Paper] = []
        for paper in papers:
            if twin := next((other for other in kept if _is_copy(paper, other)), None):
                self._drop(paper, "duplicate", Check("version", "note", say("dossier.duplicate", file=twin.file)), twin)
                continue
            for other in kept:
                if paper.file not in self.dropped and same_document(other, paper):
                    self._choose(other, paper)
            kept = [other for other in (*kept, paper) if other.file not in self.dropped]

    def applicable(self, paper: Paper) -> Standing:
        return Standing("applicable", say("dossier.applicable"), (*self._validity(paper), *inspect(paper)))

    def _validity(self, paper: Paper) -> Iterator[Check]:
        if not paper.contractual:
            return
        yield check_parties(paper, self.reference)
        yield check_term(paper, self.live(), self.as_of)
        own, rival = version(paper), self.rivals.get(paper.file)
        if rival and rival.file not in self.dropped:
            yield Check("version", "note", say("dossier.version.rival", file=rival.file), own.evidence)
        else:
            yield Check("version", "passed", say("dossier.version.only"), own.evidence)
        yield signing(paper).check
        if own.draft:
            yield Check("draft", "note", say("dossier.draft.under_negotiation"), (own.draft,))
        yield from check_parts(paper, self.reference, self.as_of, is_signed=self._master_is_signed())

    def _choose(self, first: Paper, second: Paper) -> None:
        if first.round != second.round:
            self._supersede(first, second, "round")
            return
        for old, new in ((first, second), (second, first)):
            is_outranked = signing(new).signed and not signing(old).signed
            if is_outranked and (mark := version(old).draft):
                message = say("dossier.draft.beside_signed", file=new.file)
                self._drop(old, "draft", Check("draft", "note", message, (mark,)), new)
                return
            if is_newer(new, old) and self._can_replace(new, old):
                self._supersede(old, new, "date")
                return
            if is_outranked and not is_newer(old, new):
                self._supersede(old, new, "signed")
                return
        self.rivals |= {first.file: second, second.file: first}

    def _can_replace(self, new: Paper, old: Paper) -> bool:
        """A proposal does not displace what was signed, nor next year's terms this year's."""
        start = lifetime(new).start or version(new).dated
        has_begun = start is None or start.when.latest <= self.as_of
        return has_begun and (signing(new).signed or not signing(old).signed)

    def _supersede(self, old: Paper, new: Paper, cause: str) -> None:
        evidence = signing(new).check.evidence if cause == "signed" else version(old).evidence + version(new).evidence
        message = say(f"dossier.superseded.{cause}", file=new.file)
        self._drop(old, "superseded", Check("version", "note", message, evidence), new)

    def _master_is_signed(self) -> bool:
        return any(
            paper.kind == "master" and signing(paper).signed and not version(paper).draft for paper in self.live()
        )

    def _drop(self, paper: Paper, status: Status, check: Check, related: Paper | None = None) -> None:
        self.dropped[paper.file] = Standing(status, check.message, (check,), related.file if related else None)


def _is_copy(paper: Paper, other: Paper) -> bool:
    """Equal words are not enough where something besides the words could differ."""
    if paper.sha256 == other.sha256:
        return True
    first, second = paper.document, other.document
    is_whole = not first.unread_pages and not second.unread_pages
    same_state = (first.insertions, first.hidden, first.signatures) == (
        second.insertions,
        second.hidden,
        second.signatures,
    )
    return is_whole and same_state and paper.kind == other.kind and wording(paper) == wording(other)
