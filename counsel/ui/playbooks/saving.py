"""Saves a draft as a new version, after showing what it would change."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from counsel.errors import CounselError
from counsel.language import say
from counsel.playbook import Playbook, Problem
from counsel.ui import acting, fields, links, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.playbooks.drafts import Draft, keep
from counsel.ui.words import t


def bar(draft: Draft, playbook: Playbook | None, problems: Sequence[Problem]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        show("playbooks.standing", draft, playbook, problems)
        is_asked = st.button(t("playbooks.impact"), key="impact", disabled=playbook is None)
        st.button(
            t("playbooks.discard"), "discard", None, draft.overwrite, (draft.base,), disabled=not draft.is_changed
        )
    if is_asked and playbook:
        st.dialog(t("playbooks.impact"), width="medium")(_impact)(playbook)
    with guarded():
        _save(draft, draft.name if draft.version and not draft.is_new else "")


def undoing(draft: Draft) -> None:
    if draft.erased:
        with st.container(horizontal=True, vertical_alignment="center"):
            notice(t("playbooks.erased"), "warn")
            st.button(t("playbooks.undo"), key="undo", on_click=draft.undo, icon=":material/undo:")


@guarded()
def _impact(playbook: Playbook) -> None:
    with st.spinner(t("playbooks.impact_working")):
        found = visit.workspace().positions.impact(playbook)
    notice(words.spoken(say("positions.impact.tried", count=found.tried, changed=len(found.changed))))
    show("parts.aside", t("playbooks.impact_lead"))
    for listing, lines in found.changed:
        links.to_review(listing.id, f"{listing.title} · {listing.id[:4]}")
        show("playbooks.lines", lines)


def _save(draft: Draft, offered: str) -> None:
    if not visit.is_admin():
        show("parts.aside", t("playbooks.admin_only"))
        return
    playbooks = visit.workspace().playbooks
    with st.form("save", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input(
            t("playbooks.save_as"), offered, key=f"name-{draft.name}-{offered}", placeholder=t("playbooks.name_hint")
        )
        by = fields.signature("save")
        is_default = playbooks.default("") != draft.name and st.checkbox(t("playbooks.as_default"), key="as-default")
        # A click that also leaves a field starts two runs, and a button is true only in the one that is cut short.
        asked = partial(st.session_state.update, {"to-save": draft.name})
        st.form_submit_button(
            t("playbooks.save"), on_click=asked, key="save-confirm", type="primary", icon=":material/save:"
        )
    if st.session_state.pop("to-save", None) != draft.name:
        return
    name = short_name(name)
    if name != draft.name and playbooks.versions(name):
        raise CounselError(say("ui.playbooks.name_taken", name=name))
    version = playbooks.save(name, draft.text, by=by, after=draft.version if name == draft.name else 0)
    if is_default:
        playbooks.make_default(name)
    fields.remember(by)
    draft.erased = None
    if name != draft.name:
        draft.replace(draft.base)
        keep(draft, playbooks)
    st.query_params["name"] = name
    acting.announce(t("playbooks.saved", version=version.version))
    st.rerun()


def short_name(typed: str) -> str:
    return "-".join(typed.lower().split())
