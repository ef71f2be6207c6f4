"""Runs reviews outside the caller, so that they outlive a click or a closed tab."""

import threading
from dataclasses import dataclass

from counsel.errors import CounselError
from counsel.language import Text
from counsel.workspace.office import Office

_PATIENCE_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Activity:
    """`doing` is the step under way in this process. `error` is why its last run here could not go on."""

    running: bool
    doing: Text | None = None
    error: Text | None = None


_activities: dict[str, Activity] = {}


def start(office: Office, review: str) -> None:
    if office.database.is_shared:
        from counsel.workspace import queue

        queue.enqueue(office, review)
    else:
        _activities[review] = Activity(running=True)
        threading.Thread(target=_run, args=(office, review), name=f"review-{review}", daemon=True).start()


def activity(office: Office, review: str) -> Activity:
    here = _activities.get(review)
    if here and (here.running or not office.state(review).exit):  # any process may have got past the error
        return here
    return Activity(office.is_running(review))


def _run(office: Office, review: str) -> None:
    def progress(doing: Text) -> None:
        _activities[review] = Activity(True, doing)

    error = None
    try:
        office.advance(review, progress, wait=_PATIENCE_SECONDS)
    except CounselError as refusal:
        error = refusal.text
    finally:
        _activities.pop(review, None)
    if error:
        _activities[review] = Activity(False, error=error)
