"""Playbooks as the pages need them. Every click runs a page again, and a long playbook is slow to parse."""

import streamlit as st

from counsel.playbook import Playbook, PlaybookError
from counsel.ui import visit, words


def playbook(name: str, text: str | None = None) -> Playbook:
    """The saved playbook of that name, or a draft of it. Raises `PlaybookError`."""
    playbooks = visit.workspace().playbooks
    saved = tuple((one, playbooks.text(one)) for one in playbooks.names())
    return _parsed(name, playbooks.text(name) if text is None else text, saved)


def usual_name() -> str:
    return "vendor-es" if words.language() == "es" else "vendor"


def label(name: str) -> str:
    """A saved playbook stops loading if the one that it extends changes under it. It must still be listed."""
    try:
        return f"{playbook(name).name} ({name})"
    except PlaybookError:
        return name


@st.cache_resource(show_spinner=False, max_entries=32)
def _parsed(name: str, text: str, saved: tuple[tuple[str, str], ...]) -> Playbook:
    """`saved` is part of the cache's key because a playbook may extend any of them."""
    return visit.workspace().playbooks.parse(text, name)
