"""Turns the parts of a review's state, which speak every language, into the parts of a report in one."""

from collections import defaultdict
from dataclasses import dataclass

from counsel.agent import records
from counsel.agent.events import (
    Answered,
    Chose,
    Corrected,
    Decided,
    FileRemoved,
    ModelCalled,
    Questioned,
    Waived,
    Withdrawn,
)
from counsel.agent.negotiation import Reply
from counsel.agent.state import Change, File, RequestState, State, Ticket
from counsel.dossier.model import Kind
from counsel.language import Language, Text
from counsel.playbook import Rule
from counsel.report import model as m

_DECISIONS: dict[str | None, RequestState] = {
    "due": "open",
    "open": "open",
    "approved": "approved",
    "rejected": "rejected",
}


def act(event: Corrected | FileRemoved | Waived | Withdrawn) -> m.Act:
    return m.Act(event.by, event.at, event.reason)


@dataclass(frozen=True)
class Views:
    language: Language

    def text(self, words: Text | None) -> str | None:
        return (words.to(self.language) or None) if words else None

    def exit(self, exit: records.Exit) -> m.Exit:
        also = [m.Ground(ground.criterion, ground.reason.to(self.language)) for ground in exit.also]
        return m.Exit(exit.criterion, exit.reason.to(self.language), also)

    def change(self, change: Change, state: State) -> m.FactChange:
        event = change.event
        is_refused = any(ticket.state == "rejected" for ticket in state.bound.get(change.binding, ()))
        is_latest = state.proposed.get(event.fact) is change
        return m.FactChange(
            name=event.fact,
            question=state.question_on(event.fact).to(self.language),
            before=event.before,
            value=event.value,
            state="applied"
            if change.is_applied
            else "refused"
            if is_refused
            else "waiting"
            if is_latest
            else "replaced",
            lifts=[one.to(self.language) for one in event.lifts],
            act=m.Act(event.by, event.at, ""),
        )

    def document(self, file: File) -> m.Document:
        added, read, standing = file.added, file.read, file.standing
        checks = (*(read.hazards if read else ()), *(standing.checks if standing else ()))
        return m.Document(
            file=added.file,
            sha256=added.sha256,
            size=added.size,
            kind=read.kind if read else "other",
            title=read.title if read else "",
            status=file.status,
            reason=self.text(standing.reason if standing else file.unreadable) or "",
            vendor=read.vendor if read else None,
            customer=read.customer if read else None,
            format=read.format if read else None,
            language=read.language if read else None,
            pages=read.pages if read else 0,
            unread_pages=list(file.unread_pages),
            ocr_pages=list(read.ocr_pages if read else ()),
            checks=[m.Check(one.code, one.level, one.message.to(self.language), one.evidence) for one in checks],
            warnings=[notice.message.to(self.language) for notice in (read.notices if read else ())],
            origin=added.origin,
            round=added.round,
            added_by=added.by,
            added_at=added.at,
        )

    def missing(self, kind: Kind, state: State) -> m.Missing:
        gap = state.gaps.get(kind)
        reference = gap.reference if gap else None
        return m.Missing(
            kind,
            gap.reason.to(self.language) if gap else "",
            reference.url if reference else None,
            (reference.evidence,) if reference else (),
            state.letters.get(kind),
        )

    def finding(
        self, finding: records.Finding, rule: Rule, state: State, decision: str | None, held: bool
    ) -> m.Finding:
        reading = finding.reading
        return m.Finding(
            rule=finding.rule,
            term=finding.term,
            title=finding.title.to(self.language),
            status=finding.status,
            passes=finding.passes and not held,
            severity=finding.severity,
            value=reading.value,
            says=finding.says.to(self.language),
            business_days=reading.business_days,
            currency=reading.currency,
            unlimited=reading.unlimited,
            note=self.text(reading.note),
            evidence=reading.evidence,
            searched=reading.searched,
            reader=reading.reader,
            positions={tier: words.to(self.language) for tier, words in finding.positions},
            stake=self.text(rule.in_both("stake")),
            advice=self.text(rule.in_both("note")),
            wording=rule.wording_in(self.language) or rule.wording,
            decision=_DECISIONS.get(decision),
            abstained=self.text(state.abstentions.get(rule.id)) if held else None,
            corrections=[
                m.Correction(
                    one.original.status,
                    one.original.reading.value,
                    one.original.says.to(self.language),
                    one.original.reading.evidence,
                    act(one),
                )
                for one in (state.corrections[rule.id] if reading.reader == "person" else ())
            ],
        )

    def request(self, ticket: Ticket) -> m.Request:
        request, response = ticket.request, ticket.response
        decision = response if isinstance(response, Decided) else None
        return m.Request(
            id=request.id,
            kind=request.kind,
            topic=request.topic,
            subject=request.subject,
            role=ticket.role,
            state=ticket.state,
            approvers=request.approvers,
            title=request.title.to(self.language),
            detail=request.detail.to(self.language),
            severity=request.severity,
            evidence=request.evidence,
            position=self.text(request.position),
            stake=self.text(request.stake),
            wording=self.text(request.wording),
            message=decision.message if decision and decision.message else request.message,
            opened=request.opened,
            due=request.due,
            passed_from=request.role if ticket.passed_on else None,
            answer=response.value if isinstance(response, Answered) else None,
            verdict=decision.verdict if decision else None,
            act=m.Act(response.by, response.at, decision.reason if decision else "") if response else None,
            lapse=self.text(ticket.lapse),
            withdrawn=act(ticket.withdrawn) if ticket.withdrawn else None,
            suggested=request.suggested,
        )

    def choice(self, event: Chose) -> m.Choice:
        choice, account = event.choice, event.account.to(self.language)
        signed = m.Act(event.by, event.at, "")
        return m.Choice(event.rule, account, choice.send, choice.stance, choice.comment, choice.words, signed)

    def question(self, event: Questioned) -> m.Question:
        answer, signed = event.answer.to(self.language), m.Act(event.by, event.at, "")
        return m.Question(
            event.question, answer, event.answers, event.evidence, event.rules, event.model, signed, event.confidence
        )

    def reply(self, reply: Reply) -> m.Reply:
        finding = reply.finding
        return m.Reply(
            rule=finding.rule,
            title=finding.title.to(self.language),
            response=reply.response,
            asked=reply.asked,
            status=finding.status,
            passes=finding.passes,
            says=finding.says.to(self.language),
            evidence=finding.reading.evidence,
        )

    def trajectory(self, state: State) -> list[m.Step]:
        calls = defaultdict(list)
        for number, call in state.calls:
            calls[number].append(self._call(call))
        return [
            m.Step(
                step=number,
                observed=step.observed.to(self.language),
                decided=step.decided.to(self.language),
                action=step.action,
                title=step.title.to(self.language),
                result=step.result.to(self.language),
                evaluated=step.evaluated.to(self.language),
                corrected=self.text(step.corrected),
                next=step.next.to(self.language),
                ran=step.ran,
                served=step.served,
                mark=step.mark,
                policy=step.policy,
                seconds=step.seconds,
                at=step.at,
                model_calls=calls[number],
            )
            for number, step in enumerate(state.steps, 1)
        ]

    def _call(self, call: ModelCalled) -> m.ModelCall:
        tokens = (call.prompt_tokens, call.cached_tokens, call.completion_tokens)
        return m.ModelCall(call.model, call.purpose, call.sent, self.text(call.fault), *tokens, call.cost)
