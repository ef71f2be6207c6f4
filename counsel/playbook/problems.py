"""What is wrong with a playbook, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from counsel.errors import CounselError
from counsel.language import Text, fold, join, say

_MOST_SHOWN = 40


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    key: str
    message: Text
    suggestion: Text | None = None

    @property
    def text(self) -> Text:
        place = f"{self.file}:{self.line}" if self.line else self.file
        advice = join([self.message, self.suggestion]) if self.suggestion else self.message
        return join([place, self.key, advice] if self.key else [place, advice], ": ")


class PlaybookError(CounselError):
    """Every problem found, in the order of the file."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems), key=lambda one: (one.file, one.line or 0, one.key, one.message.en)))
        lines = [problem.text for problem in self.problems[:_MOST_SHOWN]]
        if more := len(self.problems) - len(lines):
            lines.append(say("playbook.more", count=more))
        super().__init__(join(lines, "\n"))


def suggest(written: object, options: Iterable[str]) -> Text | None:
    """The nearest option, or else all of them if they are few."""
    known = {fold(option): option for option in options}
    if nearest := get_close_matches(fold(str(written)), known, n=1, cutoff=0.66):
        return say("playbook.did_you_mean", option=known[nearest[0]])
    return say("playbook.choose", options=", ".join(known.values())) if 0 < len(known) <= 25 else None
