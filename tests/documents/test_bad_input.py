import io
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from counsel.documents import Unreadable, limits, prefetch
from counsel.documents.isolation import isolated
from tests.support.files import archive, docx, overprinted, pdf, source

CLAUSE = "Invoices are due within 45 days."
FAULTY = "tests.documents.faulty"


def with_document_xml(change):
    with zipfile.ZipFile(io.BytesIO(docx("MARK"))) as package:
        files = {name: package.read(name).decode() for name in package.namelist()}
    return archive(files | {"word/document.xml": change(files["word/document.xml"])})


def with_entity(xml):
    return '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + xml.replace("MARK", "&b;")


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: b" \n", "empty"),
        (lambda: pdf(CLAUSE)[:300], "damaged"),
        (lambda: overprinted(pdf(CLAUSE))[:-250], "cut short"),
        (lambda: pdf(CLAUSE, encrypt="secret"), "password"),
        (lambda: with_document_xml(lambda xml: xml[:-30]), "damaged"),
        (lambda: with_document_xml(with_entity), "XML entities"),
        (lambda: with_document_xml(lambda xml: with_entity(xml).encode("utf-16")), "XML entities"),
        (lambda: with_document_xml(lambda xml: xml + " " * 101 * limits.MEGABYTE), "100 MB of text"),
        (lambda: pdf(*[""] * (limits.PAGES + 1)), "5000 pages"),
        (lambda: b"\x7fELF" + bytes(range(32)) * 9, "not in a format"),
        (lambda: b"Rar!\x1a\x07", "archive"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0", "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_by_name_and_cause(read, build, cause):
    with pytest.raises(Unreadable, match=f"annex.*{cause}"):
        read(build(), "annex")


def test_a_page_whose_content_is_damaged_is_unread_and_not_blank(read):
    data = pdf(CLAUSE, "", CLAUSE)
    start = data.rindex(b"\nstream\n") + 8
    document = read(data[:start] + b"!" * 12 + data[start + 12 :])
    assert [page.coverage for page in document.pages] == ["text", "blank", "unread"]


@pytest.mark.parametrize(
    "text",
    ["1. A\n" * 8000, "<html><style>" + ".a{b:c}" * 40_000 + "</style>" + "<p class=a>x" * 1000],
    ids=["the same heading", "the same style rule"],
)
def test_endless_repetition_does_not_stall_the_reader(read, monkeypatch, text):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 10)
    assert read(text).text.count("\n") >= 999


def test_a_pdf_that_only_forbids_copying_is_read(read):
    from reportlab.lib.pdfencrypt import StandardEncryption

    assert read(pdf(CLAUSE, encrypt=StandardEncryption("", "owner", canCopy=0))).text == CLAUSE


@pytest.mark.parametrize(("parser", "message"), [("hang", "without progress"), ("crash", "reader failed")])
def test_a_parser_that_hangs_or_crashes_costs_only_its_file(read, monkeypatch, parser, message):
    with monkeypatch.context() as patch, pytest.raises(Unreadable, match=message):
        patch.setattr(limits, "SILENT_SECONDS", 0.3 if parser == "hang" else 60)
        isolated(f"{FAULTY}:{parser}", "annex")
    assert read(pdf(CLAUSE)).text == CLAUSE


def test_what_a_library_prints_does_not_garble_the_reply():
    assert isolated(f"{FAULTY}:chatter", "annex") == "quiet"


def test_threads_and_prefetching_each_get_their_own_file(read):
    texts = [f"Invoices are due within {days} days." for days in range(9)]
    files = [pdf(text) for text in texts]
    prefetch([source("paper", data) for data in (*files[:5], b"%PDF-1.7")])
    with ThreadPoolExecutor(3) as pool:
        assert [document.text for document in pool.map(read, files)] == texts
    with pytest.raises(Unreadable):
        read(b"%PDF-1.7")


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="needs /proc to watch a process")
def test_the_child_ends_when_its_parent_is_killed():
    script = f"from counsel.documents.isolation import isolated; isolated('{FAULTY}:wait', '', on_step=print)"
    command = [sys.executable, "-u", "-c", f"import sys; sys.path[:0] = {sys.path!r}; {script}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        status = Path(f"/proc/{int(parent.stdout.readline())}/cmdline")
        assert status.read_bytes()
        parent.kill()

    def is_running():
        try:
            return bool(status.read_bytes())
        except OSError:
            return False

    deadline = time.monotonic() + 10
    while is_running() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running()


def test_the_parent_loads_no_parser():
    job = "d.read(d.SourceFile('a', sys.stdin.buffer.read(), ''))"
    script = f"import sys, counsel.documents as d; {job}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], input=pdf(CLAUSE), capture_output=True, check=True).stdout
    assert {b"pypdfium2", b"lxml", b"pydantic"}.isdisjoint(loaded.split())
