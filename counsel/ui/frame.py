"""What surrounds every page: the language, the door, and the sidebar."""

from collections import Counter
from collections.abc import Callable

import streamlit as st

from counsel import settings
from counsel.errors import CounselError
from counsel.language import LANGUAGES, Language
from counsel.ui import acting, links, requests, visit, words
from counsel.ui.markup import ASSETS, guarded, notice, show
from counsel.ui.words import t
from counsel.workspace import Workspace
from counsel.workspace.access import SignInNeeded

_LANGUAGE_NAMES = {"en": "English", "es": "Español"}
_RECENT = 5


def run(make_pages: Callable[[], list[st.Page]]) -> None:
    st.set_page_config(page_icon=ASSETS / "mark.svg", layout="wide")
    st.html(ASSETS / "app.css")
    with guarded():
        _settle_language()
        show("parts.borrowed_words")
        pages = make_pages()
        try:
            workspace = visit.workspace()
        except CounselError as refusal:
            st.navigation(pages, position="hidden")
            _door(refusal)
            return
        links.remember(pages)
        page = st.navigation(pages)
        st.set_page_config(page_title=f"{page.title} · Counsel")
        st.logo(ASSETS / "logo.svg", size="large", icon_image=ASSETS / "mark.svg")
        with st.sidebar:
            _sidebar(workspace)
        acting.confirm()
        with links.coming_back(page.url_path):
            page.run()
        requests.explain_lost_click()


def _settle_language() -> None:
    """A choice that differs from the default is kept in the address, so that it survives a reload."""
    default: Language = settings.language() or ("es" if (st.context.locale or "").startswith("es") else "en")
    asked = st.query_params.get("lang")
    st.session_state.setdefault("language", asked if asked in LANGUAGES else default)
    if words.language() == default:
        st.query_params.pop("lang", None)
    elif asked != words.language():
        st.query_params["lang"] = words.language()


def _language_switch() -> None:
    st.segmented_control(
        t("nav.language"),
        LANGUAGES,
        default=words.language(),
        required=True,
        format_func=_LANGUAGE_NAMES.__getitem__,
        key="language-switch",
        on_change=lambda: st.session_state.update(language=st.session_state["language-switch"]),
        label_visibility="collapsed",
    )


def _door(refusal: CounselError) -> None:
    st.set_page_config(page_title="Counsel")
    show("parts.heading", "Counsel", t("entrance.tagline"))
    if visit.is_signed_in() or not isinstance(refusal, SignInNeeded):
        notice(words.spoken(refusal.text), "bad")
    if isinstance(refusal, SignInNeeded):
        st.button(t("entrance.sign_in"), type="primary", on_click=st.login)
    elif visit.is_signed_in():
        st.button(t("entrance.sign_out"), on_click=visit.sign_out)
    _language_switch()


def _sidebar(workspace: Workspace) -> None:
    if recent := workspace.reviews(limit=_RECENT):
        with st.container(gap="xsmall", key="recent"):
            show("parts.label", t("nav.recent"))
            titles = Counter(listing.title for listing in recent)
            for listing in recent:
                with st.container(gap=None):
                    links.to_review(listing.id, listing.title)
                    if titles[listing.title] > 1:
                        show("parts.aside", f"{words.moment(listing.created)} · {listing.id[:4]}")
    _language_switch()
    if member := workspace.member:
        show("parts.member", member)
        st.button(t("entrance.sign_out"), icon=":material/logout:", on_click=visit.sign_out)
    show("parts.aside", t("nav.not_advice"))
