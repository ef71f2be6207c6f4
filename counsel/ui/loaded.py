"""Playbooks as the pages need them. Every click runs a page again, and a long playbook is slow to parse."""

from contextlib import suppress

import streamlit as st

from counsel.playbook import Playbook, PlaybookError
from counsel.ui import visit, words

_Texts = dict[str, str]


def playbook(name: str, text: str | None = None, *, strict: bool = False) -> Playbook:
    """The saved playbook of that name, or a draft of it. Raises `PlaybookError`."""
    saved = _saved()
    return _parsed(name, saved[name] if text is None else text, saved, strict)


def usual_name() -> str:
    return visit.workspace().playbooks.default("vendor-es" if words.language() == "es" else "vendor")


def labels() -> dict[str, str]:
    """A saved playbook may stop loading when a built-in one changes under it. It must still be listed."""
    saved = _saved()
    labels = {name: name for name in saved}
    for name, text in saved.items():
        with suppress(PlaybookError):
            labels[name] = f"{words.spoken(_parsed(name, text, saved).in_both('name'))} ({name})"
    default = visit.workspace().playbooks.default("")
    return {
        name: words.t("playbooks.the_default", name=one) if name == default else one for name, one in labels.items()
    }


def _saved() -> _Texts:
    playbooks = visit.workspace().playbooks
    return {name: playbooks.text(name) for name in playbooks.names()}


@st.cache_resource(show_spinner=False, max_entries=200)
def _parsed(name: str, text: str, saved: _Texts, strict: bool = False) -> Playbook:
    """`saved` is part of the cache's key because a playbook may extend any of them."""
    return visit.workspace().playbooks.parse(text, name, strict=strict)
