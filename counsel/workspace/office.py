"""Puts the parts together for one home: the database, a review's journal, and a run of the loop."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from counsel.agent import loop, reminding
from counsel.agent.chain import first_break, sha256
from counsel.agent.events import Event
from counsel.agent.journal import Journal
from counsel.agent.policy import Policy, RulePolicy
from counsel.agent.shelf import Shelf
from counsel.agent.state import State
from counsel.agent.tools import Tools, now
from counsel.documents import SourceFile
from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.outbox import Outbox
from counsel.report import Report
from counsel.settings import Settings
from counsel.store import Database, FileArchive, Index, ReviewLog
from counsel.store.accounts import Accounts
from counsel.store.precedents import Precedents
from counsel.store.register import Register
from counsel.workspace.people import People

Progress = Callable[[Text], None]


class Office:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.database = Database(settings.database)
        except OSError as error:
            raise CounselError(say("workspace.bad_home", path=settings.home, cause=error.strerror)) from error
        self.archive = FileArchive(self.database)
        self.index = Index(self.database)
        self.register = Register(self.database)
        self.precedents = Precedents(self.database)
        self.accounts = Accounts(self.database)

    def people(self) -> People:
        """Read afresh each time, so that taking someone off the list takes effect at once."""
        path = self.settings.people
        return People(path or self.settings.home / "people.yaml", required=path is not None)

    def folder(self, review: str) -> Path:
        """For what does not belong in the database: a lock, OCR in progress, letters to send by hand."""
        return self.settings.home / "reviews" / review

    def find(self, review: str) -> str:
        """The id that starts with these characters."""
        prefix = review.strip().lower()
        found = self.index.starting_with(prefix) if prefix.isascii() and prefix.isalnum() else []
        if len(found) != 1:
            raise CounselError(say("store.ambiguous_review" if found else "store.unknown_review", id=review))
        return found[0]

    def log(self, review: str, originals: Sequence[SourceFile] = ()) -> ReviewLog:
        return ReviewLog(self.database, review, [source.data for source in originals])

    def state(self, review: str) -> State:
        return Journal(self.log(review)).state

    def shelf(self, review: str) -> Shelf:
        return Shelf(self.archive, self.folder(review) / "ocr")

    def record(
        self, review: str, make: Callable[[State], Sequence[Event]], originals: Sequence[SourceFile] = ()
    ) -> None:
        """Stores what a person does. If someone else wrote first, `make` checks it again against what they did."""
        journal = Journal(self.log(review, originals))
        while (events := make(journal.state)) and not journal.try_commit(*events):
            continue

    def tools(self, review: str, log: ReviewLog | None = None) -> Tools:
        outbox = Outbox(self.settings, self.folder(review), self.people().holders, self.archive.original)
        return Tools(Journal(log or self.log(review)), self.shelf(review), outbox, clock=now)

    def advance(self, review: str, progress: Progress | None = None, wait: float = 0, take_over: bool = False) -> State:
        log = self.log(review)
        with log.claimed(self.folder(review), wait, take_over):
            tools = self.tools(review, log)
            tools.progress = progress or tools.progress
            tools.shelf.prefetch(tools.state)
            return loop.run(tools, _policy(tools))

    def delete(self, review: str) -> None:
        """Says so if any of the review's words could not be wiped from this machine."""
        log, folder = self.log(review), self.folder(review)
        with log.claimed(folder):
            log.delete()
        shutil.rmtree(folder, ignore_errors=True)
        if not self.database.scrub():
            raise CounselError(say("store.not_wiped", id=review, database=self.database.name))
        if any(path.name != "lock" for path in folder.glob("*")):  # Windows keeps a file that a program has open
            raise CounselError(say("store.files_left", id=review, folder=folder))

    def stalled(self) -> list[str]:
        """Reviews with work that no run is doing: an overdue request, mail left over, or a run that was cut off."""
        waiting = dict.fromkeys([*self.index.overdue(now()), *self.index.needing_a_run()])
        return [review for review in waiting if not self.is_running(review)]

    def remind(self, today: date) -> list[str]:
        """Returns the reviews about which a reminder was tried. One that is being run waits for the next time."""
        tried = []
        for review in self.register.to_remind(today):
            log = self.log(review)
            with suppress(CounselError), log.claimed(self.folder(review)):
                tried += [review] if reminding.remind(self.tools(review, log), today) else []
        return tried

    def is_running(self, review: str) -> bool:
        return self.log(review).is_running(self.folder(review))

    def pass_on_overdue(self) -> None:
        """Stands in for the workers' periodic job where there are none, a few reviews at a time."""
        for review in () if self.database.is_shared else self.index.overdue(now(), limit=20):
            with suppress(CounselError):
                self.advance(review)

    def compare_with_store(self, report: Report) -> tuple[bool, Text] | None:
        if self.index.starting_with(report.id) != [report.id]:
            return None
        stored = self.log(report.id).read()
        if broken := first_break(stored):
            return False, say("verify.store_broken", number=broken)
        if stored[: len(report.events)] != report.events:
            return False, say("verify.store_differs")
        digests = {one.file: one.sha256 for one in report.documents} | {one.file: one.sha256 for one in report.removed}
        for file, digest in digests.items():
            if sha256(self.archive.original(digest)) != digest:
                return False, say("verify.file_differs", file=file)
        later = len(stored) - len(report.events)
        return True, say("verify.store_ahead", count=later) if later else say("verify.store_agrees")


def _policy(tools: Tools) -> Policy:
    if not tools.state.model:
        return RulePolicy()
    from counsel import llm  # only here, so that a review with no model imports no model library

    tools.assistant, policy = llm.engage(tools)
    return policy
