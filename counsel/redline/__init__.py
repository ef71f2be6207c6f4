"""Writes what we ask of the vendor: tracked changes in their own Word files, and a list for everything else.

These files leave the company. Only a rule's `wording`, `comment` and preferred position may reach them.
"""

from collections.abc import Callable
from pathlib import PurePath

from counsel.documents import SourceFile
from counsel.dossier import Dossier
from counsel.playbook import Playbook
from counsel.redline.changes import Change, words
from counsel.redline.listing import list_changes
from counsel.redline.marking import is_docx, mark_up
from counsel.redline.planning import plan
from counsel.report.model import Report

__all__ = ["write"]


def write(
    report: Report, playbook: Playbook, dossier: Dossier, original: Callable[[str], SourceFile]
) -> dict[str, bytes]:
    """The files to send, by name. Empty when there is nothing to ask for."""
    changes = plan(report, playbook, dossier)
    files: dict[str, bytes] = {}
    listed: list[Change] = []
    for paper in sorted(dossier.papers, key=lambda paper: paper.kind != "master"):
        own = [change for change in changes if change.paper is paper]
        if own and is_docx(source := original(paper.file)):
            marked, own = mark_up(source, paper, own)
            if marked:
                name = words("name.redline", paper.document.language, stem=PurePath(paper.file).stem)
                files[_unused(name, files)] = marked
        listed += own
    if listed:
        language = listed[0].paper.document.language
        name = _unused(words("name.list", language), files)
        files[name] = list_changes(listed, dossier.vendor, language, has_redline=bool(files))
    return files


def _unused(stem: str, files: dict[str, bytes]) -> str:
    """Some file systems do not tell upper case from lower."""
    taken = {name.casefold() for name in files}
    names = [f"{stem}.docx", *(f"{stem}-{number}.docx" for number in range(2, len(files) + 2))]
    return next(name for name in names if name.casefold() not in taken)
