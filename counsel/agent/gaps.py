"""Which documents a dossier needs, and what of it is missing or unread."""

from collections.abc import Collection
from pathlib import PurePath
from typing import get_args

from counsel.agent.events import Waived
from counsel.agent.state import File, State
from counsel.dossier.model import Kind, Reference
from counsel.playbook import holds

_KINDS = get_args(Kind)
_SPECIALISED = ("dpa", "sla", "security")


def reference_to(kind: Kind, state: State) -> Reference | None:
    """Where the paper counts on such a document. A link says more than a mention, so it comes first."""
    found = [one for one in state.references.references if one.kind == kind] if state.references else []
    return min(found, key=lambda one: (not one.url, not _open_rules(one, state)), default=None)


def needed_kinds(state: State, references: Collection[Reference] | None = None) -> list[Kind]:
    """What the playbook asks for, and paper that the playbook does not mention but to which a rule's answer is left."""
    if references is None:
        references = state.references.references if state.references else ()
    referenced = {reference.kind for reference in references}
    needed = {reference.kind for reference in references if _open_rules(reference, state)} - {*state.playbook.documents}
    needed |= {
        kind
        for kind, need in state.playbook.documents.items()
        if need.always
        or (need.if_referenced and kind in referenced)
        or (need.when is not None and holds(need.when, state.facts))
    }
    return sorted(needed, key=_KINDS.index)


def unsought_kinds(state: State) -> list[Kind]:
    return [kind for kind in needed_kinds(state) if not state.is_current(state.annexes.get(kind))]


def missing_kinds(state: State) -> list[Kind]:
    """Needed, looked for in the dossier, not found, and not waived."""
    return [kind for kind in _absent_kinds(state) if binding_of(kind, state) not in state.waivers]


def unreadable_files(state: State) -> list[File]:
    """Nobody knows what these hold, so each bars sign-off until it is replaced or waived."""
    return [file for file in _unread_files(state) if not file.unread_pages and not _is_waived(file, state)]


def partly_read_files(state: State) -> list[File]:
    return [file for file in _unread_files(state) if file.unread_pages and not _is_waived(file, state)]


def is_whole(state: State) -> bool:
    """Whether silence in the dossier means that the vendor's paper is silent."""
    return not (_lacking_kinds(state) or unreadable_files(state) or partly_read_files(state))


def has_a_contract(state: State) -> bool:
    """A playbook that requires no document must still not clear a folder of brochures."""
    return any(file.applicable and file.read and file.read.kind != "other" for file in state.files.values())


def unseen_kinds(state: State) -> set[str]:
    """The kinds of document whose clauses may be in what is missing or unread.

    A master can hold a clause of any kind. So can an unread page, unless it is in an annex on a single subject.
    """
    lacking = _lacking_kinds(state)
    files = (*unreadable_files(state), *partly_read_files(state))
    unread = {file.read.kind if file.read else "other" for file in files}
    if "master" in lacking or not unread.issubset(_SPECIALISED) or not has_a_contract(state):
        return set(_KINDS)
    return {*lacking, *unread}


def binding_of(lacking: Kind | File, state: State) -> str:
    """What a waiver is bound to: a file's bytes, or the words in which the paper counts on an annex."""
    if isinstance(lacking, File):
        return lacking.added.sha256
    references = state.references.references if state.references else ()
    return " ".join([lacking, *sorted({one.evidence.quote for one in references if one.kind == lacking})])


def waivers_in_force(state: State) -> list[Waived]:
    lacking: list[Kind | File] = [*_absent_kinds(state), *_unread_files(state)]
    bindings = {binding_of(one, state) for one in lacking}
    return [waiver for binding, waiver in state.waivers.items() if binding in bindings]


def _open_rules(reference: Reference, state: State) -> list[str]:
    rules = (state.playbook.rule(one) for one in reference.rules if one not in state.corrections)
    return [rule.id for rule in rules if holds(rule.when, state.facts)]


def _lacking_kinds(state: State) -> set[Kind]:
    """Paper to which only some answers are left holds up those, and says nothing about the rest."""
    return {*unsought_kinds(state), *missing_kinds(state)} & {*state.playbook.documents}


def _absent_kinds(state: State) -> list[Kind]:
    return [kind for kind in needed_kinds(state) if kind in state.annexes and state.annexes[kind].found is None]


def _is_waived(file: File, state: State) -> bool:
    return binding_of(file, state) in state.waivers


def _unread_files(state: State) -> list[File]:
    """Those with something unread in them, unless they are known not to count."""
    unread = [
        file
        for file in state.files.values()
        if file.status == "unreadable"
        or (file.unread_pages and file.status not in ("superseded", "duplicate", "foreign", "expired"))
    ]
    return [file for file in unread if not _was_replaced(file, unread, state)]


def _was_replaced(file: File, unread: list[File], state: State) -> bool:
    """Later rounds brought contracts that could be read in full, one for each unread file of this name."""
    namesakes = [other for other in unread if _stem(other) == _stem(file) and other.added.round == file.added.round]
    replacements = [
        other
        for other in state.files.values()
        if other.added.round > file.added.round
        and _stem(other) == _stem(file)
        and other.status in ("applicable", "superseded")
        and other.read
        and other.read.contractual
        and not other.unread_pages
    ]
    return len(replacements) >= len(namesakes)


def _stem(file: File) -> str:
    return PurePath(file.added.origin).stem.casefold()
