"""What waits for people, by role."""

import streamlit as st

from counsel.ui import acting, links, requests, visit, words
from counsel.ui.markup import guarded, literal, notice, show
from counsel.ui.words import t
from counsel.workspace.facade import Packet

_MOST = 50


def page() -> None:
    workspace = visit.workspace()
    show("parts.heading", t("nav.inbox"), t("inbox.lead"))
    status = st.container()
    packets = workspace.inbox(limit=_MOST)
    roles = sorted({packet.role for packet in packets}, key=words.role)
    if len(roles) > 1:
        role = st.pills(t("inbox.role"), roles, format_func=lambda one: literal(words.role(one)), key="inbox-role")
        packets = workspace.inbox(role, limit=_MOST) if role else packets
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
    key = f"packet-{packet.review}-{packet.role}-{is_first}"  # so that the next one opens when the first is settled
    folder = st.expander(literal(label), is_first, key=key, on_change="rerun")
    if folder.open:
        with folder:
            links.to_review(packet.review, t("inbox.open_review"), ":material/arrow_forward:")
            playbook = visit.workspace().papers(packet.review).playbook
            for request in requests.in_order(packet.requests):
                requests.card(packet.review, request, playbook)


def _follow(review: str) -> None:
    """The run that a decision set off may bring new requests, so the list is drawn again when it ends."""
    workspace = visit.workspace()
    for listing in workspace.reviews(review, limit=1):
        if (activity := workspace.activity(listing.id)).running:
            _until_it_stops(listing.id)
        elif activity.error:
            notice(words.spoken(activity.error), "bad")
        elif listing.outcome:
            outcome = words.name_of("outcome", listing.outcome)
            links.to_review(listing.id, t("inbox.stands", title=listing.title, outcome=outcome), ":material/history:")


@st.fragment(run_every=acting.POLL_SECONDS)
@guarded()
def _until_it_stops(review: str) -> None:
    if not visit.workspace().activity(review).running:
        st.rerun()
    notice(t("inbox.resuming"))
