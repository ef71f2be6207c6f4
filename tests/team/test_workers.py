"""Real worker processes on a real queue."""

import signal
import subprocess
import sys
import time
from collections import Counter

import pytest
from sqlalchemy import text

from counsel.store import Database
from counsel.store.locks import lock_key
from tests.support.desk import actions

REVIEWS = 50
LOCK_OF = """SELECT objid FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND objsubid = 2 AND application_name = :name AND datname = current_database()"""


def until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


@pytest.fixture
def start_worker(tmp_path, monkeypatch):
    started = []

    def start(name):
        monkeypatch.setenv("PGAPPNAME", name)
        with (tmp_path / f"{name}.log").open("w") as log:
            command = [sys.executable, "-m", "counsel", "worker", "--stall-seconds", "4"]
            started.append(subprocess.Popen(command, stderr=log))
        monkeypatch.delenv("PGAPPNAME")
        until(lambda: "Waiting for reviews" in (tmp_path / f"{name}.log").read_text())
        return started[-1]

    yield start
    for worker in started:
        worker.kill()
        worker.wait()


def test_three_workers_finish_though_one_dies_and_one_freezes(postgresql, mailbox, desk, start_worker, tmp_path):
    desk.write("master", cap=1)
    workspace, database = desk.workspace, Database(postgresql)
    workers = {name: start_worker(name) for name in ("doomed", "frozen", "steady")}

    def review_under_way(name):
        """Stops the worker, and leaves it stopped if it holds the lock of an unfinished review."""
        workers[name].send_signal(signal.SIGSTOP)
        with database.reading() as connection:
            key = connection.scalar(text(LOCK_OF), {"name": name})
            running = connection.scalars(text("SELECT id FROM reviews WHERE holder IS NOT NULL AND outcome IS NULL"))
            found = next((id for id in running if lock_key(id)[1] == key), None)
        if not found:
            workers[name].send_signal(signal.SIGCONT)
        return found

    reviews = [desk.open() for _ in range(REVIEWS)]
    for worker in workers.values():  # held back, so that none of the work is done before it can be interrupted
        worker.send_signal(signal.SIGSTOP)
    for review in reviews:
        workspace.start(review)
    for worker in workers.values():
        worker.send_signal(signal.SIGCONT)
    orphan, abandoned = (until(lambda name=name: review_under_way(name)) for name in ("doomed", "frozen"))
    workers["doomed"].kill()

    until(lambda: workspace.report(abandoned).exit)
    workers["frozen"].send_signal(signal.SIGCONT)
    until(lambda: len(workspace.reviews(outcome="needs_decision", limit=REVIEWS)) == REVIEWS)
    until(lambda: f"Review {abandoned}" in (tmp_path / "frozen.log").read_text())
    database.close()

    sent = Counter(message["Message-ID"][1:11] for message in mailbox.messages)
    for review in reviews:
        report = workspace.report(review)
        in_doubt = any(one.topic == "delivery" for one in report.open_requests)
        assert max(Counter(actions(report)).values()) == 1
        assert len(report.findings) == 4
        assert sent[review] == 1 or (sent[review] == 0 and in_doubt and review in (orphan, abandoned))
        assert workspace.verify(report.to_json().encode()).ok
    assert workers["frozen"].poll() is None, "the worker that woke is still working"
