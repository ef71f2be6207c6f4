"""The contracts that are in force, the nearest deadline first."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from counsel.ui import fields, links, visit
from counsel.ui.markup import show
from counsel.ui.words import t
from counsel.workspace import Workspace

_PER_PAGE = 25


def page() -> None:
    offset = fields.offset(_PER_PAGE)
    contracts = visit.workspace().renewals(limit=_PER_PAGE + 1, offset=offset)
    with st.container(horizontal=True, vertical_alignment="center"):
        show("parts.heading", t("nav.register"), t("register.lead"))
        st.download_button(
            t("register.calendar"),
            partial(_calendar, visit.door()),
            "renewals.ics",
            "text/calendar",
            key="calendar",
            on_click="ignore",
            icon=":material/calendar_month:",
            disabled=not contracts,
        )
    if not contracts and not offset:
        show("parts.empty", t("register.empty"), t("register.empty_detail"))
    with st.container(gap=None, key="listings"):
        for contract in contracts[:_PER_PAGE]:
            vendor, terms = st.columns([1, 2], vertical_alignment="center")
            with vendor, st.container(gap=None):
                links.to_review(contract.review, contract.vendor)
                show("parts.aside", contract.subject or "")
            with terms:
                show("register.contract", contract)
    fields.pager(_PER_PAGE, len(contracts) > _PER_PAGE, t("register.earlier"), t("register.later"))


def _calendar(door: Callable[[], Workspace]) -> bytes:
    return door().calendar()
