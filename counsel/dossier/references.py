"""Finds the other documents that a paper counts on."""

import re
from collections.abc import Iterator

from counsel.dossier.cues import URL, around, cue, sentence_at
from counsel.dossier.kinds import ANNEXES
from counsel.dossier.memory import once_per_paper
from counsel.dossier.model import Kind, Paper, Reference
from counsel.language import Language

NAMED: tuple[Kind, ...] = ("master", *ANNEXES, "order_form", "amendment")


@once_per_paper
def references_of(paper: Paper) -> tuple[Reference, ...]:
    """The best reference to each kind: one that gives a link, or else the first."""
    if not paper.contractual:
        return ()
    kinds = ANNEXES if paper.kind == "master" else ("master", *ANNEXES)
    found = (list(_references(paper, kind)) for kind in kinds if kind != paper.kind)
    return tuple(next((one for one in several if one.url), several[0]) for several in found if several)


@once_per_paper
def amended_kinds(amendment: Paper) -> frozenset[Kind]:
    """What an amendment's title names, or else its text. One that names nothing amends the master."""
    document = amendment.document
    title_at = max(0, document.text.find(amendment.title))
    named = kinds_named(document.folded[title_at : title_at + len(amendment.title)], document.language)
    return frozenset(
        (named - {"amendment"}) or (kinds_named(document.folded, document.language) - {"amendment"}) or {"master"}
    )


def kinds_named(folded: str, language: Language) -> set[Kind]:
    return {kind for kind in NAMED if cue(f"references.names.{kind}", language).search(folded)}


def _references(paper: Paper, kind: Kind) -> Iterator[Reference]:
    document, language = paper.document, paper.document.language
    for match in cue(f"references.names.{kind}", language).scan(document):
        sentence = sentence_at(document, match.start())
        if sentence.is_heading or paper.part_at(match.start()).kind == kind or _is_in_link(paper, match):
            continue
        before, after = around(document, match)
        if _counts_on(document.text[match.start() : match.end()], match, before, after, language):
            link = URL.search(document.text, match.end(), min(sentence.end, match.end() + 400))
            is_its_own = link and not _names_another(document.folded[match.end() : link.start()], kind, language)
            yield Reference(kind, paper.cite(*match.span()), link[0] if link and is_its_own else None)


def _counts_on(name: str, match: re.Match[str], before: str, after: str, language: Language) -> bool:
    """Whether the sentence takes the document as given, and does not deny it, suppose it or merely describe one."""
    if cue("references.unsure_before", language).search(before) or cue("references.unsure_after", language).search(
        after
    ):
        return False
    is_placed = bool(
        cue("references.placed_after", language).search(after)
        or cue("references.placed_before", language).search(before)
    )
    if match.lastgroup == "loose":
        # "Security measures" are things that one takes, unless they are a defined term that is set out somewhere.
        is_shouted = name.isupper() and not URL.search(after)
        return is_placed and name[0].isupper() and not is_shouted
    is_menu = len((before + URL.sub("", after)).split()) < 3 and not after.endswith((".", ";", ","))
    return not is_menu and (
        is_placed or not name.islower() or bool(cue("references.definite", language).search(before))
    )


def _is_in_link(paper: Paper, match: re.Match[str]) -> bool:
    text = paper.document.text
    return (
        "/" in text[text.rfind(" ", 0, match.start()) + 1 : match.start()][:-1]
        and "." in text[max(0, match.start() - 80) : match.start()].rpartition(" ")[2]
    )


def _names_another(between: str, kind: Kind, language: Language) -> bool:
    return bool(kinds_named(between, language) - {kind, "master"}) or bool(
        cue("references.other_link", language).search(between)
    )
