"""Where a review stands: its outcome, or its progress, and how to set it going again."""

from collections.abc import Callable
from dataclasses import asdict

import streamlit as st

from counsel.agent.records import Limits
from counsel.report import Report
from counsel.ui import acting, evidence, fields, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.review import signing
from counsel.ui.words import t
from counsel.workspace.background import Activity

_STEPS_PER_RULE = 4  # to assess it and escalate it, with room for a model or a second approver


def panel(report: Report, activity: Activity, open_decisions: Callable[[], None]) -> None:
    if activity.running:
        _progress(report.id, report.title)
        return
    if activity.error:
        notice(words.spoken(activity.error), "bad")
    if report.exit is None:
        _interrupted(report)
        return
    show("review.verdict", report)
    show("review.undelivered", report)
    for round in report.rounds[-1:]:
        show("rounds.set_aside", report.set_aside(round))
    tasks, deal = st.columns([6, 5], gap="large")
    with tasks, st.container(gap="xsmall"):
        show("review.worst", report)
        show("review.next_steps", report)
        if waiting := len(report.open_requests):
            label = t("review.to_decisions", count=waiting)
            st.button(label, key="to-decisions", icon=":material/gavel:", type="tertiary", on_click=open_decisions)
        with guarded():
            if "resources" in (report.exit.criterion, *(ground.criterion for ground in report.exit.also)):
                _larger_budget(report)
            elif activity.error or any(delivery.result == "failed" for delivery in report.deliveries):
                _resume_button(report)
    with deal, st.container(gap="xsmall"):
        show("review.deal", report)
        quoted = [*report.summary.evidence.values(), *(one.evidence for one in report.key_dates)]
        with st.container(horizontal=True, gap="medium"):
            evidence.button(report.id, list(dict.fromkeys(one for some in quoted for one in some)), "dates")
            signing.start_button(report)


@st.fragment(run_every=acting.POLL_SECONDS)
@guarded()
def _progress(review: str, title: str) -> None:
    """The whole page is drawn again when the run ends, and when it learns the vendor's name."""
    workspace = visit.workspace()
    activity, report = workspace.activity(review), workspace.report(review)
    if not activity.running or report.title != title:
        st.rerun()
    show("review.progress", report, activity.doing)


def _interrupted(report: Report) -> None:
    workspace = visit.workspace()
    notice(t("review.queued" if workspace.settings.database_url else "review.cut_off"), "warn")
    with st.container(horizontal=True), guarded():
        _resume_button(report)
        if report.model and st.button(t("review.without_model"), key="without-model"):
            workspace.instruct(report.id, by=fields.visitor_name(), model="")
            acting.resume(report.id)
    _until_it_moves(report.id, report.proof.events)


@st.fragment(run_every=2 * acting.POLL_SECONDS)
@guarded()
def _until_it_moves(review: str, events: int) -> None:
    """A worker, or someone else, may take the review up."""
    workspace = visit.workspace()
    if workspace.activity(review).running or workspace.report(review).proof.events != events:
        st.rerun()


def _resume_button(report: Report) -> None:
    if st.button(t("review.resume"), key="resume", type="primary", icon=":material/play_arrow:"):
        acting.resume(report.id)


def _larger_budget(report: Report) -> None:
    """Offers twice each limit, and steps enough for the rules that are left."""
    offered = {name: 2 * limit for name, limit in asdict(report.limits or Limits()).items() if limit is not None}
    needed = report.usage.steps + _STEPS_PER_RULE * (len(report.unassessed) + len(report.documents) + 10)
    offered["steps"] = max(offered.get("steps", 0), needed)
    with st.form("budget", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        limits = {
            name: st.number_input(t(f"budget.{name}"), type(limit)(0), value=limit, format="%g", width=150)
            for name, limit in offered.items()
            if report.model or name in ("steps", "seconds")
        }
        sent = st.form_submit_button(t("review.resume"), key="resume", type="primary", icon=":material/play_arrow:")
    if sent:
        visit.workspace().instruct(report.id, by=fields.visitor_name(), limits=Limits(**limits))
        acting.resume(report.id)
