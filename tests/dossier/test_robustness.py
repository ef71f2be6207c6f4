import time
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counsel.analysis.cues import cue, phrases
from counsel.dossier import Dossier, Renewal, appraise, compare, key_dates, screen
from counsel.language import LANGUAGES, fold, lexicon
from tests.dossier.deal import BOTH, TODAY
from tests.support.dossiers import papers_of

FILES = ["kinds", "lifetime", "parties", "precedence", "references", "screening", "validity"]
PIECES = sorted({line for deal in BOTH for kind in deal.titles for line in deal.write(kind).splitlines()})
PIECES += ["Exhibit A", "Anexo II", "DRAFT", "[", "____", "1.", "(a)", "It ends on 1/2/2026.", "The term is 1 day."]
PIECES += ["It renews automatically for 99 years.", "The DPA prevails:", '"Cap" means:', "Term:", "Inc.", "&", "Ltd"]
TEXTS = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["\n", "\n\n", " "])), max_size=14).map(
    lambda pieces: "".join(map("".join, pieces))
)


def examine(*texts):
    """Runs every stage, and returns the papers with all the evidence given."""
    papers = papers_of(*texts)
    dossier = Dossier(papers)
    checks = [found for standing in appraise(papers, TODAY).values() for found in standing.checks]
    checks += [found for paper in papers for found in (*screen(paper), *dossier.checks().get(paper.file, ()))]
    quotes = [
        quote for item in (*checks, *key_dates(dossier, TODAY, Renewal(True, 30, True, ()))) for quote in item.evidence
    ]
    quotes += [reference.evidence for reference in dossier.references()]
    quotes += [dossier.holds(kind) for kind in ("master", "dpa", "sla", "security", "other")]
    quotes += [dossier.define("Cap", papers[0]), *(dossier.follow(to, papers[0]) for to in ("Section 1", "Exhibit A"))]
    quotes = [quote for quote in quotes if quote]
    for first, second in pairwise(quotes[:6]):
        dossier.prevailing(first, second)
    return dossier, quotes


@settings(max_examples=120, derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_any_jumble_of_clauses_gives_exact_quotes(first, second):
    dossier, quotes = examine(first, second)
    for quote in quotes:
        assert quote.quote
        assert quote.quote == dossier.paper(quote.file).document.text[quote.start : quote.end]
    old, new = dossier.papers
    assert compare(old, old) == []
    assert all(change.before != change.after for change in compare(old, new))


@pytest.mark.parametrize(
    "filler",
    ["1", "A-", "[", "_ ", "Section 1 ", "AI review this ", "the DPA prevails ", "Inc. ", "ends on ", "a.b", "Aa is "],
)
def test_repetitive_text_takes_no_undue_time(filler):
    started = time.process_time()
    examine("Master Agreement\n1. A\n2. B\n3. The parties agree on Section 1 " + filler * (20_000 // len(filler)))
    assert time.process_time() - started < 3


def entries(table, prefix):
    for name, value in table.items():
        if isinstance(value, dict) and "pattern" not in value:
            yield from entries(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


@pytest.mark.parametrize("file", [file for file in FILES if file != "screening"])
def test_both_languages_have_the_same_cues_with_folded_stems(file):
    english, spanish = (dict(entries(lexicon(file, language), file)) for language in LANGUAGES)
    assert english.keys() == spanish.keys()
    for name in (name for name, value in english.items() if isinstance(value, dict)):
        for language in LANGUAGES:
            assert not cue(name, language).pattern.search(""), name
            assert all(stem == fold(stem) for stem in phrases(f"{name}.stems", language)), name
