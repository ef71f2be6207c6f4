"""Lets a person replace a misread value, by pointing at the words that give the right one."""

import streamlit as st

from counsel.errors import CounselError
from counsel.language import say
from counsel.report.model import Finding
from counsel.ui import acting, fields, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.words import t


def button(review: str, finding: Finding, key: str) -> None:
    if st.button(t("correct.open"), key=f"correct-{key}", icon=":material/edit:", type="tertiary"):
        st.dialog(t("correct.open"), width="medium")(_form)(review, finding)


@guarded()
def _form(review: str, finding: Finding) -> None:
    workspace = visit.workspace()
    papers = workspace.papers(review)
    term, allowed = papers.playbook.term(papers.playbook.rule(finding.rule)), papers.correctors(finding.rule)
    show("parts.section", finding.title, t("correct.lead", says=finding.says))
    if not (roles := list(filter(visit.acts_as, allowed))):
        notice(t("request.not_yours", role=" / ".join(map(words.role, allowed))), "warn")
        return
    cited = finding.evidence[0] if finding.evidence else None
    files = [document.file for document in workspace.report(review).documents if document.status == "applicable"]
    with st.form("correction", border=False, enter_to_submit=False):
        hint = t(f"correct.hint.{term.type}") if term.type not in ("boolean", "choice") else None
        value = fields.typed_value(words.spoken(term.question), term.type, term.choices, "correct-value", hint=hint)
        is_silent = bool(finding.status != "absent" and st.checkbox(t("correct.silent"), key="correct-silent"))
        quote = st.text_area(t("correct.quote"), cited.quote if cited else "", help=t("correct.quote_help"))
        file = st.selectbox(t("correct.file"), files, None, placeholder=t("correct.any_file"))
        reason = fields.reason("correct")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            role = st.selectbox(t("field.role"), roles, format_func=words.role)
            name = fields.signature("correct")
            sent = st.form_submit_button(t("correct.confirm"), key="correct-confirm", type="primary")
    if not sent:
        return
    if (value := "silent" if is_silent else value) is None:
        raise CounselError(say("ui.correct.no_value"))
    doubt = papers.doubt(finding.rule, value, quote, file)
    if doubt and st.session_state.get("warned") != (review, finding.rule, doubt):
        st.session_state["warned"] = (review, finding.rule, doubt)
        notice(t("correct.doubt", doubt=doubt), "warn")
        return
    workspace.correct(review, finding.rule, value, quote=quote, role=role, reason=reason, by=name, file=file)
    acting.resume(review, t("correct.done"), name)
