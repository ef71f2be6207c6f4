"""Each document's standing, checks and coverage, and the gaps."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from counsel.report import Report
from counsel.report.model import Document, Missing
from counsel.ui import acting, evidence, fields, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.review import moving, toolbar
from counsel.ui.words import t
from counsel.workspace import Workspace


def tab(report: Report) -> None:
    waived = {waiver.subject for waiver in report.waivers}
    for gap in report.missing:
        with st.container(border=True, gap="xsmall"):
            _gap(report, gap)
    for number, document in enumerate(sorted(report.documents, key=lambda one: not _has_gap(one))):
        with st.container(border=True, gap="xsmall"):
            _document(report.id, document, f"document-{number}", document.file in waived)
    show("dossier.discarded", report.discarded)
    with st.container(horizontal=True):
        moving.button(report)
        toolbar.delete_button(report)


def _gap(report: Report, gap: Missing) -> None:
    show("dossier.missing", gap)
    with st.container(horizontal=True, gap="medium"):
        evidence.button(report.id, gap.evidence, f"gap-{gap.kind}")
        if gap.letter and not gap.letter.to and _link(t("dossier.address"), f"address-{gap.kind}", "mail"):
            st.dialog(t("dossier.address"))(_address)(report.id)
        if gap.kind != "master" and _link(t("waive.open"), f"waive-{gap.kind}", "step_over"):
            st.dialog(t("waive.open"))(_waive)(report.id, gap.kind, words.name_of("kind", gap.kind))


def _document(review: str, document: Document, key: str, is_waived: bool) -> None:
    show("dossier.document", document)
    with st.container(horizontal=True, gap="medium"):
        if document.format and _link(t("dossier.read"), f"{key}-read", "article"):
            st.dialog(t("dossier.as_read"), width="large")(_as_read)(review, document.file)
        st.download_button(
            t("dossier.original"),
            partial(_original, visit.door(), review, document.file),
            document.file,
            # Whatever its name says, a vendor's file is saved and never opened as a page of this app.
            "application/octet-stream",
            key=f"{key}-original",
            on_click="ignore",
            icon=":material/download:",
            type="tertiary",
        )
        if _has_gap(document) and not is_waived and _link(t("waive.open"), f"{key}-waive", "step_over"):
            st.dialog(t("waive.open"))(_waive)(review, document.file, document.file)
        if _link(t("remove.open"), f"{key}-remove", "remove"):
            st.dialog(t("remove.open"))(_remove)(review, document.file)


def _has_gap(document: Document) -> bool:
    return document.status == "unreadable" or (
        document.status in ("applicable", "draft") and bool(document.unread_pages)
    )


def _link(label: str, key: str, icon: str) -> bool:
    return st.button(label, key=key, icon=f":material/{icon}:", type="tertiary")


def _original(door: Callable[[], Workspace], review: str, file: str) -> bytes:
    return door().papers(review).original(file).data


@guarded()
def _as_read(review: str, file: str) -> None:
    show("dossier.text", file, visit.workspace().papers(review).paper(file).document.text)


@guarded()
def _address(review: str) -> None:
    with st.form("address", border=False):
        show("parts.aside", t("field.contact_help"))
        contact = st.text_input(t("field.contact"), key="late-contact", required=True)
        by = fields.signature("address")
        sent = st.form_submit_button(t("dossier.address_confirm"), key="address-confirm", type="primary")
    if sent:
        visit.workspace().instruct(review, by=by, vendor_contact=contact.strip())
        acting.resume(review, t("dossier.addressed"), by)


@guarded()
def _remove(review: str, file: str) -> None:
    show("parts.section", file, t("remove.lead"))
    with st.form("removal", border=False, enter_to_submit=False):
        reason, by = fields.reason("remove"), fields.signature("remove")
        sent = st.form_submit_button(t("remove.confirm"), key="remove-confirm", type="primary")
    if sent:
        acting.resume(visit.workspace().remove(review, file, reason=reason, by=by), t("request.recorded"), by)


@guarded()
def _waive(review: str, subject: str, name: str) -> None:
    workspace = visit.workspace()
    role = workspace.papers(review).playbook.default_approver
    if not visit.acts_as(role):
        notice(t("request.not_yours", role=words.role(role)), "warn")
        return
    show("parts.section", name, t("waive.lead", role=words.role(role)))
    with st.form("waiver", border=False, enter_to_submit=False):
        reason, by = fields.reason("waive"), fields.signature("waive")
        sent = st.form_submit_button(t("waive.open"), key="waive-confirm", type="primary")
    if sent:
        workspace.waive(review, subject, role=role, reason=reason, by=by)
        acting.resume(review, t("request.recorded"), by)
