"""Vendors side by side."""

import streamlit as st

from counsel.report.comparing import MOST_COMPARED
from counsel.ui import links, visit, words
from counsel.ui.markup import notice, show
from counsel.ui.words import t

_OFFERED = 500


def page() -> None:
    """The address names the reviews, so that a comparison can be sent as a link, and survives Back."""
    workspace = visit.workspace()
    show("parts.heading", t("nav.compare"), t("compare.lead"))
    asked = st.query_params.get_all("of")[:MOST_COMPARED]
    listings = {one.id: one for one in (*workspace.reviews(limit=_OFFERED), *workspace.reviews(among=asked))}
    st.session_state.setdefault("compared", [review for review in asked if review in listings])
    chosen = st.multiselect(
        t("compare.choose"),
        list(listings),
        format_func=lambda review: (
            f"{listings[review].title} · {words.moment(listings[review].created)} · {review[:4]}"
        ),
        key="compared",
        placeholder=t("field.choose"),
        select_all=False,
    )
    if chosen != asked:
        st.query_params["of"] = chosen
    if len(chosen) < 2:
        show("parts.aside", t("compare.too_few"))
        return
    comparison = workspace.compare(chosen)
    with st.container(horizontal=True):
        for report in comparison.reports:
            links.to_review(report.id, report.title, ":material/arrow_forward:")
    if not comparison.is_one_playbook:
        notice(words.name_of("compare", "playbooks"), "warn")
    show("register.comparison", comparison)
