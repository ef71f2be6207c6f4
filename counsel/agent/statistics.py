"""The few things about a review that the overview adds up across many."""

from dataclasses import dataclass

from counsel.agent.records import Criterion
from counsel.agent.state import State
from counsel.language import Text


@dataclass(frozen=True, slots=True)
class Statistics:
    """`overrides` are deviations that a person accepted or values corrected. A stumble is a step that did not serve."""

    criterion: Criterion
    steps: int
    failed_actions: int
    deviations: tuple[Text, ...]
    overrides: tuple[Text, ...]
    stumbles: tuple[Text, ...]


def statistics_of(state: State) -> Statistics:
    approved = [
        t.request.title for t in state.tickets.values() if t.state == "approved" and t.request.topic == "finding"
    ]
    corrected = [corrections[-1].original.title for corrections in state.corrections.values()]
    return Statistics(
        criterion=state.exit.criterion if state.exit else "resources",
        steps=state.usage.steps,
        failed_actions=sum(not step.ran for step in state.steps),
        deviations=tuple(finding.title for finding in state.findings.values() if not finding.passes),
        overrides=tuple(dict.fromkeys([*approved, *corrected])),
        stumbles=tuple(dict.fromkeys(step.title for step in state.steps if not step.served)),
    )
