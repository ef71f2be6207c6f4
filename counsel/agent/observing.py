"""Sums up the state at the start of a turn."""

from counsel.agent import budget, events, gaps
from counsel.agent.state import State
from counsel.language import Text, join, listed, say
from counsel.language.phrases import kind_name, long_date


def observe(state: State) -> Text:
    files = state.files.values()
    if state.is_current(state.validity):
        parts = [say("agent.seen.in_force", count=sum(file.applicable for file in files), total=len(files))]
    else:
        parts = [
            say("agent.seen.read", count=sum(bool(file.read or file.unreadable) for file in files), total=len(files))
        ]
    if missing := gaps.missing_kinds(state):
        parts.append(say("agent.seen.missing", kinds=listed(map(kind_name, missing))))
    assessed = len(state.current_findings())
    parts.append(say("agent.seen.assessed", count=assessed, total=len(state.playbook.rules)))
    if waiting := len(state.open_tickets):
        parts.append(say("agent.seen.open", count=waiting))
    parts.append(say("agent.seen.steps", count=max(0, (budget.limits_of(state).steps or 0) - state.usage.steps)))
    news = [_news(event, state) for event in state.news] if state.steps else []
    return join([*filter(None, news), join([join(parts, "; "), "."], "")])


def _news(event: events.Input, state: State) -> Text | None:
    if event.by is None:
        return None
    match event:
        case events.FileAdded():
            return say("agent.news.added", by=event.by.name, file=event.file)
        case events.Answered() | events.Decided():
            ticket = state.tickets[event.request]
            key = event.verdict if isinstance(event, events.Decided) else "answered"
            return say(f"agent.news.{key}", by=event.by.name, title=ticket.request.title)
        case events.FactChanged():
            return join([event.account, say("agent.change.waits")]) if event.waits else event.account
        case events.Chose() | events.PlaybookChanged():
            return event.account
        case events.RedlineIssued():
            return say("agent.news.redline", by=event.by.name)
        case events.FileRemoved():
            return say("agent.news.removed", by=event.by.name, file=event.file)
        case events.Withdrawn():
            return say("agent.news.withdrew", by=event.by.name, title=state.tickets[event.request].request.title)
        case events.Corrected():
            return say("agent.news.corrected", by=event.by.name, title=event.original.title)
        case events.Marked():
            return say(f"agent.news.marked.{event.fate}", by=event.by.name, day=long_date(event.on))
        case events.Waived():
            return say("agent.news.waived", by=event.by.name, subject=event.subject)
    return say("agent.news.briefed", by=event.by.name)
