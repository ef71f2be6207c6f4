"""Reads one passage: applies a term's rules and says what, if anything, the passage states."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from counsel.dossier import Dossier
from counsel.dossier.model import Evidence
from counsel.terms.cues import Outcome, Rule
from counsel.terms.definitions import Expansion, expand
from counsel.terms.figures import Figure, figures, focused
from counsel.terms.finding import Candidate
from counsel.terms.grammar import actor, is_negated
from counsel.terms.model import Value
from counsel.terms.passage import Passage
from counsel.terms.patterns import FIGURE, every, phrase, some
from counsel.terms.specs import Spec


@dataclass(frozen=True)
class Statement:
    """What one passage says. `sources` are the definitions that were followed to learn it."""

    passage: Passage
    outcome: Outcome
    rank: int
    value: Value | None = None
    figure: Figure | None = None
    sources: tuple[Evidence, ...] = ()

    @property
    def meaning(self) -> tuple[object, ...]:
        """Two statements agree when this is equal."""
        return self.outcome, self.value, self.figure and (self.figure.business_days, self.figure.currency)


def statements(spec: Spec, candidate: Candidate, dossier: Dossier) -> list[Statement]:
    passage = candidate.passage
    found = _Wording(spec, candidate, Expansion(passage.folded)).read()
    is_open = all(statement.outcome in ("no_figure", "doubt") for statement in found)
    is_worth_it = is_open and candidate.cues.follow and every(candidate.cues.likely[:1], passage.text)
    if is_worth_it and (expansion := expand(spec, passage, candidate.cues.follow, dossier)):
        return _Wording(spec, candidate, expansion).read() or found
    return found


class _Wording:
    def __init__(self, spec: Spec, candidate: Candidate, expansion: Expansion) -> None:
        self._spec, self._candidate, self._expansion = spec, candidate, expansion
        self._passage = candidate.passage
        self._text = self._passage.index.names.rewrite(expansion.folded) if expansion.sources else self._passage.text

    def read(self) -> list[Statement]:
        """The first rule that fits speaks for the passage, or for one figure in it."""
        found: dict[Figure | None, Statement] = {}
        for rule in self._candidate.cues.read:
            if (found and not rule.needs_figure) or not self._fits(rule):
                continue
            views: Sequence[tuple[Figure | None, str]] = self._focused if rule.needs_figure else [(None, self._text)]
            for figure, text in views:
                if figure not in found and (statement := self._apply(rule, figure, text)):
                    found[figure] = statement
            if None in found:
                break
        if not found or self._candidate.is_excluded:
            return []
        return list(found.values())

    def _fits(self, rule: Rule) -> bool:
        """The tests that do not depend on which figure is meant."""
        passage, text = self._passage, self._text
        return (
            (self._candidate.on_topic or not rule.on_topic)
            and (not rule.kinds or passage.is_in(rule.kinds))
            and every((pattern for pattern in rule.all if not pattern.has_figure), text)
            and (rule.act is None or rule.act.has_figure or rule.act.search(text) is not None)
            and not some((pattern for pattern in rule.none if not pattern.has_figure), text)
            and (not rule.near or every(rule.near, passage.surroundings))
            and not (rule.not_near and some(rule.not_near, passage.surroundings))
            and (not rule.next or every(rule.next, passage.following))
            and not some(rule.not_under, passage.headings)
        )

    def _fits_figure(self, rule: Rule, text: str) -> bool:
        unwanted = (*rule.none, *self._candidate.cues.ignore)
        return (
            every((pattern for pattern in rule.all if pattern.has_figure), text)
            and not some((pattern for pattern in unwanted if pattern.has_figure), text)
            and (not rule.column or every(rule.column, self._passage.column(text.count("|", 0, text.index(FIGURE)))))
        )

    def _apply(self, rule: Rule, figure: Figure | None, text: str) -> Statement | None:
        if figure and not self._fits_figure(rule, text):
            return None
        for negated in self._acts(rule, text):
            value = rule.if_negated if negated else figure.value if figure and rule.value is None else rule.value
            if value is not None or (rule.gives != "value" and not negated):
                outcome = "doubt" if figure and figure.is_doubtful and rule.gives == "value" else rule.gives
                counted = figure if rule.value is None else None
                return Statement(self._passage, outcome, rule.rank, value, counted, self._expansion.sources)
        return None

    def _acts(self, rule: Rule, text: str) -> Iterator[bool]:
        """For each time that the right party does the rule's act, whether it is denied."""
        if rule.act is None:
            yield False
            return
        party = None
        for verb in rule.act.regex.finditer(text):
            # "You must report any incident that is reported to you": a verb with no subject has that of the last.
            party = (actor(text, verb.start(), self._passage.language) or party) if rule.by else None
            if party in (rule.by, "both") or (party is None and not rule.named):
                yield is_negated(text, verb.start(), self._passage.language)

    @cached_property
    def _focused(self) -> list[tuple[Figure, str]]:
        folded = self._expansion.folded
        least, most = self._spec.plausible
        views = focused(figures(self._spec, folded, self._passage.language), self._passage, folded)
        if self._passage.kind == "amendment" and len({figure.value for figure, _ in views}) > 1:
            views = [
                view for view in views if not phrase("amendment.old_figure", self._passage.language).search(view[1])
            ]
        return [view for view in views if isinstance(view[0].value, str) or least <= view[0].value <= most]
