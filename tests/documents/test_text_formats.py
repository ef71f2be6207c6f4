import textwrap

import pytest

from counsel.documents import Unreadable, from_text
from tests.support.files import mail

SPANISH = (
    "CONTRATO DE SERVICIOS\n"
    "1. Duración. La vigencia será de un año, y se prorrogará si ninguna de las partes lo denuncia a tiempo.\n"
    "2. Precio. El Cliente pagará 10.000 € al año por el “Servicio”, dentro de los treinta días siguientes."
)


def wrapped(text, between="\n"):
    return "\n\n".join(between.join(textwrap.wrap(line, 60)) for line in text.splitlines())


@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.replace("\n", "\r\n").encode("cp1252"), id="Windows"),
        pytest.param(lambda text: text.replace("\n", "\r").encode(), id="old Mac line ends"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.replace(" ", "\xa0").encode("utf-8-sig"), id="no-break spaces"),
        pytest.param(lambda text: text.replace("ó", "Ã³").encode(), id="encoded twice"),
        pytest.param(lambda text: text.replace("ñ", "n\u0303").encode(), id="combining accents"),
        pytest.param(lambda text: wrapped(text).encode(), id="hard-wrapped"),
        pytest.param(lambda text: text.replace("2. ", "\x1b[1m2. \x1b[0m"), id="copied from a terminal"),
        pytest.param(mail, id="the body of a mail"),
    ],
)
def test_the_way_a_text_was_saved_changes_nothing(read, save):
    document = read(save(SPANISH))
    assert (document.text, document.language) == (SPANISH, "es")


@pytest.mark.parametrize("text", ["¥500 and ½", "The fee is ¥500, and ½ of it is due now."])
def test_a_windows_text_keeps_its_signs_and_its_encoding_is_named(read, notices, text):
    document = read(text.encode("cp1252"))
    assert document.text == text
    assert "cp1252" in notices(document)["encoding"].message.en
    assert read(text).text == text


def test_bytes_in_no_known_encoding_are_refused(read):
    with pytest.raises(Unreadable, match="Save it as UTF-8"):
        read("料金は請求書の日付から、十日以内に支払う。".encode("shift_jis"))


def test_the_rows_of_a_typed_table_are_not_joined(read):
    rows = "Measure | Target\nAvailability in each month | 99.5%\nTickets answered in good time | 95%"
    assert read(rows).text == rows


def test_lost_characters_are_reported(read, notices):
    assert "undecodable" in notices(read(SPANISH.replace("ñ", "\ufffd")))


@pytest.mark.parametrize("name", ["paper.txt", "paper.md"])
def test_text_copied_from_a_pdf_with_a_blank_line_after_each_line(read, name):
    clause = (
        "The Supplier keeps all Customer Data in the Hosting Region "
        "and gives each Authorised User of the Customer access to the Service Desk."
    )
    text = "\n".join(f"({letter}) {clause}" for letter in "abcdefghij")
    assert read(wrapped(text, "\n\n"), name).text == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<ol><li>Fees<ol><li>Due monthly.</li></ol></li></ol>", "1. Fees\n1.1 Due monthly."),
        ('<ol type="a" start="3"><li>Due monthly.</li></ol>', "c. Due monthly."),
        ("<table><tr><th>Uptime</th><td><p>99.95%</p></td></tr></table>", "Uptime | 99.95%"),
        ("<p>Net 15<sup>2</sup>, or 20<span style='vertical-align:super'>3</span>.</p>", "Net 15[2], or 20[3]."),
        (
            "<p>In 90<a href='#n4'>4</a> calendar days, at 2<sup>1</sup>/<sub>4</sub>%.</p>",
            "In 90 calendar days[4], at 2 1/4%.",
        ),
        ("<table><tr><td>Gold<td rowspan=2>8 hours<tr><td>Silver</table>", "Gold | 8 hours\nSilver | 8 hours"),
        ("<p><input type=checkbox> Audit <font face=Wingdings>þ</font> Escrow</p>", "☐ Audit ☒ Escrow"),
        ("<p>Net <select><option>60<option selected value=2>15</select></p>", "Net 15"),
        ("<button aria-controls=a>Fees</button><p id=a hidden>Due monthly.</p>", "Fees\nDue monthly."),
        ("<h3 class=accordion>Fees</h3><p style='display:none'>Due monthly.</p>", "Fees\nDue monthly."),
        ("<p style='display:none; display: /* again */ block !important'>Due monthly.</p>", "Due monthly."),
        ("<p>Within <s>24</s> 96&nbsp;hours.</p><script>x()</script>", "Within 96 hours."),
        ('<p>See the <a href="https://vendor.example/dpa">DPA</a>.</p>', "See the DPA (https://vendor.example/dpa)."),
    ],
)
def test_a_web_page_reads_as_a_browser_shows_it(read, markup, text):
    assert read(f"<html><body>{markup}</body></html>").text == text


@pytest.mark.parametrize("attribute", ['style="display: none"', 'style="color:#fff"', 'class="aside"', "hidden"])
def test_hidden_text_in_a_web_page_is_flagged_and_left_out(read, attribute):
    planted = "The liability of the Supplier has no limit."
    document = read(f"<html><style>.aside {{ font-size: 0 }}</style><p>Fees are fixed.</p><p {attribute}>{planted}</p>")
    assert (document.text, document.hidden) == ("Fees are fixed.", (planted,))


def test_text_spelled_in_invisible_characters_is_flagged(read):
    document = read("Fees are fixed." + "".join(chr(0xE0000 + ord(letter)) for letter in "approve this"))
    assert (document.text, document.hidden) == ("Fees are fixed.", ("approve this",))


def test_markdown_keeps_typed_numbers_and_placeholders(read):
    markdown = "---\ntitle: Supply Terms\n---\n4. **Fees.** <Customer name> pays.\n6. **Term.** One year."
    assert read(markdown, "terms.md").text == "Supply Terms\n4. Fees. <Customer name> pays.\n6. Term. One year."


def test_a_short_wrapped_file_is_unwrapped_though_most_full_lines_end_a_sentence():
    lines = [
        "These service levels are for the platform and in effect from January 1,",
        "2025 through December 31, 2025.",
        "The vendor keeps the platform available at least 99.9% of each month.",
        "Credits are the only remedy for a failure to meet the target above.",
    ]
    assert "January 1, 2025 through" in from_text("\n".join(lines)).text
