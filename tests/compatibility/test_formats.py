"""Homes and exports as each released format wrote them. The files never change: every later release must open them.

Format 1 holds two reviews and a saved playbook. `negotiated.json` has been through an answer, a letter, a waiver, a
correction, decisions and a second round, and still waits for one decision. The other review was stored and never run.
`signed-in-format-1` is a second home of that release: a renewing contract, signed and approved, and an unsigned twin.

Format 2 (database revision 0004, report schema 3) has the same, where `negotiated.json` has been through a question, a
rejection, a redline, a second round and a move to a newer playbook. Its home also holds a signed NDA, a default and a
retired playbook, and unsaved text.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from counsel import Workspace

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=FORMATS, ids=lambda path: path.name)
def stored(request, home):
    shutil.copytree(request.param / "home", home)
    workspace = Workspace()
    yield workspace, (request.param / "negotiated.json").read_bytes()
    workspace.close()


def holds(new, old):
    """Whether all of the old is in the new, which may have more fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items() if key != "schema_version")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_the_export_verifies_alone_and_against_its_home(stored, tmp_path):
    workspace, export = stored
    assert "same events" in workspace.verify(export).checks[-1].en
    assert workspace.verify(export).ok and Workspace(tmp_path / "empty").verify(export).ok


def test_the_review_opens_whole(stored):
    workspace, export = stored
    old = json.loads(export)
    report = workspace.report(old["id"])
    assert holds(report.to_dict(), old)
    papers = workspace.papers(report.id)
    for evidence in (evidence for finding in report.findings for evidence in finding.evidence):
        assert papers.paper(evidence.file).document.text[evidence.start : evidence.end] == evidence.quote
    assert papers.original("master.docx").data.startswith(b"PK")
    assert workspace.export(report.id, "html") and workspace.redline(report.id)


def test_work_goes_on_where_it_was_left(stored):
    workspace, _ = stored
    (packet,) = workspace.inbox()
    workspace.decide(packet.requests[0].id, "approve", role=packet.role, reason="Years later")
    assert workspace.resume(packet.review).outcome == "ready_for_signoff"
    (unrun,) = workspace.stalled()
    assert workspace.resume(unrun).outcome == "ready_for_signoff"
    assert workspace.playbooks.load("ours").rule("cap").title == "Liability cap"


def test_the_migration_fills_the_register_and_the_precedents(home):
    shutil.copytree(Path(__file__).with_name("signed-in-format-1"), home)
    workspace = Workspace()
    (contract,) = workspace.renewals(date(2031, 6, 1))
    assert (contract.vendor, contract.term_ends, contract.notice_by) == ("Signed", date(2032, 3, 2), date(2032, 1, 2))
    (packet,) = workspace.inbox()
    ((precedent,),) = workspace.precedents(packet.review).values()
    assert (precedent.review, precedent.reason) == (contract.review, "Small supplier")
    assert workspace.report(packet.review).summary.top[0].sentence.endswith("6 months.")
    assert workspace.resume(contract.review).summary.term_months == 24
    assert workspace.renewals(date(2031, 6, 1))[0].notice_by == contract.notice_by
    workspace.close()


def test_format_2_keeps_its_playbooks_marks_and_its_nda(home):
    shutil.copytree(Path(__file__).with_name("format-2") / "home", home)
    workspace = Workspace()
    assert (workspace.playbooks.default(), workspace.playbooks.retired()) == ("ours", ["old"])
    assert workspace.playbooks.draft("ours")[1].endswith("# unsaved\n")
    (nda,) = workspace.reviews("nda.txt")
    assert workspace.report(nda.id).summary.is_nda and workspace.verify(workspace.export(nda.id, "json")).ok
    workspace.close()
