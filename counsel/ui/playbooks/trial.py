"""Tries one rule on a pasted clause."""

import streamlit as st

from counsel.playbook import judge, passes
from counsel.terms import describe, read_clause
from counsel.ui.markup import show
from counsel.ui.playbooks.tables import Row
from counsel.ui.words import t

_LONGEST_CLAUSE = 20_000


def on_a_clause(row: Row) -> None:
    """The clause stays for the visit, whichever rule or page is opened."""
    show("parts.section", t("playbooks.try"), t("playbooks.try_lead"))
    clause = st.text_area(
        t("playbooks.clause"), height=140, max_chars=_LONGEST_CLAUSE, key="clause", persist_state="session"
    )
    st.button(t("playbooks.try"), key="try-confirm")
    if clause.strip():
        reading = read_clause(row.term, clause)
        status = judge(row.rule, row.term, reading)
        with st.container(border=True):
            show("playbooks.trial", row, status, passes(row.rule, status), describe(row.term, reading), reading)
