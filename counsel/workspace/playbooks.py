"""The playbooks that a workspace knows by name: the built-in ones, and those that its people saved."""

import difflib
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from counsel import playbook
from counsel.agent.tools import now
from counsel.errors import CounselError
from counsel.language import join, say
from counsel.playbook import Playbook
from counsel.store import SavedPlaybooks
from counsel.store.playbooks import PlaybookVersion
from counsel.workspace.access import ADMIN, person
from counsel.workspace.people import Member

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")


class Playbooks:
    def __init__(self, saved: SavedPlaybooks, member: Member | None) -> None:
        self._saved = saved
        self._member = member

    def built_in(self) -> list[str]:
        return list(playbook.built_in())

    def names(self) -> list[str]:
        return [*self.built_in(), *self._saved.latest()]

    def text(self, name: str) -> str:
        if path := playbook.built_in().get(name):
            return path.read_text("utf-8")
        if versions := self.versions(name):
            return versions[-1].text
        raise CounselError(say("workspace.unknown_playbook", name=name, known=join(self.names(), ", ")))

    def versions(self, name: str) -> list[PlaybookVersion]:
        return self._saved.versions(name)

    def load(self, name_or_path: str | Path) -> Playbook:
        """A signed-in person can name a playbook, but not a file on the server."""
        if self._member or name_or_path in self._saved.latest():
            return self.parse(self.text(str(name_or_path)), str(name_or_path))
        with self._folder() as folder:
            return playbook.load(name_or_path, folder)

    def parse(self, text: str, name: str) -> Playbook:
        """Raises `PlaybookError`, which lists every problem with its line."""
        with self._folder(without=name) as folder:
            return playbook.parse(text, name, folder)

    def save(self, name: str, text: str, *, by: str | None = None, after: int | None = None) -> PlaybookVersion:
        """Stores the text as it is, comments and all, as a new version. `after` is the version that was edited."""
        author = person(self._member, by, ADMIN)
        if not _NAME.fullmatch(name):
            raise CounselError(say("workspace.bad_playbook_name"))
        if name in self.built_in():
            raise CounselError(say("workspace.built_in", name=name))
        self.parse(text, name)
        versions = self.versions(name)
        if versions and versions[-1].text == text:
            return versions[-1]
        new = PlaybookVersion(name, (len(versions) if after is None else after) + 1, text, author.name, now())
        if not self._saved.add(new):
            raise CounselError(say("workspace.saved_meanwhile", name=name))
        return new

    @contextmanager
    def _folder(self, without: str | None = None) -> Iterator[Path | None]:
        """The saved playbooks as files, where `extends` can find them."""
        saved = {name: text for name, text in self._saved.latest().items() if name != without}
        if not saved:
            yield None
            return
        with tempfile.TemporaryDirectory() as folder:
            for name, text in saved.items():
                Path(folder, f"{name}.yaml").write_text(text, "utf-8", newline="")
            yield Path(folder)


def diff(before: str, after: str) -> str:
    """A unified diff, without its two heading lines."""
    return "\n".join(list(difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=2))[2:])
