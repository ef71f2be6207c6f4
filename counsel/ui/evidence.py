"""Shows a quote where it stands: in its clause, and on its page."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from counsel.documents import Document
from counsel.dossier.model import Evidence
from counsel.ui import visit, words
from counsel.ui.markup import guarded, show
from counsel.ui.words import t

_BEFORE, _AFTER = 240, 700  # characters around the quote: few before, so that a phone shows it without scrolling


@dataclass(frozen=True, slots=True)
class Excerpt:
    before: str
    quote: str
    after: str


def button(review: str, evidence: Sequence[Evidence], key: str) -> None:
    if evidence and st.button(t("evidence.open"), key=f"{key}-evidence", icon=":material/plagiarism:", type="tertiary"):
        st.dialog(t("evidence.title"), width="large")(_in_place)(review, evidence)


def excerpt(document: Document, evidence: Evidence) -> Excerpt:
    """The quote, with the whole lines around it."""
    text, start, end = document.text, evidence.start, evidence.end
    if text[start:end] != evidence.quote:
        # Hidden words are quoted but are not in the text, and a later reader may lay the text out differently.
        start = text.find(evidence.quote)
        end = start + len(evidence.quote)
    if start < 0:
        return Excerpt("", evidence.quote, "")
    before, after = text[max(0, start - _BEFORE) : start], text[end : end + _AFTER]
    if start > _BEFORE:
        before = before.partition("\n")[2] if "\n" in before else "… " + before.partition(" ")[2]
    if end + _AFTER < len(text):
        after = after.rpartition("\n")[0] if "\n" in after else after.rpartition(" ")[0] + " …"
    return Excerpt(before, evidence.quote, after)


@guarded()
def _in_place(review: str, evidence: Sequence[Evidence]) -> None:
    papers = visit.workspace().papers(review)
    chosen = evidence[0]
    if len(evidence) > 1:
        labels = [f"{number}. {words.place(one)}" for number, one in enumerate(evidence, 1)]
        chosen = evidence[labels.index(st.selectbox(t("evidence.passage", count=len(evidence)), labels))]
    clause, page = st.columns([2, 3], gap="medium") if chosen.page else (st.container(), None)
    with clause:
        show("parts.excerpt", chosen, excerpt(papers.paper(chosen.file).document, chosen))
    if page:
        with page, st.spinner(t("evidence.drawing")):
            if image := papers.page_image(chosen):
                st.image(image, width="stretch", output_format="PNG", alt=t("evidence.page", page=chosen.page))
