"""All reviews, and what they show together."""

from typing import get_args

import streamlit as st

from counsel.agent.records import Outcome
from counsel.ui import fields, links, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.words import t
from counsel.workspace import Workspace
from counsel.workspace.overview import Overview

_PER_PAGE = 12


def page() -> None:
    workspace = visit.workspace()
    show("parts.heading", t("nav.overview"), t("overview.lead"))
    if not workspace.reviews(limit=1):
        show("parts.empty", t("overview.empty"), t("overview.empty_detail"))
        if st.button(t("nav.new"), key="first-review", type="primary", icon=":material/note_add:"):
            links.go("")
        return
    overview = workspace.overview()
    listed, coming = st.columns([7, 3], gap="large")
    with listed:
        _reviews(workspace)
    with coming:
        _deadlines(overview)
    show("overview.patterns", overview)
    show("overview.health", overview)
    if st.button(t("verify.open"), key="verify", icon=":material/verified:", type="tertiary"):
        st.dialog(t("verify.open"), width="medium")(_verify)()


@guarded()
def _verify() -> None:
    if file := st.file_uploader(t("verify.drop"), ["json"], key="export"):
        verification = visit.workspace().verify(file.getvalue(), strict=True)
        notice(words.spoken(verification.conclusion), "good" if verification.ok else "bad")
        for check in verification.checks:
            show("parts.aside", words.spoken(check))


def _reviews(workspace: Workspace) -> None:
    st.subheader(t("overview.reviews"), anchor=False)
    with st.container(horizontal=True):
        search = fields.search(t("overview.search"), "search")
        outcome = fields.narrowing(t("overview.outcome"), "outcome", get_args(Outcome))
    key = f"offset-{search}-{outcome}"
    offset = st.session_state.get(key, 0)
    listings = workspace.reviews(search, outcome, limit=_PER_PAGE + 1, offset=offset)
    with st.container(gap=None, key="listings"):
        for listing in listings[:_PER_PAGE]:
            title, standing = st.columns([4, 5], vertical_alignment="center")
            with title:
                links.to_review(listing.id, listing.title)
            with standing:
                show("overview.listing", listing)
    if not listings:
        show("parts.aside", t("overview.no_match"))
    with st.container(horizontal=True):
        if offset:
            st.button(t("overview.newer"), on_click=st.session_state.update, args=({key: offset - _PER_PAGE},))
        if len(listings) > _PER_PAGE:
            st.button(t("overview.older"), on_click=st.session_state.update, args=({key: offset + _PER_PAGE},))


def _deadlines(overview: Overview) -> None:
    st.subheader(t("overview.deadlines"), anchor=False)
    show("parts.aside", t("overview.deadlines_lead" if overview.deadlines else "overview.no_deadlines"))
    with st.container(gap=None, key="deadlines"):
        for listing in overview.deadlines:
            with st.container(gap=None):
                show("overview.deadline", listing.notice_deadline)
                links.to_review(listing.id, listing.title)
