"""Moves an open review to another playbook, or to a newer version of its own."""

import streamlit as st

from counsel.agent.adopting import changed_rules
from counsel.errors import CounselError
from counsel.report import Report
from counsel.ui import acting, fields, loaded, visit
from counsel.ui.markup import guarded, notice, show
from counsel.ui.words import t


def newer_version(report: Report) -> None:
    workspace = visit.workspace()
    used = workspace.papers(report.id).adopted
    name = None if report.mark or not report.exit else workspace.playbooks.source_of(used)
    try:
        latest = loaded.playbook(name) if name in workspace.playbooks.names() and name else used
    except CounselError:
        return
    if latest.text != used.text or changed_rules(used, latest):
        with st.container(horizontal=True, vertical_alignment="center"):
            notice(t("move.newer", name=name, version=report.playbook.version, count=len(changed_rules(used, latest))))
            button(report, "move-newer", name)


def button(report: Report, key: str = "move", name: str | None = None) -> None:
    if not report.mark and st.button(
        t("move.open" if name is None else "move.to_newer"), key, icon=":material/menu_book:"
    ):
        st.dialog(t("move.open"), width="medium")(_move)(report.id, name)


@guarded()
def _move(review: str, name: str | None) -> None:
    workspace, labels = visit.workspace(), loaded.labels()
    first = list(labels).index(name or loaded.usual_name())
    chosen = st.selectbox(t("new.playbook"), list(labels), first, labels.__getitem__, "move-to")
    lines = workspace.positions.effects(review, loaded.playbook(chosen))
    show("parts.aside", t("move.lead" if lines else "move.no_effect"))
    show("playbooks.lines", lines)
    by = fields.signature("move")
    if st.button(t("move.confirm"), key="move-confirm", type="primary"):
        acting.resume(workspace.move(review, chosen, by=by), t("move.done"), by)
