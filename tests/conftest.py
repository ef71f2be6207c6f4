import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a Counsel home of its own, and none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("COUNSEL_") and not name.startswith("COUNSEL_TEST_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("COUNSEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
