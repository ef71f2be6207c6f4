"""The loop: observe, decide, act, evaluate, correct, and go on until one exit holds."""

import time
from dataclasses import replace

from counsel.agent import advising, budget, exits, matters
from counsel.agent.actions import Action, Result
from counsel.agent.actions.asking import Ask
from counsel.agent.actions.assessing import Abstain
from counsel.agent.agenda import Agenda
from counsel.agent.events import StepTaken, Stopped
from counsel.agent.observing import observe
from counsel.agent.policy import Policy
from counsel.agent.provenance import versions
from counsel.agent.records import Mark
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.errors import CounselError, Halt
from counsel.language import Text, join, say


def run(tools: Tools, policy: Policy) -> State:
    """Advances a review until it stops. On one that has stopped and has nothing new to do, it writes nothing."""
    agenda = Agenda(tools)
    while True:
        if agenda.state is not tools.state:  # a person wrote meanwhile, and the log was read anew
            agenda = Agenda(tools)
        limit = budget.brake(tools.state) if agenda.actions else None
        if agenda.actions and not limit:
            try:
                agenda = _step(tools, policy, agenda)
                continue
            except budget.OverBudget as refusal:
                limit = refusal.text
        if tools.state.stopped or _close(tools, limit):
            return tools.state


def _step(tools: Tools, policy: Policy, agenda: Agenda) -> Agenda:
    """Takes one turn, and returns the agenda as the turn leaves it."""
    started = time.monotonic()
    observed = observe(tools.state)
    choice = policy.choose(tools.state, agenda, observed)
    title = choice.action.title(tools.state)
    tools.progress(title)
    result = _refusal(choice.action, agenda, tools.state) or _act(choice.action, tools)
    tools.journal.stage(*result.events)
    agenda = Agenda(tools)
    tools.journal.commit(
        StepTaken(
            observed=observed,
            decided=choice.reason,
            action=str(choice.action),
            title=title,
            result=result.result,
            evaluated=result.evaluated,
            corrected=result.corrected,
            next=_next(agenda),
            ran=result.ran,
            served=result.served,
            mark=_mark(result),
            policy=choice.policy,
            seconds=round(time.monotonic() - started, 3),
            at=tools.clock(),
            move=choice.move and replace(choice.move, found=result.found),
        )
    )
    return agenda


def _refusal(action: Action, agenda: Agenda, state: State) -> Result | None:
    """The harness's answer to an action that it will not run. The policy sees it as the last result."""
    if not agenda.permits(action):
        cause = say("steps.not_permitted", action=str(action))
    elif state.pace.repeats[str(action)] + 1 >= budget.BLOCKED_AT:
        cause = say("steps.blocked")
    else:
        return None
    return Result(cause, say("steps.refused"), served=False, corrected=say("steps.choose_again"), ran=False)


def _act(action: Action, tools: Tools) -> Result:
    pace = tools.state.pace
    repeated, failed_before = pace.repeats[str(action)] > 0, pace.failures[str(action)] > 0
    try:
        result = action.run(tools)
    except (Halt, budget.OverBudget):
        raise
    except Exception as error:
        result = _failure(action, tools, error, failed_before)
    return replace(result, evaluated=join([result.evaluated, say("steps.repeated")])) if repeated else result


def _failure(action: Action, tools: Tools, error: Exception, failed_before: bool) -> Result:
    cause = error.text if isinstance(error, CounselError) else Text.verbatim(f"{type(error).__name__}: {error}")
    if failed_before and (way_on := action.give_up(tools, cause)):
        return replace(way_on, ran=False, served=False)
    corrected = say("steps.put_off" if failed_before else "steps.retry")
    return Result(say("steps.error", cause=cause), say("steps.failed"), served=False, corrected=corrected, ran=False)


def _next(agenda: Agenda) -> Text:
    match agenda.actions:
        case []:
            return say("steps.next.close")
        case [Ask(item), *_]:
            return say(f"steps.next.{item.matter.topic}")
        case [Abstain(), *_]:
            return say("steps.next.abstain")
    return say("steps.next.go_on", count=len(agenda.actions))


def _mark(result: Result) -> Mark:
    if not result.ran:
        return "stumble"
    return result.mark or ("correction" if result.corrected else "routine")


def _close(tools: Tools, limit: Text | None) -> bool:
    """Records the exit, unless a person has just changed the review."""
    state = tools.state
    docket = matters.docket(state)
    exit = exits.conclude(state, docket, limit)
    exit = replace(exit, advice=advising.advice(exit, state, docket))
    step = StepTaken(
        observed=observe(state),
        decided=say(f"steps.close.reason.{exit.criterion}"),
        action=f"close({exit.criterion})",
        title=say(f"steps.close.title.{exit.criterion}"),
        result=exit.reason,
        evaluated=say("steps.close.met" if exit.criterion == "objective" else "steps.close.not_met"),
        corrected=None,
        next=say("steps.close.next", outcome=say(f"common.outcome.{exit.outcome}")),
        ran=True,
        served=True,
        mark="exit",
        policy="harness",
        seconds=0,
        at=tools.clock(),
    )
    return tools.journal.try_commit(step, Stopped(exit, budget.limits_of(state), versions()))
