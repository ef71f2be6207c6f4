"""A review's redline: drafting it, what a person chooses about it, and handing it over."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import get_args

from counsel.agent.chain import digest, sha256
from counsel.agent.events import Chose, Event, RedlineIssued
from counsel.agent.records import Attachment, Choice, Message, Person, Rewording, Stance
from counsel.agent.state import State
from counsel.agent.tools import now
from counsel.documents import SourceFile
from counsel.errors import CounselError
from counsel.language import Language, Text, join, listed, say
from counsel.outbox.mail import check_address
from counsel.redline import Proposal, Redline
from counsel.workspace.office import Office

_LONGEST = 5000


@dataclass(frozen=True, slots=True)
class Changes:
    """Every matter that could go in the redline, and the covering note as it stands."""

    proposals: list[Proposal]
    note: Message | None


class Redlining:
    def __init__(self, office: Office, review: str) -> None:
        self._office, self._review = office, office.find(review)

    def changes(self, language: Language | None) -> Changes:
        state, redline = self._drafted()
        return Changes(redline.proposals(language or state.opened.language), redline.note())

    def choose(
        self,
        rule: str,
        who: Person,
        *,
        send: bool | None,
        position: Stance | None,
        words: Mapping[int, str] | None,
        comment: str | None,
        reset: bool,
    ) -> str:
        state, redline = self._drafted()
        proposals = {one.rule: one for one in redline.proposals("en")}
        if rule not in proposals:
            raise _refusal("no_proposal" if proposals else "nothing", rule=rule, known=join(proposals, ", "))
        proposal, changes = proposals[rule], dict[str, object]()
        if send is not None:
            changes["send"] = send
        if position is not None:
            changes |= _position(proposal, position)
        if words:
            changes["words"] = _reworded(proposal, words)
        if comment is not None:
            changes["comment"] = _checked(comment).strip() or None
        if not (changes or reset):
            raise _refusal("no_choice")
        title = state.findings[rule].title if rule in state.findings else Text.verbatim(proposal.title)

        def make(state: State) -> list[Event]:
            old = state.choice(rule)
            new = replace(Choice() if reset else old, **changes)  # type: ignore[arg-type]
            return [Chose(rule, new, _account(title, old, new, who), who, now())] if new != old else []

        self._office.record(self._review, make)
        return self._review

    def take(self, who: Person) -> dict[str, bytes]:
        """What was asked goes on the record, so that the next round can be read against it."""
        drafted, redline = self._drafted()
        files, asks = redline.files(now()), redline.asks()

        def make(state: State) -> list[Event]:
            last = state.redlines[-1] if state.redlines else None
            is_known = last and (last.round, last.issued.asks, last.issued.letter) == (state.round, asks, None)
            return [] if is_known or not asks or state.round != drafted.round else [RedlineIssued(asks, who, now())]

        self._office.record(self._review, make)
        return files

    def send(self, to: str | None, who: Person) -> str:
        drafted, redline = self._drafted()
        if not (address := to or drafted.vendor_contact):
            raise _refusal("no_contact")
        if drafted.exit is None:
            raise _refusal("unfinished", id=self._review)
        if not (note := redline.note()):
            raise _refusal("nothing")
        address, files = check_address(address), redline.files(now(), with_note=False)
        attachments = tuple(Attachment(name, sha256(data)) for name, data in files.items())

        def make(state: State) -> list[Event]:
            if (state.basis, state.choices) != (drafted.basis, drafted.choices):
                raise _refusal("overtaken")
            key = f"{state.id}-redline-{len(state.redlines) + 1}-{digest(address)[:6]}"
            letter = replace(note, key=key, to=(address,), attachments=attachments)
            return [RedlineIssued(redline.asks(), who, now(), letter)]

        self._office.record(self._review, make, [SourceFile(name, data, name) for name, data in files.items()])
        return self._review

    def _drafted(self) -> tuple[State, Redline]:
        tools = self._office.tools(self._review)
        state, calls = tools.state, len(tools.state.calls)
        if not (state.model and state.stopped):
            return state, Redline(state, tools.shelf)
        from counsel import llm

        redline = Redline(state, tools.shelf, llm.drafter(tools))
        if len(tools.state.calls) > calls:
            with suppress(CounselError):  # Closing the review again puts the model's calls in its trajectory.
                self._office.advance(self._review)
        return self._office.state(self._review), redline


def _position(proposal: Proposal, position: Stance) -> dict[str, object]:
    """Words that were edited for one position would not state another."""
    if position not in get_args(Stance):
        raise _refusal("bad_position", position=position, known=join(get_args(Stance), ", "))
    if position != "preferred" and not proposal.has_fallback:
        raise _refusal("no_fallback", rule=proposal.rule)
    is_other = (position == "fallback") != (proposal.stance == "fallback")
    return {"stance": position, **({"words": ()} if is_other else {})}


def _reworded(proposal: Proposal, edits: Mapping[int, str]) -> tuple[Rewording, ...]:
    """A proposal that is only a comment has one place, for words to add."""
    places = proposal.words or (Rewording("", ""),)
    if unknown := [number for number in edits if not 1 <= number <= len(places)]:
        raise _refusal("no_place", number=unknown[0], count=len(places))
    texts = (" ".join(_checked(edits.get(number, one.after)).split()) for number, one in enumerate(places, 1))
    reworded = tuple(replace(one, after=text) for one, text in zip(places, texts, strict=True))
    if all(one.after == one.before for one in reworded):
        raise _refusal("no_change")
    return reworded


def _checked(text: str) -> str:
    if len(text) > _LONGEST:
        raise _refusal("too_long", limit=_LONGEST)
    return text


def _account(title: Text, old: Choice, new: Choice, who: Person) -> Text:
    done = {
        "send" if new.send else "leave_out": new.send != old.send and new.send is not None,
        new.stance: new.stance != old.stance,
        "words": new.words != old.words and new.words,
        "comment": new.comment != old.comment and new.comment,
    }
    acts = [key for key, happened in done.items() if happened and new != Choice()] or ["reset"]
    return say(
        "redline.chose.account", by=who.name, title=title, acts=listed(say(f"redline.chose.{key}") for key in acts)
    )


def _refusal(key: str, **values: object) -> CounselError:
    return CounselError(say(f"redline.refused.{key}", **values))
