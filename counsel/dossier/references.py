"""Finds the other documents that a paper counts on."""

import re
from collections.abc import Iterator

from counsel.analysis.cues import URL, WORD, around, cue, sentence_at
from counsel.documents import Document
from counsel.dossier.kinds import ANNEXES
from counsel.dossier.model import Evidence, Kind, Paper, Reference
from counsel.dossier.navigation import Span, is_under_colon, with_list
from counsel.language import Language, fold
from counsel.memo import remembered

NAMED: tuple[Kind, ...] = ("master", *ANNEXES, "order_form", "amendment")


@remembered
def references_of(paper: Paper) -> tuple[Reference, ...]:
    """The best reference to each kind: one that gives a link, or else the first."""
    if not paper.contractual:
        return ()
    kinds = ANNEXES if paper.kind == "master" else ("master", *ANNEXES)
    named = {kind: list(_references(paper, kind)) for kind in kinds if kind != paper.kind}
    lists = _annex_lists(paper, [several[0] for several in named.values() if several]) if paper.kind == "master" else []
    found = (several or list(_incorporated(paper, kind, lists)) for kind, several in named.items())
    return tuple(next((one for one in several if one.url), several[0]) for several in found if several)


@remembered
def amended_kinds(amendment: Paper) -> frozenset[Kind]:
    """What an amendment's title names, or else its text. One that names nothing amends the master."""
    document = amendment.document
    named = (kinds_named(text, document.language) - {"amendment"} for text in (fold(amendment.title), document.folded))
    return frozenset(next(filter(None, named), {"master"}))


def kinds_named(folded: str, language: Language) -> set[Kind]:
    return {kind for kind in NAMED if cue(f"references.names.{kind}", language).search(folded)}


def defers_to_order_form(paper: Paper, words: Evidence) -> bool:
    """ "As the Order Form says" does, and "unless the Order Form says otherwise" does not."""
    document, language = paper.document, paper.document.language
    for match in cue("references.names.order_form", language).scan(document, words.start, words.end):
        before, after = around(document, match, 80)
        is_placed = cue("references.deferring", language).search(f"{before}#{after}")
        if is_placed and not cue("references.otherwise", language).search(f"{before}#{after[:30]}"):
            return True
    return False


def _references(paper: Paper, kind: Kind) -> Iterator[Reference]:
    document, language = paper.document, paper.document.language
    for match in cue(f"references.names.{kind}", language).scan(document):
        sentence = sentence_at(document, match.start())
        if paper.part_at(match.start()).kind == kind or _is_signpost(document, match):
            continue
        if _counts_on(document, match):
            link = URL.search(document.text, match.end(), min(sentence.end, match.end() + 400))
            is_its_own = link and not _names_another(document.folded[match.end() : link.start()], kind, language)
            yield Reference(kind, paper.cite(*match.span()), link[0] if link and is_its_own else None)


def _incorporated(paper: Paper, kind: Kind, lists: list[Span]) -> Iterator[Reference]:
    """An annex under a name of the drafter's own, in the sentence that lists what the contract is made of."""
    document = paper.document
    title = cue(f"kinds.titles.{kind}", document.language)
    for start, end in lists:
        for match in title.pattern.finditer(document.folded, start, end):
            is_name = match.start() > start and _is_capitalised(document.text[match.start() : match.end()])
            is_statutory = cue("references.statute", document.language).search(match[0])
            is_elsewhere = paper.part_at(match.start()).kind != kind
            if is_name and is_elsewhere and not is_statutory and not _is_supposed(document, match):
                yield Reference(kind, paper.cite(*match.span()))


def _is_capitalised(name: str) -> bool:
    return all(word[0].isupper() for word in WORD.findall(name) if len(word) > 3)


def _annex_lists(paper: Paper, known: list[Reference]) -> list[Span]:
    """The sentences that say what the contract is made of, or that name one of its annexes."""
    document = paper.document
    starts = [match.start() for match in cue("references.incorporating", document.language).scan(document)]
    sentences = (sentence_at(document, start) for start in (*starts, *(one.evidence.start for one in known)))
    return [(sentence.start, with_list(document, sentence.end)) for sentence in sentences]


def _is_supposed(document: Document, match: re.Match[str]) -> bool:
    before, after = around(document, match)
    sides = (("unsure_before", before[-80:]), ("unsure_after", after))
    return any(cue(f"references.{name}", document.language).search(text) for name, text in sides)


def _counts_on(document: Document, match: re.Match[str]) -> bool:
    """Whether the sentence takes the document as given, and does not deny it, suppose it or merely describe one."""
    name, (before, after) = document.text[match.start() : match.end()], around(document, match)

    def has(cue_name: str, text: str) -> bool:
        return cue(f"references.{cue_name}", document.language).search(text) is not None

    if _is_supposed(document, match):
        return False
    is_item = len(f"{before} {URL.sub('', after)}".split()) < 3 and is_under_colon(document, match.start())
    if is_item or has("incorporating", f"{before} {after}"):
        return match.lastgroup != "loose" or name[0].isupper()
    is_placed = has("placed_after", after) or has("placed_before", before[-80:])
    if match.lastgroup == "loose":
        # "Security measures" are things that one takes, unless they are a defined term that is set out somewhere.
        return is_placed and name[0].isupper() and not (name.isupper() and not URL.search(after))
    return is_placed or (not has("indefinite", before[-80:]) and (not name.islower() or has("definite", before[-20:])))


def _is_signpost(document: Document, match: re.Match[str]) -> bool:
    """A heading, an entry in a site's menu, or a word inside a link."""
    before, after = around(document, match)
    if URL.search(before.rpartition(" ")[2] + match[0]):
        return True
    is_bare = len((before + URL.sub("", after)).split()) < 6 and not after.endswith((".", ";", ","))
    is_heading = sentence_at(document, match.start()).is_heading
    return (is_bare or is_heading) and "|" not in before + after and not is_under_colon(document, match.start())


def _names_another(between: str, kind: Kind, language: Language) -> bool:
    return bool(kinds_named(between, language) - {kind, "master"}) or bool(
        cue("references.other_link", language).search(between)
    )
