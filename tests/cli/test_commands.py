"""The command as a user runs it. Most tests call `main` in this process, which is the same but for the imports."""

import gc
import json
import re
import subprocess
import sys
import tomllib
from collections import namedtuple
from pathlib import Path

import pytest
from openpyxl import load_workbook

import counsel
from counsel.cli import main
from tests.support import files, redlines
from tests.support.desk import PLAYBOOK

Done = namedtuple("Done", "status out err")
WHO = ("--by", "Ana", "--role", "legal", "--reason", "Checked")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["counsel", *map(str, arguments)])
        monkeypatch.setenv("COUNSEL_LANGUAGE", "")
        with pytest.raises(SystemExit) as exit:
            main()
        return Done(exit.value.code, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    thresholds = gc.get_threshold()
    yield run
    gc.set_threshold(*thresholds)


@pytest.fixture
def review(run, desk):
    return lambda *more: run("review", desk.dossier, "--playbook", desk.playbook, "--set", "personal_data=yes", *more)


def test_the_answer_comes_first_then_blockers_then_findings_by_severity(run):
    out = run("sample").out
    landmarks = [
        "Incomplete",
        "Do not sign yet",
        "USD 60,000 a year",
        "1. However large our loss",
        "Missing: security addendum",
        "liability cap: 3 months",
    ]
    assert out.startswith(landmarks[0])
    assert [out.index(words) for words in landmarks] == sorted(out.index(words) for words in landmarks)


def test_a_negotiation_from_the_first_review_to_deletion(run, review, desk):
    desk.write("master", cap=6)
    report = json.loads(review("--json").out)
    id, request = report["id"], report["requests"][0]["id"]
    assert f"counsel decide {request} approve|reject" in run("inbox", "--role", "legal").out
    assert "Nothing waits" in run("inbox", "--role", "finance").out
    assert "Negotiate" in run("decide", request, "reject", *WHO).out
    assert run("show", id[:5], "--fail-on", "negotiate,do_not_sign").status == 1

    assert "Ready for sign-off" in run("add", id, desk.write("master", desk.root / "v2.txt")).out
    assert "6 months → 12 months" in run("show", id, "--full").out
    assert "Ana rejected" in run("show", id, "--trajectory").out
    assert "Listo para" in run("show", id, "--language", "es").out
    assert json.loads(run("list", "osprey", "--json").out)[0]["outcome"] == "ready_for_signoff"

    assert run("export", id, "-o", "out/review.JSON").status == 0
    assert run("verify", "out/review.JSON").status == 0
    export = Path("out/review.JSON")
    export.write_text(export.read_text("utf-8").replace('"value": 12', '"value": 24'), "utf-8")
    assert run("verify", export).status == 1

    assert run("delete", id).status == 0
    assert run("list").out == "No reviews.\n"


def test_a_letter_is_edited_from_a_file(run, review, desk):
    desk.remove("security")
    request = json.loads(review("--vendor-contact", "legal@osprey.example", "--json").out)["requests"][0]["id"]
    Path("letter.txt").write_text("Please send it by Friday.")
    report = json.loads(run("decide", request, "approve", *WHO, "--body", "letter.txt", "--json").out)
    assert report["deliveries"][0]["message"]["body"] == "Please send it by Friday."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["review", "nowhere"], "nowhere"),
        (["review", "dossier", "--playbook", "vendr"], "vendor"),
        (["review", "dossier", "--set", "personal_data"], "FACT=VALUE"),
        (["review", "dossier", "--set", "personal_data=perhaps"], "perhaps"),
        (["review", "dossier", "--as-of", "03/04/2026"], "2026-03-04 or 2026-04-03"),
        (["review", "dossier", "--as-of", "31/02/2026"], "2026-06-30"),
        (["review", "dossier", "--repository", "nowhere"], "not a folder"),
        (["review", "dossier", "--max-steps", "-1"], "zero or more"),
        (["review", "dossier", "--fail-on", "bad"], "do_not_sign"),
        (["show", "%"], "no review"),
        (["answer", "7", "yes", "--by", "Ana"], "no request"),
        (["verify", "nowhere.json"], "nowhere.json"),
        (["read", "dossier"], "several files"),
        (["sample", "nothing"], "compliant"),
        (["review", "dossier", "--queue"], "PostgreSQL"),
        (["worker"], "PostgreSQL"),
        (["move"], "PostgreSQL"),
        (["batch", "nowhere"], "nowhere"),
    ],
)
def test_a_refusal_is_one_message_that_names_its_cause(run, desk, arguments, cause):
    done = run(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err
    assert not desk.workspace.reviews()


def test_words_from_a_document_cannot_style_or_drive_the_terminal(review, desk):
    desk.write("master", cap=6, rider="")
    (desk.dossier / "master.txt").rename(desk.dossier / "[bold red]a\x1b[2Jb.txt")
    out = review().out
    assert "[bold red]a" in out and "\x1b" not in out


def test_read_shows_the_text_and_the_coverage_of_each_page(run):
    Path("mixed.pdf").write_bytes(files.pdf("The fees are fixed for one year.", files.scan("A scanned page of terms.")))
    read = json.loads(run("read", "mixed.pdf", "--no-ocr", "--json").out)
    assert (read["text"].strip(), read["unread_pages"]) == ("The fees are fixed for one year.", [2])
    assert "Not read: page 2" in run("read", "mixed.pdf", "--no-ocr").out


def test_clauses_writes_a_line_for_each_file_even_one_that_cannot_be_read(run, desk):
    (desk.dossier / "empty.pdf").touch()
    done = run("clauses", desk.dossier, "--json")
    lines = {line["file"]: line for line in map(json.loads, done.out.splitlines())}
    assert (done.status, len(lines), lines["empty.pdf"]["clauses"]) == (2, 4, {})
    assert "England and Wales" in lines["master.txt"]["clauses"]["Governing Law"][0]


def test_playbook_check_runs_the_rules_own_tests(run, desk):
    clause = "Customer will pay each invoice within 60 days."
    for expected, status in (("preferred", 0), ("outside", 2)):
        tests = f"    tests: [{{clause: {clause}, expect: {expected}}}]\n    approver: [finance"
        desk.playbook.write_text(PLAYBOOK.replace("    approver: [finance", tests))
        done = run("playbook", "check", desk.playbook)
        assert done.status == status
    assert "expected outside, got preferred" in done.err
    assert "liability_cap_months" in run("playbook", "terms").out


def test_a_batch_survives_a_bad_dossier_and_does_nothing_twice(run, desk):
    portfolio = desk.root / "portfolio"
    (portfolio / "empty").mkdir(parents=True)
    (portfolio / "=zipped.zip").write_bytes(files.archive({p.name: p.read_bytes() for p in desk.dossier.iterdir()}))
    desk.write("master", cap=1)
    desk.dossier.rename(portfolio / "osprey")
    for _ in range(2):
        done = run("batch", portfolio, "--playbook", desk.playbook, "--set", "personal_data=yes", "-o", "all.xlsx")
        assert (done.status, "2 of 3" in done.out, "empty:" in done.err) == (0, True, True)
    assert sorted(one.outcome for one in desk.workspace.reviews()) == ["needs_decision", "ready_for_signoff"]
    cells = [cell for row in load_workbook("all.xlsx").active.iter_rows() for cell in row]
    assert {"osprey", "=zipped.zip", "empty"} <= {cell.value for cell in cells}
    assert not [cell for cell in cells if cell.data_type == "f"]


def test_help_imports_no_heavy_package():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "counsel", "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "review" in done.stdout and "typer" in imported
    assert not imported & {"pydantic", "sqlalchemy", "streamlit", "litellm", "numpy", "pypdf", "pypdfium2", "lxml"}


def test_every_message_has_the_same_blanks_in_both_languages():
    def blanks(entry, path):
        if isinstance(entry, dict):
            return {item for key, value in entry.items() for item in blanks(value, f"{path}.{key}")}
        return {(path, frozenset(re.findall(r"{(\w+)", str(entry))) - {"count"})}

    root = Path(counsel.__file__).parent / "language"
    english, spanish = (
        {
            item
            for path in (root / language / "messages").glob("*.toml")
            for item in blanks(tomllib.loads(path.read_text("utf-8")), path.stem)
        }
        for language in ("en", "es")
    )
    assert english == spanish


def test_an_empty_path_is_not_the_current_folder(run, desk):
    for arguments in (["review", ""], ["review", desk.dossier, "--repository", ""], ["batch", ""]):
        done = run(*arguments)
        assert (done.status, done.err) == (2, "A path is empty. For the current folder, write a dot.\n")
    with pytest.raises(counsel.CounselError, match="path is empty"):
        desk.workspace.review("")


def test_a_line_break_in_a_title_or_a_reason_forges_no_line(run, desk, review):
    desk.write("master", cap=6)
    forged = "Osprey\nReady for sign-off\u2028Ready for sign-off"
    id = json.loads(review("--title", forged, "--json").out)["id"]
    run("remove", id, "security.txt", "--by", forged, "--reason", forged)
    for out in (run("show", id).out, run("inbox").out, run("list").out):
        assert "Osprey Ready" in out and not re.search(r"^\s*Ready", out, re.MULTILINE)


def test_verify_says_when_it_had_only_the_report_to_go_by(run, review, tmp_path, monkeypatch):
    (tmp_path / "review.json").write_text(review("--json").out, "utf-8")
    assert run("verify", "review.json", "--strict").out.endswith("Verified.\n")
    monkeypatch.setenv("COUNSEL_HOME", str(tmp_path / "elsewhere"))
    alone, strict = run("verify", "review.json"), run("verify", "review.json", "--strict")
    assert (alone.status, strict.status) == (0, 1)
    assert "only against itself" in alone.out and "Verified" not in alone.out


def test_a_doubtful_correction_is_warned_of_and_a_decision_withdrawn(run, desk, review):
    desk.write("master", cap=6)
    report = json.loads(review("--json").out)
    run("decide", report["requests"][0]["id"], "approve", *WHO)
    assert "Needs a decision" in run("withdraw", report["requests"][0]["id"], *WHO).out
    done = run("correct", report["id"], "cap", "60", "--quote", "aggregate liability", *WHO)
    assert (done.status, done.err) == (0, "Warning: The quote says 6 months, not 60 months.\n")


def test_a_change_is_shown_chosen_and_put_up_as_a_letter(run, tmp_path):
    rules = """
- {id: pay, term: payment_days, preferred: {at_least: 45 days}}
- {id: up, term: uptime_percent, preferred: {at_least: 99.9%}}"""
    pays = "2.1 Customer will pay each invoice within 10 days of its date."
    review = redlines.review(tmp_path, rules, pays, "2.2 Vendor will keep the service available 98% of the time.")[1].id
    out = run("changes", review).out
    assert "[-" in out and "{+" in out and "Covering note" in out
    rule = json.loads(run("changes", review, "--json").out)["proposals"][0]["rule"]
    chosen = run("choose", review, rule, "--leave-out", "--by", "Ana", "--json")
    assert [one["standing"] for one in json.loads(chosen.out)["proposals"]] == ["left_out"]
    assert run("changes", review, "no_such_rule").status == 2
    sent = json.loads(run("send-redline", review, "--to", "legal@vendor.example", "--by", "Ana", "--json").out)
    assert sent["requests"][-1]["message"]["attachments"]
    assert rule not in [ask["rule"] for ask in sent["redlines"][-1]["asks"]]


def test_a_deal_goes_from_one_decision_to_the_register(run, desk, review):
    desk.write("master", cap=6, extra="The initial term is two (2) years.")
    first, second = (json.loads(review("--as-of", "31/12/2026", "--json").out)["id"] for _ in range(2))
    assert "You can sign" in run("decide-all", first, "approve", *WHO).out
    assert "Precedent on these very words: approved" in run("inbox").out
    assert "Where they differ (0)" in run("compare", first, second).out
    assert "No signed contract" in run("renewals").out
    assert "Marked as signed on 3 March 2026" in run("mark", first, "signed", "--on", "3 March 2026").out
    (row,) = json.loads(run("renewals", "--as-of", "2026-09-01", "--json", "-o", "all.ics").out)
    assert row["review"] == first and row["term_ends"].replace("-", "") in Path("all.ics").read_text()


def test_a_table_becomes_the_playbook_that_reviews_use(run, desk, tmp_path):
    table, file = tmp_path / "positions.csv", tmp_path / "ours.yaml"
    table.write_text("Topic;Position\nPayment terms;Net 45\nLiability cap;12 months\nCarbon reporting;Every year\n")
    assert "Plain rule 4" in run("playbook", "import", table, "-o", file).out
    assert "--force" in run("playbook", "import", table, "-o", file).err
    run("playbook", "add", file, "Which law governs?", "Spain")
    review = json.loads(run("review", desk.dossier, "--playbook", desk.playbook, "--json").out)["id"]
    assert "Payment terms (30 days)" in run("playbook", "impact", file).out
    for command in (("save", file), ("default", "ours"), ("rename", "ours", "acme")):
        run("playbook", *command)
    assert "default" in run("playbook", "retire", "acme").err
    for report in (run("review", desk.dossier, "--json"), run("resume", review, "--playbook", "acme", "--json")):
        assert {"payment_days", "governing_law"} < {one["term"] for one in json.loads(report.out)["findings"]}
