"""Requests to people, each with its evidence and the form that settles it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import streamlit as st

from counsel.agent.records import Verdict
from counsel.errors import CounselError
from counsel.language import say
from counsel.playbook import Playbook
from counsel.report import Report
from counsel.report.model import Finding, Request
from counsel.ui import acting, correction, evidence, fields, links, visit, words
from counsel.ui.markup import guarded, literal, notice, show
from counsel.ui.words import t
from counsel.workspace import Precedent

_VERDICTS: tuple[Verdict, ...] = ("approve", "reject")
_CLICKED = "clicked-request"


def cards(report: Report, requests: Iterable[Request]) -> None:
    """A safety stop comes first; then questions, whose answers may change the rest; and then the gravest."""
    workspace, places = visit.workspace(), {finding.rule: place for place, finding in enumerate(report.findings)}
    playbook, precedents = workspace.papers(report.id).playbook, workspace.precedents(report.id)

    def rank(one: Request) -> tuple[bool, bool, int]:
        place = places.get(one.subject, 0) if one.topic == "finding" else len(places)
        return not report.is_stop(one), one.kind != "information", place

    ordered = sorted(requests, key=rank)
    with st.container(horizontal=True):
        for role in dict.fromkeys(one.role for one in ordered if visit.acts_as(one.role)):
            _packet_button(report, role, [one for one in ordered if one.role == role and report.is_routine(one)])
    for request in ordered:
        _card(report, request, playbook, precedents.get(request.id, []))


def role_filter(roles: Iterable[str], key: str) -> str | None:
    """`None` for every role."""
    choices = sorted(set(roles), key=words.role)
    if len(choices) < 2:
        return None
    return st.pills(t("inbox.role"), choices, format_func=lambda role: literal(words.role(role)), key=key)


def explain_lost_click() -> None:
    """A click runs the page again. If someone else was quicker, the form is gone, and nothing takes the click."""
    if id := st.session_state.pop(_CLICKED, None):
        st.dialog(t("request.lost"))(_overtaken)(id)


@guarded()
def _overtaken(id: str) -> None:
    request = next(one for one in visit.workspace().report(id.rpartition("-")[0]).requests if one.id == id)
    notice(t("request.try_again" if request.state == "open" else "request.overtaken"), "bad")
    if request.state != "open":
        show("requests.settled", [request])


def _submit(request: Request, action: str, label: str, **look: Any) -> bool:
    clicked = partial(st.session_state.update, {_CLICKED: request.id})
    if is_pressed := st.form_submit_button(label, key=f"{request.id}-{action}", on_click=clicked, **look):
        st.session_state.pop(_CLICKED, None)
    return is_pressed


def _packet_button(report: Report, role: str, packet: list[Request]) -> None:
    label = literal(t("packet.open", count=len(packet), role=words.role(role)))
    if packet[1:] and st.button(label, key=f"all-{report.id}-{role}", icon=":material/done_all:"):
        st.dialog(label, width="medium")(_decide_all)(report, role, packet)


@guarded()
def _decide_all(report: Report, role: str, packet: list[Request]) -> None:
    """Only what is listed and ticked is decided, whatever has come in since."""
    show("parts.aside", f"{report.summary.line(report.language)}. {t('packet.lead')}".lstrip(". "))
    with st.form("packet", border=False, enter_to_submit=False):
        ticked = [one.id for one in packet if st.checkbox(literal(_gist(one, report)), True, key=f"tick-{one.id}")]
        reason, name = fields.reason("packet"), fields.signature("packet")
        with st.container(horizontal=True):
            pressed = [one for one in _VERDICTS if st.form_submit_button(t(f"packet.{one}"), key=f"packet-{one}")]
    for verdict in pressed:
        visit.workspace().decide_all(report.id, verdict, role=role, reason=reason, by=name, only=ticked)
        acting.resume(report.id, t("request.recorded"), name)


def _gist(request: Request, report: Report) -> str:
    finding = _finding_of(request, report)
    if finding is None:
        return request.title
    status = words.spoken(say(f"common.status.{finding.status}"))
    return f"{finding.title}: {finding.says}" + (f" ({status})" if status != finding.says else "")


def _finding_of(request: Request, report: Report) -> Finding | None:
    return next((one for one in report.findings if request.topic == "finding" and one.rule == request.subject), None)


def _card(report: Report, request: Request, playbook: Playbook, precedents: list[Precedent]) -> None:
    review, is_stop = report.id, report.is_stop(request)
    with st.container(border=True, gap="xsmall", key=f"request-{request.id}"), guarded():
        term = playbook.term(playbook.rule(request.subject)) if request.topic == "finding" else None
        show("requests.request", request, term, report)
        if precedents:
            show("parts.label", t("request.precedent"))
        for case in precedents:
            with st.container(horizontal=True, vertical_alignment="center", gap="small"):
                links.to_review(case.review, case.title, ":material/history:")
                show("requests.precedent", case)
        with st.container(horizontal=True, gap="medium"):
            evidence.button(review, request.evidence, request.id)
            if finding := _finding_of(request, report):
                correction.button(review, finding, request.id)
        for one in request.message.attachments if request.message else ():
            data, key = visit.workspace().papers(review).attachment(one), f"{request.id}-{one.name}"
            st.download_button(
                literal(one.name), data, one.name, key=key, on_click="ignore", icon=":material/attach_file:"
            )
        if request.kind == "information":
            _answer(request, playbook)
        elif visit.acts_as(request.role):
            _decide(request, is_stop)
        else:
            show("parts.aside", t("request.not_yours", role=words.role(request.role)))


def _answer(request: Request, playbook: Playbook) -> None:
    fact = playbook.deal[request.subject]
    with st.form(request.id, border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        value = fields.typed_value(
            t("request.your_answer"), fact.type, fact.choices, request.id + "-value", request.suggested
        )
        name = fields.signature(request.id)
        sent = _submit(request, "answer", t("request.answer"), type="primary")
    if sent and value is None:
        raise CounselError(say("ui.request.no_answer"))
    if sent and value is not None:
        acting.resume(visit.workspace().answer(request.id, value, by=name), t("request.recorded"), name)


def _decide(request: Request, is_stop: bool) -> None:
    # Enter would press the first button, and nobody should approve by accident.
    with st.form(request.id, border=False, enter_to_submit=False):
        edits = {}
        if request.topic == "letter" and (letter := request.message):
            edits["subject"] = st.text_input(t("request.subject"), letter.subject, key=f"{request.id}-subject")
            edits["body"] = st.text_area(t("request.body"), letter.body, "content", key=f"{request.id}-body")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            reason, name = fields.reason(request.id), fields.signature(request.id)
            pressed = [verdict for verdict in _VERDICTS if _button(request, verdict, is_stop)]
    for verdict in pressed:
        review = visit.workspace().decide(request.id, verdict, role=request.role, reason=reason, by=name, **edits)
        is_sending = request.message and verdict == "approve"  # a tick would be read as "delivered"
        acting.resume(review, None if is_sending else t("request.recorded"), name)


def _button(request: Request, verdict: Verdict, is_stop: bool) -> bool:
    """Says what the verdict does where "approve" would mislead: nobody approves of a safety stop."""
    wording = (
        "stop" if is_stop else "message" if request.message else "change" if request.topic == "change" else "deviation"
    )
    icon = ":material/check:" if verdict == "approve" else ":material/close:"
    return _submit(request, verdict, t(f"request.{verdict}.{wording}"), icon=icon)
