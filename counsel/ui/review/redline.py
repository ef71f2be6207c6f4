"""The redline before it goes: each change in its clause, for the lawyer to send, edit or leave out."""

from typing import TYPE_CHECKING, Any

import streamlit as st

from counsel.language import say
from counsel.report import Report
from counsel.ui import acting, fields, visit, words
from counsel.ui.markup import guarded, literal, notice, show
from counsel.ui.words import t

if TYPE_CHECKING:
    from counsel.redline import Proposal
    from counsel.workspace.redlining import Changes

_ORDER = ("ready", "handed_back", "question", "left_out", "waiting", "won")
_STANCES = ("preferred", "fallback_next", "fallback")


def tab(report: Report) -> None:
    if report.exit is None:
        show("parts.aside", words.spoken(say("redline.refused.unfinished", id=report.id)))
        return
    with st.spinner(t("redline.drafting")):
        changes = _changes(report.id, report.proof.head, words.language())
    if report.is_partial:
        notice(words.spoken(say("workspace.redline_partial")), "warn")
    if not changes.proposals:
        if not report.is_partial:
            notice(t("redline.nothing"))
        return
    role = visit.workspace().papers(report.id).playbook.default_approver
    groups = {name: own for name in _ORDER if (own := [one for one in changes.proposals if one.standing == name])}
    _head(report, changes, groups, may_act=visit.acts_as(role))
    if not visit.acts_as(role):
        show("parts.aside", t("redline.not_yours", role=words.role(role)))
    group = st.segmented_control(
        t("redline.show"),
        list(groups),
        default=next(iter(groups)),
        required=True,
        format_func=lambda name: f"{words.name_of('proposal', name)} ({len(groups[name])})",
        key=f"proposals-{report.id}-{'-'.join(groups)}",
        label_visibility="collapsed",
    )
    for proposal in groups[group]:
        with st.container(border=True, gap="xsmall", key=f"proposal-{proposal.rule}"):
            show("redline.proposal", proposal)
            if visit.acts_as(role) and proposal.standing != "won":
                _controls(report.id, proposal)


@st.cache_resource(show_spinner=False, max_entries=8, ttl=1800)
def _changes(review: str, head: str, language: str) -> "Changes":
    """Drafting takes seconds, and every click runs the page again. `head` changes with whatever is recorded."""
    return visit.workspace().changes(review)


def _head(report: Report, changes: "Changes", groups: "dict[str, list[Proposal]]", *, may_act: bool) -> None:
    held = len(groups.get("question", ())) + len(groups.get("handed_back", ()))
    with st.container(horizontal=True, vertical_alignment="center"):
        show("parts.aside", t("redline.summary", ready=len(groups.get("ready", ())), held=held))
        if changes.note and may_act and st.button(t("redline.letter"), key="redline-letter", icon=":material/mail:"):
            st.dialog(t("redline.letter"), width="medium")(_letter)(report.id, changes)
        if changes.note and st.button(
            t("redline.download"), "redline-files", icon=":material/download:", type="primary"
        ):
            st.dialog(t("redline.title"), width="medium")(_files)(report.id)
    if changes.note:
        show("redline.note", changes.note)


def _controls(review: str, proposal: "Proposal") -> None:
    rule, is_sent = proposal.rule, proposal.standing == "ready"
    with st.container(horizontal=True, gap="medium", vertical_alignment="center"):
        label, icon = ("leave_out", "block") if is_sent else ("send", "check")
        if st.button(t(f"redline.{label}"), f"{label}-{rule}", icon=f":material/{icon}:", type="tertiary"):
            _choose(review, rule, send=not is_sent)
        if st.button(t("redline.edit"), f"edit-{rule}", icon=":material/edit:", type="tertiary"):
            st.dialog(literal(proposal.title), width="large")(_edit)(review, proposal)
        if proposal.is_chosen and st.button(
            t("redline.reset"), f"reset-{rule}", icon=":material/undo:", type="tertiary"
        ):
            _choose(review, rule, reset=True)
        if proposal.has_fallback:
            key = f"position-{review}-{rule}-{proposal.stance}"
            stance = st.segmented_control(
                t("redline.position"),
                _STANCES,
                default=proposal.stance,
                required=True,
                format_func=lambda name: t(f"redline.{name}"),
                key=key,
                label_visibility="collapsed",
            )
            if stance != proposal.stance:
                del st.session_state[key]
                _choose(review, rule, position=stance)


def _choose(review: str, rule: str, name: str | None = None, **choice: Any) -> None:
    workspace = visit.workspace()
    with st.spinner(t("redline.drafting")):
        workspace.choose(review, rule, by=name or fields.visitor_name(), **choice)
    fields.remember(name)
    if workspace.report(review).exit is None:  # a letter that waited for approval has to lapse
        acting.resume(review, t("redline.saved"))
    acting.announce(t("redline.saved"))
    st.rerun()


@guarded()
def _edit(review: str, proposal: "Proposal") -> None:
    with st.form("redline-edit", border=False, enter_to_submit=False):
        edits = {}
        for number, (before, after) in enumerate([(one.before, one.after) for one in proposal.words] or [("", "")], 1):
            if before:
                show("parts.marked", [("deleted" if not after else "kept", before)])
            label, key = t("redline.theirs" if before else "redline.ours"), f"words-{proposal.rule}-{number}"
            if (text := st.text_area(label, after, "content", key=key)) != after:
                edits[number] = text
        comment = st.text_area(t("redline.comment"), proposal.comment, "content", key=f"comment-{proposal.rule}")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = fields.signature("redline")
            is_saved = st.form_submit_button(t("redline.save"), key="redline-save", type="primary")
    if is_saved:
        send = True if edits else None  # whoever writes the words means them to go
        _choose(
            review,
            proposal.rule,
            name,
            words=edits,
            send=send,
            comment=None if comment == proposal.comment else comment,
        )


@guarded()
def _files(review: str) -> None:
    with st.spinner(t("redline.writing")):
        files = visit.workspace().redline(review, by=fields.visitor_name())
    notice(t("redline.ready" if files else "redline.nothing"))
    for name, data in files.items():
        st.download_button(literal(name), data, name, on_click="ignore", icon=":material/download:")


@guarded()
def _letter(review: str, changes: "Changes") -> None:
    show("parts.aside", t("redline.letter_lead"))
    show("parts.letter", changes.note)
    with st.form("redline-send", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        to = st.text_input(t("redline.to"), visit.workspace().papers(review).vendor_contact or "", key="redline-to")
        name = fields.signature("redline-send")
        is_sent = st.form_submit_button(t("redline.letter_confirm"), key="redline-confirm", type="primary")
    if is_sent:
        acting.resume(
            visit.workspace().send_redline(review, to=to.strip() or None, by=name), t("redline.letter_done"), name
        )
