"""Turns a review's stored files into papers, parsing each file once in its life."""

from collections.abc import Callable, Container
from itertools import chain, count
from pathlib import Path, PurePath
from typing import Protocol

from counsel import documents
from counsel.agent.chain import sha256
from counsel.agent.state import File, State
from counsel.documents import Document, SourceFile
from counsel.dossier import Dossier, identify
from counsel.dossier.model import Paper


class Archive(Protocol):
    """Original files, and the texts read from them, by SHA-256."""

    def keep(self, review: str, data: bytes) -> str: ...

    def original(self, sha256: str) -> bytes: ...

    def keep_text(self, sha256: str, edition: str, text: bytes) -> None: ...

    def text(self, sha256: str, edition: str) -> bytes | None: ...


def edition_of(name: str, ocr: bool = False) -> str:
    """What a file's text depends on, besides its bytes. The suffix tells Markdown from plain text."""
    engine = f"+ocr{''.join(documents.ocr_languages())}" if ocr else ""  # so that adding a language reads it anew
    return f"{documents.READER_VERSION}{PurePath(name).suffix.lower()[:12]}{engine}"


def free_name(name: str, taken: Container[str]) -> str:
    """Evidence names its file, so no two files of a review share a name."""
    path = PurePath(name)
    return next(one for one in chain([name], (f"{path.stem} ({n}){path.suffix}" for n in count(2))) if one not in taken)


class Shelf:
    def __init__(self, archive: Archive, ocr_cache: Path | None = None) -> None:
        self.archive = archive
        self.ocr_cache = ocr_cache
        self._papers: dict[tuple[str, str], Paper] = {}
        self._dossier = Dossier(())

    def source(self, file: File) -> SourceFile:
        return SourceFile(file.name, self.archive.original(file.added.sha256), file.added.origin)

    def prefetch(self, state: State) -> None:
        """Starts parsing the files that were never read, so that it overlaps with the work on the first of them."""
        new = (file for file in state.files.values() if not file.read and not file.unreadable)
        documents.prefetch([self.source(f) for f in new if not self.archive.text(f.added.sha256, edition_of(f.name))])

    def read(self, source: SourceFile) -> Document:
        return self._document(sha256(source.data), edition_of(source.name), lambda: documents.read(source))

    def paper(self, file: File) -> Paper:
        """The file as the review read it, even if a later release would read it otherwise."""
        edition = file.read.edition if file.read else edition_of(file.name)
        return self._paper(file, edition, lambda: documents.read(self.source(file)))

    def recognised(self, file: File, progress: Callable[[int, int], None]) -> Paper:
        """The file with its unread pages put through OCR."""
        return self._paper(
            file,
            edition_of(file.name, ocr=True),
            lambda: documents.recognise(self.source(file), self.paper(file).document, progress, self.ocr_cache),
        )

    def papers(self, state: State) -> list[Paper]:
        return [self.paper(file) for file in state.files.values() if file.read]

    def dossier(self, state: State) -> Dossier:
        return self.dossier_of([self.paper(file) for file in state.files.values() if file.applicable])

    def dossier_of(self, papers: list[Paper]) -> Dossier:
        """The same object comes back while the papers stay the same, with all that has been indexed for it."""
        if set(papers) != set(self._dossier.papers):
            self._dossier = Dossier(papers)
        return self._dossier

    def _paper(self, file: File, edition: str, parse: Callable[[], Document]) -> Paper:
        if (file.name, edition) not in self._papers:
            document = self._document(file.added.sha256, edition, parse)
            self._papers[file.name, edition] = identify(file.name, file.added.sha256, document, file.added.round)
        return self._papers[file.name, edition]

    def _document(self, sha256: str, edition: str, parse: Callable[[], Document]) -> Document:
        if (stored := self.archive.text(sha256, edition)) is not None:
            return documents.loads(stored)
        document = parse()
        self.archive.keep_text(sha256, edition, documents.dumps(document))
        return document
