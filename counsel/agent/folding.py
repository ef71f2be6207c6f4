"""How each event changes the state."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import singledispatch

from counsel.agent import events as e
from counsel.agent.shelf import free_name
from counsel.agent.state import Change, Delivery, File, Pace, Redline, State, Ticket
from counsel.terms.model import Value


def fold(events: Iterable[e.Event]) -> State:
    opened, *rest = events
    if not isinstance(opened, e.Opened):
        raise ValueError("a log starts with the opening of its review")
    state = State(opened, facts=dict(opened.playbook.defaults))
    for event in rest:
        apply(event, state)
    return state


def apply(event: e.Event, state: State) -> None:
    if _leaves_no_work(event, state):
        _apply(event, state)
        return
    if isinstance(event, e.Input):
        state.news.append(event)
        state.inputs += not _is_about_a_delivery(event, state)
    if not isinstance(event, e.Progress):
        state.pace.progressed = True
    state.stopped = None
    _forget(event, state)
    _apply(event, state)


def _leaves_no_work(event: e.Event, state: State) -> bool:
    """Work on the redline changes no finding, so a stopped review stays stopped unless a letter hangs on it.

    Nor does a question, or a reminder, which is sent long after the review.
    """
    if isinstance(event, e.Questioned | e.ModelNoted) or (
        isinstance(event, e.ModelCalled) and event.purpose == "answer"
    ):
        return True
    if isinstance(event, e.DeliveryStarted | e.DeliveryEnded):
        message = event.message if isinstance(event, e.DeliveryStarted) else state.deliveries[event.key].message
        return message.audience == "owner"
    if isinstance(event, e.Chose):
        return state.cover is None
    return isinstance(event, e.RedlineIssued) and event.letter is None


def _forget(event: e.Event, state: State) -> None:
    """Most steps touch one rule. Were all the others worked out again, a long playbook would cost its square."""
    match event:
        case e.RuleAssessed():
            state.docketed.pop(event.finding.rule, None)
        case e.Requested():
            state.docketed.pop(event.request.subject, None)
        case _ if not isinstance(event, e.Progress):
            state.docketed.clear()


def _is_about_a_delivery(event: e.Input, state: State) -> bool:
    return isinstance(event, e.Decided) and state.tickets[event.request].request.topic == "delivery"


@singledispatch
def _apply(event: e.Event, state: State) -> None:
    raise ValueError(f"{event.type} cannot happen in the middle of a review")


@_apply.register
def _briefed(event: e.Briefed, state: State) -> None:
    state.facts.update(event.facts)
    state.given_facts.update(event.facts)
    state.fact_edition += bool(event.facts)
    state.repositories = tuple(dict.fromkeys(state.repositories + event.repositories))
    state.searches = {search for search in state.searches if search.repository not in event.repositories}
    state.vendor_contact = event.vendor_contact or state.vendor_contact
    state.start = event.start or state.start
    if event.company:
        state.company, state.side = event.company, state.side and replace(state.side, basis="")
    state.limits = replace(state.limits, **{k: v for k, v in asdict(event.limits).items() if v is not None})
    if event.model is not None:
        state.model, state.model_dropped = event.model or None, False
    if event.ask_again:
        latest = {one.request.subject: one for one in state.tickets.values() if one.request.topic == "letter"}
        state.askings.update(kind for kind, ticket in latest.items() if ticket.state != "open")


@_apply.register
def _fact_changed(event: e.FactChanged, state: State) -> None:
    change = Change(event, f"change:{len(state.changes) + 1}", is_applied=not event.waits)
    state.changes.append(change)
    if event.waits:
        state.proposed[event.fact] = change
    else:
        _set_fact(event.fact, event.value, state)


@_apply.register
def _change_applied(event: e.ChangeApplied, state: State) -> None:
    for change in [one for one in state.proposed.values() if one.binding == event.binding]:
        change.is_applied = True
        _set_fact(change.event.fact, change.event.value, state)


def _set_fact(name: str, value: Value | None, state: State) -> None:
    state.facts = state.facts_with(name, value)
    state.given_facts = state.given_facts - {name} if value is None else state.given_facts | {name}
    state.proposed.pop(name, None)
    state.fact_edition += 1


@_apply.register
def _side_read(event: e.SideRead, state: State) -> None:
    state.side = event
    if event.fact not in state.given_facts and state.facts.get(event.fact) != event.side:
        _set_fact(event.fact, None, state)


@_apply.register
def _playbook_changed(event: e.PlaybookChanged, state: State) -> None:
    """Everything that the playbook shapes is worked out again. An answer stays if its question is of the same kind."""
    old, new = state.playbook, event.playbook
    alike = {name for name, fact in new.deal.items() if name in old.deal and fact.is_like(old.deal[name])}
    state.given_facts = state.given_facts & alike
    state.facts = new.defaults | {name: state.facts[name] for name in state.given_facts}
    state.proposed = {name: one for name, one in state.proposed.items() if name in alike}
    same = {rule.id for rule in new.rules} & {rule.id for rule in old.rules}
    same = {rule for rule in same if new.term(new.rule(rule)).name == old.term(old.rule(rule)).name}
    state.findings = {rule: one for rule, one in state.findings.items() if rule in same}
    state.corrections = {rule: one for rule, one in state.corrections.items() if rule in same}
    state.bases, state.side, state.cover = {}, None, None
    state.references = state.scan = None
    state.gaps.clear()
    state.moves.append(event)
    state.fact_edition += 1


@_apply.register
def _file_added(event: e.FileAdded, state: State) -> None:
    if event.round > state.round:
        state.rounds[state.round] = dict(state.findings)
        state.round = event.round
    name = free_name(event.file, state.all_files)  # a person may have taken it while a repository was being searched
    state.files[name] = File(replace(event, file=name))
    state.cover = None
    state.paper_edition += 1


@_apply.register
def _file_removed(event: e.FileRemoved, state: State) -> None:
    state.removed[event.file] = state.files.pop(event.file), event
    state.comparisons = {old: one for old, one in state.comparisons.items() if event.file not in (old, one.new)}
    state.cover = None
    state.paper_edition += 1


@_apply.register
def _answered(event: e.Answered, state: State) -> None:
    ticket = state.tickets[event.request]
    ticket.state, ticket.response = "answered", event
    _set_fact(ticket.request.subject, event.value, state)


@_apply.register
def _decided(event: e.Decided, state: State) -> None:
    ticket = state.tickets[event.request]
    ticket.state, ticket.response = "approved" if event.verdict == "approve" else "rejected", event


@_apply.register
def _withdrawn(event: e.Withdrawn, state: State) -> None:
    ticket = state.tickets[event.request]
    ticket.state, ticket.withdrawn = "lapsed", event


@_apply.register
def _corrected(event: e.Corrected, state: State) -> None:
    state.corrections.setdefault(event.original.rule, []).append(event)
    state.bases.pop(event.original.rule, None)
    for rule, finding in state.findings.items():
        if finding.status == "not_applicable" and finding.reading.evidence:  # it rests on another term's reading
            state.bases.pop(rule, None)


@_apply.register
def _waived(event: e.Waived, state: State) -> None:
    state.waivers[event.binding] = event


@_apply.register
def _chose(event: e.Chose, state: State) -> None:
    state.choices.append(event)
    state.cover = None


@_apply.register
def _redline_issued(event: e.RedlineIssued, state: State) -> None:
    state.redlines.append(Redline(event, state.round, dict(state.findings)))
    state.cover = event.letter or state.cover


@_apply.register
def _marked(event: e.Marked, state: State) -> None:
    state.marked = event


@_apply.register
def _file_read(event: e.FileRead | e.FileUnreadable, state: State) -> None:
    file = state.all_files[event.file]  # a person may have taken it out while it was being read
    if isinstance(event, e.FileRead):
        file.read = event
    else:
        file.unreadable = event.reason
    state.paper_edition += 1


@_apply.register
def _validity_checked(event: e.ValidityChecked, state: State) -> None:
    state.validity = event
    files = state.all_files
    for name, standing in event.standings.items():
        files[name].standing = standing


@_apply.register
def _noted(event: e.VersionsCompared | e.ReferencesFound | e.AnnexSought | e.Pursuit, state: State) -> None:
    match event:
        case e.VersionsCompared():
            state.comparisons[event.old] = event
        case e.ReferencesFound():
            state.references = event
        case e.AnnexSought():
            state.annexes[event.kind] = event
        case e.RepositorySearched():
            state.searches.add(event)
        case e.FileDiscarded():
            state.discarded.append(event)
        case e.GapRecorded():
            state.gaps[event.kind] = event
        case e.LetterDrafted():
            state.letters[event.kind] = event.message


@_apply.register
def _assessed(event: e.Assessment, state: State) -> None:
    match event:
        case e.RuleAssessed(basis, finding):
            state.findings[finding.rule], state.bases[finding.rule] = finding, basis
        case e.FindingsRechecked():
            state.bases.update(event.standing)
            for rule in event.reopened:
                state.bases.pop(rule, None)
        case e.DossierScanned():
            state.scan = event
        case e.DealRead():
            state.deal = event
        case e.DatesWorkedOut():
            state.dates = event
        case e.Abstained():
            state.abstentions.update(dict.fromkeys(event.rules, event.reason))


@_apply.register
def _corresponded(event: e.Correspondence, state: State) -> None:
    match event:
        case e.Requested(request):
            state.tickets[request.id] = Ticket(request, request.role)
            state.bound.setdefault(request.binding, []).append(state.tickets[request.id])
            if request.topic == "finding":
                state.asked_on[request.id] = state.findings[request.subject]
        case e.Lapsed():
            ticket = state.tickets[event.request]
            ticket.state, ticket.lapse = "lapsed", event.reason
        case e.PassedOn():
            ticket = state.tickets[event.request]
            ticket.role, ticket.passed_on = event.role, event
        case e.DeliveryStarted(message, at):
            earlier = state.deliveries.get(message.key, Delivery(message, at))
            state.deliveries[message.key] = Delivery(
                message, at, attempts=earlier.attempts + 1, failures=earlier.failures
            )
        case e.DeliveryEnded():
            delivery = state.deliveries[event.key]
            delivery.result, delivery.detail, delivery.is_final = event.result, event.detail, event.is_final
            delivery.failures += event.result == "failed"


@_apply.register
def _questioned(event: e.Questioned, state: State) -> None:
    state.questions.append(event)


@_apply.register
def _model_worked(event: e.ModelWork, state: State) -> None:
    match event:
        case e.ModelTried():
            state.trials.append(event)
        case e.MatterRaised():
            state.raised[f"raised:{event.binding[:8]}"] = event
        case e.Surveyed():
            state.survey = event


@_apply.register
def _model_called(event: e.ModelCalled, state: State) -> None:
    state.calls.append((0 if event.purpose == "answer" else len(state.steps) + 1, event))
    usage = state.usage
    usage.calls += 1
    usage.tokens += event.prompt_tokens + event.completion_tokens
    usage.cached_tokens += event.cached_tokens
    usage.cost += event.cost or 0
    usage.unpriced += event.cost is None and event.reply is not None


@_apply.register
def _model_noted(event: e.ModelNoted, state: State) -> None:
    state.model_notes.append(event)
    state.model_dropped |= event.note == "dropped"


@_apply.register
def _step_taken(event: e.StepTaken, state: State) -> None:
    state.steps.append(event)
    state.news.clear()
    state.usage.steps += event.mark != "exit"
    state.usage.seconds += event.seconds
    pace = state.pace
    pace.failures[event.action] += not event.ran
    if pace.progressed:
        pace.progressed, pace.idle = False, 0
        pace.repeats.clear()
    else:
        pace.idle += 1
        pace.repeats[event.action] += 1


@_apply.register
def _stopped(event: e.Stopped, state: State) -> None:
    state.stopped, state.pace = event, Pace()
    state.runs += 1
    for delivery in state.deliveries.values():
        delivery.failures = 0
