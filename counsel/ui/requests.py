"""Requests to people, each with its evidence and the form that settles it."""

from collections.abc import Iterable
from functools import partial
from typing import Any, get_args

import streamlit as st

from counsel.agent.records import Verdict
from counsel.errors import CounselError
from counsel.language import say
from counsel.playbook import Playbook, Severity
from counsel.report import Report
from counsel.report.model import Request
from counsel.ui import acting, evidence, fields, visit, words
from counsel.ui.markup import guarded, literal, notice, show
from counsel.ui.words import t

_VERDICTS: tuple[Verdict, ...] = ("approve", "reject")
_CLICKED = "clicked-request"


def cards(report: Report, requests: Iterable[Request]) -> None:
    """A safety stop comes first; then questions, whose answers may change the rest; and then the gravest."""
    playbook = visit.workspace().papers(report.id).playbook
    prohibited = {finding.rule for finding in report.findings if finding.status == "prohibited"}

    def is_stop(one: Request) -> bool:
        return one.topic == "hazard" or (one.topic == "finding" and one.subject in prohibited)

    def rank(one: Request) -> tuple[bool, bool, int]:
        return not is_stop(one), one.kind != "information", get_args(Severity).index(one.severity)

    for request in sorted(requests, key=rank):
        _card(report.id, request, playbook, is_stop(request))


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


def _card(review: str, request: Request, playbook: Playbook, is_stop: bool) -> None:
    with st.container(border=True, gap="xsmall", key=f"request-{request.id}"), guarded():
        term = playbook.term(playbook.rule(request.subject)) if request.topic == "finding" else None
        show("requests.request", request, term)
        evidence.button(review, request.evidence, request.id)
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
        value = fields.typed_value(t("request.your_answer"), fact.type, fact.choices, request.id + "-value")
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
