"""Papers and dossiers made from plain texts."""

import hashlib
from dataclasses import replace
from textwrap import dedent

from counsel.documents import from_text
from counsel.dossier import Dossier, Paper, identify


def paper_of(text: str, file: str = "doc-1.txt", round: int = 1, **extras: object) -> Paper:
    """`extras` are fields of the document that plain text cannot carry, such as `hidden` or `margins`."""
    document = replace(from_text(dedent(text).strip()), **extras)
    return identify(file, hashlib.sha256(text.encode()).hexdigest(), document, round)


def papers_of(*texts: str) -> list[Paper]:
    """The files are named doc-1.txt, doc-2.txt and so on."""
    return [paper_of(text, f"doc-{number}.txt") for number, text in enumerate(texts, 1)]


def dossier_of(*texts: str) -> Dossier:
    """Takes every text as applicable."""
    return Dossier(papers_of(*texts))
