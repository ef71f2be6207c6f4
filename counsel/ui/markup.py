"""Puts words on the page as text.

Streamlit reads most labels and messages as Markdown, where an image link in a contract would be fetched. So whatever
is not our own wording goes through `show`, whose templates escape it, or through `literal` if it must be a label.
"""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Literal

import streamlit as st
from jinja2 import Environment, PackageLoader, StrictUndefined

from counsel.errors import CounselError
from counsel.language.phrases import capital
from counsel.ui import words

ASSETS = Path(__file__).parent / "assets"

_MARKDOWN = re.compile(r"[\\`*_\[\]<>~$#|&!]")
# Addresses become links, and `:names:` become icons, even when they are escaped. A word joiner prevents both.
_SPOTTED = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)", re.IGNORECASE)


def show(macro: str, /, *arguments: object, **named: object) -> None:
    """`review.verdict` is the macro `verdict` of `templates/review.html`."""
    file, name = macro.split(".")
    if html := str(getattr(_templates().get_template(f"{file}.html").module, name)(*arguments, **named)).strip():
        st.html(html)


def literal(text: str) -> str:
    """Markdown that reads as `text`, on one line."""
    return _SPOTTED.sub("\u2060", _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split())))


def notice(message: str, tone: Literal["good", "info", "warn", "bad"] = "info") -> None:
    show("parts.notice", message, tone)


@contextmanager
def guarded() -> Iterator[None]:
    """Shows a refusal in place. A fragment or a dialog runs apart from its page, so each needs a guard of its own."""
    try:
        yield
    except CounselError as refusal:
        notice(words.spoken(refusal.text), "bad")
    except Exception:
        logging.getLogger(__name__).exception("A page failed")
        notice(words.t("failed"), "bad")


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.globals.update(t=words.t, name_of=words.name_of)
    named = (words.spoken, capital, words.role, words.place, words.pages, words.value, words.price)
    environment.filters.update({one.__name__: one for one in (*named, words.day, words.moment, words.from_today)})
    return environment
