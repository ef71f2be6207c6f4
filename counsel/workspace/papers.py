"""A review's own files and playbook, as it stored them."""

from counsel import documents
from counsel.agent import people
from counsel.agent.records import Attachment
from counsel.agent.shelf import Shelf
from counsel.agent.state import File, State
from counsel.documents import SourceFile
from counsel.dossier import Dossier
from counsel.dossier.model import Evidence, Paper
from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.playbook import Playbook
from counsel.terms.model import Value


class Papers:
    def __init__(self, state: State, shelf: Shelf) -> None:
        self._state = state
        self._shelf = shelf

    @property
    def playbook(self) -> Playbook:
        return self._state.playbook

    @property
    def adopted(self) -> Playbook:
        """The playbook as it was given, before this deal's facts chose among its positions."""
        return self._state.adopted.playbook

    @property
    def dossier(self) -> Dossier:
        """The applicable papers."""
        return self._shelf.dossier(self._state)

    @property
    def vendor_contact(self) -> str | None:
        return self._state.vendor_contact

    def correctors(self, rule: str) -> list[str]:
        """The roles that may correct the rule's finding."""
        finding = self._state.finding(rule)
        return people.correctors(self._state, finding) if finding else []

    def doubt(self, rule: str, value: Value, quote: str, file: str | None) -> Text | None:
        """A warning that the quote does not bear out a correction to this value."""
        term = self.playbook.term(self.playbook.rule(rule))
        return people.reading_meant(term, self.dossier, value, quote, file).note

    def original(self, file: str) -> SourceFile:
        return self._shelf.source(self._file(file))

    def attachment(self, attached: Attachment) -> bytes:
        return self._shelf.archive.original(attached.sha256)

    def paper(self, file: str) -> Paper:
        """The file as it was read. Evidence points into `paper.document.text`."""
        return self._shelf.paper(self._file(file))

    def page_image(self, evidence: Evidence) -> bytes | None:
        """A PNG of the quote's page with the quote highlighted, for formats that have pages."""
        if evidence.page is None:
            return None
        source = self.original(evidence.file)
        return documents.render_page(source, evidence.page, evidence.quote, self._shelf.ocr_cache)

    def _file(self, name: str) -> File:
        if name not in (files := self._state.all_files):
            raise CounselError(say("workspace.unknown_file", file=name))
        return files[name]
