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
from counsel.language import Text, join, say
from counsel.playbook import Playbook, PlaybookError
from counsel.playbook.editing import parent_of, with_keys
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
        """Without those that were retired."""
        retired = self.retired()
        return [name for name in (*self.built_in(), *self._saved.latest()) if name not in retired]

    def retired(self) -> list[str]:
        return sorted(name for name, mark in self._saved.marks().items() if mark == "retired")

    def default(self, otherwise: str = "vendor") -> str:
        return next((name for name, mark in self._saved.marks().items() if mark == "default"), otherwise)

    def text(self, name: str) -> str:
        if path := playbook.built_in().get(name):
            return path.read_text("utf-8")
        if versions := self.versions(name):
            return versions[-1].text
        raise CounselError(say("workspace.unknown_playbook", name=name, known=join(self.names(), ", ")))

    def versions(self, name: str) -> list[PlaybookVersion]:
        return self._saved.versions(name)

    def load(self, name_or_path: str | Path | None = None, *, strict: bool = False) -> Playbook:
        """By default, the company's. A signed-in person can name a playbook, but not a file on the server."""
        name_or_path = name_or_path or self.default()
        if self._member or name_or_path in self._saved.latest():
            return self.saved_or_built_in(str(name_or_path), strict=strict)
        with self._folder() as folder:
            return playbook.load(name_or_path, folder, strict=strict)

    def saved_or_built_in(self, name: str, *, strict: bool = False) -> Playbook:
        """A saved one has the number under which it was saved as its version, beside any label of its own."""
        if name in self.retired():
            raise CounselError(say("workspace.playbook.retired", name=name))
        loaded, saves = self.parse(self.text(name), name, strict=strict), len(self.versions(name))
        version = str(saves) if loaded.version.isdecimal() else f"{loaded.version} ({saves})"
        return loaded.changed(version=version) if saves else loaded

    def source_of(self, used: Playbook) -> str | None:
        """The name of the saved playbook of which this is a version."""
        return next(
            (name for name in self._saved.latest() if any(one.text == used.text for one in self.versions(name))), None
        )

    def parse(self, text: str, name: str, *, strict: bool = False) -> Playbook:
        """Raises `PlaybookError`, which lists every problem with its line."""
        with self._folder({name: None}) as folder:
            return playbook.parse(text, name, folder, strict=strict)

    def save(self, name: str, text: str, *, by: str | None = None, after: int | None = None) -> PlaybookVersion:
        """Stores the text as it is, comments and all, as a new version. `after` is the version that was edited."""
        author = person(self._member, by, ADMIN)
        self._check_name(name)
        self.parse(text, name, strict=True)
        versions = self.versions(name)
        if versions and versions[-1].text == text:
            return versions[-1]
        errors = self._errors({name: text}) if versions else {}
        if broken := sorted(errors.keys() - self._errors({}).keys()) if errors else []:
            raise CounselError(join(say("workspace.playbook.breaks", name=one, cause=errors[one]) for one in broken))
        new = PlaybookVersion(name, (len(versions) if after is None else after) + 1, text, author.name, now())
        if not self._saved.add(new):
            raise CounselError(say("workspace.saved_meanwhile", name=name))
        return new

    def make_default(self, name: str) -> None:
        person(self._member, None, ADMIN)
        self.saved_or_built_in(name)
        self._saved.mark(name, "default")

    def retire(self, name: str, *, undo: bool = False) -> None:
        """It starts no more reviews. Its versions stay, and so does whatever extends it."""
        person(self._member, None, ADMIN)
        self._require_saved(name)
        if name != self.default():
            self._saved.mark(name, None if undo else "retired")
        elif not undo:
            raise CounselError(say("workspace.playbook.is_default", name=name))

    def rename(self, name: str, new: str, *, by: str | None = None) -> None:
        """Each saved playbook that extends it gets a new version, with the new name."""
        author = person(self._member, by, ADMIN)
        self._require_saved(name)
        self._check_name(new)
        if self.versions(new):
            raise CounselError(say("workspace.playbook.name_taken", name=new))
        heirs = [
            PlaybookVersion(heir, len(self.versions(heir)) + 1, with_keys(text, {"extends": new}), author.name, now())
            for heir, text in self._saved.latest().items()
            if parent_of(text) in (name, f"{name}.yaml")
        ]
        self._saved.rename(name, new, heirs)

    def draft(self, name: str) -> tuple[int, str] | None:
        """This person's unsaved text, with the version that it was made from."""
        return self._saved.draft(name, self._member.email if self._member else "")

    def keep_draft(self, name: str, draft: tuple[int, str] | None) -> None:
        self._saved.keep_draft(name, self._member.email if self._member else "", draft)

    def _check_name(self, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise CounselError(say("workspace.bad_playbook_name"))
        if name in self.built_in():
            raise CounselError(say("workspace.built_in", name=name))

    def _require_saved(self, name: str) -> None:
        if not self.versions(name):
            raise CounselError(say("workspace.playbook.not_saved", name=name))

    def _errors(self, instead: dict[str, str | None]) -> dict[str, Text]:
        """Of the playbooks in use that extend another, those that would not load with these texts in place."""
        errors, in_use = {}, self.names()
        for name, text in self._saved.latest().items():
            if name in in_use and name not in instead and parent_of(text):
                try:
                    with self._folder(instead | {name: None}) as folder:
                        playbook.parse(text, name, folder)
                except PlaybookError as error:
                    errors[name] = error.problems[0].text
        return errors

    @contextmanager
    def _folder(self, instead: dict[str, str | None] | None = None) -> Iterator[Path | None]:
        """The saved playbooks as files, where `extends` can find them."""
        saved = {name: text for name, text in (self._saved.latest() | (instead or {})).items() if text is not None}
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
