"""Tries one rule on a pasted clause."""

import streamlit as st

from counsel.playbook import Playbook, judge, passes
from counsel.terms import describe, read_clause
from counsel.ui.markup import notice, show
from counsel.ui.playbooks.tables import row
from counsel.ui.words import t

_LONGEST_CLAUSE = 20_000


def tab(playbook: Playbook) -> None:
    rows = {rule.id: row(playbook, rule) for rule in playbook.rules}
    if not rows:
        notice(t("playbooks.no_rules"))
        return
    show("parts.aside", t("playbooks.try_lead"))
    chosen = rows[st.selectbox(t("playbooks.rule"), list(rows), format_func=lambda id: rows[id].title, key="tried")]
    with st.form("trial", border=False):
        clause = st.text_area(t("playbooks.clause"), height=160, max_chars=_LONGEST_CLAUSE, key="clause")
        st.form_submit_button(t("playbooks.try"), key="try-confirm", type="primary")
    if clause.strip():
        reading = read_clause(chosen.term, clause)
        status = judge(chosen.rule, chosen.term, reading)
        with st.container(border=True):
            show(
                "playbooks.trial", chosen, status, passes(chosen.rule, status), describe(chosen.term, reading), reading
            )
