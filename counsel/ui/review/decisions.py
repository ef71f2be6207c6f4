"""What a review asks of people, what they have said, and the facts of the deal."""

import streamlit as st

from counsel.report import Report
from counsel.ui import acting, fields, requests, visit
from counsel.ui.markup import guarded, show
from counsel.ui.words import t


def tab(report: Report) -> None:
    waiting = report.open_requests
    role = requests.role_filter((request.role for request in waiting), "review-role")
    requests.cards(report, (request for request in waiting if role in (None, request.role)))
    if not waiting:
        show("parts.aside", t("decisions.none_open"))
    show("requests.record", report)
    if visit.workspace().papers(report.id).playbook.deal:
        show("requests.facts", report.facts)
        if st.button(t("decisions.change_facts"), key="facts", icon=":material/edit:", type="tertiary"):
            st.dialog(t("decisions.facts"), width="medium")(_change_facts)(report)


@guarded()
def _change_facts(report: Report) -> None:
    workspace = visit.workspace()
    given = {fact.name: fact.value for fact in report.facts if not fact.assumed}
    with st.form("deal", border=False):
        deal = workspace.papers(report.id).playbook.deal
        answers = {name: fields.fact(about, f"deal-{name}", given.get(name)) for name, about in deal.items()}
        name = fields.signature("deal")
        sent = st.form_submit_button(t("decisions.save_facts"), key="facts-confirm", type="primary")
    if sent:
        facts = {fact: value for fact, value in answers.items() if value not in (None, given.get(fact))}
        workspace.instruct(report.id, by=fields.signed(name), facts=facts)
        acting.resume(report.id, t("request.recorded"))
