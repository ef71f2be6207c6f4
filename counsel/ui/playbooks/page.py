"""Lays out the playbooks' page."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from counsel.playbook import Playbook, PlaybookError, Problem
from counsel.playbook.editing import own_rules
from counsel.ui import loaded, visit
from counsel.ui.markup import notice, show
from counsel.ui.playbooks import bringing, editing, form, saving, tables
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
    saving.undoing(draft)
    Tabs("playbooks.tab", "playbooks").draw(
        {
            "rules": lambda: _if_valid(partial(_rules, draft), playbook),
            "form": lambda: _if_valid(partial(form.tab, draft), playbook),
            "bring": lambda: bringing.tab(draft, playbook, problems),
            "edit": lambda: editing.tab(draft, playbook, problems),
            "terms": lambda: tables.terms(playbook),
            "versions": lambda: editing.versions(draft),
        }
    )


def _choice(names: list[str]) -> str:
    """The address names the open playbook, so that a save, a link or a reload can set it."""
    asked = st.query_params.get("name")
    if asked in names:
        st.session_state["open-playbook"] = asked
    if st.session_state.get("open-playbook") not in names:
        st.session_state["open-playbook"] = loaded.usual_name()
    return st.selectbox(
        t("new.playbook"),
        names,
        format_func=loaded.labels().__getitem__,
        key="open-playbook",
        on_change=lambda: st.query_params.update(name=st.session_state["open-playbook"]),
        persist_state="session",
    )


def _checked(draft: Draft) -> tuple[Playbook | None, tuple[Problem, ...]]:
    """One with warnings can be shown and tried, but not saved. The built-in ones have been checked already."""
    playbook = None
    try:
        playbook = loaded.playbook(draft.name, draft.text)
        loaded.playbook(draft.name, draft.text, strict=bool(draft.version) or draft.is_changed)
    except PlaybookError as error:
        return playbook, error.problems
    return playbook, ()


def _if_valid(tab: Callable[[Playbook], None], playbook: Playbook | None) -> None:
    if playbook is None:
        notice(t("playbooks.mend_first"), "warn")
    else:
        tab(playbook)


def _rules(draft: Draft, playbook: Playbook) -> None:
    if draft.is_changed:
        notice(t("playbooks.unsaved"))
    tables.rules(playbook, own_rules(draft.text))
