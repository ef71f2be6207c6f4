"""All that the vendor may hear of a rule: the one position that was chosen, with its wording and comment.

The rule's id, title, stake, note, severity and other positions are never read here.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from counsel.agent.records import Finding
from counsel.language import LANGUAGES, Language
from counsel.language.quantities import durations, percentages
from counsel.playbook import Rule, judge, positions
from counsel.playbook.values import QUANTITIES
from counsel.playbook.wording import figures_of, goes_against, limit_of
from counsel.redline.changes import words
from counsel.redline.figures import with_figure
from counsel.terms import Reading, Term, Value, spec_of

Position = Literal["preferred", "fallback"]


@dataclass(frozen=True, eq=False)
class Ask:
    finding: Finding
    rule: Rule
    term: Term
    position: Position = "preferred"

    def title(self, language: Language) -> str:
        """The term's title rather than the rule's, which was written for our own people."""
        return self.term.title.to(language) if self.rule.term else words("matter", language)

    def comment(self, language: Language) -> str:
        return self._reason(language) or words("comment", language, title=self.title(language))

    def wording(self, language: Language) -> str | None:
        """Never one whose figure or place the rule itself would fail."""
        wording = self._as_written(language)
        is_wrong = wording and spec_of(self.term).has_figure and goes_against(wording, self.rule, self.term, language)
        return None if is_wrong else wording

    def _as_written(self, language: Language) -> str | None:
        preferred = self.rule.wording_in(language)
        if self.position == "preferred":
            return preferred
        if written := self.rule.words_in(language).fallback_wording:
            return written
        old, new = self._figure_in(preferred, "preferred", language), self._limit
        return with_figure(preferred, self.term, old.value, new, language) if preferred and old and new else None

    def figure(self, language: Language) -> Reading | None:
        """The figure in our wording, or else the limit of the position."""
        return self._figure_in(self.wording(language), self.position, language) or self._limit

    def is_met_by(self, value: Value) -> bool:
        return judge(self.rule, self.term, Reading("stated", value)) == self.position

    @property
    def can_be_put(self) -> bool:
        """A fallback needs words or a figure of its own."""
        return self.position in self.rule.tiers and bool(self._limit or any(map(self.wording, LANGUAGES)))

    def query(self, language: Language) -> str:
        """For a rule with nothing to write into the paper: our wording in any language, or else our position."""
        key = "query.discuss" if self.finding.reading.evidence else "query.absent"
        parts = [words(key, language, title=self.title(language)), self._reason(language)]
        if wording := next(filter(None, map(self.wording, (language, *LANGUAGES))), None):
            parts.append(words("query.wording", language, wording=wording))
        elif self.rule.require:
            parts.append(words("query.position", language, position=f"“{self.rule.require.rstrip('.')}”"))
        elif self.position in self.rule.tiers and self.term.type != "boolean":
            parts.append(words("query.position", language, position=positions(self.rule, self.term)[self.position]))
        return " ".join(filter(None, parts))

    def _reason(self, language: Language) -> str:
        """A comment that names a figure argues for the preferred position, and would give it away beside another."""
        comment = self.rule.comment_in(language) or ""
        has_figure = durations(comment, language) or percentages(comment, language)
        return "" if self.position == "fallback" and has_figure else comment

    @cached_property
    def _limit(self) -> Reading | None:
        return limit_of(self.rule, self.term, self.position) if self.term.type in QUANTITIES else None

    def _figure_in(self, wording: str | None, position: Position, language: Language) -> Reading | None:
        readings = (reading for reading, _, _ in figures_of(wording or "", self.term, language))
        return next((one for one in readings if judge(self.rule, self.term, one) == position), None)
