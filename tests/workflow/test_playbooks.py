"""A company's playbooks over time: drafting one, changing it, and what that does to reviews."""

import pytest

from counsel import CounselError
from tests.support.desk import FACTS, PLAYBOOK, request, waiting

STRICTER = PLAYBOOK.replace("at_least: 30 days", "at_least: 45 days")


@pytest.fixture
def playbooks(desk):
    desk.workspace.playbooks.save("ours", PLAYBOOK, by="Bo")
    return desk.workspace.playbooks


def test_a_review_uses_the_default_and_names_its_saved_version(desk, either_database, playbooks):
    playbooks.save("ours", STRICTER, by="Bo")
    playbooks.make_default("ours")
    playbooks.rename("ours", "buying", by="Bo")
    used = desk.reopen().review(desk.dossier, facts=FACTS).playbook
    assert (used.name, used.version, len(desk.workspace.playbooks.versions("buying"))) == ("Test playbook", "2", 2)


def test_a_retired_playbook_starts_no_review_and_keeps_its_heirs(desk, playbooks):
    playbooks.save("heir", "extends: ours\n", by="Bo")
    playbooks.rename("ours", "old", by="Bo")
    playbooks.retire("old")
    with pytest.raises(CounselError, match="retired"):
        desk.workspace.review(desk.dossier, "old")
    assert "old" not in playbooks.names() and len(playbooks.load("heir").rules) == 4
    playbooks.retire("old", undo=True)
    assert "old" in playbooks.names()


def test_a_parent_is_not_saved_if_that_breaks_its_heir(playbooks):
    playbooks.save("heir", "extends: ours\nrules:\n  - {id: cap, severity: low}\n", by="Bo")
    with pytest.raises(CounselError, match="heir"):
        playbooks.save("ours", PLAYBOOK.replace("id: cap", "id: ceiling"), by="Bo")
    assert playbooks.text("ours") == PLAYBOOK


def test_the_reviews_that_a_change_would_alter_are_shown_and_left_alone(desk, playbooks):
    touched = desk.review()
    desk.write("master", payment=60)
    desk.review()
    impact = desk.workspace.positions.impact(playbooks.parse(STRICTER, "ours"))
    ((listing, (line,)),) = impact.changed
    assert (impact.tried, listing.id) == (2, touched.id)
    assert line.en.startswith("Time to pay (30 days): passes (preferred) → needs a decision")
    assert desk.workspace.report(touched.id).proof == touched.proof


def test_a_move_keeps_the_decisions_whose_rule_did_not_change(desk, either_database, playbooks):
    desk.write("master", cap=6, payment=20)
    report = desk.decide(desk.decide(desk.decide(desk.review(), "cap"), "payment"), "payment")
    assert report.outcome == "ready_for_signoff"

    moved = desk.workspace.resume(report.id, playbook=playbooks.parse(STRICTER, "ours"), by="Ana")
    assert waiting(moved) == {("payment", "finance")}
    assert moved.finding("cap").decision is not None
    assert desk.workspace.verify(desk.workspace.export(moved.id, "json"), strict=True).ok


def test_a_move_that_drops_a_rejected_rule_says_so(desk, playbooks):
    desk.write("master", payment=20)
    report = desk.decide(desk.review(), "payment", "reject")
    lax = playbooks.parse(PLAYBOOK.replace("at_least: 30 days", "at_least: 10 days"), "ours")
    moved = desk.workspace.resume(report.id, playbook=lax, by="Ana")
    assert (report.outcome, moved.outcome) == ("negotiate", "ready_for_signoff")
    assert any("Ana" in step.observed and "Time to pay" in step.observed for step in moved.trajectory)


def test_a_review_moves_to_a_playbook_with_other_rules_and_facts_and_back(desk):
    desk.write("master", cap=6)
    report = desk.review()
    moved = desk.workspace.resume(report.id, playbook="nda")
    assert "cap" not in {one.rule for one in moved.findings} | {one.subject for one in moved.open_requests}
    assert desk.workspace.export(moved.id, "md")
    back = desk.workspace.resume(report.id, playbook=desk.playbook, facts=FACTS)
    assert (waiting(back), request(back, "cap").evidence) == (waiting(report), request(report, "cap").evidence)


def test_a_signed_review_is_not_moved(desk):
    review = desk.workspace.mark(desk.review().id, "signed")
    with pytest.raises(CounselError, match="signed"):
        desk.workspace.move(review, "vendor")


def test_positions_are_drafted_from_what_was_signed_more_than_once(desk, playbooks):
    for number, days in enumerate([60, 45, 45, 20, 20, 5]):
        desk.write("master", desk.repository / f"contract-{number}.txt", payment=days)
    (desk.repository / "logo.bin").write_bytes(bytes(range(256)))
    drafted, (skipped,) = desk.workspace.positions.from_contracts([desk.repository], "ours")

    rule = playbooks.parse(drafted.text, "draft", strict=True).rule("payment")
    assert (rule.preferred.at_least, rule.fallback.at_least) == (("45 days",), ("20 days",))
    assert (drafted.contracts, "logo.bin" in skipped.en) == (6, True)
    comments = " ".join(drafted.text.replace("#", "").split())
    assert "45 days (2)" in comments and "within 5 days of its date" in comments


def test_a_question_becomes_a_rule(desk, playbooks):
    text, _ = desk.workspace.positions.with_question(PLAYBOOK, "Which country's law governs?", "Spain")
    text, _ = desk.workspace.positions.with_question(text, "Do they plant a tree for each order?", "Yes")
    report = desk.workspace.review(desk.dossier, playbooks.parse(text, "ours"), facts=FACTS)
    failing = [(one.value, one.status) for one in report.findings if not one.passes]
    assert failing == [("England and Wales", "outside"), (None, "undetermined")]


def test_a_question_weakens_no_rule_that_is_there(desk, playbooks):
    text, account = desk.workspace.positions.with_question(PLAYBOOK, "Liability cap", "At least 2 months")
    assert playbooks.parse(text, "ours").rule("cap") == playbooks.parse(PLAYBOOK, "ours").rule("cap")
    assert "(cap)" in account.remarks[-1].en
