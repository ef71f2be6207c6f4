"""NDAs: which side we are on, and what follows from it."""

import pytest

from tests.support.desk import request
from tests.support.files import source

US = "Ferrow Bakeries Ltd"
MUTUAL = f"""MUTUAL NON-DISCLOSURE AGREEMENT

This Agreement is made on 3 March 2026 between Osprey Stockroom Ltd and {US}.

1. Each party may disclose Confidential Information to the other in order to discuss a supply of software (the \
"Purpose"), and each party shall keep the other's Confidential Information secret.
2. "Confidential Information" means all business, financial and technical information, disclosed orally or in writing, \
whether or not it is marked as confidential.
3. Confidential Information does not include information that (a) is or becomes public through no fault of the \
Recipient; (b) the Recipient already knew; (c) the Recipient lawfully receives from a third party; or (d) the \
Recipient develops independently.
4. The Recipient shall use Confidential Information only for the Purpose. It may disclose it to its employees and \
professional advisers who need to know it.
5. If the law compels the Recipient to disclose Confidential Information, it shall first notify the Discloser.
6. On request, the Recipient shall return or destroy all Confidential Information.
7. The duty of confidentiality lasts for three (3) years from the date of this Agreement.
8. No licence is granted under this Agreement.
9. This Agreement is governed by the laws of England and Wales.
"""
RECIPROCO = """ACUERDO DE CONFIDENCIALIDAD

En Madrid, a 3 de marzo de 2026, entre Almacenes Quebrantahuesos, S.L. y Hornos Ferrón, S.A.

1. Cada parte podrá revelar Información Confidencial a la otra para negociar un suministro (la «Finalidad»), y ambas \
partes se obligan a guardar secreto sobre la que reciban.
2. Es Información Confidencial toda información comercial, financiera o técnica, revelada de forma verbal o escrita, \
esté o no marcada como confidencial.
3. No es Información Confidencial la que (a) sea de dominio público; (b) la Parte Receptora ya conociera; (c) reciba \
lícitamente de un tercero; o (d) desarrolle de forma independiente.
4. La Parte Receptora usará la Información Confidencial únicamente para la Finalidad. Podrá comunicarla a los \
empleados y asesores que necesiten conocerla.
5. Si la ley le obliga a revelarla, la Parte Receptora lo notificará previamente a la Parte Reveladora.
6. A requerimiento de la Parte Reveladora, la Parte Receptora devolverá o destruirá la Información Confidencial.
7. El deber de confidencialidad durará tres (3) años desde la firma.
8. Este acuerdo se rige por la ley española.
"""


def one_way(discloser, recipient):
    preamble = f'between {discloser} (the "Discloser") and {recipient} (the "Recipient").'
    opening = '1. The Discloser will give the Recipient Confidential Information to evaluate a supply (the "Purpose"). '
    rest = MUTUAL[MUTUAL.index("2. ") :].replace("for three (3) years from the date of this Agreement", "in perpetuity")
    return (
        f"NON-DISCLOSURE AGREEMENT\n\nThis Agreement is made on 3 March 2026 {preamble}\n\n{opening}"
        f"Only the Recipient is bound to keep it secret.\n{rest}"
        "10. For two years, the Recipient shall not solicit or hire any employee of the Discloser.\n"
    )


@pytest.fixture
def review(desk):
    return lambda text, book="nda", **options: desk.workspace.review(source("nda.txt", text), book, **options)


def failing(report):
    return {finding.rule for finding in report.findings if not finding.passes}


@pytest.mark.parametrize("text", [MUTUAL, RECIPROCO], ids=["en", "es"])
def test_a_fair_mutual_nda_is_ready_with_no_question(review, text):
    report = review(text)
    assert (failing(report), report.outcome, report.requests) == (set(), "ready_for_signoff", [])


def test_a_residuals_clause_in_it_is_caught(review):
    clause = "10. The Recipient is free to use any ideas and know-how retained in the unaided memory of its staff."
    assert failing(review(MUTUAL + clause)) == {"residuals"}


def test_the_same_words_are_judged_by_the_side_that_we_are_on(review, desk):
    ours = desk.workspace.playbooks.parse(f"extends: nda\ncompany: {US}\n", "ours")
    bound = review(one_way("Osprey Stockroom Ltd", US), ours)
    protected = review(one_way(US, "Osprey Stockroom Ltd"), company=US)
    assert failing(bound) == {"confidentiality", "duration", "non_solicitation"}
    assert failing(protected) <= {"reverse_engineering"}
    assert [one.finding("non_solicitation").value for one in (bound, protected)] == [True, True]


def test_without_our_name_a_one_way_nda_asks_which_side_we_are(review, desk):
    report = review(one_way("Osprey Stockroom Ltd", US))
    answered = desk.workspace.resume(desk.workspace.answer(request(report, "our_side").id, "recipient"))
    assert request(answered, "duration").evidence[0].clause == "7"


def test_a_letter_with_no_title_is_the_agreement(review):
    letter = "Dear Ms Amadi,\n\nThe parties agree to the following.\n\n" + MUTUAL[MUTUAL.index("1. ") :]
    assert [one.kind for one in review(letter).documents] == ["master"]


def test_no_verdict_is_given_until_it_is_known_which_side_we_are(review):
    summary = review(one_way("Osprey Stockroom Ltd", US)).summary
    assert "do we disclose" in summary.recommendation and not summary.top


@pytest.mark.parametrize("parties", [(US, "Osprey Stockroom Ltd"), ("Osprey Stockroom Ltd", US)])
def test_the_review_and_its_letter_name_the_other_party(review, desk, parties):
    desk.workspace.playbooks.save("ours", f"extends: vendor\ncompany: {US}\n", by="Bo")
    desk.workspace.playbooks.make_default("ours")
    report = review(one_way(*parties).replace("6. On request", "6. If it wishes to, and on request"))
    assert (report.title, report.summary.vendor, report.summary.customer) == (*["Osprey Stockroom Ltd"] * 2, US)
    assert "Dear Osprey" in desk.workspace.changes(report.id).note.body


def test_an_exclusion_that_opens_with_no_duty_is_no_refusal(review):
    opening = "The Recipient has no obligation in respect of information that"
    assert not failing(review(MUTUAL.replace("Confidential Information does not include information that", opening)))


def test_a_definition_that_binds_one_party_outweighs_mutual_words(review):
    report = review(MUTUAL + f'10. In this Agreement, "Recipient" means {US}.', company=US)
    assert (report.finding("confidentiality").value, report.outcome) == (False, "needs_decision")


def test_an_nda_under_a_playbook_for_purchases_is_pointed_out(review):
    assert ["“nda” playbook" in review(MUTUAL, book).summary.recommendation for book in ("vendor", "nda")] == [
        True,
        False,
    ]
