"""Decides what to ask for on each finding: a new figure, our wording, a new clause, or only a question."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from counsel import terms
from counsel.analysis import passage_of
from counsel.dossier import Dossier
from counsel.dossier.model import Evidence, Paper
from counsel.language import Language
from counsel.playbook import Playbook
from counsel.redline import sentences
from counsel.redline.asking import Ask, other_passage
from counsel.redline.changes import Change, Edit, NewClause, words
from counsel.redline.figures import change_figure
from counsel.redline.placing import number_after, place_for
from counsel.redline.terminology import Terminology
from counsel.report.model import Finding, Report

_UNSETTLED = ("undetermined", "conflict")
_LONGEST_DENIAL = 25


def plan(report: Report, playbook: Playbook, dossier: Dossier) -> list[Change]:
    """In the order of the paper, which says nothing of how much each change matters to us."""
    wanted = {one.rule: one for one in report.findings if not one.passes and one.decision != "approved"}
    asks = [Ask(wanted[rule.id], rule, playbook.term(rule)) for rule in playbook.rules if rule.id in wanted]
    planner = _Planner(report, dossier, {paper: Terminology(paper, dossier.vendor) for paper in dossier.papers})
    quoted = [ask for ask in asks if ask.finding.evidence]
    unsettled = [ask for ask in quoted if ask.finding.status in _UNSETTLED]
    changes = [
        *planner.amendments([ask for ask in quoted if ask not in unsettled]),
        *(change for ask in unsettled for change in planner.queries(ask)),
        *planner.specialists(),
        *planner.additions([ask for ask in asks if not ask.finding.evidence]),
    ]
    return sorted(changes, key=lambda change: (change.passage.end, change.is_silent))


@dataclass(frozen=True)
class _Planner:
    report: Report
    dossier: Dossier
    terminology: dict[Paper, Terminology]

    def amendments(self, asks: list[Ask]) -> list[Change]:
        figures: list[Change] = []
        by_sentence: dict[Evidence, list[Ask]] = defaultdict(list)
        queries: list[Change] = []
        for ask in asks:
            passage = ask.finding.evidence[0]
            paper = self.dossier.paper(passage.file)
            if found := self._figures(ask):
                figures += found
            elif self._wording(ask, paper):
                by_sentence[passage].append(ask)
            else:
                queries.append(self._query(ask, paper, passage, "discuss"))
        planned: list[Change] = []
        for passage, group in by_sentence.items():
            planned += self._reword(passage, group, planned)
        for change in figures:
            # A figure in words that are going anyway, or that another rule has changed, keeps only its comment.
            planned.append(replace(change, edits=()) if _collides(change.paper, change.edits, planned) else change)
        return planned + queries

    def queries(self, ask: Ask) -> Iterator[Change]:
        first, *others = ask.finding.evidence
        paper = self.dossier.paper(first.file)
        if ask.finding.status == "conflict" and others:
            yield self._query(ask, paper, first, "conflict", other=other_passage(others[0], first))
        else:
            yield self._query(ask, paper, first, "unclear")

    def specialists(self) -> Iterator[Change]:
        """A matter that a specialist rejected has no wording, so it is raised for discussion."""
        held = {paper.file: paper for paper in self.dossier.papers}
        for request in self.report.requests:
            if request.topic == "trigger" and request.state == "rejected":
                for passage in request.evidence[:1]:
                    if (paper := held.get(passage.file)) and paper.document.text.startswith(
                        passage.quote, passage.start
                    ):
                        language = paper.document.language
                        yield Change(words("matter", language), paper, passage, words("query.raise", language))

    def additions(self, asks: list[Ask]) -> Iterator[Change]:
        added: Counter[Evidence] = Counter()
        for ask in asks:
            if not (place := place_for(ask.term.name, self.report.findings, self.dossier)):
                continue
            paper, language = place.paper, place.paper.document.language
            wording = self._wording(ask, paper)
            if ask.finding.abstained or ask.finding.status != "absent" or not wording:
                key = "unseen" if ask.finding.abstained else "absent" if ask.finding.status == "absent" else "unclear"
                yield replace(self._query(ask, paper, place.after, key), is_silent=True)
                continue
            added[place.after] += 1
            clause = NewClause(wording, place.follows and number_after(place.follows, added[place.after]))
            yield Change(ask.title(language), paper, place.after, ask.comment(language), clause=clause, is_silent=True)

    def _figures(self, ask: Ask) -> list[Change]:
        """The figure where it was read, and wherever else the paper says the same."""
        changes: list[Change] = []
        for passage in dict.fromkeys(ask.finding.evidence):
            paper, found = self.dossier.paper(passage.file), ask.finding.value
            language = paper.document.language
            if not (wanted := ask.figure(language)) or (changes and not _repeats(ask, passage)):
                continue
            if edit := change_figure(ask.term, found, wanted, passage, language):
                changes.append(Change(ask.title(language), paper, passage, ask.comment(language), (edit,)))
        return changes

    def _reword(self, passage: Evidence, asks: list[Ask], planned: list[Change]) -> Iterator[Change]:
        paper = self.dossier.paper(passage.file)
        language = paper.document.language
        wording = " ".join(dict.fromkeys(self._wording(ask, paper) or "" for ask in asks))
        edits: list[Edit] = []
        if all(_may_go(ask.finding, passage, language) for ask in asks) and not self._has_own_terms(passage, asks):
            approved = [one.term for one in self.report.findings if one.decision == "approved"]
            edits = sentences.rewrite(paper, passage, [ask.term for ask in asks], wording, approved)
        if not edits or _collides(paper, edits, planned):
            edits = [sentences.override(paper, passage, wording)]
        title, comment = "; ".join(ask.title(language) for ask in asks), " ".join(a.comment(language) for a in asks)
        yield Change(title, paper, paper.cite(passage.start, max(passage.end, edits[-1].end)), comment, tuple(edits))
        for ask in asks:
            for other in ask.finding.evidence[1:]:
                if other != passage and _repeats(ask, other) and _may_go(ask.finding, other, language):
                    holder = self.dossier.paper(other.file)
                    spoken = holder.document.language
                    note = words("query.conform", spoken, other=other_passage(passage, other))
                    yield Change(ask.title(spoken), holder, other, note)

    def _has_own_terms(self, passage: Evidence, asks: list[Ask]) -> bool:
        """Whether the passage also holds a term that the playbook defines, which the catalogue would overlook."""
        known = {*terms.catalogue(), *(ask.term.name for ask in asks)}
        others = (one for one in self.report.findings if one.term not in known and one.status not in _UNSETTLED)
        return any(passage in one.evidence for one in others)

    def _query(self, ask: Ask, paper: Paper, passage: Evidence, key: str, **values: object) -> Change:
        language = paper.document.language
        comment = ask.query(key, language, self._wording(ask, paper), **values)
        return Change(ask.title(language), paper, passage, comment)

    def _wording(self, ask: Ask, paper: Paper) -> str | None:
        wording = ask.rule.wording_in(paper.document.language)
        return self.terminology[paper].adapt(wording) if wording else None


def _may_go(finding: Finding, passage: Evidence, language: Language) -> bool:
    """Words that give less than we want, such as a report for an audit or notice with no deadline, should stay."""
    if finding.value is None:
        return finding.unlimited
    if finding.value is not False:
        return True
    is_denial = any(act.is_denied and act.frame == "main" for act in passage_of(passage.quote, language).acts)
    return is_denial and len(passage.quote.split()) <= _LONGEST_DENIAL


def _repeats(ask: Ask, passage: Evidence) -> bool:
    reading = terms.read_clause(ask.term, passage.quote)
    return reading.state == "stated" and reading.value is not None and reading.value == ask.finding.value


def _collides(paper: Paper, edits: tuple[Edit, ...] | list[Edit], planned: list[Change]) -> bool:
    return any(a.overlaps(b) for change in planned if change.paper is paper for a in change.edits for b in edits)
