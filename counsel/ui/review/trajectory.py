"""How the review got to its answer: a timeline, the route as a diagram, and the budget used."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

import streamlit as st

from counsel.language import lexicon
from counsel.report import Report
from counsel.report.model import Step
from counsel.ui.markup import show
from counsel.ui.words import t

_PLAIN, _NOTABLE, _EXIT = "#f3f2ee", "#fbeccb", "#d5e5ef"


def tab(report: Report) -> None:
    steps = report.trajectory
    if not steps:
        show("parts.aside", t("trajectory.empty"))
        return
    timeline, summary = st.columns([3, 2], gap="large")
    with timeline:
        show("trajectory.timeline", stretches(steps))
    with summary:
        show("parts.section", t("trajectory.route"), t("trajectory.route_lead"))
        st.graphviz_chart(route(steps), alt=t("trajectory.route"))
        show("trajectory.budget", report)


def stretches(steps: Sequence[Step]) -> list[list[Step]]:
    """Routine steps in a row are folded into one stretch. Any other step stands alone."""
    return [list(run) for _, run in groupby(steps, key=lambda step: step.mark == "routine" or -step.step)]


def route(steps: Sequence[Step]) -> str:
    """A graph of the kinds of action taken. Its labels are all ours: an action that a model made up is "other"."""
    known = lexicon("messages/ui", "en")["action"]
    stops = [name if (name := step.action.partition("(")[0]) in known else "other" for step in steps]
    notable = {stop for stop, step in zip(stops, steps, strict=True) if step.mark != "routine"}
    lines = [
        "ranksep=0.22; nodesep=0.3; bgcolor=transparent",
        'node [shape=box, style="rounded,filled", color="#c9c6bc", fontname=Helvetica, fontsize=10.5, height=0.32]',
        'edge [color="#7b848c", arrowsize=0.6, fontname=Helvetica, fontsize=9]',
    ]
    for stop, count in Counter(stops).items():
        label = t(f"action.{stop}") + (f" ×{count}" if count > 1 else "")
        colour = _EXIT if stop == "close" else _NOTABLE if stop in notable else _PLAIN
        lines.append(f'"{stop}" [label="{label}", fillcolor="{colour}"]')
    lines += [f'"{a}" -> "{b}"' for a, b in dict.fromkeys(pairwise(stops)) if a != b]
    return "digraph {\n" + "\n".join(lines) + "\n}"
