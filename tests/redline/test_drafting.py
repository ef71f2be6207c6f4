"""What the redline makes of a sentence."""

import pytest

from tests.support.redlines import OPENINGS, comments, marked_file, review, shown

CAP = "- {id: cap, term: liability_cap_months, preferred: {at_least: 12 months}}\n"
PAYMENT = "- {id: pay, term: payment_days, preferred: {at_least: 45 days}}\n"
BREACH = "- {id: breach, term: breach_notice_hours, preferred: {at_most: 48 hours}}\n"
UPTIME = "- {id: uptime, term: uptime_percent, preferred: {at_least: 99.9%}}\n"
NO_TRAINING = "Vendor shall not use Customer's data to train any model."


def rule(term, preferred, wording):
    return f'- {{id: {term}, term: {term}, preferred: {preferred}, wording: "{wording}"}}\n'


TRAINING = rule("trains_on_customer_data", "{is: false}", NO_TRAINING)
LAW = rule("governing_law", "{one_of: [New York]}", "This Agreement is governed by the laws of the State of New York.")
NOTICE = "- {id: notice, term: renewal_notice_days, preferred: {at_most: 30 days}}\n"
SIGNED = "This Agreement may be amended only in a writing signed by both parties."
REFUND = "If Customer terminates for breach, Vendor shall refund the prepaid fees."
WARRANTY = "Vendor warrants that the service will perform in accordance with its documentation."


def original(marked):
    kept = "".join(piece.partition("{+")[0] for piece in marked.split("+}"))
    return kept.replace("[-", "").replace("-]", "")


def redlined(folder, rules, marked, language="en"):
    opening = OPENINGS[language].replace("Vendor will", "Vendor shall provide, shall support and shall go on to")
    workspace, report = review(folder, rules, f"2. Terms\n2.1 {original(marked)}", opening=opening)
    return marked_file(workspace, report)


FIGURES = {
    "the unit follows the number into the plural": (
        CAP,
        "Vendor's total liability will not exceed the fees paid in the [-one (1) month-]{+twelve (12) months+} "
        "before the claim.",
    ),
    "a period with no figure is one": (
        CAP,
        "Vendor's liability is limited to the fees paid in the [-month-]{+twelve (12) months+} before the claim.",
    ),
    "figures stay figures": (PAYMENT, "Customer will pay each invoice within [-10-]{+45+} days of its date."),
    "figures before words stay so": (
        PAYMENT,
        "Customer will pay each invoice within [-10 (ten)-]{+45 (forty-five)+} days of its date.",
    ),
    "an adjective stays one": (
        CAP,
        "Vendor's total liability is limited to the fees paid in the [-3-month-]{+12-month+} period before the claim.",
    ),
    "capitals stay capitals": (
        CAP,
        "VENDOR'S LIABILITY WILL NOT EXCEED THE FEES PAID IN THE [-TWO (2)-]{+TWELVE (12)+} MONTHS BEFORE THE CLAIM.",
    ),
    "business days become hours": (
        BREACH,
        "Vendor will notify Customer of a personal data breach within [-five (5) business days-]"
        "{+forty-eight (48) hours+} of discovering it.",
    ),
    "a percentage": (UPTIME, "Vendor will keep the service available [-98-]{+99.9+}% of the time in each month."),
    "of two equal figures, only the one that was read": (
        PAYMENT,
        "Customer will pay each invoice within [-10-]{+45+} days of its date, and Vendor keeps logs for 10 days.",
    ),
}
SENTENCES = {
    "a few words are enough": (LAW, "This Agreement is governed by the laws of the State of [-Texas-]{+New York+}."),
    "the courts follow the law": (
        LAW,
        "This Agreement is governed by the laws of the State of [-Texas-]{+New York+}. The parties submit to the "
        "courts of [-Austin, Texas-]{+the State of New York+}.",
    ),
    "may becomes shall not": (TRAINING, "Vendor [-may-]{+shall not+} use Customer's data to train its models."),
    "little in common gives one clean replacement": (
        TRAINING,
        f"[-Customer agrees that its content may be used to train Vendor's models.-]{{+{NO_TRAINING}+}}",
    ),
    "an unrelated duty before it stays": (
        TRAINING,
        "Vendor will send Customer a monthly report[-, and Vendor may use Customer's data to train its models-]."
        f"{{+ {NO_TRAINING}+}}",
    ),
    "one purpose goes from a sentence that has others": (
        TRAINING,
        "Vendor may use Customer's data to provide the service[- and to train its machine learning models-]."
        f"{{+ {NO_TRAINING}+}}",
    ),
    "a licence loses its perpetuity": (
        rule("perpetual_data_licence", "{is: false}", "The licence ends with this Agreement."),
        "Customer grants Vendor a[- perpetual, irrevocable,-] worldwide licence{+, during the term of this Agreement "
        "only,+} to use Customer's data.",
    ),
    "one-way wording becomes mutual, and the exception goes": (
        rule("assignment", "{is: mutual}", "Neither party may assign this Agreement without consent."),
        "[-Customer may not-]{+Neither party may+} assign this Agreement without [-Vendor's-]{+the other party's+} "
        "prior written consent.[- Vendor may freely assign this Agreement.-]",
    ),
    "what leans on a struck sentence goes with it": (
        rule("unilateral_changes", "{is: false}", SIGNED),
        f"[-Vendor reserves the right to modify these terms at any time.-]{{+{SIGNED}+}}[- Changes take effect "
        "when they are posted.-]",
    ),
    "a disclaimer gives way to the warranty before it": (
        rule("performance_warranty", "{is: true}", WARRANTY),
        f"{{+{WARRANTY} EXCEPT AS EXPRESSLY PROVIDED IN THIS AGREEMENT, +}}THE SERVICE IS PROVIDED AS IS, WITHOUT "
        "WARRANTY OF ANY KIND.",
    ),
    "a right to cancel at any time gets no period of notice": (
        NOTICE,
        "The subscription renews automatically unless Customer cancels before the renewal date.{+ Customer need not "
        "give more than 30 days' notice of non-renewal, and keeps any right to cancel later.+}",
    ),
    "only the limb that is against us gives way": (
        rule("refund_on_termination", "{is: true}", REFUND),
        "Customer may cancel at any time; [-however-]{+except as expressly provided in this Agreement+}, there are no "
        f"refunds on termination.{{+ {REFUND}+}}",
    ),
    "a figure in an example is not the term": (
        PAYMENT,
        "Customer will pay each invoice within [-10-]{+45+} days of its date (for example, a refund may take 10 days).",
    ),
}


@pytest.mark.parametrize("reason", FIGURES | SENTENCES)
def test_a_change_is_as_small_as_is_safe(tmp_path, reason):
    rules, marked = (FIGURES | SENTENCES)[reason]
    file = redlined(tmp_path, rules, marked)
    assert shown(file)[-1] == f"2.1 {marked}"
    assert comments(file)


@pytest.mark.parametrize(
    "period",
    ["[-un (1) mes anterior-]{+doce (12) meses anteriores+}", "[-el mes previo-]{+los doce (12) meses previos+}"],
)
def test_spanish_words_agree_with_the_new_figure(tmp_path, period):
    marked = f"La responsabilidad total del Proveedor no excederá de lo pagado en {period} a la reclamación."
    file = redlined(tmp_path, CAP, marked, "es")
    assert shown(file)[-1] == f"2.1 {marked}"
    assert "agradeceríamos" in comments(file)[0]


def test_wording_in_another_language_is_offered_and_not_inserted(tmp_path):
    clause = "El presente Contrato se rige por las leyes de México."
    file = redlined(tmp_path, LAW, clause, "es")
    assert shown(file)[-1] == f"2.1 {clause}"
    assert "«This Agreement is governed by the laws of the State of New York.»" in comments(file)[0]


def test_a_rule_with_no_wording_asks_for_the_preferred_position_only(tmp_path):
    rules = "- {id: law, term: governing_law, preferred: {one_of: [Spain]}, fallback: {one_of: [Ireland]}}"
    clause = "This Agreement is governed by the laws of the State of Texas."
    file = redlined(tmp_path, rules, clause)
    assert shown(file)[-1] == f"2.1 {clause}"
    (comment,) = comments(file)
    assert "Spain" in comment and "Ireland" not in comment


@pytest.mark.parametrize(
    ("opening", "wording", "adapted"),
    [
        (
            "TERMS OF BUSINESS\nThese Terms are between Osprey Stockroom Ltd (the “Supplier”) and Ferrow Bakeries Ltd "
            "(the “Client”).\n1. Service\n1.1 The Supplier will host the Client Data for the Client.\n1.2 The Supplier "
            "will return the Client Data to the Client when these Terms end.",
            "Vendor shall encrypt Customer's data. This Agreement is binding on Vendor's staff.",
            "The Supplier will encrypt Client Data. These Terms are binding on the Supplier's staff.",
        ),
        (
            "TERMS OF SERVICE\nThese Terms are between you and Osprey Stockroom Ltd (“Osprey”).\n1. Service\n1.1 "
            "Osprey will host your data for you.\n1.2 Osprey will return your data to you when these Terms end.",
            "Vendor shall encrypt Customer's data in transit and at rest. Customer retains its keys.",
            "Osprey will encrypt your data in transit and at rest. You retain your keys.",
        ),
        (
            "ACUERDO DE SERVICIOS\nCelebran el presente Acuerdo: Garza, S.L. (el «Prestador») y Hornos Ferrán, "
            "S.A. (el «Usuario»).\n1. Objeto\n1.1 El Prestador prestará el servicio al Usuario.\n1.2 El Prestador "
            "atenderá las consultas del Usuario mientras dure el presente Acuerdo.",
            "El Proveedor cifrará los datos del Cliente durante la vigencia del Contrato.",
            "El Prestador cifrará los datos del Usuario durante la vigencia del presente Acuerdo.",
        ),
    ],
)
def test_our_wording_takes_the_contracts_own_terms(tmp_path, opening, wording, adapted):
    rules = (
        f'- {{id: code, term: encryption, preferred: {{is: true}}, wording: "{wording}", es: {{wording: "{wording}"}}}}'
    )
    workspace, report = review(tmp_path, rules, opening=opening)
    file = marked_file(workspace, report)
    assert shown(file)[-1].endswith(f"{adapted}+}}")


def test_a_percentage_of_another_term_is_left_alone(tmp_path):
    interest = "2.1 Overdue amounts bear a late fee of 1.5% per month."
    rules = "- {id: late, term: monthly_interest_percent, preferred: {at_most: 1%}}\n"
    workspace, report = review(tmp_path, rules, f"2. Terms\n{interest}\nMonthly Availability | 99.9% monthly")
    assert "[-1.5-]{+1+}%" in (marked := " ".join(shown(marked_file(workspace, report)))) and "99.9% monthly" in marked
