"""Reads a term in a dossier: find its clauses, read each, settle between them."""

from collections.abc import Mapping
from dataclasses import replace

from counsel.documents import from_text
from counsel.dossier import Dossier, identify
from counsel.dossier.model import Evidence
from counsel.language import LANGUAGES, say
from counsel.terms.amendments import amending
from counsel.terms.custom import read_own
from counsel.terms.finding import find, recognise, searched
from counsel.terms.model import Reading, Term, Value
from counsel.terms.retrieval import search
from counsel.terms.settling import settle, strongest
from counsel.terms.specs import Spec, specs
from counsel.terms.statements import statements

READER_VERSION = "1"
_BEST_PASSAGES = 3


def read_term(term: Term, dossier: Dossier, facts: Mapping[str, Value] | None = None) -> Reading:
    if term.name in specs():
        return _read_built_in(specs()[term.name], dossier, facts or {})
    if term.phrases or term.examples:
        return read_own(term, dossier, facts or {})
    evidence = tuple(passages(term, dossier, _BEST_PASSAGES))
    return Reading("undetermined", evidence=evidence, note=say("terms.plain"))


def read_clause(term: Term, text: str) -> Reading:
    """Reads one pasted clause as if it were the whole contract."""
    document = from_text(text)
    # A few words are too few to tell their language by.
    for language in sorted(LANGUAGES, key=lambda language: language != document.language):
        reading = read_term(term, Dossier([identify("clause", "", replace(document, language=language))]))
        if reading.state != "absent":
            break
    return reading


def passages(term: Term, dossier: Dossier, limit: int = 5) -> list[Evidence]:
    """The passages that someone who must decide the term should read, best first."""
    found: list[Evidence] = []
    words = [term.title.en, term.title.es, term.question.en, term.question.es, *term.phrases, *term.examples]
    if spec := specs().get(term.name):
        found += _read_built_in(spec, dossier, {}).evidence
        candidates = [*recognise(spec, dossier), *find(spec, dossier)]
        found += [candidate.passage.evidence for candidate in candidates if candidate.is_likely]
        words += searched(spec, dossier)
    return list(dict.fromkeys([*found, *search(dossier, " ".join(words), limit)]))[:limit]


def _read_built_in(spec: Spec, dossier: Dossier, facts: Mapping[str, Value]) -> Reading:
    read = [(candidate, statements(spec, candidate, dossier)) for candidate in find(spec, dossier)]
    answered = {statement.passage.paper for _, said in read for statement in said if statement.outcome == "value"}
    recognised = (candidate for candidate in recognise(spec, dossier) if candidate.passage.paper not in answered)
    read = [(candidate, statements(spec, candidate, dossier)) for candidate in recognised] + read
    found = [statement for _, said in read for statement in said if statement.outcome != "nothing"]
    unread = (candidate for candidate, said in read if not said)
    if decisive := [statement for statement in found if statement.outcome != "aside"]:
        return settle(spec, [*found, *amending(spec, strongest(decisive), unread, dossier)], dossier, facts)
    if likely := [*(one.passage for one in unread if one.is_likely), *(statement.passage for statement in found)]:
        evidence = tuple(dict.fromkeys(passage.evidence for passage in likely))[:_BEST_PASSAGES]
        return Reading("undetermined", evidence=evidence, note=say("terms.unread"))
    return Reading("absent", searched=searched(spec, dossier))
