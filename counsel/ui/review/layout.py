"""Lays out a review's page."""

from collections.abc import Callable

import streamlit as st

from counsel.report import Report
from counsel.ui import links, visit, words
from counsel.ui.markup import guarded, show
from counsel.ui.review import decisions, dossier, findings, rounds, standing, toolbar, trajectory
from counsel.ui.words import t

_TABS: dict[str, Callable[[Report], None]] = {
    "findings": findings.tab,
    "decisions": decisions.tab,
    "dossier": dossier.tab,
    "rounds": rounds.tab,
    "trajectory": trajectory.tab,
}


def page() -> None:
    if not (review := st.query_params.get("id")):
        links.go("overview")
    workspace = visit.workspace()
    # Asked first: a run that ends between the two calls then looks alive for a moment, and never cut off.
    activity = workspace.activity(review)
    report = workspace.report(review)
    st.set_page_config(page_title=f"{report.title} · Counsel")
    with st.container(horizontal=True, vertical_alignment="center"):
        show("review.heading", report)
        toolbar.buttons(report)
    with st.container():
        standing.panel(report, activity)
    if report.exit or not activity.running or report.findings:
        _tabs(report)


def _tabs(report: Report) -> None:
    """Only the open tab is drawn. Its name is kept in the address."""
    names = [name for name in _TABS if name != "rounds" or report.rounds]
    asked = st.query_params.get("tab")
    labels = {name: t(f"review.tab.{name}") for name in names}
    tabs = st.tabs(
        list(labels.values()),
        default=labels.get(asked or ""),
        key=f"tabs-{report.id}-{words.language()}",
        on_change="rerun",
    )
    for name, tab in zip(names, tabs, strict=True):
        if tab.open:
            if name != (asked or names[0]):
                st.query_params["tab"] = name
            with tab, guarded():
                _TABS[name](report)
