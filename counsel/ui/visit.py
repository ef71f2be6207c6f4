"""The workspace as the present visitor may use it."""

import streamlit as st

from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import Settings
from counsel.ui import exposure, words
from counsel.workspace import Workspace
from counsel.workspace.access import ADMIN


class SignInNeeded(CounselError):
    def __init__(self) -> None:
        super().__init__(say("ui.entrance.needed"))


def workspace() -> Workspace:
    """Checks the visitor on every call, so that taking someone off the list also stops a dialog that they left open."""
    settings = Settings.from_environment()
    shared = _shared(settings).speaking(words.language())
    if not exposure.has_sign_in(settings.home):
        exposure.refuse_if_open(st.get_option("server.address"), exposure.is_behind_proxy())
        return shared
    if "is_logged_in" not in st.user:
        raise CounselError(say("ui.launch.restart"))
    if not is_signed_in():
        raise SignInNeeded
    email = st.user.get("email")
    # Some providers send the claim as a string, and some never send it.
    if not isinstance(email, str) or str(st.user.get("email_verified", True)).lower() != "true":
        raise CounselError(say("ui.entrance.unverified"))
    return shared.signed_in(email)


def is_signed_in() -> bool:
    return st.user.get("is_logged_in") is True


def acts_as(role: str) -> bool:
    """Only spares people a form that the workspace would refuse."""
    member = workspace().member
    return member is None or role in member.roles


def is_admin() -> bool:
    return acts_as(ADMIN)


@st.cache_resource(show_spinner=False, hash_funcs={Settings: hash}, on_release=Workspace.close)
def _shared(settings: Settings) -> Workspace:
    return Workspace(settings.home)
