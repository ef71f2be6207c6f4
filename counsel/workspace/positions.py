"""Making a playbook from a table, signed contracts or a question, and seeing what one would do to stored reviews."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from counsel import documents
from counsel.agent import adopting
from counsel.agent.chain import sha256
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.documents import SourceFile
from counsel.dossier import Dossier, appraise, identify
from counsel.errors import CounselError
from counsel.language import Language, Text, join, say
from counsel.playbook import Playbook
from counsel.store.index import Listing
from counsel.workspace.access import person
from counsel.workspace.briefing import Upload, dossiers_in, gather
from counsel.workspace.office import Office, Progress
from counsel.workspace.people import Member
from counsel.workspace.playbooks import Playbooks

if TYPE_CHECKING:
    from counsel.positions.drafting import Drafted
    from counsel.positions.importing import Account, Imported


@dataclass(frozen=True, slots=True)
class Impact:
    """Of the reviews that were `tried`, those that would change, each with a line for every finding."""

    tried: int
    changed: list[tuple[Listing, list[Text]]]


class Positions:
    """Nothing here saves a playbook or alters a review."""

    def __init__(self, office: Office, playbooks: Playbooks, member: Member | None, language: Language) -> None:
        self._office, self._playbooks, self._member, self._language = office, playbooks, member, language

    def from_table(self, file: Upload) -> "Imported":
        from counsel.positions.importing import import_table

        if len(sources := gather(file, person(self._member, None))) != 1:
            raise CounselError(say("positions.one_file"))
        return import_table(sources[0])

    def from_contracts(
        self, uploads: Iterable[Upload], base: str = "vendor", progress: Progress | None = None
    ) -> tuple["Drafted", list[Text]]:
        """With a remark on each that was left out. Each upload is a contract, but a lone folder holds them."""
        from counsel.positions.drafting import draft

        given, book = list(uploads), self._playbooks.saved_or_built_in(base)
        if len(given) == 1 and not isinstance(given[0], SourceFile) and not self._member:
            given = [*dossiers_in(Path(given[0]))] or given
        contracts, skipped = {}, []
        for upload in given:
            name = upload.name if isinstance(upload, SourceFile) else str(upload)
            if progress:
                progress(Text.verbatim(name))
            try:
                contracts[name] = _signed(gather(upload, person(self._member, None)))
            except CounselError as error:
                skipped.append(say("positions.draft.skipped", name=name, cause=error.text))
        if len(contracts) < 2:
            raise CounselError(join([say("positions.draft.too_few"), *skipped], "\n"))
        return draft(contracts, book, base, self._language), skipped

    def with_question(
        self, text: str | None, question: str, position: str, file: Path | None = None
    ) -> tuple[str, "Account"]:
        """A playbook's text with a rule for the question. With no text, it starts one that extends the default."""
        from counsel.positions.importing import with_question

        text = text or self.starter(self._playbooks.default())
        book = self._playbooks.load(file) if file and file.exists() else self._playbooks.parse(text, "playbook")
        return with_question(text, book, question, position)

    def starter(self, parent: str) -> str:
        rule = self._playbooks.saved_or_built_in(parent).rules[0].id
        return say("positions.starter", parent=json.dumps(parent), rule=rule).to(self._language)

    def impact(self, book: Playbook, limit: int = 50) -> Impact:
        """Tries the newest reviews of the same kind: those whose playbook has mostly the same terms."""
        tried, changed = 0, []
        for listing in self._office.index.reviews("", None, limit, 0, None):
            state = self._office.state(listing.id)
            ours, theirs = ({rule.term for rule in one.rules} for one in (book, state.playbook))
            if not state.stopped or 2 * len(ours & theirs) < min(len(ours), len(theirs)):
                continue
            tried += 1
            if lines := self._effects(state, book):
                changed.append((listing, lines))
        return Impact(tried, changed)

    def effects(self, review: str, book: Playbook) -> list[Text]:
        """A line for each finding of one review that would be judged otherwise."""
        return self._effects(self._office.state(self._office.find(review)), book)

    def _effects(self, state: State, book: Playbook) -> list[Text]:
        return list(map(_in_words, adopting.effects(state, book, self._office.shelf(state.id).dossier(state))))


def _signed(sources: list[SourceFile]) -> Dossier:
    """A contract that has since expired was accepted all the same."""
    papers = [identify(one.name, sha256(one.data), documents.read(one)) for one in sources]
    standings = appraise(papers, date.today())
    kept = [
        paper for paper in papers if standings[paper.file].status in ("applicable", "expired") and paper.contractual
    ]
    if not kept:
        raise CounselError(say("positions.draft.no_contract"))
    return Dossier(kept)


def _in_words(effect: adopting.Effect) -> Text:
    finding = effect.after or effect.before
    assert finding
    before, after = map(_standing, (effect.before, effect.after))
    return say("positions.impact.line", title=finding.title, says=finding.says, before=before, after=after)


def _standing(finding: Finding | None) -> Text:
    if finding is None:
        return say("positions.impact.no_rule")
    return say(
        f"positions.impact.{'passes' if finding.passes else 'fails'}", status=say(f"common.status.{finding.status}")
    )
