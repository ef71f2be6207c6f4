"""Everything that can be done with reviews."""

import copy
import secrets
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack

from counsel import documents, samples
from counsel.agent import adopting, facts, people
from counsel.agent.events import Briefed, Event, Opened
from counsel.agent.provenance import versions
from counsel.agent.records import Fate, Limits, Person, Stance, Verdict
from counsel.agent.state import State
from counsel.agent.tools import now
from counsel.dossier import Dossier
from counsel.errors import CounselError
from counsel.language import Language, Text, say
from counsel.outbox import check_address
from counsel.playbook import Playbook
from counsel.report import Report, build
from counsel.report.comparing import MOST_COMPARED, Comparison, compare
from counsel.report.model import Question, Request
from counsel.report.verifying import Verification, verify
from counsel.report.views import Views
from counsel.settings import Settings
from counsel.store import Database, SavedPlaybooks
from counsel.store.index import Listing
from counsel.store.precedents import Precedent
from counsel.store.register import InForce
from counsel.store.transfer import Moved, copy_all
from counsel.terms.model import Value
from counsel.workspace import background
from counsel.workspace.access import ADMIN, SignIn, admit, dismiss, person
from counsel.workspace.briefing import Instructions, Upload, brief, gather, plausible
from counsel.workspace.calendar import calendar
from counsel.workspace.office import Office, Progress
from counsel.workspace.overview import Overview, overview
from counsel.workspace.papers import Papers
from counsel.workspace.people import Member
from counsel.workspace.playbooks import Playbooks

if TYPE_CHECKING:
    from counsel.workspace.positions import Positions
    from counsel.workspace.redlining import Changes, Redlining


@dataclass(frozen=True, slots=True)
class Packet:
    """All that one review asks of one role."""

    review: str
    title: str
    role: str
    requests: list[Request]
    about: str
    opened: datetime


class Workspace:
    """The reviews in one home. The methods that return a review's id only record: `resume` acts on them.

    A review may be named by the first characters of its id. Whatever is refused raises `CounselError`.
    """

    def __init__(self, home: Path | str | None = None, *, language: Language | None = None) -> None:
        self.settings = Settings.from_environment(home)
        self.language = language or self.settings.language
        self.member: Member | None = None
        self._office = Office(self.settings)

    def signed_in(self, email: str) -> Self:
        """The same workspace for someone whose address has been verified. Refuses anyone who is not listed."""
        restricted = copy.copy(self)
        restricted.member = self._office.people().member(email)
        return restricted

    def admitting(self, sign_in: SignIn) -> Self:
        """The same workspace for whoever a provider has signed in, for as long as that sign-in lasts."""
        restricted = copy.copy(self)
        restricted.member = admit(sign_in, self._office.people(), self._office.accounts)
        return restricted

    def sign_out(self, sign_in: SignIn) -> None:
        dismiss(sign_in, self._office.accounts)

    def speaking(self, language: Language) -> Self:
        translated = copy.copy(self)
        translated.language = language
        return translated

    def close(self) -> None:
        self._office.database.close()

    @property
    def playbooks(self) -> Playbooks:
        return Playbooks(SavedPlaybooks(self._office.database), self.member)

    def review(
        self,
        files: Upload | Iterable[Upload],
        playbook: Playbook | Path | str | None = None,
        *,
        as_of: date | None = None,
        title: str | None = None,
        by: str | None = None,
        progress: Progress | None = None,
        **instructions: Unpack[Instructions],
    ) -> Report:
        """Opens a review and runs it until it stops."""
        return self.resume(
            self.open(files, playbook, as_of=as_of, title=title, by=by, **instructions), progress=progress
        )

    def open(
        self,
        files: Upload | Iterable[Upload],
        playbook: Playbook | Path | str | None = None,
        *,
        as_of: date | None = None,
        title: str | None = None,
        by: str | None = None,
        batch_key: str | None = None,
        **instructions: Unpack[Instructions],
    ) -> str:
        """Stores a review without running it, and returns its id."""
        who, at, review = person(self.member, by), now(), secrets.token_hex(5)
        sources = gather(files, who)
        playbook = playbook if isinstance(playbook, Playbook) else self.playbooks.load(playbook)
        instructions["repositories"] = [*self.settings.repositories, *instructions.get("repositories", ())]
        if instructions.get("model") is None:
            instructions["model"] = self.settings.model
        if playbook.side_fact and not (instructions.get("company") or playbook.company):
            instructions["company"] = next(iter(self.playbooks.load().company), None)
        digest = adopting.digest_of(playbook)
        language = self.language or playbook.language
        title = " ".join((title or "").split())
        opening: list[Event] = [
            Opened(review, playbook, digest, as_of or date.today(), who, at, versions(), title or None, language),
            brief(instructions, playbook, who, self.settings),
            *people.additions(sources, None, who, at),
        ]
        self._office.log(review, sources).create(opening, batch_key)
        return review

    @property
    def positions(self) -> "Positions":
        from counsel.workspace.positions import Positions

        return Positions(self._office, self.playbooks, self.member, self.language or "en")

    def open_sample(self, name: str, *, by: str | None = None) -> str:
        """Stores a review of one of the fictional dossiers in `counsel.samples`."""
        sample = samples.named(name)
        repositories = (*self.settings.repositories, *sample.repositories)
        lender = copy.copy(self)
        lender.settings = replace(self.settings, repositories=repositories, model=None)
        files = documents.collect([sample.folder])
        return lender.open(
            files, sample.playbook, as_of=sample.as_of, by=by, facts=sample.facts, limits=Limits(sample.steps)
        )

    def resume(
        self,
        review: str,
        *,
        by: str | None = None,
        progress: Progress | None = None,
        wait: float = 0,
        playbook: Playbook | Path | str | None = None,
        **instructions: Unpack[Instructions],
    ) -> Report:
        """Runs a review until it stops. If another process is running it, waits `wait` seconds and then refuses."""
        review = self._office.find(review)
        if playbook:
            self.move(review, playbook, by=by)
        if instructions:
            self.instruct(review, by=by, **instructions)
        self._office.advance(review, progress, wait)
        return self.report(review)

    def instruct(self, review: str, *, by: str | None = None, **instructions: Unpack[Instructions]) -> None:
        """A fact that would undo a rejection waits for the role that rejected. A contact asks the vendor again."""
        who, review = person(self.member, by), self._office.find(review)

        def make(state: State) -> list[Event]:
            briefed = brief(instructions, state.playbook, who, self.settings)
            briefed = replace(briefed, facts={}, ask_again=bool(briefed.vendor_contact))
            given = people.deal_facts(instructions.get("facts", {}), state.playbook)
            changes = facts.changes(state, self._dossier(state), given, who, now()) if given else []
            return [*([] if briefed == Briefed(who) else [briefed]), *changes]

        self._office.record(review, make)

    def move(self, review: str, playbook: Playbook | Path | str, *, by: str | None = None) -> str:
        """Puts an open review under another playbook. A decision stands if its rule and its clause are unchanged."""
        who, review = self._lawyer(review, by), self._office.find(review)
        book = playbook if isinstance(playbook, Playbook) else self.playbooks.load(playbook)

        def make(state: State) -> list[Event]:
            if state.marked and state.marked.fate != "open":
                raise CounselError(say("workspace.playbook.closed", id=review))
            is_same = adopting.digest_of(state.adopted.playbook) == adopting.digest_of(book)
            return [] if is_same else [adopting.move(state, book, who, now())]

        self._office.record(review, make)
        return review

    def start(self, review: str) -> None:
        """Resumes a review without waiting for it: on a worker with PostgreSQL, and otherwise in a thread."""
        background.start(self._office, self._office.find(review))

    def activity(self, review: str) -> background.Activity:
        return background.activity(self._office, self._office.find(review))

    def add(self, review: str, files: Upload | Iterable[Upload], *, by: str | None = None) -> str:
        """Brings a late annex or a new draft, as a new round."""
        who, review = person(self.member, by), self._office.find(review)
        sources = gather(files, who)
        self._office.record(review, lambda state: people.additions(sources, state, who, now()), sources)
        return review

    def remove(self, review: str, file: str, *, reason: str, by: str | None = None) -> str:
        """Takes out a file that was added by mistake. It stays on the record."""
        who, review = person(self.member, by), self._office.find(review)

        def make(state: State) -> list[Event]:
            removal = people.remove(state, file, reason, who, now())
            role, added_by = state.playbook.default_approver, state.files[file].added.by
            if self.member and added_by != who and not (self.member.has(role) or self.member.has(ADMIN)):
                raise CounselError(say("workspace.not_your_file", file=file, role=role))
            return [removal]

        self._office.record(review, make)
        return review

    def answer(self, request: str, value: Value, *, by: str | None = None) -> str:
        who = person(self.member, by)
        return self._on_request(
            request, lambda state, id: people.answer(state, self._dossier(state), id, value, who, now())
        )

    def decide(
        self,
        request: str,
        verdict: Verdict,
        *,
        role: str,
        reason: str,
        by: str | None = None,
        subject: str | None = None,
        body: str | None = None,
    ) -> str:
        """`subject` and `body` replace those of a letter. Approving a safety stop releases it."""
        who = person(self.member, by, role)
        edits = {name: words for name, words in {"subject": subject, "body": body}.items() if words is not None}
        return self._on_request(request, lambda state, id: people.decide(state, id, verdict, reason, who, now(), edits))

    def decide_all(
        self,
        review: str,
        verdict: Verdict,
        *,
        role: str,
        reason: str,
        by: str | None = None,
        excepted: Iterable[str] = (),
        only: Iterable[str] | None = None,
    ) -> str:
        """Decides each escalation that waits for a role. Safety stops, letters and the `excepted` stay open."""
        who, review = person(self.member, by, role), self._office.find(review)
        left, seen = list(map(self._request, excepted)), None if only is None else list(map(self._request, only))
        self._office.record(review, lambda state: people.decide_all(state, verdict, reason, who, now(), left, seen))
        return review

    def withdraw(self, request: str, *, role: str, reason: str, by: str | None = None) -> str:
        """Takes back that role's decision. It stays on the record, and the matter is put to the role again."""
        who = person(self.member, by, role)
        return self._on_request(request, lambda state, id: people.withdraw(state, id, reason, who, now()))

    def correct(
        self,
        review: str,
        rule: str,
        value: Value,
        *,
        quote: str = "",
        role: str,
        reason: str,
        by: str | None = None,
        file: str | None = None,
    ) -> str:
        """Replaces a misread value. `quote` is some words of the passage that gives the right one.

        The value "silent" says that the paper has no such clause, and takes no quote.
        """
        who, review = person(self.member, by, role), self._office.find(review)

        def make(state: State) -> list[Event]:
            return [people.correct(state, self._dossier(state), rule, value, quote, file, reason, who, now())]

        self._office.record(review, make)
        return review

    def waive(self, review: str, subject: str, *, role: str, reason: str, by: str | None = None) -> str:
        """Goes on without a missing annex, named by its kind, or an unreadable file."""
        who, review = person(self.member, by, role), self._office.find(review)
        self._office.record(review, lambda state: [people.waive(state, subject, reason, who, now())])
        return review

    def mark(
        self, review: str, fate: Fate, *, on: date | None = None, owner: str | None = None, by: str | None = None
    ) -> str:
        """Says that the deal was `signed` or `dropped`, or is `open` again. An `owner`'s address gets the reminders."""
        who, review = person(self.member, by), self._office.find(review)
        owner = check_address(owner) if owner and "@" in owner else owner
        self._office.record(review, lambda state: [people.mark(state, fate, plausible(on), owner, who, now())])
        return review

    def renewals(self, as_of: date | None = None, *, limit: int | None = None, offset: int = 0) -> list[InForce]:
        """The signed contracts that are in force, the nearest deadline first."""
        return self._office.register.in_force(plausible(as_of), limit, offset)

    def calendar(self, as_of: date | None = None) -> bytes:
        """Each contract's next deadlines, as iCalendar."""
        return calendar(self.renewals(as_of), self.language or "en")

    def remind(self, today: date | None = None) -> list[str]:
        """Sends the reminders that have fallen due, and returns their reviews."""
        return self._office.remind(today or date.today())

    def precedents(self, review: str) -> dict[str, list[Precedent]]:
        """For each open request on a finding, what other reviews decided on the same words or the same value."""
        return self._office.precedents.for_open_requests(self._office.state(self._office.find(review)))

    def compare(self, reviews: Iterable[str]) -> Comparison:
        ids = list(dict.fromkeys(map(self._office.find, reviews)))
        if not 2 <= len(ids) <= MOST_COMPARED:
            raise CounselError(say(f"workspace.too_{'few' if len(ids) < 2 else 'many'}", count=MOST_COMPARED))
        return compare([self.speaking(self.language or "en").report(review) for review in ids])

    def ask(self, review: str, question: str, *, by: str | None = None) -> Question:
        """What the paper says on a question, through the review's model if it has one. It goes on the record."""
        return self._asked(self._office.find(review), question, by, with_model=True)

    def ask_all(
        self,
        question: str,
        *,
        search: str = "",
        limit: int = 50,
        by: str | None = None,
        progress: Progress | None = None,
    ) -> list[tuple[Listing, Question]]:
        """Asks the newest reviews that have paper in force, with no model. Those whose paper answers come first."""
        from counsel.workspace.asking import NothingToAsk, tidy

        question, found = tidy(question), []
        for listing in self.reviews(search, limit=limit):
            if progress:
                progress(Text.verbatim(listing.title))
            with suppress(NothingToAsk):
                found.append((listing, self._asked(listing.id, question, by, with_model=False)))
        return sorted(found, key=lambda one: (not one[1].answers, -one[1].confidence))

    def stalled(self) -> list[str]:
        """The reviews to resume: those with an overdue request or mail left to send, and those that were cut off."""
        return self._office.stalled()

    def in_batch(self, key: str) -> str | None:
        """The review that was opened with this `batch_key`."""
        return self._office.index.of_batch(key)

    def delete(self, review: str) -> str:
        person(self.member, None, ADMIN)
        review = self._office.find(review)
        self._office.delete(review)
        return review

    def move_in(self, home: Path | None = None) -> Moved:
        """Copies the reviews and playbooks of a SQLite home, by default this one, into PostgreSQL."""
        person(self.member, None, ADMIN)
        source = Settings(home or self.settings.home).sqlite_file
        if not self._office.database.is_shared:
            raise CounselError(say("workspace.needs_postgresql"))
        if not source.is_file():
            raise CounselError(say("workspace.nothing_to_move", path=source))
        with closing(Database(source)) as laptop:
            return copy_all(laptop, self._office.database)

    def report(self, review: str) -> Report:
        return build(self._office.log(self._office.find(review)).read(), self.language)

    def export(self, review: str, format: str, *, steps: bool = True) -> bytes:
        """The report as `json`, `md`, `html`, `pdf` or `docx`, or its findings as `xlsx`.

        Without `steps`, a written report leaves out its appendix.
        """
        from counsel.report import formats

        return formats.render(self.report(review), format, steps)

    def changes(self, review: str) -> "Changes":
        """What the redline would ask for, each change in its clause, and what waits for a person's choice."""
        return self._redlining(review).changes(self.language)

    def choose(
        self,
        review: str,
        rule: str,
        *,
        send: bool | None = None,
        position: Stance | None = None,
        words: Mapping[int, str] | None = None,
        comment: str | None = None,
        reset: bool = False,
        by: str | None = None,
    ) -> str:
        """Changes what the redline does about a rule. `words` gives the new text of its places, counted from 1."""
        redlining, who = self._redlining(review), self._lawyer(review, by)
        return redlining.choose(rule, who, send=send, position=position, words=words, comment=comment, reset=reset)

    def redline(self, review: str, *, by: str | None = None) -> dict[str, bytes]:
        """Word files to send to the vendor, by name. Empty when there is nothing to ask for."""
        return self._redlining(review).take(person(self.member, by))

    def send_redline(self, review: str, *, to: str | None = None, by: str | None = None) -> str:
        """Puts the covering note, with the files attached, up for approval as a letter."""
        return self._redlining(review).send(to, self._lawyer(review, by))

    def papers(self, review: str) -> Papers:
        review = self._office.find(review)
        return Papers(self._office.state(review), self._office.shelf(review))

    def reviews(
        self,
        search: str = "",
        outcome: str | None = None,
        *,
        limit: int = 50,
        offset: int = 0,
        among: Collection[str] | None = None,
    ) -> list[Listing]:
        """Newest first. `search` looks in ids, titles, vendors, what is bought and file names."""
        return self._office.index.reviews(search, outcome, limit, offset, among)

    def inbox(self, role: str | None = None, *, limit: int = 50, offset: int = 0) -> list[Packet]:
        """What waits for a role; with none, for all of a signed-in person's roles, or for everyone."""
        self._office.pass_on_overdue()
        roles = [role] if role else list(filter(self.member.has, self._office.index.roles())) if self.member else None
        views = Views(self.language or "en")
        return [
            Packet(
                one.review,
                one.title,
                one.role,
                [views.request(ticket) for ticket in one.tickets],
                one.about,
                one.created,
            )
            for one in self._office.index.waiting(roles, limit, offset)
        ]

    def overview(self) -> Overview:
        return overview(self._office.index, self._office.register, self.language or "en")

    def verify(self, export: bytes, *, strict: bool = False) -> Verification:
        """Checks an exported JSON report on its own, and against this store. If `strict`, the review must be here."""
        return verify(export, self._office.compare_with_store, strict)

    def _asked(self, review: str, question: str, by: str | None, *, with_model: bool) -> Question:
        from counsel.workspace.asking import ask  # Loads numpy.

        tools = self._office.tools(review)
        asked = ask(question, tools, person(self.member, by), with_model=with_model)
        return Views(self.language or tools.state.opened.language).question(asked)

    def _redlining(self, review: str) -> "Redlining":
        from counsel.workspace.redlining import Redlining  # Loads the Word libraries.

        return Redlining(self._office, review)

    def _lawyer(self, review: str, by: str | None) -> Person:
        """Where people sign in, what goes to the vendor is for the playbook's default approver to choose."""
        role = self.papers(review).playbook.default_approver if self.member else None
        return person(self.member, by, role)

    def _dossier(self, state: State) -> Dossier:
        return self._office.shelf(state.id).dossier(state)

    def _request(self, written: str) -> str:
        """A request's id in full."""
        prefix, _, number = written.strip().rpartition("-")
        if not prefix:
            raise CounselError(say("agent.refused.unknown_request", id=written))
        return f"{self._office.find(prefix)}-{number}"

    def _on_request(self, written: str, make: Callable[[State, str], Event]) -> str:
        review = (request := self._request(written)).rpartition("-")[0]
        self._office.record(review, lambda state: [make(state, request)])
        return review
