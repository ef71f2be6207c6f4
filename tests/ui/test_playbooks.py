"""Editing and trying playbooks. Typing in the editor itself is tested in a browser."""

import pytest

from tests.support.desk import PLAYBOOK
from tests.support.pages import finished, press, sign, visit, words

STRICTER = PLAYBOOK.replace("at_least: 30 days}", "at_least: 45 days}  # finance asked")


def opened(name, tab, language="en", text=None):
    app = visit("playbooks", language, name=name, tab=tab)
    if text:
        app.session_state["drafts"][name].replace(text)
    return app.run()


def save(app, name=None):
    if name:
        next(field for field in app.text_input if field.key.startswith("name-")).set_value(name)
    sign(app, "save")
    return press(app, "save-confirm")


@pytest.fixture
def playbooks(desk):
    desk.workspace.playbooks.save("ours", PLAYBOOK, by="Bo")
    return desk.workspace.playbooks


def test_saving_makes_a_version_and_leaves_past_reviews_alone(desk, playbooks):
    past = desk.workspace.review(desk.dossier, "ours", facts={"personal_data": False})
    save(opened("ours", "edit", text=STRICTER))
    assert [(one.author, one.text) for one in playbooks.versions("ours")] == [("Bo", PLAYBOOK), ("Ana Ruiz", STRICTER)]
    assert "+ preferred: {at_least: 45 days} # finance asked" in words(opened("ours", "versions"))
    assert desk.workspace.resume(past.id).finding("payment").passes


def test_a_save_never_overwrites_other_work(playbooks):
    app = opened("ours", "edit", text=STRICTER)
    playbooks.save("ours", PLAYBOOK + "# theirs\n", by="Bo")
    playbooks.save("other", PLAYBOOK, by="Bo")
    assert "A newer version" in words(save(app))
    assert "is a built-in playbook" in words(save(app, "vendor"))
    assert "already a playbook named “other”" in words(save(app, "other"))
    assert STRICTER not in [playbooks.text(name) for name in playbooks.names()]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_short_playbook_inherits_from_a_built_in_one(playbooks, language):
    app = save(press(opened("vendor", "edit", language), "extend"), "Our SaaS")
    assert app.selectbox(key="open-playbook").value == "our-saas"
    assert len(playbooks.load("our-saas").rules) == len(playbooks.load("vendor").rules)
    example = playbooks.text("our-saas").replace("\n#rules", "\nrules").replace("\n#  ", "\n  ")
    assert playbooks.parse(example, "example").rule("liability_cap") != playbooks.load("vendor").rule("liability_cap")


def test_a_broken_playbook_is_not_saved(playbooks):
    app = opened("ours", "edit", text=PLAYBOOK.replace("payment_days", "payment_dais"))
    assert "1 error" in words(app)
    assert "payment_days" in words(save(app)) and len(playbooks.versions("ours")) == 1
    assert "Valid: 4 rules" in words(press(app, "discard"))


def test_an_imported_file_opens_as_unsaved_changes(playbooks):
    app = opened("ours", "bring")
    app.file_uploader(key="imported-0").upload("mine.yaml", STRICTER.encode("utf-16"), "text/yaml").run()
    assert "45 days" in words(opened("ours", "edit")) and playbooks.text("ours") == PLAYBOOK


@pytest.mark.parametrize(
    ("language", "clause", "verdict"),
    [
        ("en", "Customer will pay each invoice within 10 days of its date.", "Outside our positions"),
        ("es", "El Cliente pagará cada factura en un plazo de sesenta (60) días.", "Time to pay Preferente"),
        ("en", "Headings are for convenience.", "does not seem to deal with the point"),
    ],
)
def test_a_rule_is_tried_on_a_pasted_clause(playbooks, language, clause, verdict):
    app = opened("ours", "form", language)
    app.selectbox(key="edited").set_value("payment")
    app.text_area(key="clause").set_value(clause)
    assert verdict in words(press(app, "try-confirm"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_catalogue_gives_the_name_to_write(playbooks, language):
    app = opened("ours", "terms", language)
    said = words(app.text_input(key="term-search").set_value("liability_cap").run())
    assert "liability_cap_months" in said and "payment_days" not in said


def field(app, kind, name):
    return next(one for one in getattr(app, kind) if one.key and one.key.startswith(f"{name}-"))


def test_a_position_that_cannot_be_read_changes_nothing_and_stays_typed(playbooks):
    app = field(opened("ours", "form"), "text_input", "preferred").set_value("a decent amount").run()
    assert "could not be read" in words(app) and field(app, "text_input", "preferred").value == "a decent amount"
    assert not app.session_state["drafts"]["ours"].is_changed


def test_the_form_keeps_comments_and_its_work_outlasts_a_reload(playbooks):
    playbooks.save("ours", STRICTER, by="Bo")
    field(opened("ours", "form"), "selectbox", "severity").set_value("low").run()
    save(opened("ours", "form"))
    assert playbooks.load("ours").rule("cap").severity == "low" and "# finance asked" in playbooks.text("ours")


def test_a_question_from_a_review_opens_as_a_new_rule(playbooks):
    app = visit("playbooks", name="ours", tab="form", question="Is our data encrypted?")
    app.text_input(key="new-wanted").set_value("Required")
    assert "encrypt" in words(press(app, "add-confirm"))
    save(app)
    assert playbooks.load("ours").rules[-1].term == "encryption"


def test_a_review_offers_the_newer_version_and_moves_to_it(desk, playbooks):
    review = desk.workspace.review(desk.dossier, "ours", facts={"personal_data": False}).id
    playbooks.save("ours", STRICTER, by="Bo")
    app = visit("review", id=review)
    assert "used version 1" in words(app) and "needs a decision" in words(press(app, "move-newer"))
    sign(app, "move")
    press(app, "move-newer", "move-confirm")
    assert not finished(desk.workspace, review).finding("payment").passes
