"""What we ask for, as changes to the text that Counsel read, before any file is touched."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from counsel.agent.records import Rewording
from counsel.analysis import cues
from counsel.documents import Clause
from counsel.dossier import Paper
from counsel.language import Language, say


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Puts `text` in place of `Document.text[start:end]`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Revision:
    """Their words from `start` to `end`, as we would have them.

    If the revision states our position, `wording` is the sentence that says the same on its own.
    """

    paper: Paper
    start: int
    end: int
    text: str
    wording: str = ""

    @property
    def before(self) -> str:
        return self.paper.document.text[self.start : self.end]


@dataclass(frozen=True, slots=True)
class Place:
    """Where new words go: as a sentence at `at`, or after the paragraph that ends there.

    A new clause is set out like its `sibling`, with the next number, and with `heading` if the sibling has one.
    """

    paper: Paper
    at: int
    form: Literal["sentence", "paragraph", "clause"]
    sibling: Clause | None = None
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Addition:
    place: Place
    text: str
    before = ""

    @property
    def paper(self) -> Paper:
        return self.place.paper


@dataclass(frozen=True, slots=True)
class Query:
    """A comment on their words that changes nothing. With no words, it is about something that the paper lacks."""

    paper: Paper
    start: int = 0
    end: int = 0


Change = Revision | Addition | Query


@dataclass(frozen=True, slots=True)
class Demand:
    """All that the vendor gets on one matter. `title` and `comment` are in the language of its paper."""

    rule: str
    title: str
    comment: str
    changes: tuple[Change, ...]
    gist: str = ""  # the ask in one sentence, for the covering note, where the comment is not to stand for it
    is_own: bool = False  # a person wrote the words, so that they win where two demands meet

    @property
    def words(self) -> tuple[Rewording, ...]:
        return tuple(Rewording(one.before, one.text) for one in self.changes if not isinstance(one, Query))


def edited(text: str, edits: Iterable[Edit], offset: int = 0) -> str:
    """A stretch that starts at `offset`, once the edits are accepted. They come in order."""
    for edit in reversed(list(edits)):
        text = text[: edit.start - offset] + edit.text + text[edit.end - offset :]
    return text


def words(key: str, language: Language, /, **values: object) -> str:
    return say(f"redline.{key}", **values).to(language)


def usage(name: str, language: Language) -> Any:
    """An entry of `<language>/drafting.toml`."""
    return cues.entry(f"drafting.{name}", language)
