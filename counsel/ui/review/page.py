"""Lays out a review's page."""

from functools import partial

import streamlit as st

from counsel.ui import acting, links, questions, visit
from counsel.ui.markup import show
from counsel.ui.review import decisions, dossier, findings, moving, redline, rounds, standing, toolbar, trajectory
from counsel.ui.tabs import Tabs

_TABS = {
    "findings": findings.tab,
    "decisions": decisions.tab,
    "redline": redline.tab,
    "ask": questions.tab,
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
    acting.arrive()
    tabs = Tabs("review.tab", report.id)
    st.set_page_config(page_title=f"{report.title} · Counsel")
    with st.container(horizontal=True, vertical_alignment="center"):
        show("review.heading", report)
        with st.container(horizontal=True, width="content", gap="xsmall"):
            toolbar.buttons(report, partial(tabs.open, "redline"))
    moving.newer_version(report)
    with st.container():
        standing.panel(report, activity, partial(tabs.open, "decisions"))
    is_first_run = activity.running and report.limits is None
    if not is_first_run:
        tabs.draw({name: partial(tab, report) for name, tab in _TABS.items() if name != "rounds" or report.rounds})
