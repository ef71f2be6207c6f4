"""The language files are compiled lazily, so only a test meets every pattern."""

from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counsel.language import LANGUAGES
from counsel.terms import catalogue, read_term
from counsel.terms.cues import cues_for
from counsel.terms.patterns import Pattern
from tests.support.dossiers import dossier_of

PIECES = [
    *("Vendor", "Customer", "will", "not", "pay", "invoice", "liability", "exceed", "fees", "renew", "delete", "data"),
    *(
        "el",
        "Proveedor",
        "no",
        "pagará",
        "factura",
        "30 días",
        "within 30 days",
        "12 months",
        "99.9%",
        "twice",
        "net 5",
    ),
    *("governed by", "laws of Spain", "notify", "breach", "#", "@", "|", ":", ";", "(a)", "\n", ".", '"', "(", "İ"),
]


def patterns_of(holder):
    for field in fields(holder):
        value = getattr(holder, field.name)
        yield from (item for item in (value if isinstance(value, tuple) else [value]) if isinstance(item, Pattern))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pattern_compiles_and_every_rule_can_give_an_answer(language):
    for name in catalogue():
        cues = cues_for(name, language)
        assert cues.find, name
        for holder in (cues, *cues.read):
            assert all(pattern.regex.pattern for pattern in patterns_of(holder))
        for rule in cues.read:
            assert rule.needs_figure or (rule.value, rule.if_negated, rule.gives) != (None, None, "value"), name
            assert rule.act or not (rule.by or rule.if_negated is not None), name


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_gives_a_reading_whose_quotes_are_exact(pieces):
    dossier = dossier_of(" ".join(["Terms.", *pieces]))
    for term in catalogue().values():
        for evidence in read_term(term, dossier).evidence:
            assert dossier.papers[0].document.text[evidence.start : evidence.end] == evidence.quote
