"""Whether a company is the one that discloses, or the one that is bound, under a one-way NDA."""

import re
from collections.abc import Iterator
from typing import Literal

from counsel.analysis.cues import cue
from counsel.analysis.names import HABIT, core
from counsel.dossier.model import Evidence, Paper
from counsel.language import fold

Side = Literal["discloser", "recipient"]
_SIDES: tuple[Side, ...] = ("discloser", "recipient")
_PREAMBLE, _REACH = 4000, 400
_ALIAS = re.compile(r'"(?:the |la |el )?([^"\n]{2,40}?)[,.]?"')
_NO_PARTY = re.compile("agreement|date|parties|purpose|project|acuerdo|contrato|partes|proyecto|finalidad|informa")
_ANOTHER = re.compile(r"_{3}|\.{4}|…|\n\s*(?:and|y)\b|de (?:la )?otra(?: parte)?\b")


def side_of(company: str, paper: Paper) -> tuple[Side, Evidence] | None:
    """By what the preamble calls it, or else by whether the duties are its own. `None` unless that is plain."""
    folded, language = paper.document.folded, paper.document.language
    name = r"\b{}\b".format(r"\W+(?:\w{1,3}\W+){0,2}".join(map(re.escape, core(company)))) if core(company) else "(?!)"
    if not (mentions := list(re.compile(name).finditer(folded, 0, _PREAMBLE))):
        return None
    mention, aliases = next(
        ((one, found) for one in mentions if (found := _aliases(folded, one.end()))), (mentions[0], [])
    )
    evidence = paper.cite(*mention.span())
    called = {side for side in _SIDES for alias in aliases if cue(f"parties.{side}", language).search(alias)}
    if len(called) == 1:
        return called.pop(), evidence
    ours = re.compile(rf"(?:{'|'.join([name, *map(re.escape, aliases), re.escape(core(company)[0])])})\W*$")
    before = list(_before_duties(paper))
    own = sum(bool(ours.search(one)) for one in before)
    if own >= HABIT and 2 * own >= len(before):
        return "recipient", evidence
    # Having no duties shows little, since a letter calls the bound party "you". Another named party must have them.
    others = {
        one
        for one in _ALIAS.findall(folded, 0, _PREAMBLE)
        if one not in aliases and len(one) > 3 and not _NO_PARTY.search(one)
    }
    theirs = sum(one.rstrip().endswith(tuple(others)) for one in before)
    is_another = any(cue("parties.recipient", language).search(alias) for alias in others)
    is_another |= theirs >= max(HABIT, len(before) / 2) and not own
    return ("discloser", evidence) if aliases and not called and is_another and own < HABIT else None


def is_titled_mutual(paper: Paper) -> bool:
    return cue("kinds.mutual", paper.document.language).search(fold(paper.title)) is not None


def _aliases(folded: str, start: int) -> list[str]:
    """The short names given to a party, up to where the next party is introduced."""
    stretch = folded[start : start + _REACH]
    first = _ALIAS.search(stretch)
    if first is None or _ANOTHER.search(stretch, 0, first.start()):
        return []
    end = re.compile(r"\)|\band\b|\by\b|\n|$").search(stretch, first.end())
    found = _ALIAS.findall(stretch, 0, end.start() if end else len(stretch))
    return [alias for alias in found if not _NO_PARTY.search(alias)]


def _before_duties(paper: Paper) -> Iterator[str]:
    """The words in front of each duty that a party owes."""
    document = paper.document
    for duty in cue("parties.bound", document.language).pattern.finditer(document.folded):
        before = document.text[max(0, duty.start() - 60) : duty.start()].split()
        if before and (before[-1][:1].isupper() or before[-1] in ("you", "it")):
            yield document.folded[max(0, duty.start() - 60) : duty.start()]
