"""What can be done with a review as a whole: download its report or redline, add a document, delete it."""

import re
from collections.abc import Callable
from functools import partial

import streamlit as st

from counsel.language import say
from counsel.report import Report
from counsel.ui import acting, fields, links, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.review import signing
from counsel.ui.words import t
from counsel.workspace import Workspace

_FORMATS = ("pdf", "docx", "html", "xlsx", "md", "json")


def buttons(report: Report, open_redline: Callable[[], None]) -> None:
    if st.button(t("add.open"), key="add", icon=":material/attach_file_add:"):
        st.dialog(t("add.title"), width="medium")(_add)(report.id)
    st.button(t("redline.open"), "redline", None, open_redline, icon=":material/difference:", disabled=not report.exit)
    signing.mark_button(report)
    with st.popover(t("export.open"), icon=":material/download:", type="primary", disabled=report.exit is None):
        stem = "-".join([*re.findall(r"\w+", report.title)[:8], report.id])
        steps = st.checkbox(t("export.steps"), True, key="export-steps")
        for format in _FORMATS:
            st.download_button(
                t(f"export.{format}"),
                partial(_export, visit.door(), report.id, format, steps),
                f"{stem}.{format}",
                key=f"export-{format}",
                on_click="ignore",
                type="tertiary",
            )


def delete_button(report: Report) -> None:
    if visit.is_admin() and st.button(t("delete.open"), key="delete", icon=":material/delete:", type="tertiary"):
        st.dialog(t("delete.open"))(_delete)(report.id, report.title)


def _export(door: Callable[[], Workspace], review: str, format: str, steps: bool) -> bytes:
    return door().export(review, format, steps=steps)


@guarded()
def _add(review: str) -> None:
    show("parts.aside", t("add.lead"))
    files = fields.uploads(t("add.drop"), "late")
    by = fields.signature("add")
    if st.button(t("add.confirm"), key="add-confirm", type="primary", disabled=not files):
        acting.resume(visit.workspace().add(review, files, by=by), t("add.done"), by)


@guarded()
def _delete(review: str, title: str) -> None:
    notice(t("delete.warning", title=title), "warn")
    if visit.workspace().settings.database_url:
        show("parts.aside", words.spoken(say("store.postgresql_keeps")))
    if st.button(t("delete.confirm"), key="delete-confirm", type="primary"):
        visit.workspace().delete(review)
        acting.announce(t("delete.done"))
        links.go("overview")
