"""Inputs that several forms share."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import streamlit as st

from counsel.documents import SourceFile
from counsel.playbook import Fact
from counsel.terms.model import Value
from counsel.ui import visit, words
from counsel.ui.markup import literal
from counsel.ui.words import t


def uploads(label: str, key: str) -> list[SourceFile]:
    files = st.file_uploader(label, accept_multiple_files=True, key=key, help=t("field.formats"))
    return [SourceFile(file.name, file.getvalue(), file.name) for file in files]


def typed_value(
    label: str, type: str, choices: Sequence[str], key: str, given: Value | None = None, hint: str | None = None
) -> Value | None:
    """`None` while it is left blank. Figures stay as typed: the workspace reads them, units and all."""
    if type == "boolean":
        default = given if isinstance(given, bool) else None
        return st.segmented_control(literal(label), (True, False), default=default, format_func=words.value, key=key)
    if type == "choice":
        index = choices.index(given) if isinstance(given, str) and given in choices else None
        return st.selectbox(literal(label), choices, index, words.value, key, placeholder=hint or t("field.choose"))
    written = "" if given is None else f"{given:.15g}" if isinstance(given, float) else str(given)
    return st.text_input(literal(label), written, key=key, placeholder=hint).strip() or None


def fact(about: Fact, key: str, given: Value | None = None) -> Value | None:
    question = words.spoken(about.in_both("question"))
    if about.default is not None and given is None:
        question = t("field.assumed", question=question, value=words.value(about.default))
    return typed_value(question, about.type, about.choices, key, given, about.currency)


def day(label: str, given: date, key: str, help: str | None = None) -> date:
    return st.date_input(label, given, date(1990, 1, 1), date(2100, 1, 1), key, help, format="DD/MM/YYYY")


def reason(key: str) -> str:
    return st.text_input(t("field.reason"), key=f"{key}-reason", placeholder=t("field.reason_hint"))


def signature(key: str) -> str | None:
    """The name for the record, typed once in a visit. Someone who signed in is not asked."""
    if visit.workspace().member:
        return None
    known = known_name() or ""
    return st.text_input(t("field.name"), known, key=f"{key}-name-{known}", autocomplete="name", width=220)


def remember(name: str | None) -> None:
    """Only once a form was accepted: a new name makes a new field, which would drop what is typed into the old one."""
    if name and name.strip():
        st.session_state["name"] = name.strip()


def visitor_name() -> str:
    """For what needs no signature. The account that runs the server is not who did it."""
    return known_name() or t("field.unnamed")


def known_name() -> str | None:
    name: str | None = st.session_state.get("name")
    return name


def search(hint: str, key: str, is_kept: bool = False) -> str:
    """One that `is_kept` is still there after a visit to another page."""
    return st.text_input(
        hint,
        key=key,
        placeholder=hint,
        icon=":material/search:",
        label_visibility="collapsed",
        on_change=_first_page,
        persist_state="session" if is_kept else None,
    )


def narrowing(hint: str, group: str, choices: Sequence[str], is_kept: bool = False) -> str | None:
    """A filter by outcome or severity. `None` lets everything through."""
    return st.selectbox(
        hint,
        choices,
        None,
        partial(words.name_of, group),
        group,
        on_change=_first_page,
        placeholder=hint,
        label_visibility="collapsed",
        width=200,
        persist_state="session" if is_kept else None,
    )


def offset(per_page: int) -> int:
    page = st.query_params.get("page", "")
    return per_page * (int(page) - 1) if page.isdecimal() and 0 < int(page[:7]) < 10**6 else 0


def pager(per_page: int, has_more: bool, back: str, on: str) -> None:
    page = offset(per_page) // per_page + 1
    with st.container(horizontal=True):
        if page > 1:
            st.button(back, key="page-back", on_click=st.query_params.update, args=({"page": page - 1},))
        if has_more:
            st.button(on, key="page-on", on_click=st.query_params.update, args=({"page": page + 1},))


def _first_page() -> None:
    st.query_params.pop("page", None)
