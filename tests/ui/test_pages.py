"""Every page, empty and full, in both languages."""

import re

import pytest

from counsel.language import lexicon
from counsel.ui.review.rounds import marked
from counsel.ui.review.trajectory import route, stretches
from tests.support.pages import press, visit, words

_IDENTIFIER = re.compile(r"\b[a-z]+_[a-z_]+\b|[{}]")


def eventful_review(desk):
    desk.remove("security")
    desk.write("security", desk.repository / "theirs.txt", vendor="Heron Ledger Ltd")
    desk.write("master", cap=6, payment=10)
    report = desk.decide(desk.review(repositories=[desk.repository]), "payment")
    return desk.new_draft(report, cap=2, payment=10)


@pytest.mark.parametrize(
    ("path", "english", "spanish"),
    [
        ("", "Can we sign this?", "¿Podemos firmar esto?"),
        ("inbox", "Nothing is waiting", "No hay nada pendiente"),
        ("overview", "No reviews yet", "Aún no hay revisiones"),
        ("playbooks", "At least 12 months", "Al menos 12 meses"),
    ],
)
def test_a_new_home_shows_each_page(desk, path, english, spanish):
    assert english in words(visit(path))
    assert spanish in words(visit(path, "es"))


def test_an_empty_overview_leads_to_a_new_review(desk):
    assert "Can we sign this?" in words(press(visit("overview"), "first-review"))


def test_each_page_of_a_review_speaks_a_lawyers_words(desk):
    review = eventful_review(desk).id
    expected = [
        ("review", "findings", "2 months", "2 meses"),
        ("review", "decisions", "“Checked”", "nombre sin verificar"),
        ("review", "dossier", "Found and discarded", "Sustituido"),
        ("review", "rounds", "Changed without tracking", "Línea roja 2 meses"),
        ("review", "trajectory", "routine steps", "Presupuesto usado"),
        ("inbox", "", "Our position", "Nuestra posición"),
        ("overview", "", "Most frequent deviations", "Incomplet"),
    ]
    for path, tab, *phrases in expected:
        for language, phrase in zip(("en", "es"), phrases, strict=True):
            said = words(visit(path, language, id=review, tab=tab))
            assert phrase in said
            assert not _IDENTIFIER.findall(said.replace(str(desk.root), "")), (path, tab)


def test_the_answer_comes_before_the_findings(desk):
    desk.write("master", sale="Vendor may sell Customer Data to third parties.")
    said = words(visit("review", id=desk.review().id))
    order = ["Do not sign", "They may sell our data", "What to do next", "The deal", "Our position"]
    assert [said.index(phrase) for phrase in order] == sorted(map(said.index, order))
    assert "3 rules have not been assessed, and are not cleared" in said


def test_findings_can_be_filtered(desk):
    desk.write("master", cap=6)
    app = visit("review", id=desk.review().id)

    def listed():
        return [title for title in ("Liability cap Outside", "Time to pay Preferred") if title in words(app)]

    assert listed() == ["Liability cap Outside"]
    app.main.button_group[0].set_value("all").run()
    assert len(listed()) == 2
    app.text_input(key="finding-search").set_value("INVOICE").run()
    assert listed() == ["Time to pay Preferred"]
    app.selectbox(key="severity").set_value("critical").run()
    assert "No finding matches" in words(app)


def test_the_overview_searches_and_pages(desk):
    for number in range(13):
        desk.open(title=f"Vendor {number:02}x")
    app = visit("overview")
    assert len(app.main.page_link) == 12
    next(button for button in app.button if button.label == "Older").click().run()
    assert [link.label for link in app.main.page_link] == ["Vendor 00x"]
    app.text_input(key="search").set_value("07x").run()
    assert [link.label for link in app.main.page_link] == ["Vendor 07x"]


def test_an_unknown_review_gets_one_plain_message(desk):
    said = words(visit("review", id="nothing"))
    assert "nothing" in said and "Traceback" not in said and "Key dates" not in said


def test_a_fault_in_a_page_shows_no_traceback(desk, monkeypatch, caplog):
    monkeypatch.setattr("counsel.workspace.Workspace.inbox", lambda *_, **__: 1 / 0)
    app = visit("inbox")
    shown = " ".join(element.proto.body for element in app.main.get("html"))
    assert "Something went wrong" in shown and "ZeroDivision" not in shown and not app.exception
    assert "ZeroDivisionError" in caplog.text


def test_the_timeline_folds_only_routine_steps_and_the_route_names_every_action(desk):
    steps = eventful_review(desk).trajectory
    folded = stretches(steps)
    assert [step for stretch in folded for step in stretch] == steps
    assert {step.mark for stretch in folded if len(stretch) > 1 for step in stretch} == {"routine"}
    assert '"seek" -> "search_repository"' in route(steps) and '"other"' not in route(steps)


def test_a_change_is_marked_word_by_word():
    assert marked("Pay in 30 days.", "Pay in 10 days.") == [
        ("kept", "Pay in "),
        ("deleted", "30 "),
        ("inserted", "10 "),
        ("kept", "days. "),
    ]


def test_both_languages_have_the_same_messages_and_blanks():
    def blanks(entry):
        if isinstance(entry, dict):
            return {key: blanks(value) for key, value in entry.items()}
        return set(re.findall(r"{(\w+)}", entry))

    assert blanks(lexicon("messages/ui", "en")) == blanks(lexicon("messages/ui", "es"))
