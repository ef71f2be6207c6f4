"""Says what a file is and whose, from its content alone."""

from counsel.documents import Document
from counsel.dossier.kinds import ANNEXES, classify
from counsel.dossier.model import Paper, Part
from counsel.dossier.parties import Parties, find_parties
from counsel.dossier.parts import split
from counsel.memo import remembered


def identify(file: str, sha256: str, document: Document, round: int = 1) -> Paper:
    if not document.sentences:
        return Paper(file, sha256, document, "other", "", (Part("other", "", 0, 0),), round=round, contractual=False)
    title, heading = classify(document)
    if heading.generic and heading.kind in ANNEXES and len(bound := split(document, title, "master")) > 1:
        # The annexes bound behind a short contract would outweigh it.
        opening = classify(document, bound[1].start)[1]
        heading = opening if opening.kind == "master" else heading
    parts = split(document, title, heading.kind)
    # A contract is often bound behind its order form or one of its annexes.
    master = next((part for part in parts if part.kind == "master" and heading.kind != "amendment"), None)
    main = master or parts[0]
    parties = _parties(document, parts[0], main)
    vendor, customer = (party.name if party else None for party in (parties.vendor, parties.customer))
    contractual = heading.contractual or any(part.kind != "other" for part in parts)
    return Paper(file, sha256, document, main.kind, main.title, parts, vendor, customer, round, contractual)


def main_part(paper: Paper) -> Part:
    """The part that gives the file its kind."""
    return next(part for part in paper.parts if part.kind == paper.kind)


def parties_of(paper: Paper) -> Parties:
    return _parties(paper.document, paper.parts[0], main_part(paper))


@remembered
def _parties(document: Document, first: Part, main: Part) -> Parties:
    parties = find_parties(document, first)
    return parties if parties.vendor or main is first else find_parties(document, main)
