"""The topic model, on sentences that are not among those that it learned from."""

import gc
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel.documents import from_text
from counsel.language import lexicon
from counsel.reader.cuad import topics

FILLER = {
    "en": "The parties have read these pages and each of them has had the chance to take advice on them.",
    "es": "Las partes han leído estas páginas y cada una de ellas ha tenido la ocasión de asesorarse sobre las mismas.",
}


def probability(topic, language, sentence):
    document = from_text(f"{FILLER[language]}\n\n{sentence}")
    assert document.language == language
    return topics.probabilities(document, topic)[-1]


@pytest.mark.parametrize(
    ("topic", "language", "sentence"),
    [
        ("liability_cap_months", "en", "Our total liability is at most the fees that you paid in the last 8 months."),
        ("liability_cap_months", "es", "La responsabilidad del Prestador no superará lo pagado en ocho meses."),
        ("governing_law", "en", "Finnish law governs these conditions."),
        ("governing_law", "es", "Estas condiciones se regirán por las leyes de Bolivia."),
        ("payment_days", "en", "The Client must settle invoices within 35 days."),
        ("payment_days", "es", "Las facturas se abonarán en un plazo de 35 días."),
        ("auto_renewal", "en", "Each Order then renews automatically for a further two years."),
        ("renewal_notice_days", "es", "Para que no se prorrogue hay que avisar 50 días antes del vencimiento."),
        ("unilateral_changes", "es", "Nos reservamos el derecho de cambiar estos términos en cualquier momento."),
        ("vendor_ip_indemnity", "en", "We will defend you against claims that the Platform infringes a patent."),
        ("trains_on_customer_data", "en", "Supplier may train its models on the files that Client uploads."),
        ("trains_on_customer_data", "es", "No entrenamos modelos de IA con los datos del Cliente."),
        ("sells_customer_data", "en", "Vendor will never sell or rent Customer's records."),
        ("uptime_percent", "es", "La Plataforma tendrá una disponibilidad del 99,4 % cada mes."),
        ("breach_notice_hours", "en", "Vendor will alert Client to any security incident within 30 hours."),
        ("subprocessor_notice_days", "es", "Informaremos de cada nuevo subencargado con 21 días de antelación."),
        ("deletion_days", "en", "We purge Customer Data 40 days after the subscription terminates."),
        ("audit_right", "es", "El Cliente podrá inspeccionar las instalaciones del Encargado cada dos años."),
        ("transfers", "en", "Data leaves the EEA only under standard contractual clauses."),
    ],
)
def test_a_sentence_scores_enough_to_keep_its_term_from_being_called_absent(topic, language, sentence):
    assert probability(topic, language, sentence) >= 0.1


@pytest.mark.parametrize(
    ("topic", "sentence"),
    [
        pytest.param("trains_on_customer_data", "Our staff get privacy training every spring.", id="training people"),
        pytest.param("sells_customer_data", "Customer must not sell access to the Platform.", id="selling the product"),
        pytest.param("breach_notice_hours", "You must tell us promptly if your login is misused.", id="our own duty"),
        pytest.param("governing_law", "Customer will obey all export laws.", id="obeying the law"),
        pytest.param("uptime_percent", "Overdue sums carry interest of 1.5% a month.", id="another percentage"),
    ],
)
def test_a_lookalike_is_not(topic, sentence):
    assert probability(topic, "en", sentence) < 0.1


def test_sentences_come_likeliest_first_and_headings_never():
    document = from_text(
        "1. Governing Law\nThis Agreement is governed by the laws of Kenya.\n2. Notices\nNotices go by post."
    )
    ranked = topics.sentences_on(document, "governing_law", at_least=1e-9)
    quotes = [document.text[document.sentences[at].start : document.sentences[at].end] for at in ranked]
    assert quotes == ["This Agreement is governed by the laws of Kenya.", "Notices go by post."]
    assert len(topics.sentences_on(document, "governing_law")) == 1


def test_scores_do_not_keep_a_document_alive():
    document = from_text("Fees are due in ten days.")
    topics.probabilities(document, "payment_days")
    remembered = weakref.ref(document)
    del document
    gc.collect()
    assert remembered() is None


def test_both_languages_have_the_same_notions_and_a_word_has_only_one():
    english, spanish = (lexicon("topics", language)["notions"] for language in ("en", "es"))
    assert english.keys() == spanish.keys()
    for notions in (english, spanish):
        words = " ".join(notions.values()).split()
        assert len(words) == len(set(words))


@given(st.text(max_size=200))
def test_any_text_gets_a_probability_for_each_sentence(text):
    document = from_text(text)
    likely = topics.probabilities(document, "audit_right")
    assert len(likely) == len(document.sentences)
    assert all(0 <= value <= 1 for value in likely)
