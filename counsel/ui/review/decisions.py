"""What a review asks of people, what they have said, and the facts of the deal."""

import streamlit as st

from counsel.report import Report
from counsel.ui import acting, fields, requests, visit, words
from counsel.ui.markup import guarded, literal, show
from counsel.ui.words import t


def tab(report: Report) -> None:
    playbook = visit.workspace().papers(report.id).playbook
    waiting = report.open_requests
    roles = sorted({request.role for request in waiting}, key=words.role)
    role = None
    if len(roles) > 1:
        role = st.pills(t("inbox.role"), roles, format_func=lambda one: literal(words.role(one)), key="review-role")
    for request in requests.in_order(one for one in waiting if role in (None, one.role)):
        requests.card(report.id, request, playbook)
    if not waiting:
        show("parts.aside", t("decisions.none_open"))
    show("requests.record", report)
    if playbook.deal:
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
