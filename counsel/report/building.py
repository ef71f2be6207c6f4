"""Works a report out from a review's log."""

from collections.abc import Sequence

from counsel.agent import gaps, matters, negotiation
from counsel.agent.chain import Entry
from counsel.agent.events import Act, Marked, VersionsCompared
from counsel.agent.folding import fold
from counsel.agent.judging import title_of
from counsel.agent.records import Finding, gravity
from counsel.agent.state import State
from counsel.language import Language
from counsel.report import model as m
from counsel.report.summary import summary_of
from counsel.report.views import Views, act


def build(entries: Sequence[Entry], language: Language | None = None) -> m.Report:
    events = [entry.event for entry in entries]
    state = fold(events)
    opened, exit = state.opened, state.exit
    language = language or opened.language
    views = Views(language)
    acts = (event for event in events if isinstance(event, Act))
    rules, waivers = state.playbook.rules, gaps.waivers_in_force(state)
    return m.Report(
        schema_version=m.SCHEMA_VERSION,
        id=state.id,
        title=state.title,
        vendor=state.vendor,
        language=language,
        outcome=exit.outcome if exit else "incomplete",
        exit=views.exit(exit) if exit else None,
        summary=summary_of(state, language),
        marks=[m.Marking(e.fate, e.on, e.owner, m.Act(e.by, e.at, "")) for e in events if isinstance(e, Marked)],
        next_steps=[m.Task(task.what.to(language), task.role) for task in exit.tasks] if exit else [],
        as_of=opened.as_of,
        opened=opened.at,
        opened_by=opened.by,
        round=state.round,
        playbook=m.PlaybookUsed(
            state.playbook.in_both("name").to(language), state.playbook.version, state.adopted.playbook_sha256
        ),
        facts=[
            m.Fact(name, fact.in_both("question").to(language), state.facts[name], name not in state.given_facts)
            for name, fact in state.playbook.deal.items()
            if name in state.facts
        ],
        fact_changes=[views.change(change, state) for change in state.changes],
        key_dates=[
            m.KeyDate(one.name, one.day, one.basis.to(language), one.evidence)
            for one in (state.dates.dates if state.dates else ())
        ],
        documents=[views.document(file) for file in state.files.values()],
        missing=[views.missing(kind, state) for kind in gaps.missing_kinds(state)],
        discarded=[m.Discarded(one.file, one.sha256, one.origin, one.reason.to(language)) for one in state.discarded],
        removed=[m.Removed(f.name, f.added.sha256, f.added.origin, act(one)) for f, one in state.removed.values()],
        waivers=[m.Waiver(one.subject, act(one)) for one in waivers],
        lapsed_waivers=[m.Waiver(one.subject, act(one)) for one in state.waivers.values() if one not in waivers],
        lapsed_corrections=[
            m.LapsedCorrection(rule, one.original.title.to(language), one.reading.value, views.text(one.says), act(one))
            for rule, corrections in state.corrections.items()
            if (finding := state.finding(rule)) and finding.reading.reader != "person"
            for one in corrections
        ],
        findings=_findings(state, views),
        unassessed=[m.Unassessed(r.id, title_of(r, state).to(language)) for r in rules if not state.finding(r.id)],
        outside_playbook=[
            m.OutsideClause(clause.type, clause.title.to(language), clause.evidence)
            for clause in (state.scan.outside if state.scan and state.is_current(state.scan) else ())
        ],
        requests=[views.request(ticket) for ticket in state.tickets.values()],
        self_declared=any(not event.by.verified for event in acts),
        deliveries=[
            m.Delivery(one.message, one.result, views.text(one.detail), one.attempts, one.at)
            for one in state.deliveries.values()
        ],
        choices=[views.choice(one) for one in state.choices],
        redlines=[
            m.Redline(one.round, one.issued.asks, one.issued.letter, m.Act(one.issued.by, one.issued.at, ""))
            for one in state.redlines
        ],
        rounds=[_round(number, state, language) for number in range(2, state.round + 1)],
        questions=[views.question(one) for one in state.questions],
        trajectory=views.trajectory(state),
        model=state.model,
        model_notes=[note.detail.to(language) for note in state.model_notes],
        usage=state.usage,
        limits=state.stopped.limits if state.stopped else None,
        proof=m.Proof(entries[-1].hash, len(entries), (state.stopped or opened).versions),
        events=list(entries),
    )


def _findings(state: State, views: Views) -> list[m.Finding]:
    decisions = {item.matter.subject: item.state for item in matters.docket(state) if item.matter.topic == "finding"}
    held = {finding.rule for finding in matters.held_back(state)}
    findings = [
        views.finding(finding, rule, state, decisions.get(rule.id), rule.id in held)
        for rule in state.playbook.rules
        if (finding := state.finding(rule.id))
    ]
    return sorted(findings, key=gravity)


def _round(number: int, state: State, language: Language) -> m.Round:
    files = [file.name for file in state.all_files.values() if file.added.round == number]
    before, after = state.rounds[number - 1], state.rounds.get(number, state.findings)
    return m.Round(
        number,
        files,
        [
            _revision(one, [*before.values(), *after.values()], language)
            for one in state.comparisons.values()
            if one.new in files
        ],
        [
            m.Shift(rule, new.title.to(language), old.status, old.says.to(language), new.status, new.says.to(language))
            for rule, new in after.items()
            if (old := before.get(rule)) and (old.status, old.says) != (new.status, new.says)
        ],
        [Views(language).reply(one) for one in negotiation.replies(state, number)],
    )


def _revision(compared: VersionsCompared, findings: list[Finding], language: Language) -> m.Revision:
    quotes = [
        (finding.title.to(language), " ".join(evidence.quote.split()))
        for finding in sorted(findings, key=gravity)
        for evidence in finding.reading.evidence
        if evidence.file in (compared.old, compared.new)
    ]

    def touched(*versions: str) -> list[str]:
        passages = [" ".join(words.split()) for words in versions if words]
        found = (title for title, quote in quotes if any(quote in one or one in quote for one in passages))
        return list(dict.fromkeys(found))

    touches = [touched(change.before, change.after) for change in compared.changes]
    return m.Revision(compared.old, compared.new, compared.changes, touches)
