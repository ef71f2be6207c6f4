"""The app's words, in the visitor's language."""

from datetime import date, datetime
from typing import cast
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import streamlit as st

from counsel.dossier.model import Evidence, Price
from counsel.language import Language, Text, phrases, say
from counsel.language.phrases import capital
from counsel.terms.model import Value


def language() -> Language:
    return cast(Language, st.session_state.get("language", "en"))


def spoken(text: Text) -> str:
    return text.to(language())


def t(key: str, /, **values: object) -> str:
    """An entry of `messages/ui.toml`."""
    return spoken(say(f"ui.{key}", **values))


def name_of(group: str, key: str, /, **values: object) -> str:
    """The name of a status, an outcome, a kind and so on, fit to stand alone."""
    return capital(spoken(say(f"common.{group}.{key}", **values)))


def role(name: str) -> str:
    return capital(spoken(phrases.role_name(name)))


def place(evidence: Evidence) -> str:
    return spoken(phrases.place(evidence.file, evidence.clause, evidence.page))


def pages(numbers: list[int]) -> str:
    return spoken(phrases.page_list(numbers))


def price(one: Price) -> str:
    return spoken(phrases.price_in_words(one.amount, one.currency, one.period))


def day(when: date) -> str:
    return spoken(phrases.long_date(_local(when) if isinstance(when, datetime) else when))


def moment(when: datetime) -> str:
    return f"{day(when)}, {_local(when):%H:%M}"


def from_today(when: date) -> str:
    days = (when - date.today()).days
    return t("when.today") if days == 0 else t("when.ahead" if days > 0 else "when.ago", count=abs(days))


def value(raw: Value) -> str:
    said = spoken(phrases.in_words(raw))
    return capital(said) if isinstance(raw, bool) else said


def _local(when: datetime) -> datetime:
    try:
        return when.astimezone(ZoneInfo(st.context.timezone or ""))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return when.astimezone()
