"""A YAML editor with highlighting, line numbers and marked errors. Its script is inline: nothing is fetched."""

from collections.abc import Sequence

import streamlit as st

from counsel.playbook import Problem
from counsel.ui import words
from counsel.ui.markup import ASSETS
from counsel.ui.playbooks.drafts import Draft
from counsel.ui.words import t


def edit(draft: Draft, problems: Sequence[Problem]) -> None:
    """What is typed reaches `draft.text` before the page runs again."""
    key = f"editor-{draft.name}-{draft.edition}".replace("__", "_-")  # Streamlit reserves the double underscore

    def keep() -> None:
        if isinstance(text := st.session_state[key].get("text"), str):
            draft.text = text

    sources = {kind: (ASSETS / f"editor.{kind}").read_text("utf-8") for kind in ("html", "css", "js")}
    component = st.components.v2.component("yaml_editor", html=sources["html"], css=sources["css"], js=sources["js"])
    marks = [
        {"line": one.line if one.file == draft.name else None, "message": _in_words(one, draft.name)}
        for one in problems
    ]
    data = {"text": draft.text, "label": t("playbooks.editor"), "problems": marks}
    component(key=key, data=data, on_text_change=keep)


def _in_words(problem: Problem, name: str) -> str:
    if problem.file != name or not problem.line:
        return words.spoken(problem.text)
    advice = " ".join(words.spoken(text) for text in (problem.message, problem.suggestion) if text)
    return t("playbooks.problem", line=problem.line, advice=advice)
