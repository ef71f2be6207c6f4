"""The report in each format, on real reviews."""

import io
import json
import re
from dataclasses import replace
from string import Formatter

import openpyxl
import pypdfium2
import pytest
from lxml import html
from markdown_it import MarkdownIt

from counsel import documents
from counsel.errors import CounselError
from counsel.language import LANGUAGES, lexicon
from counsel.report import formats
from counsel.report.model import ModelCall
from tests.support.files import source

WRITTEN = ("md", "html", "pdf", "docx")
MARKUP = '<script>alert(1)</script> ![x](https://img.example/x.png) **b** `c` | #read("/x") $y$ www.example.com &lt;'


def page(report, format):
    data = formats.render(report, format).decode()
    return html.fromstring(MarkdownIt("gfm-like", {"linkify": False}).render(data) if format == "md" else data)


def seen(report, format):
    """The words that a person sees."""
    if format in ("md", "html"):
        text = " ".join(page(report, format).itertext())
    else:
        text = documents.read(source(f"report.{format}", formats.render(report, format))).text
    return " ".join(text.split())


def with_finding(report, **changes):
    return replace(report, findings=[replace(report.findings[0], **changes), *report.findings[1:]])


def sheet(data):
    return list(openpyxl.load_workbook(io.BytesIO(data)).worksheets[0].iter_rows())


@pytest.mark.parametrize("format", WRITTEN)
def test_every_format_holds_the_whole_record(desk, format):
    desk.write("master", cap=1)
    report = desk.decide(desk.review(), "cap", reason="The fees are small.")
    text = seen(report, format)
    quotes = [evidence.quote for finding in report.findings for evidence in finding.evidence]
    hashes = [report.proof.head, report.playbook.sha256, *(document.sha256 for document in report.documents)]
    steps = [words for step in report.trajectory for words in (step.observed, step.evaluated, step.next)]
    told = ["Ready for sign-off", "not legal advice", "The fees are small.", "Identities are self-declared"]
    assert len(quotes) >= 4
    assert [words for words in (*quotes, *hashes, *steps, *told, report.exit.reason) if words not in text] == []


@pytest.mark.parametrize("format", ["pdf", "docx"])
def test_a_long_quote_stays_in_one_piece(desk, format):
    report = desk.review()
    quote = f"Vendor {' '.join(f'keeps third-party and/or sub-processor file {n},' for n in range(40))} and no more."
    report = with_finding(report, evidence=(replace(report.findings[0].evidence[0], quote=quote),))
    assert quote in seen(report, format)


@pytest.mark.parametrize("format", WRITTEN)
def test_markup_and_control_characters_stay_text(desk, format):
    report = desk.review()
    evidence = replace(report.findings[0].evidence[0], quote=f"Before {MARKUP} after.", file="a\x00\ud800\u202e<b>.txt")
    report = replace(with_finding(report, evidence=(evidence,), note=f"1. x\n# y\n{MARKUP}"), title="<i>Osprey</i>")
    text = seen(report, format)
    assert f"Before {MARKUP} after." in text and "<i>Osprey</i>" in text and "<b>.txt" in text
    if format in ("md", "html"):
        assert (
            page(report, format).xpath("//script | //img | //b | //i | //ol | //a[not(starts-with(@href, '#'))]") == []
        )


def test_markdown_gives_a_viewer_no_address_to_link(desk):
    text = formats.render(with_finding(desk.review(), note=f"{MARKUP} ana@example.com"), "md").decode()
    assert "example" in text and not re.search(r"https://|www\.example|\w@", text)


def test_the_html_page_may_load_nothing(desk):
    (policy,) = page(desk.review(), "html").xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    assert policy.startswith("default-src 'none'; style-src 'sha256-")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_summary_fits_one_page_however_much_fails(desk, language):
    desk.write("master", cap=1)
    report = desk.workspace.speaking(language).report(desk.review().id)
    worst = [replace(report.summary.top[0], sentence="A matter with a long name. " * 5)] * 5
    long = replace(report.summary, top=worst, subject="hosted things, " * 9, recommendation="Do not sign it. " * 25)
    pages = pypdfium2.PdfDocument(formats.render(replace(report, summary=long), "pdf"))
    first, second = (pages[number].get_textpage().get_text_range() for number in (0, 1))
    assert first.count("A matter with") >= 5 and "Ferrow Bakeries" in first
    assert re.search(r"1\. (Where the review stands|Estado de la revisión)", second)


def test_the_report_speaks_spanish(desk):
    desk.write("master", cap=1)
    text = seen(desk.workspace.speaking("es").report(desk.review().id), "html")
    for words in ("Requiere una decisión", "Línea roja", "Dirección jurídica", "Observó", "cláusula 4.1"):
        assert words in text


@pytest.mark.parametrize("name", ["report", "redline"])
def test_both_languages_have_the_same_messages(name):
    def shape(entry):
        if isinstance(entry, dict):
            return {key: shape(value) for key, value in entry.items()}
        return {field for _, field, _, _ in Formatter().parse(entry) if field}

    assert shape(lexicon(f"messages/{name}", "en")) == shape(lexicon(f"messages/{name}", "es"))


def test_an_untracked_change_is_on_the_first_page_and_in_its_round(desk):
    summary, rest = seen(desk.new_draft(desk.review(), cap=2), "html").split("The worst points")
    assert "1 change was not tracked" in summary
    assert "Preferred: 12 months Walk-away: 2 months" in rest and "Not tracked" in rest


def test_a_correction_shows_what_it_replaced(desk):
    desk.write("master", cap=1)
    review = desk.review().id
    options = {"quote": "will not exceed", "role": "legal_director", "reason": "Misprint.", "by": "Ana"}
    text = seen(desk.workspace.resume(desk.workspace.correct(review, "cap", "12 months", **options)), "html")
    assert "“Misprint.” Until then it read: 1 month (walk-away)" in text and "A person, who corrected it" in text


def test_a_missing_annex_shows_the_search_the_letter_and_the_abstention(desk):
    desk.remove("dpa")
    report = desk.review(vendor_contact="legal@osprey.example")
    text = seen(report, "html")
    assert report.missing[0].letter.subject in text
    assert report.finding("breach").abstained in text and report.finding("breach").searched[0] in text
    assert "saved as a file" in seen(desk.decide(report, "dpa"), "html").lower()


def test_an_unfinished_review_says_so(desk):
    text = seen(desk.workspace.report(desk.open()), "html")
    assert "Incomplete" in text and "Nothing in this report is final" in text and "4 were not assessed" in text


def test_a_quote_read_by_ocr_is_marked(desk):
    report = desk.review()
    assert "read by OCR" not in seen(report, "html")
    scanned = with_finding(report, evidence=(replace(report.findings[0].evidence[0], ocr=True),))
    assert "read by OCR" in seen(scanned, "html")


@pytest.mark.parametrize(
    ("cost", "words"), [(0, "Unknown: the model has no known price"), (0.5, "At least 0.5000 USD")]
)
def test_an_unknown_cost_is_not_zero(desk, cost, words):
    report = desk.review()
    call = ModelCall("local/small", "read", report.findings[0].evidence, None, 900, 0, 100, None)
    steps = [replace(report.trajectory[0], model_calls=[call])]
    usage = replace(report.usage, calls=1, tokens=1000, cost=cost, unpriced=1)
    text = seen(replace(report, trajectory=steps, usage=usage), "html")
    assert words in text and "local/small" in text and "0.0000" not in text


def test_json_is_the_report_and_any_other_format_is_refused(desk):
    report = desk.review()
    assert json.loads(formats.render(report, "json")) == report.to_dict()
    with pytest.raises(CounselError, match=r"rtf.*json, md, html, pdf, docx, xlsx"):
        formats.render(report, "rtf")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_text_never_becomes_a_formula(desk, text):
    report = with_finding(desk.review(), title=text, advice="bell\x07" + "x" * 40_000)
    for data in (formats.render(report, "xlsx"), formats.portfolio({text: report}, {}, "en")):
        cell = sheet(data)[1][0]
        assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", True)


def test_a_portfolio_sets_vendors_against_rules(desk):
    good = desk.review()
    desk.write("master", cap=1)
    bad = desk.review()
    header, *rows = sheet(formats.portfolio({"b": bad, "a": good}, {"c": "No file to review."}, "en"))
    a, b, c = ({title.value: cell for title, cell in zip(header, row, strict=True)} for row in rows)
    assert [a[name].value for name in ("Outcome", "Review")] == ["Ready for sign-off", good.id]
    assert (a["Liability cap"].value, b["Liability cap"].value) == ("Preferred\n12 months", "Walk-away\n1 month")
    assert a["Liability cap"].fill.fgColor.rgb != b["Liability cap"].fill.fgColor.rgb
    assert [c[name].value for name in ("Outcome", "Reason")] == ["Not reviewed", "No file to review."]
