"""Tables of positions, as people keep them."""

import csv
import io

import openpyxl
import pytest
from docx import Document
from hypothesis import given
from hypothesis import strategies as st

from counsel import CounselError, playbook
from counsel.positions.cells import understand
from counsel.positions.importing import import_table
from counsel.terms import catalogue
from tests.support.files import source

HEADER = ["Topic", "Preferred position", "Fallback", "Walk away", "Approver"]
ROWS = [
    ["Payment terms", "Net 45", "No less than 30 days", "Under 15 days", "Finance"],
    ["Limitation of liability", "No less than 12 months' fees", "", "", "Legal"],
    ["Governing law", "Spain or Ireland", "Germany, France", "", "Legal"],
    ["Breach notification", "Within 48 hours", "72 hours", "", "Privacy"],
    ["AI training", "Never", "", "", "Privacy"],
]
SPANISH = [
    ["Materia", "Posición preferida", "Alternativa", "Línea roja", "Quién aprueba"],
    ["Plazo de pago", "45 días", "No menos de 30 días", "Menos de 15 días", "Finanzas"],
    ["Limitación de responsabilidad", "Al menos 12 meses de cuotas", "", "", "Legal"],
    ["Ley aplicable", "España o Irlanda", "Alemania, Francia", "", "Legal"],
    ["Notificación de brechas", "En 48 horas", "72 horas", "", "Privacidad"],
    ["Entrenamiento de IA", "Nunca", "", "", "Privacidad"],
]


def separated(rows, sign=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=sign).writerows(rows)
    return source("ours.csv", text.getvalue().encode(encoding))


def workbook(rows, *merged):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(data := io.BytesIO())
    return source("ours.xlsx", data.getvalue())


def word(rows):
    document = Document()
    document.add_paragraph("Our positions")
    for row, cells in zip(document.add_table(len(rows), len(rows[0])).rows, rows, strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    document.save(data := io.BytesIO())
    return source("ours.docx", data.getvalue())


def positions_in(file):
    book = playbook.parse(import_table(file).text, "ours", strict=True)
    return {
        rule.term: ({tier: one.en for tier, one in playbook.positions(rule, book.term(rule)).items()}, rule.approver)
        for rule in book.rules
    }


def test_each_row_is_matched_and_its_positions_read():
    assert positions_in(separated([HEADER, *ROWS])) == {
        "payment_days": (
            {"preferred": "at least 45 days", "fallback": "at least 30 days", "walk_away": "less than 15 days"},
            ("finance",),
        ),
        "liability_cap_months": ({"preferred": "at least 12 months"}, ("legal",)),
        "governing_law": ({"preferred": "Spain or Ireland", "fallback": "Germany or France"}, ("legal",)),
        "breach_notice_hours": ({"preferred": "at most 48 hours", "fallback": "at most 72 hours"}, ("privacy",)),
        "trains_on_customer_data": ({"preferred": "no"}, ("privacy",)),
    }


VARIATIONS = {
    "semicolons under a title": lambda: separated([["Playbook, 2026"], [], HEADER, *ROWS], ";", "utf-8-sig"),
    "tabs in UTF-16": lambda: separated([HEADER, *ROWS], "\t", "utf-16"),
    "other headings": lambda: separated([["Clause", "Our standard", "Acceptable", "Red line", "Escalate to"], *ROWS]),
    "numbered, in another order": lambda: separated(
        [[number or "No.", row[4], *row[:4]] for number, row in enumerate([HEADER, *ROWS])]
    ),
    "merged cells": lambda: workbook([["Playbook"], HEADER, ["Commercial"], *ROWS], "A1:E1", "A3:E3", "E5:E6"),
    "a header on each page": lambda: word([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "Spanish": lambda: workbook(SPANISH),
    "Spanish from Windows": lambda: separated(SPANISH, ";", "cp1252"),
}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_ordinary_variations_give_the_same_playbook(variation):
    assert positions_in(VARIATIONS[variation]()) == positions_in(separated([HEADER, *ROWS]))


def test_nothing_is_dropped_in_silence():
    imported = import_table(
        separated(
            [
                ["Our playbook"],
                [*HEADER, "Owner"],
                ["Commercial terms"],
                ["Payment terms", "Net 45", "Whatever the CFO agrees", "", "", "Fay"],
                ["Modern slavery", "Supplier must publish an annual statement", "On request"],
            ]
        )
    )
    assert [row.fate for row in imported.rows] == ["skipped", "skipped", "term", "plain"]
    assert ["CFO" in imported.rows[2].remarks[0].en, "On request" in imported.rows[3].remarks[0].en] == [True, True]
    payment, slavery = playbook.parse(imported.text, "ours").rules
    assert "Owner: Fay" in payment.note and "annual statement" in slavery.require
    assert "(45) days" in payment.wording


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (separated(ROWS), "needs a header row"),
        (source("ours.pdf", b"%PDF-1.4"), "Excel"),
        (separated([HEADER, *ROWS * 500]), "2,?000"),
    ],
)
def test_what_is_no_table_of_positions_is_refused_with_the_cause(file, cause):
    with pytest.raises(CounselError, match=cause):
        import_table(file)


@pytest.mark.parametrize(
    ("term", "tier", "cell", "position"),
    [
        ("payment_days", "walk_away", "Never less than 20 days", {"less_than": "20 days"}),
        ("payment_days", "preferred", "60", {"at_least": "60 days"}),
        ("liability_cap_months", "preferred", "2x annual fees", {"at_least": "24 months"}),
        ("liability_cap_months", "preferred", "Uncapped", {"is": "unlimited"}),
        ("uptime_percent", "fallback", "≥ 99,5 %", {"at_least": "99.5%"}),
        ("governing_law", "preferred", "Anywhere except Texas", {"none_of": ["Texas"]}),
        ("breach_notice_hours", "preferred", "3", None),
        ("audit_right", "fallback", "Only if the regulator asks", None),
    ],
)
def test_a_cell_is_read_or_left_unread_and_never_guessed(term, tier, cell, position):
    read = understand(cell, catalogue()[term], tier)
    assert (read and read.position) == position


CELLS = st.text(" '\"“:#-{}[]%\\\n0159ñ", max_size=8) | st.sampled_from([cell for row in ROWS for cell in row])


@given(st.lists(st.lists(CELLS, min_size=5, max_size=5), max_size=3))
def test_any_cells_give_a_playbook_that_loads_with_a_rule_for_each_row_that_has_one(rows):
    imported = import_table(separated([HEADER, ROWS[0], *rows]))
    book = playbook.parse(imported.text, "ours")
    assert [rule.id for rule in book.rules] == [row.rule for row in imported.rows if row.rule]
    assert len(imported.rows) == 1 + sum(bool("".join(row).strip()) for row in rows)


@pytest.mark.parametrize(
    "row",
    [
        ["Our liability", "Capped at 6 months of fees"],
        ["Insurance", "We are named as additional insured"],
        ["Jurisdiction", "Courts of Dublin"],
        ["Background checks", "For all staff with access to our systems"],
        ["Key personnel", "Not replaced without our consent"],
    ],
    ids=lambda row: row[0],
)
def test_a_row_that_only_resembles_a_term_is_not_checked_as_that_term(row):
    (account,) = import_table(separated([HEADER, row])).rows
    assert account.fate == "plain"


def test_a_yearly_rate_never_becomes_a_monthly_limit():
    imported = import_table(separated([HEADER, ["Late payment interest", "At most 9% a year"]]))
    assert playbook.parse(imported.text, "ours").rules[0].term == "yearly_interest_percent"


def test_each_row_is_read_in_its_own_language():
    rows = [["Payment terms", "Net 45"], ["Governing law", "España or Ireland"], ["Plazo de pago", "Al menos 30 días"]]
    book = playbook.parse(import_table(separated([HEADER, *rows])).text, "ours")
    assert (book.language, [rule.term for rule in book.rules]) == (
        "en",
        ["payment_days", "governing_law", "payment_days"],
    )


def test_the_vendor_is_asked_for_the_figure_in_the_table():
    imported = import_table(separated([HEADER, ["Liability cap", "No less than 12 months' fees"]]))
    assert "12 months" in playbook.parse(imported.text, "ours").rules[0].wording


def test_a_row_that_says_more_than_its_term_does_not_pass_under_its_own_title():
    imported = import_table(separated([HEADER, ["Encryption at rest", "Required"], ["Encryption", "Required"]]))
    assert [bool(row.remarks) for row in imported.rows] == [True, False]
    assert "at rest" not in playbook.parse(imported.text, "ours").rules[0].title
