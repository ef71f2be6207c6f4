"""Works out, for each word of a sentence, who acts there, with what force, and whether the act is denied.

One pass from left to right, guided by the roles of the grammatical words. It is no full parser: it keeps the current
act, starts a new one where a new subject or verb begins, and sets it aside for the length of a condition or a bracket.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from counsel.analysis.words import Word

Party = Literal["vendor", "customer", "both", "other", "third"]
Force = Literal["duty", "right", "effort"]
Frame = Literal["main", "condition", "exception", "override", "aside"]

_PARTIES = frozenset({"vendor", "customer", "both", "other", "third"})
_COUNTERPARTS: dict[Party | None, Party] = {"vendor": "customer", "customer": "vendor"}
_VERBS = frozenset({"duty", "right", "verb", "grant"})
_FRAMES = frozenset({"condition", "exception", "override"})
_JOINTS = frozenset({"comma", "semicolon", "conjunction", "contrast", "complement", "relative", "open", "item"})
_STOPS = _JOINTS | _FRAMES
_VERB_GROUP = 3  # words: "shall not be entitled"
_LONGEST_SUBJECT = 7
_LONGEST_OPENING = 16


@dataclass(slots=True)
class Act:
    """The words of one act share one of these. `actor` is `None` where nobody is named: "the data will be deleted"."""

    actor: Party | None = None
    force: Force | None = None
    is_denied: bool = False
    frame: Frame = "main"


@dataclass(slots=True)
class _Clause:
    """The act under way. `verb` is where its last verb stood; `is_named` says that it has a subject of its own."""

    act: Act
    start: int
    verb: int | None = None
    is_named: bool = False


def acts_of(words: Sequence[Word]) -> list[Act]:
    """One for each word."""
    return _Parser(words).parse()


class _Parser:
    def __init__(self, words: Sequence[Word]) -> None:
        self.roles = [word.role for word in words]
        self.clause = _Clause(Act(), 0)
        self.outer: list[_Clause] = []  # what a condition or a bracket interrupted
        self.lead_in: _Clause | None = None  # what each item of a list goes on from
        self.granted = self.relative = -_LONGEST_SUBJECT

    def parse(self) -> list[Act]:
        acts = []
        for at, role in enumerate(self.roles):
            in_relative = at - self.relative <= _VERB_GROUP and role not in _STOPS
            if role and not (in_relative and self._is_subordinate(at, role)):
                _STEPS.get(role, _Parser._on_nothing)(self, at, role)
            acts.append(self.clause.act)
        return acts

    def _is_subordinate(self, at: int, role: str) -> bool:
        """ "Invoices that are not disputed" denies nothing. In "data that it holds will be deleted", "will" counts."""
        return role not in ("duty", "right") or self.clause.verb is not None or at - self.relative < _VERB_GROUP

    def _on_nothing(self, at: int, role: str) -> None:
        pass

    def _on_party(self, at: int, role: str) -> None:
        party, clause, before = cast(Party, role), self.clause, self.roles[at - 1] if at else ""
        if before == "conjunction" and self.roles[at - 2] == clause.act.actor == _COUNTERPARTS.get(party, ""):
            clause.act.actor = "both"
        elif at - self.granted <= _VERB_GROUP:
            # "Will not, and will not let a third party" binds the first subject too.
            if party != "third" or not clause.act.is_denied:
                self._fork(at, actor=party, force="right")
        elif before == "agent":
            if not clause.is_named and "passive" in self.roles[max(clause.start, at - _LONGEST_SUBJECT) : at]:
                clause.act.actor = party
        elif before == "preposition":
            return
        elif before == "colon":
            self._begin(at, actor=party).is_named = True
        elif not clause.is_named and clause.verb in (None, at - 1):
            clause.act.actor, clause.is_named = party, True
        elif clause.verb is not None and self._verb_within(at, 2):
            self._begin(at, actor=party).is_named = True

    def _on_verb(self, at: int, role: str) -> None:
        clause = self.clause
        if role == "right" and clause.verb is not None and at - clause.verb > _VERB_GROUP:
            clause = self._fork(at)
        if role == "right" or (role == "duty" and not clause.act.force):
            clause.act.force = cast(Force, role)
        if role == "grant":
            self.granted = at
        clause.verb = at

    def _on_power(self, at: int, role: str) -> None:
        is_late = self.clause.verb is not None and at - self.clause.verb > _VERB_GROUP
        clause = self._fork(at) if is_late else self.clause
        clause.act.force, clause.verb = "right", at

    def _on_receiving(self, at: int, role: str) -> None:
        clause = self.clause
        if clause.is_named and clause.act.frame == "main" and at - (clause.verb or at) <= _VERB_GROUP:
            clause.act.actor = _COUNTERPARTS.get(clause.act.actor, clause.act.actor)
            clause.verb = at

    def _on_effort(self, at: int, role: str) -> None:
        self.clause.act.force = "effort"

    def _on_denial(self, at: int, role: str) -> None:
        is_late = self.clause.verb is not None and at - self.clause.verb > _VERB_GROUP
        if is_late and self._verb_within(at, 1):
            self._begin(at, actor=self.clause.act.actor)
        elif is_late:
            self._fork(at)
        self.clause.act.is_denied = True

    def _on_ban(self, at: int, role: str) -> None:
        """ "Is prohibited" denies, and "nothing prohibits" permits. Further into a clause it is just a verb."""
        clause = self.clause
        if clause.act.is_denied:
            clause.act.is_denied, clause.act.force, self.granted = False, "right", at
        elif clause.verb is None or at - clause.verb <= _VERB_GROUP:
            clause.act.is_denied = True

    def _on_frame(self, at: int, role: str) -> None:
        self.outer.append(self.clause)
        self.clause = _Clause(Act(frame=cast(Frame, role)), at)

    def _on_open(self, at: int, role: str) -> None:
        self.outer.append(self.clause)
        self._fork(at, frame="aside")

    def _on_close(self, at: int, role: str) -> None:
        clauses = [*self.outer, self.clause]
        if opened := [depth for depth, clause in enumerate(clauses) if clause.act.frame == "aside" and depth]:
            self.clause, self.outer = clauses[opened[-1] - 1], clauses[: opened[-1] - 1]

    def _on_comma(self, at: int, role: str) -> None:
        if not self.outer or self.clause.act.frame not in _FRAMES:
            return self._on_conjunction(at, role)
        # One comma ends both frames of "except to the extent that".
        while len(self.outer) > 1 and self.outer[-1].verb is None and self.outer[-1].act.frame in _FRAMES:
            self.clause.start = self.outer.pop().start
        outer = self.outer[-1]
        is_inserted = self.roles[self.clause.start - 1] == "comma" and self.clause.start > 0
        follows = self.roles[at + 1 : at + 3]
        if outer.verb is None:
            is_over = bool({"denial", "contrast"} & set(follows[:1])) or self._verb_within(at, _LONGEST_OPENING)
            is_over = is_over or (is_inserted and outer.is_named) or bool(_PARTIES & set(follows[:1]))
        else:
            is_over = is_inserted or follows[:1] == ["conjunction"]
        if is_over:
            self.clause = self.outer.pop()
        return None

    def _on_conjunction(self, at: int, role: str) -> None:
        clause = self.clause
        if clause.verb is None or not self._verb_within(at, _LONGEST_SUBJECT):
            return
        shares_subject = self._verb_within(at, 2)
        # "Shall not sell it or permit others to" goes on denying.
        if shares_subject and clause.act.is_denied and not {"duty", "right"} & set(self.roles[at + 1 : at + 3]):
            return
        # "Neither party will sell it or may share it" denies both verbs.
        is_denied = shares_subject and clause.act.is_denied and clause.act.actor == "both"
        self._begin(at, actor=clause.act.actor if shares_subject else None, is_denied=is_denied)

    def _on_complement(self, at: int, role: str) -> None:
        """ "Agrees that" opens a statement. After a noun, "that" opens a description of it."""
        clause = self.clause
        if clause.verb is not None and at - clause.verb <= 2:
            self._begin(at, is_denied=clause.act.is_denied)
        elif self.roles[at - 1] not in ("preposition", "agent") and at > clause.start + 1:
            self.relative = at

    def _on_relative(self, at: int, role: str) -> None:
        self.relative = at

    def _on_contrast(self, at: int, role: str) -> None:
        self.clause, self.outer = [*self.outer, self.clause][0], []
        if self.clause.verb is not None:
            self._begin(at, actor=self.clause.act.actor)

    def _on_semicolon(self, at: int, role: str) -> None:
        if self.roles[at + 1 : at + 2] == ["item"] or (self.lead_in and not self._verb_within(at, _VERB_GROUP)):
            return self._on_item(at, role)
        return self._on_contrast(at, role)

    def _on_colon(self, at: int, role: str) -> None:
        self.lead_in = self.lead_in or self.clause

    def _on_item(self, at: int, role: str) -> None:
        self.clause = self.lead_in = self.lead_in or self.clause
        if self.clause.act.frame == "main":
            self.outer = []
        if self.clause.verb is not None:
            self._fork(at).verb = at

    def _begin(self, at: int, actor: Party | None = None, *, is_denied: bool = False) -> _Clause:
        """A new subject or verb, in the same frame."""
        start = self.clause.start if self.outer else at
        self.clause = _Clause(Act(actor, None, is_denied, self.clause.act.frame), start)
        return self.clause

    def _fork(self, at: int, **changes: object) -> _Clause:
        """The act goes on, but what is learned from here does not hold for its earlier words."""
        start = at if changes.get("frame") else self.clause.start
        self.clause = replace(self.clause, act=replace(self.clause.act, **changes), start=start)  # type: ignore[arg-type]
        return self.clause

    def _verb_within(self, at: int, reach: int) -> bool:
        for role in self.roles[at + 1 : at + 1 + reach]:
            if role in _VERBS or role in _STOPS:
                return role in _VERBS
        return False


_STEPS = {
    **dict.fromkeys(_PARTIES, _Parser._on_party),
    **dict.fromkeys(_VERBS, _Parser._on_verb),
    **dict.fromkeys(_FRAMES, _Parser._on_frame),
    **{name.removeprefix("_on_"): step for name, step in vars(_Parser).items() if name.startswith("_on_")},
}
