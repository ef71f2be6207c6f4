import os
from contextlib import closing

import pytest
from hypothesis import settings

from tests.support.servers import mail_server, postgresql_database

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a Counsel home of its own, and none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("COUNSEL_") and not name.startswith("COUNSEL_TEST_")]:
        monkeypatch.delenv(name)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("COUNSEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def postgresql(home, monkeypatch):
    with postgresql_database() as url:
        monkeypatch.setenv("COUNSEL_DATABASE_URL", url)
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request):
    return request.getfixturevalue("postgresql") if request.param == "postgresql" else None


@pytest.fixture
def desk(tmp_path):
    from tests.support.desk import Desk  # not at the top, so that a test of one layer imports that layer alone

    with closing(Desk(tmp_path)) as made:
        yield made


@pytest.fixture
def mailbox(home, monkeypatch):
    """A mail server that Counsel is set up to use, and addresses for some roles."""
    home.mkdir(exist_ok=True)
    (home / "people.yaml").write_text(
        "lena@ferrow.example: [legal, admin]\nDIRK@ferrow.example: legal_director\nfay@ferrow.example: [finance]\n"
    )
    with mail_server() as (box, url):
        monkeypatch.setenv("COUNSEL_SMTP_URL", url)
        monkeypatch.setenv("COUNSEL_MAIL_FROM", "counsel@ferrow.example")
        yield box
