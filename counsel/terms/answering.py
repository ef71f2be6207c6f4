"""Gives one answer for a term from a whole dossier."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from counsel.documents import from_text
from counsel.dossier import Dossier, Evidence, identify
from counsel.language import LANGUAGES, say
from counsel.terms.catalogue import specs
from counsel.terms.learned import Answer, answer
from counsel.terms.model import Reading, Term, Value
from counsel.terms.own import read_own
from counsel.terms.retrieval import search

if TYPE_CHECKING:
    from counsel.reader import Reader

# Raise it with every new set of weights: a review records which reader it had.
READER_VERSION = "2"
_BEST_PASSAGES = 3


def read_term(term: Term, dossier: Dossier, facts: Mapping[str, Value] | None = None) -> Reading:
    return considered(term, dossier, facts).reading


def considered(
    term: Term, dossier: Dossier, facts: Mapping[str, Value] | None = None, reader: "Reader | None" = None
) -> Answer:
    """The reading, with all else that the paper may mean. `reader` is for measuring other weights."""
    if term.name in specs():
        from counsel.reader import shipped  # Loads numpy.

        return answer(specs()[term.name], dossier, facts or {}, reader or shipped())
    if term.phrases or term.examples:
        return Answer(read_own(term, dossier, facts or {}))
    evidence = tuple(passages(term, dossier, _BEST_PASSAGES))
    return Answer(Reading("undetermined", evidence=evidence, note=say("terms.plain")))


def read_clause(term: Term, text: str) -> Reading:
    """Reads one pasted clause as if it were the whole contract."""
    document = from_text(text)
    # A few words are too few to tell their language by.
    for language in sorted(LANGUAGES, key=lambda language: language != document.language):
        reading = read_term(term, Dossier([identify("clause", "", replace(document, language=language))]))
        if reading.state != "absent" or len(text.split()) > 12:
            break
    return reading


def passages(term: Term, dossier: Dossier, limit: int = 5) -> list[Evidence]:
    """The passages that someone who must decide the term should read, best first."""
    found: list[Evidence] = []
    if term.name in specs():
        read = considered(term, dossier)
        found += [*read.reading.evidence, *(dossier.cite(statement.passage) for statement in read.said)]
    words = [term.title.en, term.title.es, term.question.en, term.question.es, *term.phrases, *term.examples]
    return list(dict.fromkeys([*found, *search(dossier, " ".join(words), limit)]))[:limit]
