from dataclasses import replace

import pytest

from counsel.dossier import appraise
from tests.dossier.deal import BOTH, ENGLISH, SPANISH, TODAY, check, statuses
from tests.support.dossiers import paper_of, papers_of


@pytest.mark.parametrize("deal", BOTH)
def test_a_sound_dossier_is_applicable_and_bars_nothing(deal):
    standings = appraise(papers_of(*map(deal.write, deal.titles)), TODAY).values()
    assert {standing.status for standing in standings} == {"applicable"}
    assert {found.level for standing in standings for found in standing.checks} == {"passed", "note"}


@pytest.mark.parametrize("deal", BOTH)
@pytest.mark.parametrize("role", ["vendor", "customer"])
def test_paper_between_other_parties_is_foreign(deal, role):
    papers = papers_of(deal.write("dpa", **{role: "Orrery Cloud GmbH"}), deal.write("master"))
    standing = appraise(papers, TODAY)["doc-1.txt"]
    assert standing.status == "foreign"
    assert "Orrery Cloud GmbH" in standing.checks[0].evidence[0].quote


def test_another_vendors_web_page_is_foreign():
    page = "Security Overview\n\nOrrery uses encryption everywhere. Report a vulnerability to safe@orrery.example."
    assert statuses(papers_of(ENGLISH.write("master"), page)) == ["applicable", "foreign"]


def test_a_sister_company_is_noted():
    master, dpa = papers_of(ENGLISH.write("master"), ENGLISH.write("dpa", vendor="Quillon Archives GmbH"))
    assert statuses([master, dpa]) == ["applicable", "applicable"]
    assert "same company" in check(dpa, "parties", master).message.en


@pytest.mark.parametrize(
    ("deal", "clause", "status"),
    [
        (ENGLISH, "These terms are valid until June 30, 2026.", "expired"),
        (ENGLISH, "It applies from 1 March 2025 to 28 February 2026.", "expired"),
        (ENGLISH, "Term: 1 March 2025 - 28 February 2026", "expired"),
        (ENGLISH, "Expiry date: 2026-08-31", "expired"),
        (ENGLISH, "This SLA remains in force for three (3) months and does not renew automatically.", "expired"),
        (ENGLISH, "This SLA ceased to have effect on 1 May 2026.", "expired"),
        (ENGLISH, "This SLA ends on 1 September 2026.", "applicable"),
        (ENGLISH, "This SLA ends on 1 May 2026. It then renews automatically.", "applicable"),
        (ENGLISH, "Supplier's ISO certificate expires on 1 May 2026.", "applicable"),
        (ENGLISH, "The launch discount is valid until 1 May 2026.", "applicable"),
        (ENGLISH, "It replaces the previous SLA, which expired on 1 May 2025.", "applicable"),
        (SPANISH, "Entra en vigor el 1 de marzo de 2025 y vence el 28 de febrero de 2026.", "expired"),
        (SPANISH, "Estará vigente desde el 01/03/2025 hasta el 01/03/2026.", "expired"),
        (SPANISH, "Su vigencia va del 1 de marzo de 2025 al 28 de febrero de 2026.", "expired"),
        (SPANISH, "Surte efectos del 1 de enero al 31 de diciembre de 2025.", "expired"),
        (SPANISH, "Este acuerdo tendrá una duración de tres meses.", "expired"),
        (SPANISH, "Tendrá una duración de tres meses y se prorrogará tácitamente.", "applicable"),
        (SPANISH, "La póliza del Proveedor vence el 1 de mayo de 2026.", "applicable"),
    ],
)
def test_expiry(deal, clause, status):
    assert statuses(papers_of(deal.write("master"), deal.write("sla", clause)))[1] == status


def test_the_date_on_published_terms_starts_no_term():
    terms = "Terms of Service\n\nEffective date: 2 May 2020\n\nYou agree to pay.\n\nThe initial term is 12 months."
    assert statuses(papers_of(terms)) == ["applicable"]


def test_an_end_date_that_reads_two_ways_goes_to_a_person():
    assert check(paper_of(ENGLISH.write("sla", "This SLA expires on 03/11/2026.")), "term").level == "blocker"


def test_an_amendment_can_extend_the_master():
    master = ENGLISH.write("master", "This Agreement expires on 30 June 2026.")
    extension = ENGLISH.write("amendment", "2. The term of the Agreement is extended until 30 June 2027.")
    assert statuses(papers_of(master, ENGLISH.write("amendment")))[0] == "expired"
    assert statuses(papers_of(master, extension))[0] == "applicable"


@pytest.mark.parametrize(("deal", "mark"), [(ENGLISH, " (Draft v3)"), (ENGLISH, "\nDRAFT"), (SPANISH, " – BORRADOR")])
@pytest.mark.parametrize(("signed", "status"), [(True, "draft"), (False, "applicable")])
def test_a_draft_annex_is_out_of_force_only_beside_a_signed_master(deal, mark, signed, status):
    draft = deal.write("sla", title=deal.titles["sla"] + mark, signed=False)
    assert statuses(papers_of(deal.write("master", signed=signed), draft))[1] == status


def test_a_watermark_marks_a_draft_and_a_mention_does_not():
    master = paper_of(ENGLISH.write("master"), "master")
    assert statuses([master, paper_of(ENGLISH.write("sla"), margins=("DRAFT",))])[1] == "draft"
    assert statuses([master, paper_of(ENGLISH.write("sla", "Supplier shall draft a report."))])[1] == "applicable"


def test_a_lapsed_annex_inside_a_good_file_goes_to_a_person():
    bundle = paper_of(ENGLISH.write("master") + "\n\n" + ENGLISH.write("sla", "This SLA expires on 1 May 2026."))
    assert statuses([bundle]) == ["applicable"]
    assert check(bundle, "part_not_in_force").level == "blocker"


def test_a_copy_is_a_duplicate():
    text = ENGLISH.write("dpa")
    standing = appraise(papers_of(text, text.replace(" shall ", "  shall ")), TODAY)["doc-2.txt"]
    assert (standing.status, standing.related) == ("duplicate", "doc-1.txt")


@pytest.mark.parametrize("deal", BOTH)
def test_each_round_supersedes_the_last_even_when_it_reverts(deal):
    first = deal.write("master")
    texts = [first, first.replace("60", "45"), first]
    papers = [paper_of(text, f"round-{number}", number) for number, text in enumerate(texts, 1)]
    assert statuses(papers) == ["superseded", "superseded", "applicable"]


@pytest.mark.parametrize(
    ("earlier", "later", "reason"),
    [
        (ENGLISH.write("master"), ENGLISH.write("master", vendor="Orrery Ltd"), "a foreign file replaces nothing"),
        (ENGLISH.write("master"), "Non-Disclosure Agreement\n\nEach party shall keep secrets.", "another contract"),
        (ENGLISH.write("amendment"), ENGLISH.write("amendment", title="Amendment No. 2"), "amendments add up"),
        (ENGLISH.write("order_form"), ENGLISH.write("order_form", day="9 June 2026"), "so do orders"),
    ],
)
def test_a_later_file_does_not_supersede_a_different_document(earlier, later, reason):
    assert statuses([paper_of(earlier, "a"), paper_of(later, "b", 2)])[0] == "applicable", reason


@pytest.mark.parametrize(
    ("other", "expected", "reason"),
    [
        ({"day": "1 July 2026"}, ["superseded", "applicable"], "it is newer"),
        ({"day": "1 July 2025"}, ["applicable", "superseded"], "it is older"),
        ({"signed": False}, ["applicable", "superseded"], "the signed copy counts"),
        ({"day": "1 July 2027"}, ["applicable", "applicable"], "it has not begun"),
        ({"day": "1 July 2026", "signed": False}, ["applicable", "applicable"], "a proposal displaces nothing"),
        ({}, ["applicable", "applicable"], "nothing tells them apart"),
    ],
)
def test_two_versions_in_one_round(other, expected, reason):
    papers = papers_of(ENGLISH.write("sla"), ENGLISH.write("sla", **other).replace("99.95", "99.5"))
    assert statuses(papers) == expected, reason


def test_files_with_no_text_are_unreadable_and_not_copies_of_each_other():
    empty = paper_of("")
    assert statuses([empty, replace(empty, file="other")]) == ["unreadable", "unreadable"]
