"""Following the contract's references to the documents that it counts on."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from counsel.agent import gaps, judging
from counsel.agent.actions.base import Action, Result
from counsel.agent.chain import sha256
from counsel.agent.events import (
    AnnexSought,
    Event,
    FileAdded,
    FileDiscarded,
    GapRecorded,
    LetterDrafted,
    ReferencesFound,
    RepositorySearched,
)
from counsel.agent.letters import annex_request
from counsel.agent.shelf import free_name
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.documents import SourceFile
from counsel.dossier import Dossier, appraise, identify, names_party, search_query, search_repository
from counsel.dossier.model import Kind, Reference
from counsel.language import Text, join, listed, say
from counsel.language.phrases import kind_name, place, the_kind

_MOST_CANDIDATES = 10


@dataclass(frozen=True)
class FindReferences(Action):
    name = "find_references"

    def run(self, tools: Tools) -> Result:
        state = tools.state
        references = (*tools.dossier.references(), *judging.left_to_other_paper(state, tools.dossier))
        found = ReferencesFound(state.paper_basis, references)
        kinds = list(dict.fromkeys(reference.kind for reference in references if reference.kind != "master"))
        if not kinds:
            return Result(say("steps.find_references.none"), say("steps.find_references.playbook_only"), (found,))
        joining = [kind for kind in gaps.needed_kinds(state, references) if kind in kinds and kind not in state.annexes]
        return Result(
            say("steps.find_references.result", kinds=_names(kinds)),
            say("steps.find_references.counted_on"),
            (found,),
            corrected=say("steps.find_references.join", kinds=_names(joining)) if joining else None,
        )


@dataclass(frozen=True)
class AboutAnnex(Action):
    kind: Kind

    def words(self, state: State) -> dict[str, object]:
        return super().words(state) | {"kind": kind_name(self.kind), "the_kind": the_kind(self.kind)}

    def say(self, key: str, state: State, **values: object) -> Text:
        return say(f"steps.{self.name}.{key}", **self.words(state), **values)


@dataclass(frozen=True)
class SeekAnnex(AboutAnnex):
    name = "seek"

    def run(self, tools: Tools) -> Result:
        state = tools.state
        # A schedule was sought by its label. Other paper of no particular kind does not stand in for it.
        found = None if _schedule(self.kind, state) else tools.dossier.holds(self.kind)
        events = (AnnexSought(state.paper_basis, self.kind, found),)
        if found:
            where = place(found.file, found.clause, found.page)
            closed = self.say("closed", state) if self.kind in gaps.missing_kinds(state) else None
            return Result(self.say("found", state, where=where), self.say("present", state), events, corrected=closed)
        corrected = self.say("search" if state.repositories else "no_repository", state)
        return Result(self.say("not_found", state), self.say("absent", state), events, False, corrected)


@dataclass(frozen=True)
class SearchRepository(AboutAnnex):
    """A model may give the reformulated search its own `wording`."""

    name = "search_repository"
    repository: str
    reformulated: bool
    wording: str = field(default="", compare=False)

    def words(self, state: State) -> dict[str, object]:
        query = search_query(self.kind, state.vendor, self.reformulated, self.wording)
        return super().words(state) | {"query": query, "repository": Path(self.repository).name}

    def reason(self, state: State) -> Text:
        return self.say("again" if self.reformulated else "reason", state)

    def run(self, tools: Tools) -> Result:
        state = tools.state
        seen = {file.added.sha256 for file in state.all_files.values()}
        seen |= {file.sha256 for file in state.discarded if file.sought == self.kind}
        folder = Path(self.repository)
        hits = search_repository(folder, self.kind, state.vendor, self.reformulated, tools.shelf.read, self.wording)
        candidates = [hit for hit in hits if sha256(hit.data) not in seen][:_MOST_CANDIDATES]
        discards: list[FileDiscarded] = []
        for source in candidates:
            if (objection := self._objection(source, tools)) is None:
                return self._adopt(source, discards, tools)
            discards.append(FileDiscarded(source.name, sha256(source.data), source.origin, self.kind, objection))
        if not discards:
            result = self.say("nothing_for" if self.wording else "nothing", state)
            return Result(result, self.say("no_use", state), self._searched(state), False, self._onwards(state))
        files = listed(discard.file for discard in discards)
        return Result(
            self.say("returned", state, files=files),
            join([self.say("wrong", state), *map(_why_not, discards)]),
            (*self._searched(state), *discards),
            served=False,
            corrected=join([self.say("discard", state, files=files), self._onwards(state)]),
            mark="discard",
        )

    def give_up(self, tools: Tools, error: Text) -> Result:
        return Result(error, say("steps.failed"), self._searched(tools.state), False, self._onwards(tools.state))

    def _objection(self, source: SourceFile, tools: Tools) -> Text | None:
        """A repository holds other vendors' paper, so here silence about the parties counts against a file."""
        state = tools.state
        paper = identify(
            free_name(source.name, state.all_files), sha256(source.data), tools.shelf.read(source), state.round
        )
        standing = appraise([*tools.shelf.papers(state), paper], state.opened.as_of)[paper.file]
        if standing.status != "applicable":
            return standing.reason
        schedule = _schedule(self.kind, state)
        if schedule and Dossier([*tools.dossier.papers, paper]).leaves_to(schedule.evidence):
            return self.say("other_schedule", state, name=schedule.name)
        if paper.kind != self.kind and not schedule:
            return self.say("other_kind", state, found=kind_name(paper.kind))
        if not (state.vendor and names_party(paper, state.vendor)):
            return self.say("unnamed", state)
        return None

    def _adopt(self, source: SourceFile, discards: list[FileDiscarded], tools: Tools) -> Result:
        state = tools.state
        kept = tools.shelf.archive.keep(state.id, source.data)
        name = free_name(source.name, state.all_files)
        added = FileAdded(name, kept, len(source.data), source.origin, state.round, None, tools.clock())
        return Result(
            self.say("returned", state, files=listed([*(discard.file for discard in discards), source.name])),
            join([*map(_why_not, discards), self.say("right", state, file=source.name)]),
            (*self._searched(state), *discards, added),
            corrected=self.say("adopt", state, file=name),
        )

    def _searched(self, state: State) -> tuple[Event, ...]:
        return (RepositorySearched(self.kind, self.repository, self.reformulated, state.round),)

    def _onwards(self, state: State) -> Text:
        return self.say("exhausted" if self.reformulated else "reformulate", state)


@dataclass(frozen=True)
class RecordGap(AboutAnnex):
    name = "record_gap"

    def run(self, tools: Tools) -> Result:
        state = tools.state
        reference = gaps.reference_to(self.kind, state)
        if reference is None:
            causes = [self.say("required", state)]
        elif reference.rules and state.references:
            causes = [_left(one, state) for one in state.references.references if one.kind == self.kind]
        else:
            where = place(reference.evidence.file, reference.evidence.clause, reference.evidence.page)
            causes = [self.say("linked" if reference.url else "referenced", state, where=where, url=reference.url)]
        causes += [
            say("steps.check_validity.out", file=file.name, reason=file.standing.reason)
            for file in state.files.values()
            if file.read and file.read.kind == self.kind and file.standing and not file.applicable
        ]
        reason = join(causes)
        return Result(
            reason,
            self.say("incomplete", state),
            (GapRecorded(state.paper_basis, self.kind, reason, reference),),
            corrected=None if self.kind in state.letters else self.say("write", state),
        )


@dataclass(frozen=True)
class DraftLetter(AboutAnnex):
    name = "draft_letter"

    def run(self, tools: Tools) -> Result:
        state = tools.state
        letter = annex_request(self.kind, state)
        return Result(
            self.say("result", state, subject=letter.subject),
            self.say("needs_approval" if state.vendor_contact else "no_contact", state),
            (LetterDrafted(self.kind, letter),),
        )


def _schedule(kind: Kind, state: State) -> Reference | None:
    reference = gaps.reference_to(kind, state)
    return reference if reference and reference.name else None


def _left(reference: Reference, state: State) -> Text:
    evidence, rules = reference.evidence, (state.playbook.rule(rule) for rule in reference.rules)
    return say(
        "steps.record_gap.left",
        where=place(evidence.file, evidence.clause, evidence.page),
        matters=listed(judging.title_of(rule, state) for rule in rules),
        paper=reference.name or the_kind(reference.kind),
    )


def _names(kinds: Iterable[Kind]) -> Text:
    return listed(map(the_kind, kinds))


def _why_not(discard: FileDiscarded) -> Text:
    return say("steps.check_validity.out", file=discard.file, reason=discard.reason)
