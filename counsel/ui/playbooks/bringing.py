"""Starts a playbook from what the company has: a table, a playbook's file, or signed contracts."""

from collections.abc import Sequence

import streamlit as st

from counsel.documents import SourceFile
from counsel.language import say
from counsel.playbook import Playbook, Problem, text_of
from counsel.ui import fields, visit
from counsel.ui.markup import guarded, show
from counsel.ui.playbooks import saving
from counsel.ui.playbooks.drafts import Draft
from counsel.ui.words import t

_LARGEST_MB = 5


def tab(draft: Draft, playbook: Playbook | None, problems: Sequence[Problem]) -> None:
    """What was brought is accounted for until the draft is replaced by something else."""
    text, rows, remarks = st.session_state.get("brought", (None, (), ()))
    if text == draft.text and draft.is_changed:
        saving.bar(draft, playbook, problems)
        show("playbooks.lines", remarks)
        show("playbooks.rows", rows)
        if not rows:
            st.code(text, "yaml", height=360)
    table, contracts = st.columns(2, gap="large")
    with table, guarded():
        _from_file(draft)
    with contracts, guarded():
        _from_contracts(draft)


def _from_file(draft: Draft) -> None:
    show("parts.section", t("bring.table"), t("bring.table_lead"))
    kinds, key = ["xlsx", "csv", "tsv", "txt", "docx", "yaml", "yml"], f"imported-{draft.edition}"
    if not (file := st.file_uploader(t("bring.table_file"), kinds, key=key, max_upload_size=_LARGEST_MB)):
        return
    if file.name.lower().endswith((".yaml", ".yml")):
        _open(draft, text_of(file.getvalue()))
    with st.spinner(t("bring.working")):
        imported = visit.workspace().positions.from_table(SourceFile(file.name, file.getvalue(), file.name))
    _open(draft, imported.text, imported.rows)


def _from_contracts(draft: Draft) -> None:
    show("parts.section", t("bring.signed"), t("bring.signed_lead"))
    files = fields.uploads(t("bring.signed_files"), f"signed-{draft.edition}")
    if st.button(t("bring.draft"), key="draft-confirm", disabled=not files):
        with st.spinner(t("bring.working")):
            drafted, skipped = visit.workspace().positions.from_contracts(
                files, "vendor" if draft.version else draft.name
            )
        summary = say("cli.playbook.drafted", contracts=drafted.contracts, count=len(drafted.changed))
        _open(draft, drafted.text, remarks=(summary, *skipped))


def _open(draft: Draft, text: str, rows: Sequence[object] = (), remarks: Sequence[object] = ()) -> None:
    draft.overwrite(text)
    draft.is_new = True
    st.session_state["brought"] = text, rows, remarks
    st.rerun()
