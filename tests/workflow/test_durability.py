import multiprocessing
import os
import signal
from collections import Counter
from itertools import accumulate, count, cycle

import pytest
from sqlalchemy import Engine, event

from counsel import CounselError, Workspace
from counsel.errors import Halt
from tests.support.desk import actions, request

fork = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")


def resume_and_die(review, point):
    """Killed just before its nth commit, or just after it."""
    passed = count(1)

    def maybe_die(*arguments):
        if next(passed) == point:
            os.kill(os.getpid(), signal.SIGKILL)

    workspace = Workspace()
    event.listen(Engine, "commit", maybe_die)
    event.listen(Engine, "begin", maybe_die)
    workspace.resume(review)


def killed(target, *arguments):
    process = fork.Process(target=target, args=arguments, daemon=True)
    process.start()
    process.join(120)
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def essence(report):
    steps = Counter(a for a in actions(report) if not a.startswith(("send", "ask_approval", "close")))
    return [(one.rule, one.status, one.value, one.evidence) for one in report.findings], steps


def test_a_process_killed_at_any_point_loses_and_repeats_nothing(desk, mailbox):
    desk.write("master", cap=1, payment=10)
    desk.remove("security")

    def letter_approved():
        """A review that has a letter to send, a new draft to assess and notices to send about it."""
        paused = desk.review(vendor_contact="contracts@osprey.example")
        desk.workspace.decide(request(paused, "security").id, "approve", role="legal", reason="Yes")
        desk.workspace.add(paused.id, desk.write("master", desk.root / "second.txt", cap=2, payment=7))
        mailbox.messages.clear()
        return paused.id

    expected = essence(desk.workspace.resume(letter_approved()))
    messages, kills, doubts = len(mailbox.messages), 0, 0
    assert messages == 3
    for point in accumulate(cycle([2, 2, 3])):
        review = letter_approved()
        if not killed(resume_and_die, review, point):
            break
        report = desk.workspace.resume(review, wait=5)
        unknown = [one for one in report.open_requests if one.topic == "delivery"]
        ids = [message["Message-ID"] for message in mailbox.messages]
        assert essence(report) == expected
        assert messages - len(unknown) <= len(ids) == len(set(ids)) <= messages
        assert desk.workspace.verify(report.to_json().encode()).ok
        kills, doubts = kills + 1, doubts + len(unknown)
    assert kills >= 20
    assert doubts, "no kill fell between sending and recording it"


def test_a_first_run_survives_being_killed_again_and_again(desk):
    desk.write("master", cap=1)
    expected, review = essence(desk.review()), desk.open()
    kills = next(n for n in count() if not killed(resume_and_die, review, 8 + n))
    assert kills > 3
    assert essence(desk.workspace.report(review)) == expected


def test_a_second_process_cannot_advance_a_running_review(desk):
    review, refusals = desk.open(), []

    def intrude(doing):
        assert desk.workspace.activity(review).running
        with pytest.raises(CounselError, match="another process"):
            desk.reopen().resume(review)
        with pytest.raises(CounselError, match="another process"):
            desk.workspace.delete(review)
        refusals.append(doing)

    assert (
        desk.workspace.resume(review, progress=lambda doing: refusals or intrude(doing)).outcome == "ready_for_signoff"
    )
    assert refusals and not desk.workspace.activity(review).running


def test_a_run_that_was_taken_over_cannot_write(desk):
    from counsel.workspace.office import Office

    review, other = desk.open(), Office(desk.workspace.settings)
    with pytest.raises(Halt, match="taken over"):
        desk.workspace.resume(review, progress=lambda doing: other.advance(review, take_over=True))
    other.database.close()
    assert max(Counter(actions(desk.workspace.report(review))).values()) == 1
