"""The labelled material, and the way from it to a reader."""

import re
from collections import Counter
from random import Random

import pytest

from counsel.language import LANGUAGES
from counsel.reader import ALIKE, BACK, FIGURE, OPEN, Reader, shipped
from counsel.terms import catalogue, considered, specs
from tests.support.dossiers import dossier_of
from training import corpus, ndas, sheets

PAPER = "TERMS OF SERVICE\n\n1. We host the service.\n\n2. Pay each invoice within 20 days. Late sums bear interest."


@pytest.fixture(scope="module")
def blocks():
    return list(corpus.blocks())


def test_marks_belong_to_the_sentence_before_them():
    sample = corpus.example(
        "Fees\nPay in 30 days. {payment_days=30} Be kind.\nSev 1 | 2 hours {~payment_days ?cure_days}", "en"
    )
    assert {passage.text: marks for passage, marks in sample.marks.items()} == {
        "Pay in 30 days.": {"payment_days": "30"},
        "Sev 1 | 2 hours": {"payment_days": ALIKE, "cure_days": OPEN},
    }


def test_a_sheet_is_kept_without_the_vendor_s_words_and_finds_its_sentences_again(tmp_path, monkeypatch, capsys):
    (tmp_path / "acme").mkdir()
    (tmp_path / "acme/terms.txt").write_text(PAPER)
    (tmp_path / "sheet").write_text("payment_days 20 3\nmonthly_interest_percent nopass ?4\n")
    monkeypatch.setattr(sheets, "LABELS", tmp_path)
    sheets.main(["show", str(tmp_path), "acme"])
    assert "[3] Pay each invoice" in capsys.readouterr().out
    sheets.main(["keep", str(tmp_path), "acme", str(tmp_path / "sheet")])

    assert "invoice" not in (tmp_path / "acme.txt").read_text()
    sample = corpus.vendor(tmp_path / "acme.txt", tmp_path)
    assert [(passage.text[:4], marks) for passage, marks in sample.marks.items()] == [
        ("Pay ", {"payment_days": "20"}),
        ("Late", {"monthly_interest_percent": OPEN}),
    ]
    (tmp_path / "acme/terms.txt").write_text(PAPER.replace("20", "25"))
    with pytest.raises(ValueError, match="other files"):
        corpus.vendor(tmp_path / "acme.txt", tmp_path)


def test_labels_hold_only_terms_places_and_hashes():
    marks = [
        mark
        for path in corpus.LABELS.glob("*.txt")
        for line in corpus.lines_of(path)
        if line[0] != "file"
        for mark in line[2:]
    ]
    assert len(marks) > 10_000
    assert [mark for mark in marks if not re.fullmatch(r"[?!~]?\d+:\d+:[0-9a-f]{6}(=[\w.'-]+)?", mark)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_has_examples_and_weights(blocks, language):
    written = [text for text, own, _ in (*blocks, *corpus.blocks(ndas.FOLDER)) if own == language]
    uses = Counter(name for text in written for name in re.findall(r"(\w+)=", text))
    learned = {name: name in shipped("nda" if spec.group == "nda" else "terms").terms for name, spec in specs().items()}
    assert [name for name in catalogue() if uses[name] < 20 or not learned[name]] == []


def test_the_shipped_weights_have_learned_the_examples(blocks):
    """This fails when the analysis, the glossary or the features change and the weights are not rebuilt."""
    learned = []
    for sample in (corpus.example(*block) for block in Random(0).sample(blocks, 300)):
        for passage, marks in sample.marks.items():
            for term, mark in marks.items():
                claims = [claim for claim in shipped().claims(passage.analysis, term) if claim.passage is passage]
                answers = [claim.answer for claim in claims if claim.confidence >= 0.5]
                is_figure = term in specs() and specs()[term].has_figure and mark not in (OPEN, BACK, ALIKE)
                learned.append(answers in ([[]] if mark == ALIKE else [[mark], [FIGURE]] if is_figure else [[mark]]))
    assert sum(learned) >= 0.93 * len(learned)


def test_a_reader_trained_on_a_few_examples_reads_a_new_sentence(blocks):
    pytest.importorskip("sklearn", reason="needs the train extra")
    from training.reader import train_reader

    chosen = [block for block in blocks if block[1] == "en" and "payment_days" in block[0] and len(block[0]) < 300]
    chosen += [block for block in blocks if block[2].startswith("en/plain_data/")][:100]
    samples = [corpus.example(*block) for block in chosen]
    for sample in samples:
        kept = {passage: marks["payment_days"] for passage, marks in sample.marks.items() if "payment_days" in marks}
        sample.marks = {passage: {"payment_days": mark} for passage, mark in kept.items()}
    reader = Reader.from_arrays(train_reader(samples)[0].to_arrays())

    def read(text):
        return considered(catalogue()["payment_days"], dossier_of(text), reader=reader).reading.value

    assert read("The Client must pay our invoices within 21 days of receiving them.") == 21
    assert read("The Supplier keeps its logs for 21 days.") is None
