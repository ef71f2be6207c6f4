"""Finds a model's quote in the dossier. There is no fuzzy match: one would accept a quote with its "not" removed."""

from dataclasses import dataclass

from counsel.agent.judging import locate
from counsel.analysis import Passage
from counsel.dossier import Dossier, Evidence
from counsel.dossier.screening import addresses_reviewer
from counsel.errors import CounselError
from counsel.language import fold, say

_FEWEST_LETTERS, _MOST_SENTENCES = 8, 4


class Unsupported(CounselError):
    """A proposal failed a check. The message tells the model what to correct."""


@dataclass(frozen=True)
class Quote:
    """Whole sentences. An item of a list comes with the words that lead into it, which may hold its "not"."""

    sentences: tuple[Passage, ...]
    evidence: Evidence

    @classmethod
    def of(cls, sentences: tuple[Passage, ...], dossier: Dossier) -> "Quote":
        first, last = sentences[0], sentences[-1]
        return cls(sentences, dossier.analyses[first.analysis].cite(first.span[0], last.sentence.end))


def find_quote(words: str, dossier: Dossier) -> Quote:
    words = words.strip(" \"'“”«»")
    found = [sentences_of(one, dossier) for one in locate(words, dossier)] if len(words) >= _FEWEST_LETTERS else []
    if not found:
        raise Unsupported(say("llm.unsupported.not_found"))
    if not (quotes := [Quote.of(sentences, dossier) for sentences in found if 0 < len(sentences) <= _MOST_SENTENCES]):
        raise Unsupported(say("llm.unsupported.no_sentence"))
    if len({" ".join(fold(quote.evidence.quote).split()) for quote in quotes}) > 1:
        raise Unsupported(say("llm.unsupported.ambiguous"))
    if any(addresses_reviewer(sentence.text) for sentence in quotes[0].sentences):
        raise Unsupported(say("llm.unsupported.planted"))
    return quotes[0]


def sentences_of(evidence: Evidence, dossier: Dossier) -> tuple[Passage, ...]:
    """Headings are left out: "No AI training" may stand over a clause that allows it."""
    found = [one for one in dossier.passages_in(evidence) if not one.sentence.is_heading]
    return tuple(one for one in found if not any(other.lead_in is one for other in found))
