"""Unsaved work on a playbook. It is kept for its author, so that it outlasts a reload."""

from dataclasses import dataclass

import streamlit as st

from counsel.workspace.playbooks import Playbooks


@dataclass
class Draft:
    """`base` is the text of the `version` that is being edited. `edition` changes when the editor must reload.

    `erased` is unsaved text that something else took the place of, and `kept` what the store has. `amendments` counts
    the editions that came from the form, whose fields must stay as they are meanwhile. Text that `is_new` was brought
    from elsewhere, and is not offered this playbook's name.
    """

    name: str
    base: str
    version: int
    text: str
    edition: int = 0
    amendments: int = 0
    is_new: bool = False
    erased: str | None = None
    kept: tuple[int, str] | None = None

    @property
    def is_changed(self) -> bool:
        return self.text != self.base

    def replace(self, text: str) -> None:
        self.text = text
        self.edition += 1

    def amend(self, text: str) -> None:
        self.replace(text)
        self.amendments += 1

    def overwrite(self, text: str) -> None:
        """As `replace`, but it can be undone."""
        self.erased = self.text if self.is_changed and text != self.text else self.erased
        self.replace(text)

    def undo(self) -> None:
        erased, self.erased = self.erased, None
        self.overwrite(erased or self.text)


def draft_of(name: str, playbooks: Playbooks) -> Draft:
    """An untouched draft follows what others save. A changed one keeps its base, so that a clash is noticed."""
    drafts: dict[str, Draft] = st.session_state.setdefault("drafts", {})
    texts = [one.text for one in playbooks.versions(name)]
    saved = texts[-1] if texts else playbooks.text(name)
    if name not in drafts:
        version, text = (kept := playbooks.draft(name)) or (len(texts), saved)
        drafts[name] = Draft(name, texts[version - 1] if 0 < version <= len(texts) else saved, version, text, kept=kept)
    draft = drafts[name]
    if draft.version != len(texts) and (not draft.is_changed or draft.text == saved):
        draft.base, draft.version = saved, len(texts)
        draft.replace(saved)
    draft.is_new &= draft.is_changed
    keep(draft, playbooks)
    return draft


def keep(draft: Draft, playbooks: Playbooks) -> None:
    if (unsaved := (draft.version, draft.text) if draft.is_changed else None) != draft.kept:
        playbooks.keep_draft(draft.name, unsaved)
        draft.kept = unsaved
