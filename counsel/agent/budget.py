"""The brakes. They are checked before every action, whichever policy chose it."""

from counsel.agent.records import Limits
from counsel.agent.state import State
from counsel.errors import CounselError
from counsel.language import Text, say

BLOCKED_AT = 3  # the same action on the same state is noted the second time and blocked the third
ENDED_AT = 6
MOST_IDLE_STEPS = 10


class OverBudget(CounselError):
    """Raised instead of a model call that would pass a limit."""


def limits_of(state: State) -> Limits:
    """The limits that people set, and for the rest, defaults that grow with the work to be done."""
    playbook, given = state.playbook, state.limits
    files = state.all_files.values()
    annex_steps = len(playbook.documents) * (8 + 8 * len(state.repositories))
    per_pass = 20 + annex_steps + 3 * len(playbook.deal) + 4 * len(playbook.triggers) + 6 * len(files)
    per_pass += (13 * len(playbook.rules) + 25) if state.model else 4 * len(playbook.rules)
    steps = (
        per_pass * (state.round + state.fact_edition + len(state.removed))
        + 10 * state.inputs
        + 3 * len(state.tickets)
        + 2 * (state.runs + 1) * len(state.deliveries)
    )
    pages = sum(file.read.pages for file in files if file.read)
    scanned = sum(len(file.read.unread_pages + file.read.ocr_pages) for file in files if file.read)
    calls = (20 + 5 * len(playbook.rules)) * state.round + 6 * (len(state.questions) + 1)
    seconds = (600 + 120 * len(files) + 2 * pages) * state.round + 90 * scanned + (60 * calls if state.model else 0)
    return Limits(
        steps=steps if given.steps is None else given.steps,
        seconds=seconds if given.seconds is None else given.seconds,
        calls=calls if given.calls is None else given.calls,
        tokens=6000 * calls if given.tokens is None else given.tokens,
        cost=given.cost,
    )


def brake(state: State) -> Text | None:
    """Why no further action may be taken, if so."""
    limits, usage, pace = limits_of(state), state.usage, state.pace
    if limits.steps is not None and usage.steps >= limits.steps:
        return say("agent.limit.steps", limit=limits.steps)
    if limits.seconds is not None and usage.seconds >= limits.seconds:
        return say("agent.limit.seconds", limit=f"{limits.seconds:g}")
    if max(pace.repeats.values(), default=0) >= ENDED_AT:
        return say("agent.limit.repetition", action=state.steps[-1].title, count=ENDED_AT)
    if pace.idle >= MOST_IDLE_STEPS:
        return say("agent.limit.idle", count=pace.idle)
    return None


def admit_call(state: State, tokens: int, cost: float | None) -> None:
    """Refuses a model call that could pass a limit, if it took as many tokens and cost as much as it may."""
    limits, usage = limits_of(state), state.usage
    if limits.calls is not None and usage.calls >= limits.calls:
        raise OverBudget(say("agent.limit.calls", limit=limits.calls))
    if limits.tokens is not None and usage.tokens + tokens > limits.tokens:
        raise OverBudget(say("agent.limit.tokens", limit=limits.tokens))
    if limits.cost is not None and usage.cost + (cost or 0) > limits.cost:
        raise OverBudget(say("agent.limit.cost", limit=f"{limits.cost:g}"))
