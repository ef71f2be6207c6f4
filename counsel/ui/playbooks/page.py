"""Lays out the playbooks' page."""

from collections.abc import Callable

import streamlit as st

from counsel.playbook import Playbook, PlaybookError, Problem
from counsel.ui import loaded, visit
from counsel.ui.markup import notice, show
from counsel.ui.playbooks import editing, tables, trial
from counsel.ui.playbooks.drafts import Draft, draft_of
from counsel.ui.tabs import Tabs
from counsel.ui.words import t


def page() -> None:
    playbooks = visit.workspace().playbooks
    show("parts.heading", t("nav.playbooks"), t("playbooks.lead"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        draft = draft_of(_choice(playbooks.names()), playbooks)
        st.download_button(
            t("playbooks.download"), draft.text, f"{draft.name}.yaml", on_click="ignore", icon=":material/download:"
        )
    playbook, problems = _checked(draft)
    Tabs("playbooks.tab", "playbooks").draw(
        {
            "rules": lambda: _if_valid(tables.rules, draft, playbook),
            "edit": lambda: editing.tab(draft, playbook, problems),
            "try": lambda: _if_valid(trial.tab, draft, playbook),
            "terms": lambda: tables.terms(playbook),
            "versions": lambda: editing.versions(draft),
        }
    )


def _choice(names: list[str]) -> str:
    """The address names the open playbook, so that a save, a link or a reload can set it."""
    asked = st.query_params.get("name")
    if asked in names:
        st.session_state["open-playbook"] = asked
    st.session_state.setdefault("open-playbook", loaded.usual_name())
    return st.selectbox(
        t("new.playbook"),
        names,
        format_func=loaded.labels().__getitem__,
        key="open-playbook",
        on_change=lambda: st.query_params.update(name=st.session_state["open-playbook"]),
        persist_state="session",
    )


def _checked(draft: Draft) -> tuple[Playbook | None, tuple[Problem, ...]]:
    try:
        return loaded.playbook(draft.name, draft.text), ()
    except PlaybookError as error:
        return None, error.problems


def _if_valid(tab: Callable[[Playbook], None], draft: Draft, playbook: Playbook | None) -> None:
    if playbook is None:
        notice(t("playbooks.mend_first"), "warn")
        return
    if draft.is_changed:
        notice(t("playbooks.unsaved"))
    tab(playbook)
