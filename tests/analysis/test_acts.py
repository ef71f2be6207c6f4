"""Who acts at a word, with what force, and how far a denial reaches."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel.analysis import figures, passage_of

NOT = True
CASES = {
    "a plain duty": ("The Supplier shall erase the files.", "erase", ("vendor", "duty", False, "main")),
    "a pronoun's right": ("You may export your files.", "export", ("customer", "right", False, "main")),
    "a denial": ("We won't sell your files.", "sell", ("vendor", "duty", NOT, "main")),
    "it stops at the next verb": ("We will not rent it and may study it.", "study", ("vendor", "right", False, "main")),
    "it starts at its own verb": ("We may host it and will not study it.", "host", ("vendor", "right", False, "main")),
    "it runs on through or": ("We shall not rent it or permit its resale.", "resale", ("vendor", "duty", NOT, "main")),
    "it governs a list": ("You may not: (a) copy it; or (b) resell it.", "resell", ("customer", "right", NOT, "main")),
    "a denied right": ("We have no licence or right to study it.", "study", ("vendor", "right", NOT, "main")),
    "a denied ban permits": ("Nothing prevents us from selling it.", "selling", ("vendor", "right", False, "main")),
    "a deadline is no denial": ("We will pay no later than June.", "June", ("vendor", "duty", False, "main")),
    "nor is a description": (
        "You shall pay bills that are not disputed in June.",
        "June",
        ("customer", "duty", False, "main"),
    ),
    "neither party": ("Neither party may assign it.", "assign", ("both", "right", NOT, "main")),
    "a condition": ("If you do not pay, we may suspend it.", "pay", ("customer", None, NOT, "condition")),
    "after a condition": ("If you do not pay, we may suspend it.", "suspend", ("vendor", "right", False, "main")),
    "after an aside": ("We will, if you ask, erase it.", "erase", ("vendor", "duty", False, "main")),
    "an exception": ("Except for fraud, liability is capped.", "fraud", (None, None, False, "exception")),
    "a grant": ("Vendor shall allow Customer to inspect it.", "inspect", ("customer", "right", False, "main")),
    "the receiving end": ("Customer will be notified of a breach.", "breach", ("vendor", "duty", False, "main")),
    "an owner is no subject": ("Customer Data will be erased by Vendor.", "erased", ("vendor", "duty", False, "main")),
    "only an effort": ("We will use reasonable efforts to reply.", "reply", ("vendor", "effort", False, "main")),
}
SPANISH = {
    "a future is a duty": ("El Proveedor borrará los ficheros.", "ficheros", ("vendor", "duty", False, "main")),
    "the ending is the subject": ("No venderemos sus ficheros.", "ficheros", ("vendor", "duty", NOT, "main")),
    "it stops at the next verb": (
        "El Proveedor no los cederá y podrá estudiarlos.",
        "estudiarlos",
        ("vendor", "right", False, "main"),
    ),
    "a subject after its verb": ("Podrá el Cliente auditarlo.", "auditarlo", ("customer", "right", False, "main")),
    "an object is no subject": ("Se avisará al Cliente del fallo.", "fallo", (None, "duty", False, "main")),
}


@pytest.mark.parametrize(
    ("language", "text", "word", "expected"),
    [
        pytest.param(language, *case, id=name)
        for language, cases in (("en", CASES), ("es", SPANISH))
        for name, case in cases.items()
    ],
)
def test_the_act_at_a_word(language, text, word, expected):
    act = passage_of(text, language).act_at(text.index(word))
    assert (act.actor, act.force, act.is_denied, act.frame) == expected


@pytest.mark.parametrize(
    ("language", "kind", "text", "months"),
    [
        ("en", "fees", "a sixth of the fees of the last twelve months", 2),
        ("en", "fees", "six times the monthly charge", 6),
        ("en", "fees", "25% of the annual price", 3),
        ("es", "fees", "dos veces y media la cuota anual", 30),
        ("en", "cycle", "It renews month to month.", 1),
        ("es", "cycle", "Se prorroga por semestres.", 6),
        ("en", "duration", "by the ninetieth day after the end", 3),
    ],
)
def test_a_figure_is_worked_out_in_the_unit_asked_for(language, kind, text, months):
    assert [figure.value for figure in figures(passage_of(text, language), kind, "months")] == [months]


PIECES = "we you shall not if unless ( ) , ; : (a) and but that by be grants prevents sell 30 no el Cliente pagará"


@given(st.lists(st.sampled_from(PIECES.split())), st.sampled_from(["en", "es"]))
def test_every_word_of_any_text_has_an_act_and_its_place(words, language):
    passage = passage_of(" ".join(words), language)
    starts = [word.start for word in passage.words]
    assert len(passage.acts) == len(starts)
    assert starts == sorted(starts)
