"""What we ask of the vendor: drafted, checked by reviewing it, and written into their files or into an amendment.

These files leave the company. Of a rule, only the position that was chosen, its wording and its comment may reach them.
"""

from dataclasses import replace
from datetime import datetime
from pathlib import PurePath
from typing import get_args

from counsel.agent import gaps, negotiation
from counsel.agent.records import Asked, Message
from counsel.agent.shelf import Shelf
from counsel.agent.state import State
from counsel.documents import SourceFile
from counsel.language import Language
from counsel.playbook import Severity
from counsel.redline import listing, restoring
from counsel.redline.amending import amendment
from counsel.redline.changes import Demand, words
from counsel.redline.markup import Markup, lay_out
from counsel.redline.planning import Model, Standing, plan
from counsel.redline.showing import Proposal, proposal
from counsel.redline.tracking import Tracker, Unplaced, can_be_tracked

__all__ = ["Model", "Proposal", "Redline", "Standing"]

_MAIN_ASKS = 5


class Redline:
    def __init__(self, state: State, shelf: Shelf, model: Model | None = None) -> None:
        self._state, self._shelf, self._dossier = state, shelf, shelf.dossier(state)
        self._cases = plan(state, self._dossier, model)
        self._sent = [case for case in self._cases if case.standing == "ready"]
        self._markups = lay_out([case.demand for case in self._sent])
        # In the order of the paper, which says nothing of how much each matters to us.
        self._demands = list(dict.fromkeys(one for markup in self._markups.values() for one in markup.demands))

    def proposals(self, language: Language) -> list[Proposal]:
        responses = {rule: one.response for rule, one in negotiation.latest_replies(self._state).items()}
        return [proposal(case, self._markups, responses.get(case.demand.rule), language) for case in self._cases]

    def asks(self) -> tuple[Asked, ...]:
        asks = []
        for case in self._sent:
            demand, kinds = case.demand, sorted({one.paper.kind for one in case.demand.changes})
            expected = case.expected.status if case.expected else "preferred"
            asks.append(Asked(demand.rule, case.position, expected, tuple(kinds), demand.words, demand.comment))
        return tuple(asks)

    def note(self) -> Message | None:
        """`None` when there is nothing to ask for."""
        if not self._demands:
            return None
        rules = {rule.id: get_args(Severity).index(rule.severity) for rule in self._state.playbook.rules}
        gravest = sorted(self._demands, key=lambda one: rules.get(one.rule, 1))[:_MAIN_ASKS]
        main, missing = [one for one in self._demands if one in gravest], gaps.missing_kinds(self._state)
        return listing.covering_note(main, len(self._demands) - len(main), missing, self._state.vendor, self._language)

    def files(self, at: datetime, *, with_note: bool = True) -> dict[str, bytes]:
        """The files to send, by name. Empty when there is nothing to ask for."""
        files: dict[str, bytes] = {}
        untracked: list[Demand] = []
        for paper, markup in self._markups.items():
            marked, left = _tracked(self._shelf.source(self._state.files[paper.file]), markup, at)
            if marked:
                name = words("name.redline", paper.document.language, stem=PurePath(paper.file).stem)
                files[_unused(name, files)] = marked
            untracked += [replace(one, changes=tuple(c for c in one.changes if c.paper is paper)) for one in left]
        language, has_redline = self._language, bool(files)
        if markups := [one for one in lay_out(untracked).values() if one.lines]:
            files[_unused(words("name.amendment", language), files)] = amendment(markups, self._dossier, at)
        if untracked:
            title = self._state.vendor or untracked[0].changes[0].paper.title
            listed = listing.list_changes(untracked, title, language, at, has_redline=has_redline)
            files[_unused(words("name.list", language), files)] = listed
        if with_note and (note := self.note()):
            files[_unused(words("name.note", language), files)] = listing.note_file(note, language, at)
        return files

    @property
    def _language(self) -> Language:
        return next((paper.document.language for paper in self._markups), "en")


def _tracked(source: SourceFile, markup: Markup, at: datetime) -> tuple[bytes | None, list[Demand]]:
    """The marked file, if any change could be tracked in it, and the demands that are not in it."""
    paper, everything = markup.paper, markup.demands
    if not can_be_tracked(source):
        return None, everything
    # A name that is new to the file, so that this round's changes can be told from those of any earlier one.
    name, taken = words("author", paper.document.language), restoring.authors(source)
    author = next(one for one in (name, *(f"{name} ({n})" for n in range(2, len(taken) + 2))) if one not in taken)
    left = [demand for query, demand in markup.queries if not query.end]
    # Starting again is the one sure way to leave no half of a change behind.
    while own := [one for one in everything if one not in left]:
        try:
            marked = replace(source, data=Tracker(source, lay_out(own)[paper] if left else markup, author, at).write())
        except Unplaced as refusal:
            left += refusal.demands or own
            continue
        if restoring.unrestored(source, marked.data, author) or restoring.faults(marked, author):
            break
        return marked.data, [one for one in everything if one in left]
    return None, everything


def _unused(stem: str, files: dict[str, bytes]) -> str:
    """Some file systems do not tell upper case from lower."""
    taken = {name.casefold() for name in files}
    names = [f"{stem}.docx", *(f"{stem}-{number}.docx" for number in range(2, len(files) + 2))]
    return next(name for name in names if name.casefold() not in taken)
