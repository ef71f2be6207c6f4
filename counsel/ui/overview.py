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
        _reviews(workspace, overview)
    with coming:
        _deadlines(overview)
    for name, column in zip(("deviations", "overrides"), st.columns(2, gap="large"), strict=True):
        with column:
            show("parts.section", t(f"overview.{name}"), t(f"overview.{name}_lead", count=overview.reviews))
            _ranking(name, {entry: entry for entry, _ in getattr(overview, name)}, overview, t("overview.none_yet"))
    _health(overview)
    if st.button(t("verify.open"), key="verify", icon=":material/verified:", type="tertiary"):
        st.dialog(t("verify.open"), width="medium")(_verify)()


@guarded()
def _verify() -> None:
    if file := st.file_uploader(t("verify.drop"), ["json"], key="export"):
        verification = visit.workspace().verify(file.getvalue(), strict=True)
        notice(words.spoken(verification.conclusion), "good" if verification.ok else "bad")
        for check in verification.checks:
            show("parts.aside", words.spoken(check))


def _reviews(workspace: Workspace, overview: Overview) -> None:
    st.subheader(t("overview.reviews"), anchor=False)
    with st.container(horizontal=True):
        search = fields.search(t("overview.search"), "search", is_kept=True)
        outcome = fields.narrowing(t("overview.outcome"), "outcome", get_args(Outcome), is_kept=True)
    figure = (st.query_params.get("figure", ""), st.query_params.get("of", ""))
    if among := overview.behind.get(figure):
        with st.container(horizontal=True, vertical_alignment="center"):
            entry = t(f"overview.exit.{figure[1]}") if figure[0] == "exits" else figure[1]
            notice(t(f"overview.behind.{figure[0]}", count=len(among), entry=entry))
            links.to("overview", t("overview.show_all"), ":material/close:")
    listings = workspace.reviews(search, outcome, limit=_PER_PAGE + 1, offset=fields.offset(_PER_PAGE), among=among)
    with st.container(gap=None, key="listings"):
        for listing in listings[:_PER_PAGE]:
            title, standing = st.columns(2, vertical_alignment="center")
            with title, st.container(gap=None):
                links.to_review(listing.id, listing.title)
                show("overview.about", listing)
            with standing:
                show("overview.listing", listing)
    if not listings:
        show("parts.aside", t("overview.no_match"))
    fields.pager(_PER_PAGE, len(listings) > _PER_PAGE, t("overview.newer"), t("overview.older"))


def _deadlines(overview: Overview) -> None:
    st.subheader(t("overview.deadlines"), anchor=False)
    show("parts.aside", t("overview.deadlines_lead" if overview.deadlines else "overview.no_deadlines"))
    with st.container(gap=None, key="deadlines"):
        for listing in overview.deadlines:
            with st.container(gap=None):
                show("overview.deadline", listing.notice_deadline)
                links.to_review(listing.id, listing.title)
    if overview.contracts:
        links.to("register", t("overview.to_register", count=overview.contracts), ":material/arrow_forward:")


def _health(overview: Overview) -> None:
    show("parts.section", t("overview.health"))
    with st.container(horizontal=True, gap="large", key="figures-health"):
        for name in ("median_steps", "most_steps", "failed_actions"):
            label = f"{words.value(getattr(overview, name))} {t(f'overview.{name}')}"
            if (name, "") in overview.behind:
                links.to("overview", label, figure=name)
            else:
                show("parts.aside", label)
    exits, stumbles = st.columns(2, gap="large")
    with exits:
        show("parts.label", t("overview.exits"))
        criteria = sorted(overview.exits, key=lambda criterion: -overview.exits[criterion])
        _ranking("exits", {one: t(f"overview.exit.{one}") for one in criteria}, overview, t("overview.none_yet"))
    with stumbles:
        show("parts.label", t("overview.stumbles"))
        _ranking("stumbles", {entry: entry for entry, _ in overview.stumbles}, overview, t("overview.no_stumbles"))


def _ranking(figure: str, labels: dict[str, str], overview: Overview, if_none: str) -> None:
    with st.container(gap=None, key=f"figures-{figure}"):
        for entry, label in labels.items():
            count = len(overview.behind[figure, entry])
            links.to("overview", f"{label}: {count}", figure=figure, of=entry)
            show("parts.meter", count / overview.reviews)
    if not labels:
        show("parts.aside", if_none)
