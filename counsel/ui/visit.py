"""The workspace as the present visitor may use it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import streamlit as st

from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import Settings
from counsel.ui import exposure, words
from counsel.workspace import Workspace
from counsel.workspace.access import ADMIN, SignIn, SignInNeeded


def workspace() -> Workspace:
    """Checks the visitor on every call, so that a sign-out or a change to the list also stops a dialog left open."""
    return door()()


def door() -> Callable[[], Workspace]:
    """For work that runs apart from the script, where Streamlit cannot say who the visitor is."""
    settings = Settings.from_environment()
    shared = _shared(settings).speaking(words.language())
    if not exposure.has_sign_in(settings.home):
        exposure.refuse_if_open(st.get_option("server.address"), exposure.is_behind_proxy())
        return lambda: shared
    if "is_logged_in" not in st.user:
        raise CounselError(say("ui.launch.restart"))
    if not is_signed_in():
        raise SignInNeeded(say("ui.entrance.needed"))
    return partial(shared.admitting, SignIn.from_claims(st.user.to_dict()))


def sign_out() -> None:
    with suppress(SignInNeeded):
        _shared(Settings.from_environment()).sign_out(SignIn.from_claims(st.user.to_dict()))
    st.logout()


def is_signed_in() -> bool:
    return st.user.get("is_logged_in") is True


def acts_as(role: str) -> bool:
    """Only spares people a form that the workspace would refuse."""
    member = workspace().member
    return member is None or member.has(role)


def is_admin() -> bool:
    return acts_as(ADMIN)


@st.cache_resource(show_spinner=False, hash_funcs={Settings: hash}, on_release=Workspace.close)
def _shared(settings: Settings) -> Workspace:
    return Workspace(settings.home)
