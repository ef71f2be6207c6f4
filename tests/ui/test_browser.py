"""The app in a real Chromium: a lawyer's whole journey, planted markup, and sign-in."""

import re
import threading
from http.server import BaseHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from counsel import Limits, Workspace
from counsel.bundle import bundled
from counsel.documents import read
from tests.support import oidc
from tests.support.browser import chromium, listening, served, visitor
from tests.support.desk import PLAYBOOK, request, text_of
from tests.support.files import pdf, source
from tests.support.pages import finished
from tests.support.servers import free_port, mail_server

NOBODY = "nobody@osprey.example"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def webhook():
    """Answers only once its `release` is set. That holds a review in mid-run, however fast the machine is."""

    class Slow(BaseHTTPRequestHandler):
        def do_POST(self):
            self.server.release.wait()
            self.send_response(204)
            self.end_headers()

    with listening(Slow) as server:
        server.release = threading.Event()
        yield server
        server.release.set()


@pytest.fixture(scope="module")
def app(browser, webhook, tmp_path_factory):
    """Started the way that passes no options: `streamlit run app.py`, from another directory."""
    home, port = tmp_path_factory.mktemp("home"), free_port()
    workspace = Workspace(home)
    workspace.playbooks.save("ours", PLAYBOOK)
    command = ["-m", "streamlit", "run", str(bundled("app.py")), f"--server.port={port}", "--server.headless=true"]
    with mail_server() as (mailbox, smtp):
        mailbox.turned_away[NOBODY] = "550 No such user"
        mail = {"COUNSEL_SMTP_URL": smtp, "COUNSEL_MAIL_FROM": "counsel@ferrow.example"}
        with served(home, port, command, COUNSEL_WEBHOOK_URL=webhook.url, **mail) as url:
            yield url, workspace
    workspace.close()


def settled(page):
    expect(page.locator("[data-test-script-state=notRunning] .c-heading")).to_be_visible()
    expect(page.locator("[data-stale=true]")).to_have_count(0)


def go_to(page, name):
    page.get_by_test_id("stSidebarNav").get_by_role("link", name=name).click()
    expect(page.locator(".c-heading h1")).to_have_text(name)


def decide(form, reason, name=None):
    form.get_by_label("Reason").fill(reason)
    if name:
        form.get_by_label("Your name").fill(name)
    form.get_by_role("button", name="Approve").click()


def elsewhere(page, *allowed):
    return [url for url in page.requested if not url.startswith((*(f"{one}/" for one in allowed), "data:", "blob:"))]


def test_from_upload_to_report(browser, app, webhook):
    url, workspace = app
    files = {"agreement.pdf": pdf(text_of("master", cap=6)), "security.txt": text_of("security").encode()}
    with visitor(browser) as page:
        page.goto(url)
        page.get_by_role("combobox", name="Playbook").click()
        page.get_by_role("option", name="Test playbook").click()
        page.locator(".st-key-fact-personal_data").get_by_text("No", exact=True).click()
        uploads = [
            {"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()
        ]
        page.locator("input[type=file]").set_input_files(uploads)
        expect(page.get_by_text("2 files are ready")).to_be_visible()
        settled(page)
        page.get_by_role("button", name="Review the dossier").click()

        verdict = page.locator(".c-verdict h2")
        expect(verdict).to_have_text("Reviewing…")
        expect(page.get_by_text(re.compile("[1-4] of 4 rules assessed"))).to_be_visible()
        page.reload()
        webhook.release.set()
        expect(verdict).to_have_text("Needs a decision")
        (review,) = re.findall(r"/review\?id=(\w+)$", page.url)

        page.locator(".st-key-finding-cap").get_by_role("button", name="See it in the document").click()
        dialog = page.get_by_role("dialog")
        expect(dialog.locator("mark")).to_contain_text("the fees paid in the 6 months")
        picture = dialog.get_by_role("img", name="Page 1, with the quote highlighted")
        quoted = workspace.papers(review).page_image(workspace.report(review).finding("cap").evidence[0])
        assert page.request.get(picture.evaluate("image => image.src")).body() == quoted
        dialog.get_by_role("button", name="Close").click()

        go_to(page, "Inbox")
        decide(page.locator("[class*=st-key-request-]"), "The fees are small.", "Ana Ruiz")
        page.get_by_role("link", name="now stands: Ready for sign-off").click()
        expect(verdict).to_have_text("Ready for sign-off")

        page.get_by_role("button", name="Report").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="PDF, to file").click()
        report = read(source(download.value.suggested_filename, download.value.path().read_bytes())).text
        assert "The fees are small." in report and "Ana Ruiz" in report
        assert not elsewhere(page, url)


def test_plain_streamlit_listens_on_loopback_alone(app):
    url, workspace = app
    assert re.findall(r"URL: (\S+)", (workspace.settings.home / "server.log").read_text()) == [url]


def test_a_playbook_is_edited_and_saved(browser, app):
    url, workspace = app
    with visitor(browser) as page:
        page.goto(f"{url}/playbooks?name=ours&tab=edit")
        editor = page.get_by_label("Playbook text")
        expect(page.locator(".lines .key").first).to_have_text("name")
        editor.fill(PLAYBOOK.replace("payment_days", "payment_dais"))
        expect(page.locator(".lines .wrong")).to_have_text("term: payment_dais")
        page.get_by_role("button", name=re.compile(r"Line \d+: .*payment_days")).click()
        page.keyboard.press("Backspace")
        page.keyboard.press("Backspace")
        page.keyboard.type("ys\nseverity: high  # finance asked")
        expect(page.locator(".lines .comment")).to_have_text("# finance asked")
        expect(page.get_by_text("Valid: 4 rules")).to_be_visible()
        page.get_by_label("Your name").fill("Ana Ruiz")
        editor.press("Control+End")
        page.keyboard.type("# last")  # and saved at once, before the editor's pause is over
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("Version 2", exact=True)).to_be_visible()
        edited = PLAYBOOK.replace("payment_days", "payment_days\n    severity: high  # finance asked") + "# last"
        assert workspace.playbooks.text("ours") == edited
        assert not elsewhere(page, url)


def test_a_playbook_is_made_in_the_form_and_judges_a_review(browser, app, desk):
    url, workspace = app
    with visitor(browser) as page:
        page.goto(f"{url}/playbooks?name=vendor&tab=form")
        page.get_by_label("Clause", exact=True).fill("Vendor's liability is limited to the fees paid in 24 months.")
        page.get_by_label("Preferred", exact=True).fill("no less than 36 months")
        page.keyboard.press("Tab")
        expect(page.get_by_label("Preferred", exact=True).first).to_have_value("at least 36 months")
        settled(page)
        expect(page.get_by_text("Acceptable fallback", exact=True)).to_be_visible()
        page.get_by_label("Save as").fill("Strict")
        page.get_by_label("Your name").fill("Ana Ruiz")
        page.get_by_label("Fallback", exact=True).fill("30 months")  # and saved without leaving the field
        page.get_by_role("button", name="Save").click(delay=150)
        expect(page.get_by_text("Saved as version 1")).to_be_visible()
    cap = desk.workspace.review(desk.dossier, workspace.playbooks.load("strict")).finding("liability_cap")
    assert (cap.status, cap.positions["fallback"], "36" in cap.wording) == ("outside", "at least 30 months", True)


def test_planted_markup_shows_as_text_and_fetches_nothing(browser, app):
    url, workspace = app
    fetched = []

    class Bait(BaseHTTPRequestHandler):
        def do_GET(self):
            fetched.append(self.path)
            self.send_error(404)

    with listening(Bait) as bait, visitor(browser) as page:
        planted = f"![x]({bait.url}/a) <img src={bait.url}/b> **bold** :red[hot] <b>tag</b>"
        name = f"![x](http:{bait.url.rpartition('/')[2]}) <img src=x> **bold**.txt"  # a browser supplies the slashes
        playbook = PLAYBOOK.replace("Liability cap", f"'{planted}'").replace("Is personal data involved?", planted)
        workspace.playbooks.save("planted", playbook.replace("approver: legal\n", f"approver: '{planted}'\n"))
        master = text_of("master", cap=6).replace("before the claim", f"before the claim {planted}")
        review = workspace.review(
            [source(name, master), source("s.txt", text_of("security"))], "planted", title=planted
        )

        def shows(text, where=None):
            area = where or page.get_by_test_id("stMain")
            # A word joiner keeps an address in a label from becoming a link.
            expect(area).to_contain_text(re.compile("\u2060?".join(map(re.escape, text))))
            settled(page)
            link = f"a[href*='{bait.server_port}']:not([href*='figure='])"  # our own link has a title in its query
            live = f"img[src*='{bait.server_port}'], img[src=x], {link}, b, strong:text-is('bold')"
            expect(page.locator(live)).to_have_count(0)

        page.goto(f"{url}/review?id={review.id}")
        shows(f"before the claim {planted}")
        shows(planted, page.get_by_test_id("stSidebar"))
        page.locator(".st-key-finding-cap").get_by_role("button", name="See it in the document").click()
        shows(planted, page.locator("mark"))
        page.get_by_role("button", name="Close").click()
        for tab, landmark in {"Decisions": "Your answer", "Dossier": "Coverage", "Trajectory": "Budget used"}.items():
            page.get_by_role("tab", name=tab).click()
            shows(landmark)
            shows(name)
        for path in ("Inbox", "Overview"):
            go_to(page, path)
            shows(planted)
        page.goto(f"{url}/playbooks?name=planted")
        shows(planted)
        page.get_by_role("link", name="New review").click()
        page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": b"."})
        page.get_by_role("combobox", name="Playbook").click()
        page.get_by_role("option", name="(planted)").click()
        shows(planted)
        page.goto(f"{url}/review?id={planted}")
        expect(page.get_by_role("alert")).to_contain_text(planted)
        assert not fetched and not elsewhere(page, url)


def test_a_double_click_makes_one_review_and_back_keeps_a_search(browser, app, webhook):
    url, workspace = app
    webhook.release.set()
    with visitor(browser, viewport={"width": 1280, "height": 800}) as page:
        page.goto(url)
        settled(page)
        page.locator(".st-key-sample-deviations button").click(click_count=2, delay=60)
        expect(page.locator(".c-points li").last).to_be_in_viewport(ratio=1)
        expect(page.locator(".c-deal")).to_be_in_viewport(ratio=1)
        assert len(workspace.reviews("Pellucid")) == 1
        go_to(page, "Overview")
        page.get_by_role("link", name="Training on our data").click()
        expect(page.get_by_role("link", name="Show all")).to_be_visible()
        page.get_by_placeholder("Search by").fill("pellucid")
        page.keyboard.press("Enter")
        settled(page)
        page.locator(".st-key-listings a").first.click()
        expect(page.locator(".c-verdict")).to_be_visible()
        page.go_back()
        expect(page.get_by_placeholder("Search by")).to_have_value("pellucid")
        expect(page.get_by_role("link", name="Show all")).to_be_visible()


@pytest.fixture
def paused(app, webhook):
    """A review in the app's home that waits for Legal, and is alone in the inbox."""
    _, workspace = app
    webhook.release.set()
    for listing in workspace.reviews():
        finished(workspace, listing.id)
        workspace.delete(listing.id)
    files = [source("master.txt", text_of("master", cap=6)), source("security.txt", text_of("security"))]
    return workspace.review(files, "ours", facts={"personal_data": False})


def test_the_slower_of_two_people_is_told_what_stands(browser, app, paused):
    url, workspace = app
    with visitor(browser) as page:
        page.goto(f"{url}/inbox")
        page.get_by_label("Reason").fill("Far too low.")
        page.get_by_label("Your name").fill("Bo")
        workspace.resume(workspace.decide(paused.requests[0].id, "approve", by="Ana", role="legal", reason="Fine"))
        page.get_by_role("button", name="Reject").click()
        expect(page.get_by_role("dialog")).to_contain_text(re.compile("was not recorded.*Approved.*Ana", re.DOTALL))


def test_mistakes_are_mended_under_the_right_name(browser, app, paused):
    url, workspace = app
    with visitor(browser) as page:
        page.goto(f"{url}/review?id={paused.id}&tab=decisions")
        main, dialog, verdict = page.get_by_test_id("stMain"), page.get_by_role("dialog"), page.locator(".c-verdict h2")
        decide(main, "", "Ana Riuz")
        expect(page.get_by_role("alert")).to_contain_text("Give a reason")
        settled(page)
        decide(main, "Small deal.", "Ana Ruiz")
        expect(verdict).to_have_text("Ready for sign-off")
        assert workspace.report(paused.id).requests[0].act.by.name == "Ana Ruiz"

        settled(page)
        page.get_by_role("button", name="Withdraw a decision").click()
        dialog.get_by_label("Reason").fill("Wrong review.")
        dialog.get_by_role("button", name="Withdraw it").click()
        expect(main).to_contain_text("Approved, then withdrawn")
        expect(verdict).to_have_text("Needs a decision")

        page.goto(f"{url}/review?id={paused.id}&tab=dossier")  # a new visit, which knows no name
        settled(page)
        page.locator(".st-key-add button").click()
        stray = text_of("dpa", vendor="Heron Haulage GmbH").encode()
        dialog.locator("input[type=file]").set_input_files(
            {"name": "stray.txt", "mimeType": "text/plain", "buffer": stray}
        )
        expect(dialog.get_by_role("button", name="Add and review again")).to_be_enabled()
        dialog.get_by_label("Your name").fill("Bo")
        dialog.get_by_role("button", name="Add and review again").click()
        expect(main).to_contain_text("Nothing was taken from stray.txt")
        assert workspace.report(paused.id).documents[-1].added_by.name == "Bo"

        settled(page)
        page.get_by_role("tab", name="Dossier").click()
        page.locator(".st-key-document-2-remove button").click()
        dialog.get_by_label("Reason").fill("Another vendor's.")
        dialog.get_by_role("button", name="Take it out and review again").click()
        expect(main).not_to_contain_text("Nothing was taken")
        assert [one.file for one in workspace.report(paused.id).removed] == ["stray.txt"]


def test_a_doubtful_correction_and_a_partial_redline_are_warned_of(browser, app, paused):
    url, workspace = app
    with visitor(browser) as page:
        page.goto(f"{url}/review?id={paused.id}")
        dialog = page.get_by_role("dialog")
        settled(page)
        page.locator(".st-key-correct-cap button").click()
        for field, words in {".st-key-correct-value input": "60", ".st-key-correct-reason input": "Misread"}.items():
            dialog.locator(field).fill(words)
        dialog.get_by_label("Your name").fill("Ana")
        dialog.get_by_role("button", name="Correct it").click()
        expect(dialog).to_contain_text("The quote says 6 months, not 60 months.")
        assert not workspace.report(paused.id).finding("cap").corrections
        dialog.get_by_text("The paper is silent on this").click()
        dialog.get_by_role("button", name="Correct it").click()
        expect(page.locator(".st-key-finding-cap")).to_contain_text("No such clause was found")

        stopped = workspace.review([source("master.txt", text_of("master"))], "ours", limits=Limits(steps=2))
        page.goto(f"{url}/review?id={stopped.id}")
        settled(page)
        page.get_by_role("button", name="Redline").click()
        expect(page.get_by_test_id("stMain")).to_contain_text("there may be more to ask for")
        expect(page.get_by_test_id("stMain")).not_to_contain_text("There is no change")


def test_a_change_is_edited_in_its_clause_and_survives_a_reload(browser, app, paused):
    url, workspace = app
    with visitor(browser) as page:
        page.goto(f"{url}/review?id={paused.id}&tab=redline")
        card, dialog = page.locator(".st-key-proposal-cap"), page.get_by_role("dialog")
        expect(card.locator("del")).to_be_visible()
        settled(page)
        card.get_by_role("button", name="Edit").click()
        dialog.get_by_label("Comment for the vendor").fill("<b>A fair cap</b>")
        dialog.get_by_label("Your name").fill("Ana")
        dialog.get_by_role("button", name="Save").click()
        expect(dialog).to_have_count(0)
        page.reload()
        expect(card).to_contain_text("<b>A fair cap</b>")
        assert workspace.report(paused.id).choices[-1].act.by.name == "Ana"


def test_a_refused_letter_gets_no_tick(browser, app, paused):
    url, workspace = app
    workspace.delete(paused.id)
    master = source("master.txt", text_of("master"))
    workspace.review(master, "ours", facts={"personal_data": False}, vendor_contact=NOBODY)
    with visitor(browser) as page:
        page.goto(f"{url}/inbox")
        decide(page.get_by_test_id("stMain"), "We need it.", "Ana")
        expect(page.get_by_role("alert")).to_contain_text("It was not delivered: 550 No such user")
        assert page.get_by_test_id("stToast").count() == 0


def test_sign_in_enforces_the_list_and_its_roles(browser, desk, home):
    desk.write("master", cap=6, payment=10)
    report = desk.review()
    cap, payment = (f".st-key-request-{request(report, rule).id}" for rule in ("cap", "payment"))
    people, port = home / "people.yaml", free_port()
    people.write_text("ana@firm.example: [legal]\n")

    def sign_in(email, verified=True):
        page.get_by_role("button", name="Sign in").click()
        page.get_by_label("Address").fill(email)
        page.get_by_label("Verified").set_checked(verified)
        page.get_by_role("button", name="Continue").click()

    with oidc.provider() as issuer:
        (home / "secrets.toml").write_text(oidc.secrets_file(issuer, f"http://127.0.0.1:{port}"))
        with served(home, port) as url, visitor(browser) as page:
            page.goto(f"{url}/review?id={report.id}")
            for email, verified, told in [
                ("eve@firm.example", True, "not been given"),
                ("ana@firm.example", False, "not verified"),
            ]:
                sign_in(email, verified)
                expect(page.get_by_role("alert")).to_contain_text(told)
                assert "Osprey" not in page.content()
                page.get_by_role("button", name="Sign out").click()

            sign_in("Ana@firm.example")
            page.get_by_role("link", name="Osprey").click()
            page.get_by_role("button", name="Go to the 2 open requests").click()
            expect(page.locator(payment)).to_contain_text("This is for Finance, a role that you do not have.")
            settled(page)
            people.write_text("ana@firm.example: [finance]\n")
            decide(page.locator(cap), "On a form that was drawn before the role was taken away.")
            expect(page.locator(cap)).to_contain_text("a role that you do not have")
            expect(page.get_by_role("dialog")).to_contain_text("was not recorded")
            page.get_by_role("button", name="Close").click()
            decide(page.locator(payment), "Agreed with treasury.")
            expect(page.get_by_text("ana@firm.example (Finance) · signed in").first).to_be_visible()
            assert not elsewhere(page, url, issuer)

            people.write_text("ana@firm.example: [legal]\n")
            page.reload()
            page.locator(cap).get_by_label("Reason").fill("Typed in a tab that was left open.")
            other = page.context.new_page()
            other.goto(url)
            other.get_by_role("button", name="Sign out").click()
            expect(other.get_by_role("button", name="Sign in")).to_be_visible()
            page.locator(cap).get_by_role("button", name="Approve").click()
            expect(page.get_by_role("button", name="Sign in")).to_be_visible()

    acts = [(one.subject, one.act.by) for one in desk.workspace.report(report.id).requests if one.act]
    assert [(subject, by.name, by.verified) for subject, by in acts] == [("payment", "ana@firm.example", True)]
