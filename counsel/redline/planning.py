"""Decides what becomes of each finding: drafts it, checks all the drafts together, and redrafts or hands back."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from counsel import terms
from counsel.agent import gaps, matters, negotiation
from counsel.agent.records import Choice, Finding, Rewording
from counsel.agent.state import State
from counsel.documents import from_text
from counsel.dossier import Dossier, Evidence
from counsel.errors import CounselError
from counsel.language import Text, join, listed, say
from counsel.language.phrases import the_kind
from counsel.playbook import Rule, passes
from counsel.redline.asking import Ask, Position
from counsel.redline.changes import Addition, Change, Demand, Query, Revision, words
from counsel.redline.checking import Check, Outcome
from counsel.redline.drafting import Drafter, Manner

# Only what is `ready` reaches the vendor. What is `waiting` waits for a document, and a `question` for a person.
Standing = Literal["ready", "question", "handed_back", "waiting", "left_out", "won"]
Model = Callable[[str, Evidence, str], str | None]

_MANNERS: tuple[Manner | Literal["model"], ...] = ("least", "struck", "said", "apart", "model", "override")
_MOST_TRIALS = 9
_MOST_PASSAGES = 3  # that a model is asked to redraft, for one rule
_FIGURES = re.compile(r"\d+|://|@")


@dataclass(eq=False)
class Case:
    """One matter on its way into the redline. `reasons` are for our own lawyer."""

    title: Text
    choice: Choice
    demand: Demand
    standing: Standing
    reasons: list[Text] = field(default_factory=list)
    drafter: Drafter | None = None
    manner: Manner | Literal["model", "own"] = "least"
    also: list[Ask] = field(default_factory=list)
    tried: list[tuple[Change, ...]] = field(default_factory=list)
    is_settled: bool = False  # it goes as it is, whatever the check says
    expected: Finding | None = None

    @property
    def position(self) -> Position | Literal["own"]:
        return "own" if self.manner == "own" else self.drafter.ask.position if self.drafter else "preferred"


def plan(state: State, dossier: Dossier, model: Model | None = None) -> list[Case]:
    if not any(paper.document.sentences for paper in dossier.papers):
        return []
    planner = _Planner(state, dossier, model)
    cases = [*planner.cases(), *planner.referrals()]
    if drafted := [one for one in cases if one.standing == "ready" and one.demand.words]:
        planner.check(drafted)
    return cases


class _Planner:
    def __init__(self, state: State, dossier: Dossier, model: Model | None) -> None:
        self._state, self._dossier, self._model = state, dossier, model
        self._docket = matters.docket(state)
        self._findings = state.current_findings()
        self._approved = {
            one.matter.subject for one in self._docket if (one.matter.topic, one.state) == ("finding", "approved")
        }
        # The check can see what becomes of the embedded reader's own passes, but not of these.
        unseen = (one for one in self._findings.values() if one.passes and one.reading.reader != "embedded")
        kept = (*unseen, *(self._findings[rule] for rule in self._approved))
        self._kept = [quote for one in kept for quote in one.reading.evidence[:1]]

    def cases(self) -> Iterator[Case]:
        replies = negotiation.latest_replies(self._state)
        for rule in self._state.playbook.rules:
            finding = self._findings.get(rule.id)
            # Silence that we would accept is held back only for want of paper. There is nothing in it to ask for.
            if finding and not passes(rule, finding.status) and rule.id not in self._approved:
                case = self._case(rule, finding)
                if rule.id in replies and negotiation.is_won(replies[rule.id], finding):
                    case.standing, case.reasons = "won", [say("redline.reason.won")]
                yield case

    def referrals(self) -> Iterator[Case]:
        """A matter that a specialist rejected has no wording, so it is raised for discussion."""
        held = {paper.file: paper for paper in self._dossier.papers}
        for item in self._docket:
            if item.matter.topic == "trigger" and item.state == "rejected" and item.ticket:
                found = self._state.scan.triggers if self._state.scan else {}
                for quote in found.get(item.matter.subject, item.ticket.request.evidence)[:1]:
                    paper, choice = held[quote.file], self._state.choice(item.matter.subject)
                    title, comment = (words(key, paper.document.language) for key in ("matter", "query.raise"))
                    query = Query(paper, quote.start, quote.end)
                    demand = Demand(item.matter.subject, title, choice.comment or comment, (query,))
                    yield Case(
                        item.ticket.request.title, choice, demand, "left_out" if choice.send is False else "ready"
                    )

    def _case(self, rule: Rule, finding: Finding) -> Case:
        choice = self._state.choice(rule.id)
        falls_back = choice.stance == "fallback_next" and negotiation.was_refused(self._state, rule.id)
        position: Position = "fallback" if falls_back or choice.stance == "fallback" else "preferred"
        ask = Ask(finding, rule, self._state.playbook.term(rule), position)
        drafter = Drafter(ask, self._dossier, self._state.facts, self._kept)
        own = self._own(choice.words, drafter)
        changes = own or (drafter.draft() if rule.term else (drafter.query(),))
        language = drafter.paper.document.language
        comment = choice.comment or (ask.query if isinstance(changes[0], Query) else ask.comment)(language)
        gist = "" if own or choice.comment or isinstance(changes[0], Query) else _first_sentence(drafter.wording())
        demand = Demand(rule.id, ask.title(language), comment, changes, gist, bool(own))
        standing, reasons = self._standing(ask)
        if choice.words and not own:
            standing, reasons = "question", [say("redline.reason.overtaken")]
        elif choice.send:
            standing = "ready"
        if choice.send is False:
            standing = "left_out"
        return Case(
            finding.title, choice, demand, standing, reasons, drafter, "own" if own else "least", tried=[changes]
        )

    def _standing(self, ask: Ask) -> tuple[Standing, list[Text]]:
        finding, state = ask.finding, self._state
        is_rejected = any((one.matter.subject, one.state) == (finding.rule, "rejected") for one in self._docket)
        if finding.status in ("undetermined", "conflict") and not is_rejected:
            return "question", [join(filter(None, [say("redline.reason.uncertain"), finding.reading.note]))]
        unseen = gaps.unseen_kinds(state)
        homes = [kind for kind in terms.spec_of(ask.term).home or sorted(unseen) if kind in unseen]
        if finding.status == "absent" and homes:
            missing = [kind for kind in homes if kind in gaps.missing_kinds(state)]
            if missing:
                return "waiting", [say("redline.reason.missing", kinds=listed(map(the_kind, missing)))]
            return "waiting", [say("redline.reason.unread")]
        return "ready", []

    def _own(self, rewordings: tuple[Rewording, ...], drafter: Drafter) -> tuple[Change, ...]:
        """A person's words, for as long as the words that they replace are all still in the paper."""
        drafted = list(drafter.draft()) if rewordings else []
        changes: list[Change] = []
        for one in rewordings:
            twin = next((old for old in drafted if not isinstance(old, Query) and old.before == one.before), None)
            if twin:
                drafted.remove(twin)
                changes.append(replace(twin, text=one.after))
            elif not one.before:
                changes.append(drafter.addition(one.after))
            elif paper := next((paper for paper in self._dossier.papers if one.before in paper.document.text), None):
                start = paper.document.text.index(one.before)
                changes.append(Revision(paper, start, start + len(one.before), one.after))
            else:
                return ()
        wanted = (one for one in changes if not isinstance(one, Query) and one.text != one.before)
        return tuple(replace(one, wording=one.text) if isinstance(one, Revision) else one for one in wanted)

    def check(self, cases: list[Case]) -> None:
        """Ends with a trial of exactly what is sent, in which nothing fails that a person has not insisted on."""
        check, trials = Check(self._state, self._dossier), 0
        while sent := [one for one in cases if one.standing == "ready"]:
            outcome, trials = check.of([one.demand for one in sent]), trials + 1
            faults = self._faults(sent, outcome, check)
            if all(one.is_settled or one.manner == "own" for one in faults):
                for case in sent:
                    case.expected = outcome.findings.get(case.demand.rule)
                    case.reasons += [faults[case][1]] if case in faults else []
                return
            for case, (broken, reason) in faults.items():
                if case.is_settled or case.manner == "own":
                    continue
                if trials >= _MOST_TRIALS or not self._redraft(case, broken, outcome):
                    case.demand, case.manner = replace(case.demand, changes=case.tried[0]), "least"
                    case.is_settled = bool(case.choice.send)
                    if not case.is_settled:
                        case.standing, case.reasons = "handed_back", [*case.reasons, reason]

    def _faults(self, sent: list[Case], outcome: Outcome, check: Check) -> dict[Case, tuple[tuple[str, ...], Text]]:
        """For each case that fails, the rules that it harms and the reason in words."""
        faults: dict[Case, tuple[tuple[str, ...], Text]] = {}
        for case in sent:
            if case.demand.rule not in outcome.passing:
                finding = outcome.findings[case.demand.rule]
                reason = say("redline.reason.uncured", says=finding.says)
                faults[case] = (), join(filter(None, [reason, finding.reading.note]))
        for harmed, reason in outcome.harms.items():
            case = self._culprit(harmed, sent, outcome, check)
            faults[case] = (*faults.get(case, ((), reason))[0], harmed), reason
        return faults

    def _culprit(self, harmed: str, sent: list[Case], outcome: Outcome, check: Check) -> Case:
        """The one case whose words the finding turns on, or else the first with which the harm appears."""
        findings = (one for one in (outcome.findings.get(harmed), self._findings.get(harmed)) if one)
        quotes = [quote.quote for one in findings for quote in one.reading.evidence[:1]]

        def is_quoted(case: Case) -> bool:
            own = [text for one in case.demand.words for text in (one.before, one.after) if text]
            return any(text in quote or quote in text for text in own for quote in quotes)

        if len(suspects := list(filter(is_quoted, sent))) == 1:
            return suspects[0]
        first = bisect_left(
            range(1, len(sent)), True, key=lambda n: harmed in check.of([one.demand for one in sent[:n]]).harms
        )
        return sent[first]

    def _redraft(self, case: Case, broken: tuple[str, ...], outcome: Outcome) -> bool:
        for changes in self._redrafts(case, broken, outcome):
            if changes and changes not in case.tried and not isinstance(changes[0], Query):
                case.tried.append(changes)
                case.demand = replace(case.demand, changes=changes)
                return True
        return False

    def _redrafts(self, case: Case, broken: tuple[str, ...], outcome: Outcome) -> Iterator[tuple[Change, ...]]:
        """First the same draft, mended for what the check found. Then ever heavier ones."""
        assert case.drafter
        drafter, playbook = case.drafter, self._state.playbook
        if case.demand.rule not in outcome.passing:
            evidence = outcome.findings[case.demand.rule].reading.evidence
            drafter.suspect(outcome.dossier.passages_in(one)[-1] for one in evidence)
        for rule in (playbook.rule(one) for one in broken if one in outcome.findings):
            # Only a promise to us may be added unasked. Other wording, such as our own indemnity, gives something away.
            ask = Ask(outcome.findings[rule.id], rule, playbook.term(rule))
            is_promise = ask.term.type == "boolean" and ask.is_met_by(True)
            if (
                is_promise
                and self._state.choice(rule.id).send is not False
                and all(one.rule != rule for one in case.also)
            ):
                case.also.append(ask)
        for manner in _MANNERS[_MANNERS.index(case.manner) :]:
            case.manner = manner
            yield self._by_model(case, drafter) if manner == "model" else drafter.draft(manner, case.also)

    def _by_model(self, case: Case, drafter: Drafter) -> tuple[Change, ...]:
        """A model may reword the sentences that offend, and no others. It may bring in no figure or address."""
        if not (self._model and (wording := drafter.wording())):
            return ()
        revisions: list[Change] = []
        for piece in drafter.offenders[:_MOST_PASSAGES]:
            passage = replace(
                piece.paper.cite(piece.start, piece.end), quote=piece.text, start=piece.start, end=piece.end
            )
            try:
                text = self._model(case.demand.rule, passage, wording)
            except CounselError as error:
                case.reasons.append(error.text)
                self._model = None
                return ()
            is_grounded = {*_FIGURES.findall(text or "")} <= {*_FIGURES.findall(f"{piece.text} {wording}")}
            if text not in (None, piece.text) and is_grounded and len(text or "") <= len(piece.text) + 2 * len(wording):
                revisions.append(piece.becomes(text or ""))
        if not revisions or any(isinstance(one, Revision) and wording in one.text for one in revisions):
            return tuple(revisions)
        added = (one for one in drafter.draft("said", case.also) if isinstance(one, Addition))
        return (*revisions, *(list(added) or [drafter.addition(wording)]))


def _first_sentence(wording: str) -> str:
    document = from_text(wording)
    return document.text[: document.sentences[0].end] if document.sentences else ""
