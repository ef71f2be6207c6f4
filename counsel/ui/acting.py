"""What follows when a person does something to a review: it resumes by itself, outside the script."""

import threading
import time
from collections.abc import Callable
from typing import NoReturn

import streamlit as st

from counsel.ui import fields, visit

POLL_SECONDS = 0.7
_BRIEF_SECONDS = 1.5


def resume(review: str, confirmation: str | None = None, signed: str | None = None) -> NoReturn:
    """Most runs after a decision are over in an instant. Waiting that long spares the page a flicker."""
    fields.remember(signed)
    workspace = visit.workspace()
    workspace.start(review)
    st.session_state["resumed"] = review
    deadline = time.monotonic() + _BRIEF_SECONDS
    while workspace.activity(review).running and time.monotonic() < deadline:
        time.sleep(0.1)
    if confirmation:
        announce(confirmation)
    st.rerun()


def open_once(what: object, open: Callable[[], str]) -> str:
    """A second click starts the script again while the first is still storing. Both must end at the same review."""
    workspace = visit.workspace()
    lock, opened = st.session_state.setdefault("opening", (threading.Lock(), {}))
    with lock:
        if repr(what) not in opened:
            review = opened[repr(what)] = open()
            workspace.start(review)
        return str(opened[repr(what)])


def arrive() -> None:
    """From the review's page on, the same files are a new review, with facts of its own."""
    if st.session_state.pop("opening", None):
        st.session_state.pop("deal-facts", None)


def announce(confirmation: str) -> None:
    """Keeps a few of our own words for the next run, which may be of another page."""
    st.session_state["confirmation"] = confirmation


def confirm() -> None:
    if confirmation := st.session_state.pop("confirmation", None):
        st.toast(confirmation, icon=":material/check_circle:")
