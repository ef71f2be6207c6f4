"""What we ask for, as edits to the text that Counsel read, before any file is touched."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from counsel.analysis import cues
from counsel.dossier.model import Evidence, Paper
from counsel.language import Language, say


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Puts `text` in place of `Document.text[start:end]`."""

    start: int
    end: int
    text: str

    def overlaps(self, other: "Edit") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class NewClause:
    """A provision that the paper lacks. It has a `number` if it can take one without renumbering any other clause."""

    text: str
    number: str | None


@dataclass(frozen=True, slots=True)
class Change:
    """One request. With no `edits` and no `clause` it is a query: a comment that changes nothing.

    When the paper `is_silent` on the matter, `passage` is only where the request goes: after it.
    """

    title: str
    paper: Paper
    passage: Evidence
    comment: str
    edits: tuple[Edit, ...] = ()
    clause: NewClause | None = None
    is_silent: bool = False


def edited(passage: Evidence, edits: Iterable[Edit]) -> str:
    """The passage as it reads once the edits are accepted."""
    text = passage.quote
    for edit in sorted(edits, reverse=True):
        text = text[: edit.start - passage.start] + edit.text + text[edit.end - passage.start :]
    return text


def words(key: str, language: Language, /, **values: object) -> str:
    return say(f"redline.{key}", **values).to(language)


def usage(name: str, language: Language) -> Any:
    """An entry of `<language>/drafting.toml`."""
    return cues.entry(f"drafting.{name}", language)


def cue(name: str, language: Language) -> re.Pattern[str]:
    return cues.cue(f"drafting.cues.{name}", language).pattern
