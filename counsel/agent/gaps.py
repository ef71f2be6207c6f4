"""Which documents a dossier needs, and what of it is missing or unread."""

from collections.abc import Collection
from pathlib import PurePath
from typing import get_args

from counsel.agent.state import File, State
from counsel.dossier.model import Kind, Reference
from counsel.playbook import holds

_KINDS = get_args(Kind)


def reference_to(kind: Kind, state: State) -> Reference | None:
    """Where the paper counts on such a document. A link says more than a mention, so it comes first."""
    found = [one for one in state.references.references if one.kind == kind] if state.references else []
    return next((one for one in found if one.url), next(iter(found), None))


def needed_kinds(state: State, referenced: Collection[Kind] | None = None) -> list[Kind]:
    if referenced is None:
        referenced = {reference.kind for reference in state.references.references} if state.references else ()
    return [
        kind
        for kind, need in sorted(state.playbook.documents.items(), key=lambda item: _KINDS.index(item[0]))
        if need.always
        or (need.if_referenced and kind in referenced)
        or (need.when is not None and holds(need.when, state.facts))
    ]


def unsought_kinds(state: State) -> list[Kind]:
    return [
        kind
        for kind in needed_kinds(state)
        if kind not in state.annexes or state.annexes[kind].basis != state.paper_basis
    ]


def missing_kinds(state: State) -> list[Kind]:
    """Needed, looked for in the dossier, not found, and not waived."""
    return [
        kind
        for kind in needed_kinds(state)
        if kind in state.annexes and state.annexes[kind].found is None and kind not in state.waivers
    ]


def unreadable_files(state: State) -> list[File]:
    """Nobody knows what these hold, so each bars sign-off until it is replaced or waived."""
    return [
        file
        for file in state.files.values()
        if file.unreadable and file.name not in state.waivers and not _was_replaced(file, state)
    ]


def partly_read_files(state: State) -> list[File]:
    """Unread pages count unless their file is known to be out of force: what was read of it may be misleading."""
    return [
        file
        for file in state.files.values()
        if file.read
        and file.read.unread_pages
        and file.name not in state.waivers
        and not (file.standing and file.standing.status in ("superseded", "duplicate", "foreign", "expired"))
        and not _was_replaced(file, state)
    ]


def is_whole(state: State) -> bool:
    """Whether silence in the dossier means that the vendor's paper is silent."""
    return not (unsought_kinds(state) or missing_kinds(state) or unreadable_files(state) or partly_read_files(state))


def _was_replaced(file: File, state: State) -> bool:
    """A later round brought a file of the same name, perhaps in another format, that could be read in full."""
    return any(
        other.added.round > file.added.round
        and other.applicable
        and other.read
        and not other.read.unread_pages
        and _stem(other) == _stem(file)
        for other in state.files.values()
    )


def _stem(file: File) -> str:
    return PurePath(file.added.origin).stem.casefold()
