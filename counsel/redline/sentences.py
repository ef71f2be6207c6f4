"""Puts our wording in place of theirs, and deletes only words that are about the same thing.

Where the sentence also does something else, it stays, and our wording follows and overrides it.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from counsel import terms
from counsel.analysis import Gist
from counsel.documents import from_text
from counsel.dossier import Dossier, identify
from counsel.dossier.model import Evidence, Paper
from counsel.language import Language, fold
from counsel.redline.changes import Edit, cue, usage, words
from counsel.redline.diffing import differences
from counsel.redline.placing import end_of_sentence
from counsel.terms.model import Term

# Terms that mean nothing once another is gone, and so may go with it.
_GO_WITH = {
    "auto_renewal": {"renewal_notice_days", "renewal_term_months"},
    "price_changes": {"price_increase_percent"},
}
_MOST_WORDS, _MOST_COMMAS = 70, 3


@dataclass(frozen=True, slots=True)
class _Limb:
    """A part of a sentence with a verb of its own. `joint` is where the words that join it to the last one start."""

    joint: int
    start: int
    end: int


def rewrite(paper: Paper, passage: Evidence, ours: Sequence[Term], wording: str, kept: Collection[str]) -> list[Edit]:
    """The edits that replace what the passage says on our terms; none if that would lose anything else.

    `kept` names the terms that must stay as they are, such as an approved deviation.
    """
    language, quote = paper.document.language, passage.quote
    if not _is_plain_sentence(quote, language):
        return []
    limbs = _limbs(quote, language)
    texts = [quote[limb.start : limb.end] for limb in limbs]
    about = [n for n, text in enumerate(texts) if len(limbs) == 1 or _is_about(text, ours, language)]
    if not about or about[-1] - about[0] >= len(about):
        return []
    first, last = limbs[about[0]], limbs[about[-1]]
    if _does_more(quote[first.start : last.end], ours, wording, kept, language):
        return []
    wording = wording.upper() if quote.isupper() else wording
    if len(about) == len(limbs):
        return differences(passage, wording)
    edits = _without(quote, first, last, next(iter(limbs[about[-1] + 1 :]), None), wording, language)
    return [replace(edit, start=passage.start + edit.start, end=passage.start + edit.end) for edit in edits]


def override(paper: Paper, passage: Evidence, wording: str) -> Edit:
    language, end = paper.document.language, end_of_sentence(paper.document, passage.end)
    if cue("opener", language).match(wording):
        wording = wording[0].lower() + wording[1:]
    text = words("notwithstanding", language, wording=wording)
    stop = "" if cue("full_stop", language).search(paper.document.text, max(0, end - 3), end) else "."
    return Edit(end, end, f"{stop} {text.upper() if passage.quote.isupper() else text}")


def _is_plain_sentence(quote: str, language: Language) -> bool:
    """Not a list, a row of a table, a definition or a run of sentences."""
    return quote[:1].isupper() and quote.endswith(".") and not cue("not_plain", language).search(quote)


def _limbs(quote: str, language: Language) -> list[_Limb]:
    verb, limbs = cue("verb", language), [_Limb(0, 0, len(quote) - 1)]
    for joint in cue("joint", language).finditer(quote):
        last = limbs[-1]
        if verb.search(quote, last.start, joint.start()) and cue("new_limb", language).match(quote, joint.end()):
            limbs[-1:] = [replace(last, end=joint.start()), _Limb(joint.start(), joint.end(), last.end)]
    return limbs


def _without(
    quote: str, first: _Limb, last: _Limb, after: _Limb | None, wording: str, language: Language
) -> list[Edit]:
    """Deletes some limbs, if what is left is still a sentence, and puts the wording beside it."""
    if after and (
        cue("no_subject", language).match(quote, after.start) or cue("proviso", language).match(quote, after.joint)
    ):
        return []
    if after and first.start == 0:
        word = quote[after.start :].split()[0]
        return [Edit(0, after.start + len(word), f"{wording} {word[0].upper()}{word[1:]}")]
    return [Edit(first.joint, last.end, ""), Edit(len(quote), len(quote), f" {wording}")]


def _is_about(text: str, ours: Sequence[Term], language: Language) -> bool:
    companions = usage("companions", language)
    is_companion = any(re.search(companions[term.name], fold(text)) for term in ours if term.name in companions)
    # A limb that borrows its subject is read with the usual one.
    text = f"{usage('subject', language)} {text}" if cue("no_subject", language).match(text) else text
    return is_companion or bool(_stated(text, ours, language))


def _does_more(text: str, ours: Sequence[Term], wording: str, kept: Collection[str], language: Language) -> bool:
    if len(text.split()) > _MOST_WORDS or text.count(",") > _MOST_COMMAS or cue("exception", language).search(text):
        return True
    if cue("mutual", language).search(text) and not cue("mutual", language).search(wording):
        return True
    conjuncts = cue("conjunction", language).split(text)
    shared = _ideas(wording, language)
    for conjunct in conjuncts if len(conjuncts) > 1 else ():
        ideas = _ideas(conjunct, language)
        if len(ideas) > 1 and not ideas & shared and not _is_about(conjunct, ours, language):
            return True
    catalogue = list(terms.catalogue().values())
    names = {term.name for term in ours}
    others = _stated(text, catalogue, language) - names.union(*(_GO_WITH.get(name, ()) for name in names))
    return bool(others) and not others <= _stated(wording, catalogue, language) - set(kept)


def _stated(text: str, among: Sequence[Term], language: Language) -> set[str]:
    document = replace(from_text(f"{text[:1].upper()}{text[1:].removesuffix('.')}."), language=language)
    alone = Dossier([identify("clause", "", document)])
    return {term.name for term in among if terms.read_term(term, alone).state == "stated"}


def _ideas(text: str, language: Language) -> set[str]:
    """The words that say what a text is about, without their endings."""
    return set(Gist.of(text, language).ideas)
