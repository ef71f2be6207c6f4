"""The terms of the built-in playbooks, on varied wording. The clauses are in `topics/`, each with its reason."""

import tomllib
from pathlib import Path

import pytest

from counsel.language import LANGUAGES
from counsel.terms import catalogue, read_clause

CLAUSES = {
    language: tomllib.loads((Path(__file__).parent / "topics" / f"{language}.toml").read_text("utf-8"))
    for language in LANGUAGES
}


@pytest.mark.parametrize(
    ("name", "expected", "text"),
    [
        pytest.param(name, expected, text, id=f"{language}: {name}: {reason}")
        for language, terms in CLAUSES.items()
        for name, rows in terms.items()
        for reason, (expected, text) in rows.items()
    ],
)
def test_reading(name, expected, text):
    reading = read_clause(catalogue()[name], text)
    found = reading.value
    if found is None:
        found = reading.state if reading.state != "stated" else "unlimited" if reading.unlimited else "no figure"
    assert (found, isinstance(found, bool)) == (expected, isinstance(expected, bool))
    assert all(evidence.quote in text for evidence in reading.evidence)
    assert reading.evidence or reading.searched


def test_both_languages_try_the_same_terms():
    assert CLAUSES["en"].keys() == CLAUSES["es"].keys()
