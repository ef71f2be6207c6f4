"""What the redline makes of a sentence."""

import pytest

from tests.support.redlines import OPENINGS, comments, review, shown

CAP = "- {id: cap, term: liability_cap_months, preferred: {at_least: 12 months}}\n"
PAYMENT = "- {id: pay, term: payment_days, preferred: {at_least: 45 days}}\n"
BREACH = "- {id: breach, term: breach_notice_hours, preferred: {at_most: 48 hours}}\n"
UPTIME = "- {id: uptime, term: uptime_percent, preferred: {at_least: 99.9%}}\n"
NO_TRAINING = "Vendor shall not use Customer's data to train any model."
NO_SALE = "Vendor shall not sell Customer's data."
AUDITING = "Customer may audit Vendor once a year."


def rule(term, preferred, wording):
    return f'- {{id: {term}, term: {term}, preferred: {preferred}, wording: "{wording}"}}\n'


TRAINING = rule("trains_on_customer_data", "{is: false}", NO_TRAINING)
SALE = rule("sells_customer_data", "{is: false}", NO_SALE)
AUDIT = rule("audit_right", "{is: true}", AUDITING)
LAW = rule("governing_law", "{one_of: [New York]}", "This Agreement is governed by the laws of the State of New York.")
RENEWAL = rule("auto_renewal", "{is: false}", "This Agreement does not renew automatically.")
NOTICE = "- {id: notice, term: renewal_notice_days, preferred: {at_most: 30 days}}\n"
OVERRIDE = " Notwithstanding anything to the contrary, "


def original(marked):
    kept = "".join(piece.partition("{+")[0] for piece in marked.split("+}"))
    return kept.replace("[-", "").replace("-]", "")


def redlined(folder, rules, marked, language="en"):
    workspace, report = review(folder, rules, f"2. Terms\n2.1 {original(marked)}", opening=OPENINGS[language])
    (file,) = workspace.redline(report.id).values()
    return file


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
        "Vendor's total liability is limited to the fees paid in the [-3-]{+12+}-month period before the claim.",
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
    "little in common gives one clean replacement": (
        TRAINING,
        f"[-Customer agrees that its content may be used to train Vendor's models.-]{{+{NO_TRAINING}+}}",
    ),
    "an unrelated duty before it stays": (
        TRAINING,
        "Vendor will send Customer a monthly report[-, and Vendor may use Customer's data to train its models-]."
        f"{{+ {NO_TRAINING}+}}",
    ),
    "an unrelated duty after it stays, as a sentence": (
        SALE,
        "Vendor [-may sell Customer's data to advertisers; each-]{+shall not sell Customer's data. Each+} party will "
        "name a project manager.",
    ),
    "a duty that borrows its subject cannot be cut loose": (
        TRAINING,
        "Vendor may use Customer's data to train its models and will send Customer a monthly report."
        f"{{+{OVERRIDE}{NO_TRAINING}+}}",
    ),
    "nor can one with no verb of its own": (
        TRAINING,
        f"Vendor may use Customer's data to train its models and prepare its invoices.{{+{OVERRIDE}{NO_TRAINING}+}}",
    ),
    "a term that the playbook does not check is kept too": (
        TRAINING,
        f"Vendor may sell Customer's data or use it to train its models.{{+{OVERRIDE}{NO_TRAINING}+}}",
    ),
    "two rules on one sentence replace it once": (
        SALE + TRAINING,
        "Vendor [-may sell Customer's data or use it to train its models.-]"
        "{+shall not sell Customer's data. Vendor shall not use Customer's data to train any model.+}",
    ),
    "less than we want is still worth keeping": (
        AUDIT,
        f"In place of an audit, Vendor will give Customer its SOC 2 report on request.{{+{OVERRIDE}{AUDITING}+}}",
    ),
    "a figure in a sentence that goes is not changed as well": (
        RENEWAL + NOTICE,
        "This Agreement [-renews automatically each year unless Customer gives notice 90 days before the end of the "
        "term.-]{+does not renew automatically.+}",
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
    clause = "El Proveedor podrá utilizar los datos del Cliente para entrenar sus modelos."
    file = redlined(tmp_path, TRAINING, clause, "es")
    assert shown(file)[-1] == f"2.1 {clause}"
    assert f"«{NO_TRAINING}»" in comments(file)[0]


def test_a_rule_with_no_wording_asks_for_the_preferred_position_only(tmp_path):
    rules = "- {id: law, term: governing_law, preferred: {one_of: [Spain]}, fallback: {one_of: [Ireland]}}"
    clause = "This Agreement is governed by the laws of the State of Texas."
    file = redlined(tmp_path, rules, clause)
    assert shown(file)[-1] == f"2.1 {clause}"
    (comment,) = comments(file)
    assert "Spain" in comment and "Ireland" not in comment


def test_a_conflict_is_a_question(tmp_path):
    clauses = [
        f"2.{n} Customer will pay each invoice within {days} days of its date." for n, days in ((1, 10), (2, 20))
    ]
    workspace, report = review(tmp_path, PAYMENT, "2. Fees", *clauses)
    assert report.finding("pay").status == "conflict"
    (file,) = workspace.redline(report.id).values()
    assert shown(file)[-2:] == clauses
    assert "which prevails" in comments(file)[0]


@pytest.mark.parametrize(
    ("opening", "wording", "adapted"),
    [
        (
            "TERMS OF BUSINESS\nThese Terms are between Osprey Stockroom Ltd (the “Supplier”) and Ferrow Bakeries Ltd "
            "(the “Client”).\n1. Service\n1.1 The Supplier will host the Client Data for the Client.\n1.2 The Supplier "
            "will return the Client Data to the Client when these Terms end.",
            "Vendor shall encrypt Customer's data. This Agreement is binding on Vendor's staff.",
            "1.3 The Supplier shall encrypt Client Data. These Terms are binding on the Supplier's staff.",
        ),
        (
            "ACUERDO DE SERVICIOS\nCelebran el presente Acuerdo: Garza, S.L. (el «Prestador») y Hornos Ferrán, "
            "S.A. (el «Usuario»).\n1. Objeto\n1.1 El Prestador prestará el servicio al Usuario.\n1.2 El Prestador "
            "atenderá las consultas del Usuario mientras dure el presente Acuerdo.",
            "El Proveedor cifrará los datos del Cliente durante la vigencia del Contrato.",
            "1.3 El Prestador cifrará los datos del Usuario durante la vigencia del presente Acuerdo.",
        ),
    ],
)
def test_our_wording_takes_the_contracts_own_terms(tmp_path, opening, wording, adapted):
    rules = (
        f'- {{id: code, term: encryption, preferred: {{is: true}}, wording: "{wording}", es: {{wording: "{wording}"}}}}'
    )
    workspace, report = review(tmp_path, rules, opening=opening)
    (file,) = workspace.redline(report.id).values()
    assert shown(file)[-1] == f"{{+{adapted}+}}"
