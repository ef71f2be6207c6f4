"""Records what became of a deal, and when its contract starts."""

from datetime import date
from typing import get_args

import streamlit as st

from counsel.agent.records import Fate
from counsel.report import Report
from counsel.ui import acting, fields, visit, words
from counsel.ui.markup import guarded, show
from counsel.ui.words import t


def mark_button(report: Report) -> None:
    if st.button(t("mark.open"), key="mark", icon=":material/signature:", disabled=report.exit is None):
        st.dialog(t("mark.title"))(_mark)(report)


def start_button(report: Report) -> None:
    if st.button(t("start.open"), key="start-date", icon=":material/event:", type="tertiary"):
        st.dialog(t("start.open"))(_start)(report)


@guarded()
def _mark(report: Report) -> None:
    mark, fates = report.mark, get_args(Fate)
    show("parts.aside", t("mark.lead"))
    with st.form("marking", border=False):
        fate = st.radio(
            t("mark.fate"),
            fates,
            fates.index(mark.fate) if mark else 0,
            lambda fate: words.name_of("fate", fate),
            key="mark-fate",
            horizontal=True,
        )
        on = fields.day(t("mark.on"), mark.on if mark else date.today(), "mark-on")
        owner = st.text_input(t("mark.owner"), mark.owner if mark else "", key="mark-owner", help=t("mark.owner_help"))
        name = fields.signature("mark")
        sent = st.form_submit_button(t("mark.confirm"), key="mark-confirm", type="primary")
    if sent:
        review = visit.workspace().mark(report.id, fate, on=on, owner=owner, by=name)
        acting.resume(review, t("request.recorded"), name)


@guarded()
def _start(report: Report) -> None:
    known = next((one.day for one in report.key_dates if one.name == "effective"), None)
    show("parts.aside", t("start.lead"))
    with st.form("starting", border=False):
        start, name = fields.day(t("start.day"), known or date.today(), "start-day"), fields.signature("start")
        sent = st.form_submit_button(t("start.confirm"), key="start-confirm", type="primary")
    if sent:
        visit.workspace().instruct(report.id, by=name, start=start)
        acting.resume(report.id, t("request.recorded"), name)
