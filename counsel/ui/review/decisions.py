"""What a review asks of people, what they have said, and the facts of the deal."""

import streamlit as st

from counsel.report import Report
from counsel.report.model import Request
from counsel.ui import acting, fields, requests, visit, words
from counsel.ui.markup import guarded, show
from counsel.ui.words import t


def tab(report: Report) -> None:
    waiting = report.open_requests
    role = requests.role_filter((request.role for request in waiting), "review-role")
    requests.cards(report, (request for request in waiting if role in (None, request.role)))
    if not waiting:
        show("parts.aside", t("decisions.none_open"))
    show("requests.record", report)
    decided = [one for one in report.requests if one.state in ("approved", "rejected") and visit.acts_as(one.role)]
    if decided and st.button(t("withdraw.open"), key="withdraw", icon=":material/undo:", type="tertiary"):
        st.dialog(t("withdraw.open"), width="medium")(_withdraw)(decided)
    if visit.workspace().papers(report.id).playbook.deal:
        show("requests.facts", report.facts)
        if st.button(t("decisions.change_facts"), key="facts", icon=":material/edit:", type="tertiary"):
            st.dialog(t("decisions.facts"), width="medium")(_change_facts)(report)


@guarded()
def _withdraw(decided: list[Request]) -> None:
    by_id = {request.id: request for request in reversed(decided)}

    def label(id: str) -> str:
        return f"{by_id[id].title} · {words.name_of('request_state', by_id[id].state)} · {words.role(by_id[id].role)}"

    show("parts.aside", t("withdraw.lead"))
    with st.form("withdrawal", border=False, enter_to_submit=False):
        id = st.selectbox(t("withdraw.which"), list(by_id), format_func=label, key="withdraw-request")
        reason, name = fields.reason("withdraw"), fields.signature("withdraw")
        sent = st.form_submit_button(t("withdraw.confirm"), key="withdraw-confirm", type="primary")
    if sent:
        review = visit.workspace().withdraw(id, role=by_id[id].role, reason=reason, by=name)
        acting.resume(review, t("request.recorded"), name)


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
        facts = {fact: value for fact, value in answers.items() if value != given.get(fact)}
        workspace.instruct(report.id, by=name, facts=facts)
        waits = any(one.state == "waiting" for one in workspace.report(report.id).fact_changes)
        acting.resume(report.id, t("decisions.change_waits" if waits else "request.recorded"), name)
