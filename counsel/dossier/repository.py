"""Searches an authorised folder for a missing document, by what its files say and never by their names."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from counsel.analysis.cues import phrases
from counsel.analysis.names import same_party
from counsel.documents import Document, SourceFile, collect
from counsel.dossier.belonging import names_party
from counsel.dossier.dossier import Dossier
from counsel.dossier.identity import identify
from counsel.dossier.model import Kind, Paper
from counsel.dossier.versions import version
from counsel.errors import CounselError
from counsel.language import LANGUAGES, fold

MOST_CANDIDATES = 5
_MOST_STRANGERS = 2


def search_query(kind: Kind, vendor: str | None, reformulated: bool, wording: str = "") -> str:
    """The search in words, for the trajectory."""
    names = [phrases(f"kinds.queries.{kind}", language) for language in LANGUAGES]
    if not reformulated:
        return f'"{names[0][0]}"'
    names += [(wording,)] if wording else []
    synonyms = " OR ".join(f'"{name}"' for name in dict.fromkeys(name for several in names for name in several))
    return f'"{vendor}" AND ({synonyms})' if vendor else synonyms


def search_repository(
    folder: Path,
    kind: Kind,
    vendor: str | None,
    reformulated: bool,
    read: Callable[[SourceFile], Document],
    wording: str = "",
) -> list[SourceFile]:
    """Candidates, best first.

    The first search takes files that are of the kind, whoever's they are. The reformulated one takes the vendor's
    alone, but also those that hold such a document as an annex or a clause, under any of its names. Those that
    have most of `wording` come first.
    """
    ours, strangers = [], []
    for source, paper in _papers(folder, read):
        # An annex bound into another contract belongs to that contract.
        is_wanted = paper.kind == kind or (reformulated and paper.kind != "master")
        if not is_wanted or not Dossier([paper]).holds(kind):
            continue
        if vendor is None or names_party(paper, vendor):
            has = sum(word in paper.document.folded for word in fold(wording).split())
            ours.append(((has, *_merit(paper, kind, vendor)), source))
        # Nothing would show a file that names nobody to be foreign, so it must not be offered as the vendor's.
        elif paper.vendor and not reformulated:
            strangers.append(source)
    best = [source for _, source in sorted(ours, key=lambda item: item[0], reverse=True)]
    return best[:MOST_CANDIDATES] or strangers[:_MOST_STRANGERS]


def _merit(paper: Paper, kind: Kind, vendor: str | None) -> tuple[bool, bool, bool, int]:
    own = version(paper)
    is_party = bool(vendor and paper.vendor and same_party(paper.vendor, vendor))
    return is_party, paper.kind == kind, own.draft is None, own.dated.when.day.toordinal() if own.dated else 0


def _papers(folder: Path, read: Callable[[SourceFile], Document]) -> Iterator[tuple[SourceFile, Paper]]:
    """A shared drive is full of files that are no documents. One that cannot be read costs only itself."""
    for path in _files(folder):
        try:
            sources = collect([path])
        except (CounselError, OSError):
            continue
        for source in sources:
            try:
                document = read(source)
            except CounselError:
                continue
            yield source, identify(source.name, "", document)


def _files(folder: Path) -> Iterator[Path]:
    """Links to folders are not walked, and a link to a file counts only if it stays inside the repository."""
    root = folder.resolve()
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            if path.is_file() and path.resolve().is_relative_to(root):
                yield path
