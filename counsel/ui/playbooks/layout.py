"""Lays out the playbooks' page."""

import streamlit as st

from counsel.playbook import Playbook, PlaybookError, Problem
from counsel.ui import loaded, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.playbooks import editing, reading, trial
from counsel.ui.playbooks.drafts import Draft, draft_of
from counsel.ui.words import t

_TABS = ("rules", "edit", "try", "terms", "versions")


def page() -> None:
    playbooks = visit.workspace().playbooks
    show("parts.heading", t("nav.playbooks"), t("playbooks.lead"))
    names = playbooks.names()
    if saved := st.session_state.pop("saved-playbook", None):
        st.session_state["open-playbook"] = saved
    st.session_state.setdefault("open-playbook", loaded.usual_name())
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox(
            t("new.playbook"), names, format_func=loaded.label, key="open-playbook", persist_state="session"
        )
        draft = draft_of(name, playbooks)
        st.download_button(
            t("playbooks.download"), draft.text, f"{name}.yaml", on_click="ignore", icon=":material/download:"
        )
    playbook, problems = _checked(draft)
    tabs = st.tabs([t(f"playbooks.tab.{tab}") for tab in _TABS], key=f"tabs-{words.language()}", on_change="rerun")
    for tab_name, tab in zip(_TABS, tabs, strict=True):
        if tab.open:
            with tab, guarded():
                _tab(tab_name, draft, playbook, problems)


def _checked(draft: Draft) -> tuple[Playbook | None, tuple[Problem, ...]]:
    try:
        return loaded.playbook(draft.name, draft.text), ()
    except PlaybookError as error:
        return None, error.problems


def _tab(name: str, draft: Draft, playbook: Playbook | None, problems: tuple[Problem, ...]) -> None:
    if name == "edit":
        editing.tab(draft, playbook, problems)
    elif name == "terms":
        reading.terms(playbook)
    elif name == "versions":
        editing.versions(draft)
    elif playbook is None:
        notice(t("playbooks.mend_first"), "warn")
    else:
        if draft.is_changed:
            notice(t("playbooks.unsaved"))
        (reading.rules if name == "rules" else trial.tab)(playbook)
