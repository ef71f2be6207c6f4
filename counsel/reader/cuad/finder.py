"""Finds CUAD's 41 clause types in a contract. The models learned from English contracts only."""

from dataclasses import dataclass
from functools import cache

from counsel.documents.model import Document
from counsel.reader.arrays import Floats, load
from counsel.reader.cuad.quoting import LIKELY, name_spans, presence, sentence_spans, word_spans
from counsel.reader.cuad.rows import sentence_rows, word_rows
from counsel.reader.cuad.types import PARTICULARS, TYPES
from counsel.reader.stages import Rows, Stages


@dataclass(frozen=True)
class FoundClause:
    """`confidence` is the probability that the contract has a clause of this type."""

    type: str
    confidence: float
    quotes: tuple[str, ...]


def find_clauses(document: Document) -> dict[str, list[str]]:
    """The quotes for each type that the contract seems to have, exactly as its text has them."""
    return {found.type: list(found.quotes) for found in rate_clauses(document)}


def rate_clauses(document: Document) -> list[FoundClause]:
    """What `find_clauses` finds, with the confidence of each type."""
    if not document.sentences:
        return []
    sentences = sentence_rows(document)
    by_sentence = _model("sentences").probabilities(sentences)
    words = word_rows(document, by_sentence)
    return quoted(document, sentences, by_sentence, words, _model("particulars").probabilities(words))


def quoted(document: Document, sentences: Rows, by_sentence: Floats, words: Rows, by_word: Floats) -> list[FoundClause]:
    found = []
    for column, name in enumerate(TYPES):
        confidence = presence(by_sentence[:, column])
        if confidence < LIKELY:
            continue
        if name in PARTICULARS and by_word[:, column].any():
            spans = word_spans(words, by_word[:, column])
            spans = name_spans(document, spans) if name == "Parties" else spans
        else:
            spans = sentence_spans(document, sentences, by_sentence[:, column])
        quotes = dict.fromkeys(document.text[start:end] for start, end in spans)
        found.append(FoundClause(name, confidence, tuple(quotes)))
    return found


@cache
def _model(name: str) -> Stages:
    return Stages.from_arrays(load(name))
