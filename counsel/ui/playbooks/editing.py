"""Edits a playbook, saves it as a new version, and shows the versions before it."""

import json
from collections.abc import Sequence

import streamlit as st

from counsel.errors import CounselError
from counsel.language import say
from counsel.playbook import Playbook, Problem, text_of
from counsel.ui import acting, fields, visit
from counsel.ui.markup import guarded, notice, show
from counsel.ui.playbooks import editor
from counsel.ui.playbooks.drafts import Draft
from counsel.ui.words import t
from counsel.workspace.playbooks import diff

_LARGEST_IMPORT_MB = 1


def tab(draft: Draft, playbook: Playbook | None, problems: Sequence[Problem]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        show("playbooks.standing", draft, playbook, problems)
        if draft.version == 0:
            st.button(
                t("playbooks.extend"),
                key="extend",
                help=t("playbooks.extend_help"),
                on_click=draft.replace,
                args=(t("playbooks.starter", parent=json.dumps(draft.name)),),
                disabled=draft.is_changed,
            )
        if st.button(t("playbooks.import"), key="import", icon=":material/upload:"):
            st.dialog(t("playbooks.import"))(_import)(draft)
        st.button(
            t("playbooks.discard"),
            key="discard",
            on_click=draft.replace,
            args=(draft.base,),
            disabled=not draft.is_changed,
        )
    editor.edit(draft, problems)
    with guarded():
        _save(draft)
    if draft.is_changed:
        show("playbooks.changes", t("playbooks.your_changes"), diff(draft.base, draft.text))


def versions(draft: Draft) -> None:
    saved = visit.workspace().playbooks.versions(draft.name)
    show("parts.aside", t("playbooks.versions_lead" if saved else "playbooks.no_versions"))
    for version, earlier in reversed(list(zip(saved, [None, *saved], strict=False))):
        with st.container(border=True, gap="xsmall"):
            show("playbooks.version", version, diff(earlier.text, version.text) if earlier else None)
            if version is not saved[-1] and st.button(t("playbooks.restore"), key=f"restore-{version.version}"):
                draft.replace(version.text)
                notice(t("playbooks.restored"), "good")


def _save(draft: Draft) -> None:
    if not visit.is_admin():
        show("parts.aside", t("playbooks.admin_only"))
        return
    playbooks = visit.workspace().playbooks
    with st.form("save", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        own = draft.name if draft.version else ""
        name = st.text_input(
            t("playbooks.save_as"), own, key=f"name-{draft.name}", placeholder=t("playbooks.name_hint")
        )
        by = fields.signature("save")
        sent = st.form_submit_button(t("playbooks.save"), key="save-confirm", type="primary", icon=":material/save:")
    if not sent:
        return
    name = "-".join(name.lower().split())
    if name != draft.name and playbooks.versions(name):
        raise CounselError(say("ui.playbooks.name_taken", name=name))
    version = playbooks.save(name, draft.text, by=by, after=draft.version if name == draft.name else 0)
    fields.remember(by)
    if name != draft.name:
        draft.replace(draft.base)
    st.query_params["name"] = name
    acting.announce(t("playbooks.saved", version=version.version))
    st.rerun()


@guarded()
def _import(draft: Draft) -> None:
    label = t("playbooks.import_lead")
    if file := st.file_uploader(label, ["yaml", "yml"], key="imported", max_upload_size=_LARGEST_IMPORT_MB):
        draft.replace(text_of(file.getvalue()))
        st.rerun()
