"""Decides which of two passages that disagree is the one that counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from counsel.analysis.cues import WORD, cue
from counsel.dossier.model import Evidence, Kind, Paper, Part, Ruling
from counsel.dossier.ranking import Priority, mentions, own_tag, priorities, titles_of
from counsel.dossier.references import amended_kinds, kinds_named
from counsel.dossier.versions import serial_number, version
from counsel.language import fold, say


@dataclass(frozen=True, slots=True)
class Cited:
    evidence: Evidence
    paper: Paper

    @property
    def part(self) -> Part:
        return self.paper.part_at(self.evidence.start)

    @property
    def kind(self) -> Kind:
        return self.part.kind

    @property
    def amends(self) -> frozenset[Kind]:
        if self.kind != "amendment":
            return frozenset()
        return amended_kinds(self.paper) | kinds_named(fold(self.evidence.quote), self.paper.document.language) - {
            "amendment"
        }

    @property
    def tags(self) -> set[str]:
        """Every way in which a precedence clause may speak of it. An amendment ranks as what it amends."""
        part = self.part
        tags = {"any", own_tag(self.paper, part), *self.amends}
        if part.label or part.kind in ("dpa", "sla", "security", "other"):
            tags |= {"annex", part.label or "annex"}
        return tags if part.label and part.kind == "master" else tags | {part.kind}


class Ranking:
    """The precedence clauses of some papers, read once and only when two passages disagree."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        self._papers = papers

    @cached_property
    def titles(self) -> dict[str, str]:
        return titles_of(self._papers)

    @cached_property
    def clauses(self) -> list[Priority]:
        return [priority for paper in self._papers for priority in priorities(paper, self.titles)]


def prevailing(first: Cited, second: Cited, ranking: Ranking) -> Ruling | None:
    pairs = ((first, second), (second, first))
    for winner, loser in pairs:
        if cause := _overrides(winner, loser):
            return Ruling(winner.evidence, say(f"dossier.prevails.{cause}", file=winner.paper.file))
    if (first.paper, first.part) == (second.paper, second.part):
        return None
    titles = ranking.titles
    claims = [_claim(winner, loser, ranking.clauses) for winner, loser in pairs]
    for (winner, loser), against in zip(pairs, reversed(claims), strict=True):
        if winner.kind == "order_form" and loser.kind not in ("order_form", "amendment"):
            # The usual rule and the contract's own words point opposite ways: that is for a person.
            if against and against[1].lower == "order_form":
                return None
            if loser.kind == "master" or not against:
                return Ruling(winner.evidence, say("dossier.prevails.order_form"))
    for (winner, loser), claim, against in zip(pairs, claims, reversed(claims), strict=True):
        if claim and (not against or claim[0] > against[0]):
            return Ruling(winner.evidence, say("dossier.prevails.clause"), (claim[1].evidence,))
        if _sets_aside(winner, loser, titles) and not _sets_aside(loser, winner, titles) and not against:
            return Ruling(winner.evidence, say("dossier.prevails.notwithstanding"), (winner.evidence,))
    return None


def _overrides(winner: Cited, loser: Cited) -> str | None:
    if winner.paper.contractual and not loser.paper.contractual:
        return "contract"
    if winner.kind == "amendment" == loser.kind:
        return "later_amendment" if _is_later(winner.paper, loser.paper) else None
    if loser.kind in winner.amends or ("master" in winner.amends and loser.paper.kind == "master"):
        return "amendment"
    is_reissued = winner.paper.kind == loser.kind != loser.paper.kind and winner.paper.round > loser.paper.round
    return "round" if is_reissued and winner.kind == loser.kind else None


def _is_later(new: Paper, old: Paper) -> bool:
    after, before = version(new).dated, version(old).dated
    if after and before and after.when.day != before.when.day and not (after.when.other or before.when.other):
        return after.when.day > before.when.day
    second, first = serial_number(new), serial_number(old)
    return second > first if first and second else new.round > old.round


def _claim(winner: Cited, loser: Cited, clauses: list[Priority]) -> tuple[int, Priority] | None:
    """The most specific clause in a passage's favour: one that names both documents beats one about "any annex"."""
    ours, theirs = winner.tags, loser.tags
    claims = [
        (sum(tag not in ("any", "annex") for tag in (clause.higher, clause.lower)) + bool(clause.scope), clause)
        for clause in clauses
        if clause.higher in ours - theirs
        and clause.lower in theirs
        and (clause.lower == "any" or clause.lower not in ours)
        and _covers(clause, winner, loser)
    ]
    return max(claims, key=lambda claim: claim[0], default=None)


def _covers(clause: Priority, winner: Cited, loser: Cited) -> bool:
    """What an annex says is taken to be on its own subject. A master that prevails on one matter wins on no other."""
    if not clause.scope or winner.kind != "master":
        return True
    quotes = fold(f"{winner.evidence.quote} {loser.evidence.quote}")
    return any(word[:6] in quotes for word in WORD.findall(clause.scope) if len(word) > 4)


def _sets_aside(winner: Cited, loser: Cited, titles: Mapping[str, str]) -> bool:
    """ "Notwithstanding anything in the Agreement", in the passage itself."""
    language = winner.paper.document.language
    match = cue("precedence.notwithstanding", language).search(fold(winner.evidence.quote))
    named = mentions(match["what"], own_tag(winner.paper, winner.part), language, titles) if match else []
    return any(mention.tag in loser.tags - winner.tags for mention in named)
