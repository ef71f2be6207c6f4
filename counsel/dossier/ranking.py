"""Reads precedence clauses into statements of the form "this document prevails over that one".

A document is spoken of by a tag: its kind, its label ("exhibit b"), `annex` for any annex, `any` for all the others,
or the tag that `own_tag` gives to "this addendum".
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from counsel.analysis import words_of
from counsel.analysis.cues import cue, occurrences
from counsel.analysis.names import core
from counsel.dossier.kinds import ANNEXES
from counsel.dossier.model import Evidence, Paper, Part
from counsel.dossier.navigation import with_list
from counsel.dossier.parts import label_in
from counsel.dossier.references import NAMED
from counsel.language import Language, fold

_LONGEST_CLAUSE = 3000


@dataclass(frozen=True, slots=True)
class Priority:
    """`scope` holds the words that limit it, as in "with respect to personal data"."""

    higher: str
    lower: str
    evidence: Evidence
    scope: str = ""


class Mention(NamedTuple):
    start: int
    end: int
    tag: str


def own_tag(paper: Paper, part: Part) -> str:
    return part.kind if part.kind == "master" and not part.label else f"{paper.file}#{part.start}"


def titles_of(papers: Sequence[Paper]) -> dict[str, str]:
    """The kind of each annex by its own title, which is what a precedence clause will call it."""
    found: dict[str, str] = {}
    annexes = [(paper, part) for paper in papers for part in paper.parts if part.kind in ANNEXES]
    for paper, part in annexes:
        title = fold(part.title).removeprefix(f"{' '.join(core(paper.vendor or '')[:1])} ")
        found |= {name: part.kind for name in map(str.strip, re.split(r"[():]| - ", title)) if " " in name}
    return found


def _clauses(paper: Paper) -> list[tuple[Evidence, str]]:
    document, clause, found = paper.document, cue("precedence.clause", paper.document.language), []
    for sentence in clause.sentences(document) if paper.contractual else ():
        end = with_list(document, sentence.end)
        folded = document.folded[sentence.start : min(end, sentence.start + _LONGEST_CLAUSE)].replace("\n", " ")
        if clause.search(folded):
            found.append((paper.cite(sentence.start, end), folded))
    return found


def priorities(paper: Paper, titles: Mapping[str, str]) -> tuple[Priority, ...]:
    language = paper.document.language
    found: list[Priority] = []
    for evidence, folded in _clauses(paper):
        part = paper.part_at(evidence.start)
        named = mentions(folded, own_tag(paper, part), language, titles)
        # The annexes that an annex speaks of are its own, and not the contract's.
        if part.kind != "master":
            named = [mention._replace(tag="outside") if mention.tag == "annex" else mention for mention in named]
        order = cue("precedence.order", language).search(folded)
        pairs = list(_ordered(folded, named, order, language)) if order else []
        found += [
            Priority(high, low, evidence, scope)
            for high, low, scope in pairs or _stated(folded, named, language)
            if high != low
        ]
    return tuple(found)


def mentions(folded: str, own: str, language: Language, titles: Mapping[str, str]) -> list[Mention]:
    """The documents that a sentence names, in order. Of two names that overlap, the longer is meant."""
    found = [
        Mention(*match.span(), kind)
        for kind in NAMED
        for match in cue(f"references.names.{kind}", language).finditer(folded)
    ]
    found += [Mention(*match.span(), label_in(match)) for match in cue("kinds.label", language).finditer(folded)]
    found += [Mention(at, at + len(title), kind) for title, kind in titles.items() for at in occurrences(title, folded)]
    for match in cue("precedence.documents", language).finditer(folded):
        if not any(other.start < match.end() and match.start() < other.end for other in found):
            found.append(Mention(*match.span(), own if match.lastgroup == "own" else str(match.lastgroup)))
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention._replace(tag=_meant(folded, mention, kept, language)))
    return kept


def _meant(folded: str, mention: Mention, earlier: list[Mention], language: Language) -> str:
    """After "the Privacy Addendum", "the Addendum" is that one."""
    noun = folded[mention.start : mention.end]
    if mention.tag in ("annex", "amendment") and cue("precedence.definite", language).search(folded[: mention.start]):
        return next((one.tag for one in reversed(earlier) if noun in folded[one.start : one.end].split()), mention.tag)
    return mention.tag


def _ordered(
    folded: str, named: list[Mention], order: re.Match[str], language: Language
) -> Iterator[tuple[str, str, str]]:
    """A list, highest first unless it says otherwise. Documents in one numbered item rank alike."""
    marks = [
        match.start()
        for match in re.finditer(r"(?<!\w)\(?(?:\d|[a-h]|[ivx]{1,4})\)|(?<= )\d\.[º ]|;|•", folded)
        if match.start() >= order.end()
    ]
    ranks: dict[str, int] = {}
    for mention in named:
        is_aside = cue("precedence.aside", language).search(folded[max(0, mention.start - 40) : mention.start])
        if mention.start >= order.end() and not is_aside:
            ranks.setdefault(
                mention.tag, sum(mark < mention.start for mark in marks) if len(marks) > 1 else mention.start
            )
    is_ascending = cue("precedence.ascending", language).search(folded)
    for (first, rank), (second, later) in combinations(ranks.items(), 2):
        if rank < later:
            yield (second, first, "") if is_ascending else (first, second, "")


def _stated(folded: str, named: list[Mention], language: Language) -> Iterator[tuple[str, str, str]]:
    def find(name: str, text: str) -> re.Match[str] | None:
        return cue(f"precedence.{name}", language).search(text)

    verbs = list(cue("precedence.verb", language).finditer(folded))
    for verb, stop in zip(verbs, [*(verb.start() for verb in verbs[1:]), len(folded)], strict=False):
        subject = _subject(folded, named, verb, language)
        if subject is None or _is_denied(folded[max(0, verb.start() - 14) : verb.end()], language):
            continue
        rest = cue("precedence.exception", language).pattern.split(folded[verb.end() : stop])[0]
        others = [mention for mention in named if mention.tag != subject.tag]
        if verb["transitive"] or verb["passive"] or find("over", rest[max(0, subject.end - verb.end()) :]):
            others = [mention for mention in others if verb.end() <= mention.start < verb.end() + len(rest)]
        elif not others and not find("opponent", folded):
            others = [Mention(0, 0, "any")]
        scope = find("scope", rest) or find("scope", folded[: subject.start])
        for other in dict.fromkeys(mention.tag for mention in others):
            higher, lower = (other, subject.tag) if verb["passive"] else (subject.tag, other)
            yield higher, lower, scope["scope"] if scope else ""


def _is_denied(words: str, language: Language) -> bool:
    return any(word.role == "denial" for word in words_of(words, language))


def _subject(folded: str, named: list[Mention], verb: re.Match[str], language: Language) -> Mention | None:
    """In "the English version of this Agreement prevails" the verb's subject is no document."""
    after = next((mention for mention in named if mention.start >= verb.end()), None)
    if after and cue("precedence.verb_to_subject", language).pattern.fullmatch(folded, verb.end(), after.start):
        return after
    earlier = [mention for mention in named if mention.end <= verb.start()]
    pronoun = cue("precedence.pronoun", language).search(folded[max(0, verb.start() - 30) : verb.end() + 25])
    if pronoun and len(earlier) > bool(pronoun["former"]):
        return earlier[-2 if pronoun["former"] else -1]
    if len(earlier) == 1 and cue("precedence.it", language).search(folded[: verb.start()]):
        return earlier[0]
    if not earlier or not cue("precedence.subject_to_verb", language).pattern.fullmatch(
        folded, earlier[-1].end, verb.start()
    ):
        return None
    return None if cue("precedence.portion", language).search(folded[: earlier[-1].start]) else earlier[-1]
