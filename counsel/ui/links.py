"""Ways from one page to another."""

from typing import NoReturn

import streamlit as st

from counsel.ui.markup import literal


def remember(pages: list[st.Page]) -> None:
    st.session_state["pages"] = {page.url_path: page for page in pages}


def to_review(review: str, label: str, icon: str | None = None) -> None:
    st.page_link(st.session_state["pages"]["review"], label=literal(label), icon=icon, query_params={"id": review})


def go(path: str, **query: str) -> NoReturn:
    st.switch_page(st.session_state["pages"][path], query_params=query)
