"""Tabs of which only the open one is drawn. Its name is kept in the address, so that it survives a reload."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import streamlit as st

from counsel.ui import words
from counsel.ui.markup import guarded
from counsel.ui.words import t


@dataclass(frozen=True, slots=True)
class Tabs:
    """`labels` is the section of the messages that names them."""

    labels: str
    key: str

    def draw(self, contents: Mapping[str, Callable[[], None]]) -> None:
        first = next(iter(contents))
        asked = st.query_params.get("tab", first)
        # Not as `default`: when that changes, Streamlit takes the tabs for new ones and loses the next click.
        st.session_state.setdefault(self._key, self._label(asked if asked in contents else first))
        if "question" in st.query_params and asked in contents:  # a link from another page
            self.open(asked)
        tabs = st.tabs(list(map(self._label, contents)), key=self._key, on_change="rerun")
        for (name, content), tab in zip(contents.items(), tabs, strict=True):
            if tab.open:
                if name != asked:
                    st.query_params["tab"] = name
                with tab, guarded():
                    content()

    def open(self, name: str) -> None:
        """For a button's callback."""
        st.session_state[self._key] = self._label(name)

    @property
    def _key(self) -> str:
        return f"tabs-{self.key}-{words.language()}"

    def _label(self, name: str) -> str:
        return t(f"{self.labels}.{name}")
