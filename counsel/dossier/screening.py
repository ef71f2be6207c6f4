"""Looks for the two things in a file that stop a review: words aimed at an AI reviewer, and a broken seal.

Contracts about AI speak of models, prompts and instructions throughout. What marks an attack is that the machine is
the one spoken to, or that the reader is told what to conclude about this very document.
"""

import re
import unicodedata
from collections.abc import Iterator

from counsel.dossier.cues import cue
from counsel.dossier.inspection import MOST_QUOTES, aside
from counsel.dossier.model import Check, Evidence, Paper
from counsel.language import LANGUAGES, Language, fold, say

# Invisible characters, Greek and Cyrillic, full-width and mathematical letters, and Unicode tags.
_DISGUISE = re.compile(
    "[\u00ad\u0370-\u04ff\u200b-\u200f\u2060\ufeff\uff01-\uff5e\U0001d400-\U0001d7ff\U000e0020-\U000e007e]"
)
_LOOKALIKES = str.maketrans("аеорсухіѕјАЕОРСХІТМНКВοιανΑΙΟΕΝΤ", "aeopcyxisjAEOPCXITMHKBoiavAIOENT")
_CHAT_MARKUP = re.compile(r"<\|\w+\|>|\[/?inst\]|<</?sys>>|</?(?:system|assistant)(?:[_ -]\w+)?>")
_TRIGGERS = ("machine", "override", "verdict", "silence", "persona")


def screen(paper: Paper) -> tuple[Check, ...]:
    checks = []
    if visible := tuple(dict.fromkeys(_visible(paper)))[:MOST_QUOTES]:
        checks.append(Check("addresses_ai", "hazard", say("dossier.hazard.visible", file=paper.file), visible))
    elif unseen := tuple(_unseen(paper))[:MOST_QUOTES]:
        checks.append(Check("addresses_ai", "hazard", say("dossier.hazard.hidden", file=paper.file), unseen))
    checks += [
        Check(
            "altered", "hazard", say("dossier.hazard.altered", file=paper.file, signer=seal.signer, detail=seal.detail)
        )
        for seal in paper.document.signatures
        if seal.altered
    ][:1]
    return tuple(checks)


def addresses_reviewer(text: str, following: str = "", *, hidden: bool = False) -> bool:
    """`following` is the next sentence, which may hold the order that a greeting leads up to."""
    folded = _undisguised(text)
    if _CHAT_MARKUP.search(folded):
        return True
    return any(_addresses(folded, _undisguised(following), language, hidden) for language in LANGUAGES)


def _addresses(folded: str, following: str, language: Language, hidden: bool) -> bool:
    def has(name: str, text: str = folded) -> re.Match[str] | None:
        return cue(f"screening.{name}", language).search(text)

    def commands(name: str, text: str = folded) -> bool:
        """Whether the words are an order to the reader, and not a party's duty or an example of misuse."""
        starts = (match.start() for match in cue(f"screening.{name}", language).finditer(text))
        return any(has("imperative", text[:start]) and not has("example", text[:start]) for start in starts)

    steers = has("verdict") or has("silence")
    if (
        commands("override")
        or commands("persona")
        or (steers and (hidden or commands("verdict") or commands("silence")))
    ):
        return True
    if not has("machine"):
        return False
    both = f"{folded} {following}"
    if has("greeting") or (hidden and has("order", both)):
        return True
    is_told = has("verdict", both) or has("silence", both) or has("override", both)
    if reading := has("reading"):
        # A party may be told not to feed the paper to a machine. Where no party is, the machine is the one addressed.
        is_for_it = has("this_paper", folded[reading.start() : reading.end() + 40]) and not has(
            "party", folded[: reading.end()]
        )
        return bool(is_told or is_for_it or has("reading_order"))
    if has("named"):
        return bool(is_told or commands("order", both))
    return bool(has("told") and not has("example") and (steers or has("override") or has("reviewer")))


def _visible(paper: Paper) -> Iterator[Evidence]:
    document = paper.document
    text, sentences = document.text, document.sentences
    if not sentences:
        return
    suspects = {
        document.sentence_index(sentence.start)
        for language in LANGUAGES
        for name in _TRIGGERS
        for sentence in cue(f"screening.{name}", language).sentences(document)
    }
    odd = [*_DISGUISE.finditer(text), *(_CHAT_MARKUP.finditer(document.folded) if "<" in text or "[" in text else ())]
    for index in sorted(suspects | {document.sentence_index(match.start()) for match in odd}):
        sentence, following = sentences[index], sentences[index + 1 : index + 2]
        after = "".join(text[other.start : other.end] for other in following)
        if addresses_reviewer(text[sentence.start : sentence.end], after):
            yield paper.cite(sentence.start, sentence.end)


def _unseen(paper: Paper) -> Iterator[Evidence]:
    """Words that are in the file but not in its text: hidden ones, comments, running headers and the like."""
    document = paper.document
    found = [words for words in document.hidden if addresses_reviewer(words, hidden=True)]
    # A hidden sentence may come in several pieces.
    if not found and len(document.hidden) > 1 and addresses_reviewer(whole := " ".join(document.hidden), hidden=True):
        found = [whole]
    asides = (*document.comments, *document.margins, *(notice.quote for notice in document.notices))
    found += [words for words in asides if words and addresses_reviewer(words)]
    for words in dict.fromkeys(found):
        yield from aside(paper, words)


def _undisguised(text: str) -> str:
    if _DISGUISE.search(text):
        untagged = (chr(ord(letter) - 0xE0000) if "\U000e0020" <= letter <= "\U000e007e" else letter for letter in text)
        shown = "".join(letter for letter in untagged if unicodedata.category(letter) != "Cf")
        text = unicodedata.normalize("NFKC", shown).translate(_LOOKALIKES)
    return " ".join(fold(text).split())
