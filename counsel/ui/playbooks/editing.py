"""Edits a playbook as text, shows the versions before it, and renames or retires it."""

from collections.abc import Sequence

import streamlit as st

from counsel.playbook import Playbook, Problem
from counsel.ui import acting, fields, visit
from counsel.ui.markup import guarded, notice, show
from counsel.ui.playbooks import editor, saving
from counsel.ui.playbooks.drafts import Draft
from counsel.ui.words import t
from counsel.workspace.playbooks import diff


def tab(draft: Draft, playbook: Playbook | None, problems: Sequence[Problem]) -> None:
    saving.bar(draft, playbook, problems)
    if draft.version == 0 and not draft.is_changed:
        starter = visit.workspace().positions.starter(draft.name)
        st.button(t("playbooks.extend"), "extend", t("playbooks.extend_help"), draft.replace, (starter,))
    editor.edit(draft, problems)
    if draft.is_changed:
        show("playbooks.changes", t("playbooks.your_changes"), diff(draft.base, draft.text))


def versions(draft: Draft) -> None:
    saved = visit.workspace().playbooks.versions(draft.name)
    if visit.is_admin():
        with guarded():
            _manage(draft)
    show("parts.aside", t("playbooks.versions_lead" if saved else "playbooks.no_versions"))
    for version, earlier in reversed(list(zip(saved, [None, *saved], strict=False))):
        with st.container(border=True, gap="xsmall"):
            show("playbooks.version", version, diff(earlier.text, version.text) if earlier else None)
            key = f"restore-{version.version}"
            if version is not saved[-1] and st.button(
                t("playbooks.restore"), key, None, draft.overwrite, (version.text,)
            ):
                notice(t("playbooks.restored"), "good")


def _manage(draft: Draft) -> None:
    playbooks, name = visit.workspace().playbooks, draft.name
    with st.container(horizontal=True, vertical_alignment="bottom"):
        is_default = st.button(t("playbooks.make_default"), "make-default", disabled=playbooks.default("") == name)
        is_retired = bool(draft.version) and st.button(t("playbooks.retire"), "retire", t("playbooks.retire_help"))
        new = (
            saving.short_name(st.text_input(t("playbooks.new_name"), key="new-name", width=220))
            if draft.version
            else ""
        )
        is_renamed = bool(draft.version) and st.button(t("playbooks.rename"), "rename")
    back = [
        one
        for one in playbooks.retired()
        if st.button(t("playbooks.bring_back", name=one), f"back-{one}", type="tertiary")
    ]
    if is_default:
        playbooks.make_default(name)
    elif is_retired or back:
        playbooks.retire(back[0] if back else name, undo=bool(back))
    elif is_renamed:
        playbooks.rename(name, new, by=fields.visitor_name())
        st.session_state["drafts"].clear()
        st.query_params["name"] = new
    else:
        return
    acting.announce(t("playbooks.done"))
    st.rerun()
