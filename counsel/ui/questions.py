"""Puts a question to one review, or to all of them."""

import streamlit as st

from counsel.report import Report
from counsel.ui import fields, links, visit
from counsel.ui.markup import guarded, show
from counsel.ui.words import t

_LONGEST, _MOST_REVIEWS = 500, 50


def tab(report: Report) -> None:
    question, by = _form("ask", t("ask.hint"))
    if question is not None:
        with guarded(), st.spinner(t("ask.working")):
            visit.workspace().ask(report.id, question, by=by)
            st.rerun()
    if report.model:
        show("parts.aside", t("ask.with_model", model=report.model))
    for asked in reversed(report.questions):
        with st.container(border=True, gap="xsmall"):
            show("questions.answer", asked, is_latest=asked is report.questions[-1])
            if not asked.rules:
                links.to("playbooks", t("ask.to_rule"), ":material/rule:", tab="form", question=asked.question)


def page() -> None:
    show("parts.heading", t("nav.ask"), t("ask.lead", count=_MOST_REVIEWS))
    question, by = _form("ask-all", t("ask.hint_all"))
    if question is not None:
        with st.spinner(t("ask.working")):
            st.session_state["answers"] = visit.workspace().ask_all(question, limit=_MOST_REVIEWS, by=by)
    answers = st.session_state.get("answers")
    if answers == []:
        show("parts.aside", t("ask.no_reviews"))
    for listing, asked in answers or ():
        with st.container(border=True, gap="xsmall"):
            links.to_review(listing.id, f"{listing.title} · {listing.id[:4]}")
            show("questions.briefly", asked)


def _form(key: str, hint: str) -> tuple[str | None, str | None]:
    with st.form(key, border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        question = st.text_input(t("ask.question"), placeholder=hint, max_chars=_LONGEST, key=f"{key}-question")
        is_sent = st.form_submit_button(t("ask.send"), key=f"{key}-confirm", type="primary")
    return question if is_sent else None, fields.visitor_name()
