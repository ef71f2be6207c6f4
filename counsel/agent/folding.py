"""How each event changes the state."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import singledispatch

from counsel.agent import events as e
from counsel.agent.shelf import free_name
from counsel.agent.state import Delivery, File, Pace, State, Ticket


def fold(events: Iterable[e.Event]) -> State:
    opened, *rest = events
    if not isinstance(opened, e.Opened):
        raise ValueError("a log starts with the opening of its review")
    state = State(opened, facts=dict(opened.playbook.defaults))
    for event in rest:
        apply(event, state)
    return state


def apply(event: e.Event, state: State) -> None:
    if isinstance(event, e.Input):
        state.news.append(event)
        state.inputs += not _is_about_a_delivery(event, state)
    if not isinstance(event, e.Progress):
        state.pace.progressed = True
    state.stopped = None
    _apply(event, state)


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
    state.limits = replace(state.limits, **{k: v for k, v in asdict(event.limits).items() if v is not None})
    if event.model is not None:
        state.model, state.model_dropped = event.model or None, False


@_apply.register
def _file_added(event: e.FileAdded, state: State) -> None:
    if event.round > state.round:
        state.rounds[state.round] = dict(state.findings)
        state.round = event.round
    name = free_name(event.file, state.files)  # a person may have taken it while a repository was being searched
    state.files[name] = File(replace(event, file=name))
    state.paper_edition += 1


@_apply.register
def _answered(event: e.Answered, state: State) -> None:
    ticket = state.tickets[event.request]
    ticket.state, ticket.response = "answered", event
    state.facts[ticket.request.subject] = event.value
    state.given_facts.add(ticket.request.subject)
    state.fact_edition += 1


@_apply.register
def _decided(event: e.Decided, state: State) -> None:
    ticket = state.tickets[event.request]
    ticket.state, ticket.response = "approved" if event.verdict == "approve" else "rejected", event


@_apply.register
def _corrected(event: e.Corrected, state: State) -> None:
    state.corrections.setdefault(event.original.rule, []).append(event)
    state.bases.pop(event.original.rule, None)


@_apply.register
def _waived(event: e.Waived, state: State) -> None:
    state.waivers[event.binding] = event


@_apply.register
def _file_read(event: e.FileRead | e.FileUnreadable, state: State) -> None:
    if isinstance(event, e.FileRead):
        state.files[event.file].read = event
    else:
        state.files[event.file].unreadable = event.reason
    state.paper_edition += 1


@_apply.register
def _validity_checked(event: e.ValidityChecked, state: State) -> None:
    state.validity = event
    for name, standing in event.standings.items():
        state.files[name].standing = standing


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
        case e.DatesWorkedOut():
            state.dates = event
        case e.Abstained():
            state.abstentions.update(dict.fromkeys(event.rules, event.reason))


@_apply.register
def _corresponded(event: e.Correspondence, state: State) -> None:
    match event:
        case e.Requested(request):
            state.tickets[request.id] = Ticket(request, request.role)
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
            delivery.result, delivery.detail = event.result, event.detail
            delivery.failures += event.result == "failed"


@_apply.register
def _model_called(event: e.ModelCalled, state: State) -> None:
    state.calls.append((len(state.steps) + 1, event))
    usage = state.usage
    usage.calls += 1
    usage.tokens += event.prompt_tokens + event.completion_tokens
    usage.cached_tokens += event.cached_tokens
    usage.cost += event.cost or 0
    usage.unpriced += event.cost is None and event.reply is not None


@_apply.register
def _model_noted(event: e.ModelNoted, state: State) -> None:
    state.model_notes.append(event)
    state.model_dropped = event.note == "dropped"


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
