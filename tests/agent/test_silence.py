"""Silence that the playbook accepts passes only where the paper that could hold the clause was read."""

import pytest

RULES = """
rules:
  - {id: encryption, term: encryption, preferred: {is: true}, if_absent: accept}
  - {id: publicity, term: publicity, preferred: {is: with_consent}, if_absent: accept}
"""


def review(desk, documents):
    desk.remove("security")
    desk.playbook.write_text(f"name: Silence\ndocuments: {{{documents}}}{RULES}")
    return desk.review(facts={})


def passing(report):
    return {finding.rule for finding in report.findings if finding.passes}


def test_a_missing_annex_holds_back_only_its_own_clauses_until_it_is_waived(desk):
    report = review(desk, "master: required, security: required")
    assert (passing(report), report.open_requests) == ({"publicity"}, [])
    assert report.finding("encryption").abstained and report.is_partial
    assert desk.workspace.redline(report.id) == {}
    report = desk.workspace.resume(desk.workspace.waive(report.id, "security", role="legal", reason="Low risk"))
    assert (passing(report), report.outcome) == ({"encryption", "publicity"}, "ready_for_signoff")


def test_an_unreadable_file_could_hold_anything(desk):
    (desk.dossier / "annex.pdf").touch()
    report = review(desk, "master: required, security: optional")
    assert (passing(report), report.open_requests) == (set(), [])


@pytest.mark.parametrize("documents", ["master: required", ""])
def test_nothing_passes_with_no_contract(desk, documents):
    for kind in ("master", "dpa"):
        desk.remove(kind)
    (desk.dossier / "menu.txt").write_text("Lunch is served at noon. On Fridays there is fish.")
    assert passing(review(desk, documents)) == set()


def test_an_annex_that_the_playbook_forgot_sends_only_its_own_clauses_to_a_person(desk):
    report = review(desk, "master: required")
    (asked,) = report.open_requests
    assert (passing(report), asked.subject) == ({"publicity"}, "encryption")
    assert "security addendum" in asked.detail and "clause 1.2" in asked.detail
    assert desk.new_draft(report, "security").outcome == "ready_for_signoff"


def test_an_annex_that_the_playbook_calls_optional_holds_nothing_back(desk):
    assert review(desk, "master: required, security: optional").outcome == "ready_for_signoff"
