"""Ways from one page to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import streamlit as st

from counsel.ui.markup import literal


def remember(pages: list[st.Page]) -> None:
    st.session_state["pages"] = {page.url_path: page for page in pages}


@contextmanager
def coming_back(path: str) -> Iterator[None]:
    """On the way to a review, Streamlit leaves this page in the history with the review's query in place of its own."""
    queries = st.session_state.setdefault("queries", {})
    if path != "review" and "id" in st.query_params:
        st.query_params.from_dict(queries.get(path, {}))
    yield
    queries[path] = {key: st.query_params.get_all(key) for key in st.query_params}


def to_review(review: str, label: str, icon: str | None = None) -> None:
    to("review", label, icon, id=review)


def to(path: str, label: str, icon: str | None = None, **query: str) -> None:
    st.page_link(st.session_state["pages"][path], label=literal(label), icon=icon, query_params=query)


def go(path: str, **query: str) -> NoReturn:
    st.switch_page(st.session_state["pages"][path], query_params=query)
