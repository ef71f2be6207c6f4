"""Looks for the two things in a file that stop a review: words aimed at an AI reviewer, and a broken seal."""

from collections.abc import Iterator

from counsel.dossier.inspection import MOST_QUOTES, aside
from counsel.dossier.model import Check, Evidence, Paper
from counsel.dossier.screening.injection import addresses_reviewer
from counsel.language import say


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


def _visible(paper: Paper) -> Iterator[Evidence]:
    document = paper.document
    texts = [document.text[sentence.start : sentence.end] for sentence in document.sentences]
    for sentence, text, following in zip(document.sentences, texts, [*texts[1:], ""], strict=False):
        if addresses_reviewer(text, following):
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
