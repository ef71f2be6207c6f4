"""The findings, gravest first, each with our position beside their words."""

from typing import get_args

import streamlit as st

from counsel.language import fold
from counsel.playbook import Severity
from counsel.report import Report
from counsel.report.model import Finding
from counsel.terms import Term
from counsel.ui import correction, evidence, fields, visit
from counsel.ui.markup import show
from counsel.ui.words import t


def tab(report: Report) -> None:
    if report.unassessed:
        show("findings.unassessed", report.unassessed, any(one.kind == "information" for one in report.open_requests))
    if report.findings:
        playbook = visit.workspace().papers(report.id).playbook
        shown = _filtered(report)
        waiting = {request.subject: request.role for request in report.open_requests if request.topic == "finding"}
        for finding in shown:
            _card(report.id, finding, playbook.term(playbook.rule(finding.rule)), waiting.get(finding.rule))
        if not shown:
            show("parts.aside", t("findings.no_match"))
    if report.outside_playbook:
        show("parts.section", t("findings.outside"), t("findings.outside_lead"))
    for number, clause in enumerate(report.outside_playbook):
        with st.container(border=True, gap="xsmall"):
            show("findings.outside", clause)
            evidence.button(report.id, clause.evidence, f"outside-{number}")


def _filtered(report: Report) -> list[Finding]:
    groups: dict[str, list[Finding]] = {"attention": [], "passing": [], "silent": [], "not_applicable": []}
    for one in report.findings:
        groups["attention" if one.group == "failing" else one.group].append(one)
    groups = {name: group for name, group in groups.items() if group} | {"all": report.findings}
    with st.container(horizontal=True, vertical_alignment="center"):
        group = st.segmented_control(
            t("findings.show"),
            list(groups),
            default=next(iter(groups)),
            required=True,
            format_func=lambda name: t(f"findings.group.{name}", count=len(groups[name])),
            key=f"group-{report.id}-{'-'.join(groups)}",
            label_visibility="collapsed",
        )
        severity = fields.narrowing(t("findings.severity"), "severity", get_args(Severity))
        search = fields.search(t("findings.search"), "finding-search")
    return [one for one in groups[group] if severity in (None, one.severity) and _mentions(one, search)]


def _mentions(finding: Finding, search: str) -> bool:
    text = fold(" ".join([finding.title, finding.says, *(one.quote for one in finding.evidence)]))
    return all(word in text for word in fold(search).split())


def _card(review: str, finding: Finding, term: Term, waiting_for: str | None) -> None:
    with st.container(border=True, gap="xsmall", key=f"finding-{finding.rule}"):
        show("findings.finding", finding, term, waiting_for)
        if finding.status != "not_applicable":
            with st.container(horizontal=True, gap="medium"):
                evidence.button(review, finding.evidence, f"finding-{finding.rule}")
                correction.button(review, finding, finding.rule)
