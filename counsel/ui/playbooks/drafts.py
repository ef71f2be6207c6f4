"""Unsaved work on a playbook. It lasts for the visit, across pages."""

from dataclasses import dataclass

import streamlit as st

from counsel.workspace.playbooks import Playbooks


@dataclass
class Draft:
    """`base` is the text of the `version` that is being edited. `edition` changes when the editor must reload."""

    name: str
    base: str
    version: int
    text: str
    edition: int = 0

    @property
    def is_changed(self) -> bool:
        return self.text != self.base

    def replace(self, text: str) -> None:
        self.text = text
        self.edition += 1


def draft_of(name: str, playbooks: Playbooks) -> Draft:
    """An untouched draft follows what others save. A changed one keeps its base, so that a clash is noticed."""
    drafts: dict[str, Draft] = st.session_state.setdefault("drafts", {})
    versions = playbooks.versions(name)
    saved = versions[-1].text if versions else playbooks.text(name)
    draft = drafts.setdefault(name, Draft(name, saved, len(versions), saved))
    if draft.version != len(versions) and (not draft.is_changed or draft.text == saved):
        draft.base, draft.version = saved, len(versions)
        draft.replace(saved)
    return draft
