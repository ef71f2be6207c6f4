"""What waits for people, by role."""

import textwrap

import streamlit as st

from counsel.ui import acting, links, requests, visit, words
from counsel.ui.markup import guarded, literal, notice, show
from counsel.ui.words import t
from counsel.workspace import Packet

_MOST = 50


def page() -> None:
    workspace = visit.workspace()
    show("parts.heading", t("nav.inbox"), t("inbox.lead"))
    status = st.container()
    packets = workspace.inbox(limit=_MOST)
    if role := requests.role_filter((packet.role for packet in packets), "inbox-role"):
        packets = workspace.inbox(role, limit=_MOST)
    if not packets:
        show("parts.empty", t("inbox.empty"), t("inbox.empty_detail"))
    for number, packet in enumerate(packets):
        _packet(packet, is_first=number == 0)
    if len(packets) == _MOST:
        show("parts.aside", t("inbox.more", count=_MOST))
    if review := st.session_state.get("resumed"):
        with status:
            _follow(review)


def _packet(packet: Packet, is_first: bool) -> None:
    label = t("inbox.packet", title=packet.title, role=words.role(packet.role), count=len(packet.requests))
    about = textwrap.shorten(packet.about, 45, placeholder="…")
    label += f" — {about} · {words.moment(packet.opened)} · {packet.review[:4]}"
    key = f"packet-{packet.review}-{packet.role}-{is_first}"  # so that the next one opens when the first is settled
    folder = st.expander(literal(label), is_first, key=key, on_change="rerun")
    if folder.open:
        with folder:
            links.to_review(packet.review, t("inbox.open_review"), ":material/arrow_forward:")
            requests.cards(visit.workspace().report(packet.review), packet.requests)


def _follow(review: str) -> None:
    """The run that a decision set off may bring new requests, so the list is drawn again when it ends."""
    workspace = visit.workspace()
    for listing in workspace.reviews(review, limit=1):
        activity = workspace.activity(listing.id)
        if activity.error:
            notice(words.spoken(activity.error), "bad")
        elif activity.running or listing.outcome is None:
            _until_it_stops(listing.id)
        else:
            outcome = words.name_of("outcome", listing.outcome)
            show("review.undelivered", workspace.report(listing.id))
            links.to_review(listing.id, t("inbox.stands", title=listing.title, outcome=outcome), ":material/history:")


@st.fragment(run_every=acting.POLL_SECONDS)
@guarded()
def _until_it_stops(review: str) -> None:
    """With no outcome and no run, it is waiting for a worker."""
    workspace = visit.workspace()
    activity = workspace.activity(review)
    if activity.error or (not activity.running and all(one.outcome for one in workspace.reviews(review, limit=1))):
        st.rerun()
    notice(t("inbox.resuming"))
