import pytest

from counsel.documents import dumps, from_text, loads

BODY = "The parties shall act in good faith in all that they do under this part of the agreement."


@pytest.mark.parametrize(
    ("lines", "number", "reason"),
    [
        (["8. Liability", "8.1 Cap. Here it is."], "8.1", "decimal"),
        (["8.1 The Supplier shall:", "(a) keep records; and", "(b) do as Here told."], "8.1(b)", "an item"),
        (["3. It shall:", "(a) keep:", "(i) books; and", "(ii) records Here."], "3(a)(ii)", "nested items"),
        (["3. It shall:", "(h) keep books;", "(i) pay Here;", "(j) report."], "3(i)", "(i) after (h) is a letter"),
        (["3. It shall:", "(h) keep:", "(i) books Here;", "(ii) records."], "3(h)(i)", "unless (ii) follows"),
        (["3. It shall:", "(a) pay; and", "(b) report.", "Here the list is over."], "3", "after a list"),
        (["ARTICLE IV", "PAYMENT", "Here the fees are due."], "IV", "a number on a line of its own"),
        (["Section 2.03. Taxes. Here they are due."], "2.03", "a named division"),
        (["QUINTA.- Precio", "Here se pagará al contado."], "QUINTA", "a Spanish ordinal"),
        (["7. Term", "Section 3 of the Order is replaced Here."], "7", "a reference is no label"),
        (["7. Uptime", "99.9% is the target Here."], "7", "nor is a figure"),
        (["7. Notices", "40 Harbour Road Here"], "7", "nor an address"),
        (["9. Law", BODY, "Exhibit B", "Here the measures are listed."], "Exhibit B", "an annex"),
        (["2. The annexes are:", "Annex 1: Fees", "Annex 2: Security", "Here they bind."], "2", "a list of annexes"),
        (["10.1Order of Documents. Here the order wins."], "10.1", "no space after the number"),
        (["• 1.6.1. Here is a definition."], "1.6.1", "a number behind a bullet"),
    ],
)
def test_the_clause_number_is_the_one_a_person_sees(number_of, lines, number, reason):
    assert number_of(from_text("\n".join(lines)), "Here") == number, reason


@pytest.mark.parametrize(
    ("sentences", "reason"),
    [
        (["Orbis Inc. shall pay Mr. Vale under Art. 28 of the Act.", "It may not set off."], "abbreviations"),
        (["The Supplier is Orbis Ltd.", "The Customer is named below."], "a company suffix ends a sentence"),
        (["Orbis, S.L. pagará 10.000 euros (p. ej. por transferencia).", "El Cliente lo acepta."], "Spanish"),
        (["It is called the “Service.”", "Uptime is 99.9% in the U.S. and Canada."], "quotation marks and initials"),
    ],
)
def test_sentences(statements, sentences, reason):
    assert statements(from_text(" ".join(sentences))) == sentences, reason


def test_a_heading_gives_no_evidence_but_a_short_term_does(statements):
    document = from_text("4. No Training. The Supplier may train on data.\n5. Payment: net 30\n6. Fees are final.")
    assert statements(document) == ["The Supplier may train on data.", "Payment: net 30", "Fees are final."]
    assert [clause.heading for clause in document.clauses] == ["No Training", "Payment", ""]


def test_a_table_of_contents_opens_no_clauses(statements):
    titles = ["1. Services", "2. Fees and Taxes", "3. Liability"]
    contents = [f"{title} ........ {page}" for page, title in enumerate(titles, 2)]
    document = from_text("\n".join([*contents, *(f"{title}\n{BODY}" for title in titles)]))
    assert [clause.number for clause in document.clauses if clause.number] == ["1", "2", "3"]
    assert statements(document) == [BODY] * 3


def test_a_stored_document_comes_back_the_same():
    document = from_text(f"1. Fees\n{BODY}\f2. Term\n{BODY}")
    assert loads(dumps(document)) == document
    assert document.page_at(document.text.index("Term")).number == 2
