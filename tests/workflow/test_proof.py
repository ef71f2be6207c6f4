import json

import pytest
from sqlalchemy import text

from counsel import CounselError, Workspace
from counsel.agent.chain import link
from counsel.report import build
from counsel.store import Database


@pytest.fixture
def export(desk):
    desk.write("master", cap=1)
    return desk.review().to_dict()


def verdict(workspace, export, **options):
    verification = workspace.verify(json.dumps(export, **options).encode())
    return verification.ok, verification.checks[-1].en


def test_an_export_verifies_however_it_is_serialised_and_after_the_review_moves_on(desk, export):
    assert verdict(desk.workspace, export, sort_keys=True, indent=4) == (
        True,
        "The store holds the same events, and the same files.",
    )
    desk.decide(desk.workspace.report(export["id"]), "cap")
    assert verdict(desk.workspace, export)[0]
    assert desk.workspace.verify(desk.workspace.speaking("es").report(export["id"]).to_json().encode("utf-16")).ok


def test_every_edit_is_found(desk, export):
    pristine = json.dumps(export)
    for edit, found in [
        (lambda e: e.update(outcome="ready_for_signoff"), "“outcome”"),
        (lambda e: e["findings"][0].update(value=12), "findings[0].value"),
        (lambda e: e["findings"][0]["evidence"][0].update(quote="Unlimited."), "quote"),
        (lambda e: e["trajectory"].pop(3), "trajectory"),
        (lambda e: e.update(approved_by="The board"), "approved_by"),
        (lambda e: e.pop("requests"), "requests"),
        (lambda e: e["events"][2]["event"].update(sha256="0" * 64), "broken at event 3"),
        (lambda e: e["events"].pop(5), "broken at event 6"),
        (lambda e: e["events"].pop(), "does not follow"),
        (lambda e: e.update(events=None), "malformed"),
    ]:
        edited = json.loads(pristine)
        edit(edited)
        ok, cause = verdict(desk.workspace, edited)
        assert not ok and found in cause


def test_a_wholly_rewritten_chain_is_caught_only_by_the_store(desk, export, tmp_path, monkeypatch):
    entries = []
    for entry in export["events"]:
        event = json.loads(json.dumps(entry["event"]).replace("needs_decision", "ready_for_signoff"))
        entries.append(link(event, entries[-1] if entries else None))
    forged = build(entries).to_dict()
    assert verdict(desk.workspace, forged) == (False, "The store holds other events for this review.")

    monkeypatch.delenv("COUNSEL_DATABASE_URL", raising=False)
    ok, caveat = verdict(Workspace(tmp_path / "elsewhere"), forged)
    assert ok and "not in this store" in caveat


@pytest.mark.parametrize(
    ("tampering", "cause"),
    [
        ("UPDATE events SET body = '{}' WHERE sequence = 4", "broken at event 4"),
        ("UPDATE files SET data = :x", "does not match"),
    ],
)
def test_tampering_with_the_store_is_found(desk, export, tampering, cause):
    database = Database(desk.workspace.settings.database)
    with database.writing() as connection:
        connection.execute(text(tampering), {"x": b"x"})
    database.close()
    ok, found = verdict(desk.workspace, export)
    assert not ok and cause in found


def test_what_is_no_report_is_refused(desk):
    for data in (b"", b"[1]", b'{"schema_version": 1, "id": 1, "id": 2}', b'{"schema_version": 99}', b"[" * 100_000):
        with pytest.raises(CounselError):
            desk.workspace.verify(data)
