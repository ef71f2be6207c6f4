"""Who can reach the app, and what they see."""

import socket
import subprocess
import sys

import pytest

from counsel.errors import CounselError
from counsel.ui.launch import launch
from tests.support.desk import request
from tests.support.oidc import claims, require_sign_in, secrets_file
from tests.support.pages import finished, press, visit, words

SIGN_IN = secrets_file("http://127.0.0.1:9", "http://127.0.0.1:9")


def signed_in(email, **others):
    return {"is_logged_in": True} | claims(email, **others)


@pytest.fixture
def flags(desk, home, monkeypatch):
    """What `launch` hands to Streamlit. No server starts, and no socket is opened."""
    given = []
    home.mkdir(exist_ok=True)
    monkeypatch.setenv("COUNSEL_BEHIND_PROXY", "")
    monkeypatch.setattr("streamlit.web.cli.main", lambda arguments, **_: given.extend(arguments))
    monkeypatch.setattr("counsel.ui.launch._try_port", lambda host, port: None)
    return given


@pytest.fixture
def team(desk, home):
    require_sign_in()
    desk.write("master", cap=6)
    report = desk.review()
    (home / "secrets.toml").write_text(SIGN_IN)
    (home / "people.yaml").write_text("ana@firm.example: [legal]\nbo@firm.example: [finance, admin]\n")
    return report


def test_by_default_it_listens_on_loopback_and_reports_to_nobody(flags):
    launch(8501, "127.0.0.1", False, False)
    wanted = {"--server.address=127.0.0.1", "--browser.gatherUsageStats=False", "--client.showErrorDetails=none"}
    assert wanted <= set(flags) and "--server.allowedHosts=*" not in flags


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "counsel.example"])
def test_beyond_loopback_takes_sign_in_or_a_proxy(flags, home, host):
    with pytest.raises(CounselError, match="without sign-in"):
        launch(8501, host, False, False)
    assert not flags
    require_sign_in()
    (home / "secrets.toml").write_text(SIGN_IN)
    launch(8501, host, False, False)
    assert f"--secrets.files={home / 'secrets.toml'}" in flags
    (home / "secrets.toml").unlink()
    launch(8501, host, True, False)
    assert flags.count(f"--server.address={host}") == 2


@pytest.mark.parametrize(
    ("secrets", "cause"), [("[auth]\nclient_id = 'x'", "cookie_secret"), ("[auth", "cannot be used")]
)
def test_half_a_sign_in_is_refused(flags, home, secrets, cause):
    (home / "secrets.toml").write_text(secrets)
    with pytest.raises(CounselError, match=cause):
        launch(8501, "127.0.0.1", False, False)


def test_a_port_in_use_is_named(desk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CounselError, match=f"port {port}"):
            launch(port, "127.0.0.1", False, False)


def test_the_launcher_loads_without_streamlit():
    check = "import sys, counsel.ui.launch; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("address", [None, "0.0.0.0"])
def test_a_server_opened_to_all_by_other_means_shows_nothing(desk, monkeypatch, address):
    review = desk.review().id
    monkeypatch.setattr("streamlit.get_option", {"server.address": address}.get)
    said = words(visit("review", id=review))
    assert "without sign-in" in said and "Osprey" not in said
    monkeypatch.setenv("COUNSEL_BEHIND_PROXY", "1")
    assert "Osprey" in words(visit("review", id=review))


@pytest.mark.parametrize(
    ("user", "told"),
    [
        ({}, "did not load it"),
        ({"is_logged_in": False}, "shows its work"),
        (signed_in("eve@firm.example"), "has not been given access"),
        (signed_in("ana@firm.example", email_verified=False), "has not verified"),
        (signed_in("ana@firm.example", email_verified="false"), "has not verified"),
        (signed_in("ana@firm.example", exp=1), "sign-in has ended"),
        (signed_in(None), "has not verified"),
    ],
)
def test_whoever_is_not_let_in_sees_nothing(team, user, told):
    app = visit("review", user=user, id=team.id)
    assert told in words(app) and "Osprey" not in words(app) and not app.page_link


def test_forms_follow_roles(team):
    def buttons(email, path, **query):
        return {button.key for button in visit(path, user=signed_in(email), **query).button}

    approve = f"{request(team, 'cap').id}-approve"
    for email, expected in {"ana@firm.example": {approve}, "bo@firm.example": {"delete", "save-confirm"}}.items():
        shown = buttons(email, "playbooks", name="nda", tab="edit")
        shown |= {key for tab in ("decisions", "dossier") for key in buttons(email, "review", id=team.id, tab=tab)}
        assert shown & {approve, "delete", "save-confirm"} == expected


def test_a_signed_in_person_can_try_a_sample_that_has_its_own_repository(team, desk):
    press(visit(user=signed_in("ana@firm.example")), "sample-missing-annex")
    report = finished(desk.workspace, desk.workspace.reviews()[0].id)
    assert report.opened_by.verified and report.discarded


def test_taking_someone_off_the_list_ends_their_visit(team, home):
    app = visit("inbox", user=signed_in("ana@firm.example"))
    assert "Liability cap" in words(app)
    (home / "people.yaml").write_text("bo@firm.example: [admin]\n")
    assert "Liability cap" not in words(app.run())
