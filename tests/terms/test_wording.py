"""Each term, in many draftings of both languages."""

from pathlib import Path

import pytest

from counsel.terms import catalogue, read_clause


def rows():
    for path in sorted(Path(__file__).with_name("wording").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("["):
                term = line.strip("[]")
            elif line and not line.startswith("#"):
                expected, reason, clause = line.split(" | ", 2)
                yield pytest.param(term, clause.replace("\\n", "\n"), expected, id=f"{path.stem}: {term}: {reason}")


def summary(reading):
    if reading.state != "stated":
        return "absent" if reading.state == "absent" else "open"
    if isinstance(reading.value, bool):
        return "yes" if reading.value else "no"
    return "none" if reading.value is None else str(reading.value)


@pytest.mark.parametrize(("term", "clause", "expected"), list(rows()))
def test_a_clause_reads_as_a_lawyer_would_read_it(term, clause, expected):
    reading = read_clause(catalogue()[term], clause)
    assert summary(reading) in (("none", "open", "absent") if expected == "no value" else (expected,))
    assert bool(reading.evidence) != bool(reading.searched)
