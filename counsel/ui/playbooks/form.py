"""Changes, adds or switches off a rule without YAML. Each change is written into the playbook's text."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_args

import streamlit as st

from counsel.agent.chain import digest
from counsel.errors import CounselError
from counsel.language import Text, join, say
from counsel.playbook import Playbook, PlaybookError, Rule, Severity, positions
from counsel.playbook.editing import own_rules, with_keys
from counsel.playbook.fields import Tier
from counsel.playbook.judging import verdicts_on
from counsel.positions import amending
from counsel.terms import Reading, Term, catalogue, describe
from counsel.terms.model import TimeUnit, ValueType
from counsel.ui import loaded, visit, words
from counsel.ui.markup import guarded, literal, show
from counsel.ui.playbooks import saving, tables, trial
from counsel.ui.playbooks.drafts import Draft
from counsel.ui.words import t

Option = TypeVar("Option", bound=str)

_WORDS = ("wording", "comment", "stake")
_OWN_TYPES: tuple[ValueType, ...] = ("boolean", "duration", "percent", "money", "number", "place")
_USUAL_ROLES = ("legal", "legal_director", "finance", "privacy", "security", "business", "procurement", "compliance")


def tab(draft: Draft, playbook: Playbook) -> None:
    """Each field counts as soon as it is left. Saving is dealt with last, so that it takes what was just typed."""
    bar = st.container()
    if wanted := st.session_state.pop("next-rule", None):
        st.session_state.update({"task": "change", "edited": wanted})
    elif "question" in st.query_params:
        st.session_state["task"] = "add"
    tasks = {"change": _change, "add": _new, "about": _about}
    st.session_state.setdefault("task", "change")
    names = _named("form.tasks", tasks)
    task = st.segmented_control(
        t("form.task"),
        list(names),
        format_func=names.__getitem__,
        key="task",
        required=True,
        label_visibility="collapsed",
    )
    tasks[task or "change"](draft, playbook)
    if draft.is_changed:
        with bar:
            saving.bar(draft, playbook, ())


def _change(draft: Draft, playbook: Playbook) -> None:
    own = own_rules(draft.text) if draft.version or draft.is_changed else {}
    parent = loaded.playbook(playbook.extends) if playbook.extends in visit.workspace().playbooks.names() else None
    inherited = {rule.id for rule in (parent.rules if parent else () if own else playbook.rules)}
    labels = {rule.id: f"{tables.row(playbook, rule).title} ({rule.id})" for rule in playbook.rules}
    labels |= {id: t("form.is_off", id=id) for id in own if id not in labels}
    id = st.selectbox(t("playbooks.rule"), list(labels), format_func=labels.__getitem__, key="edited")
    if (account := st.session_state.get("added")) and account.rule == id:
        show("playbooks.lines", [account.reading, *account.remarks])
    left, right = st.columns([3, 2], gap="large")
    with left, guarded():
        if id not in {rule.id for rule in playbook.rules}:
            if st.button(t("form.switch_on"), key="switch-on"):
                _apply(draft, lambda text: amending.switched(text, id, is_on=True, is_inherited=True))
            return
        changed = [label for key, label in _labels().items() if key in own.get(id, ())]
        show("playbooks.origin", id, id in inherited, playbook.extends or draft.name, changed)
        variant = _variant(playbook.rule(id), playbook)
        rule = playbook.rule(id) if variant is None else playbook.rule(id).as_in(playbook.rule(id).instead[variant])
        with right, guarded():
            trial.on_a_clause(tables.row(playbook, rule))
        _edit(draft, playbook, rule, variant)
        if st.button(t("form.switch_off"), key="switch-off", type="tertiary", icon=":material/toggle_off:"):
            _apply(
                draft,
                lambda text: amending.switched(text, id, is_on=False, is_inherited=id in inherited),
                can_undo=id not in inherited,
            )


def _labels() -> dict[str, str]:
    """Of a rule's fields, by their keys."""
    own = _named("form", ("require", "severity", "approver", *_WORDS, "instead"))
    return {**_named("tier", get_args(Tier)), "if_absent": t("playbooks.if_silent"), **own}


def _variant(rule: Rule, playbook: Playbook) -> int | None:
    labels = {-1: t("form.usually")} | {
        at: " ".join(tables.in_words(one.when, playbook)) for at, one in enumerate(rule.instead)
    }
    chosen = (
        st.selectbox(t("form.deals"), list(labels), 0, labels.__getitem__, f"variant-{rule.id}") if rule.instead else -1
    )
    return None if chosen < 0 else chosen


def _edit(draft: Draft, playbook: Playbook, rule: Rule, variant: int | None) -> None:
    term, language, labels = playbook.term(rule), words.language(), _labels()
    before: dict[str, Any] = {tier: _as_typed(rule, term, tier) for tier in get_args(Tier) if rule.term}
    before |= {"if_absent": rule.if_absent, "severity": rule.severity, "approver": list(rule.approver)}
    before |= {name: getattr(rule.words_in(language), name) or "" for name in _WORDS}
    before |= {"require": rule.require} if rule.require else {}
    keys = {name: _key(name, draft, rule.id, variant, value) for name, value in before.items()}

    def written(name: str) -> str:
        return " ".join(st.text_area(labels[name], before[name], "content", key=keys[name]).split())

    show("parts.aside", words.spoken(term.question) if rule.term else t("form.plain"))
    refusal = st.container()
    after: dict[str, Any] = {"require": written("require")} if rule.require else {}
    for tiers in (get_args(Tier)[:2], get_args(Tier)[2:]) if rule.term else ():
        for tier, column in zip(tiers, st.columns(2), strict=True):
            with column:
                after[tier] = _position(labels[tier], term, before[tier], keys[tier])
    after |= _routing(before, playbook, keys) | {name: written(name) for name in _WORDS}
    tidied = {name: " ".join(one.split()) if isinstance(one, str) else one for name, one in before.items()}
    if given := {name: one for name, one in after.items() if one != tidied[name]}:
        with refusal, guarded():
            _apply(draft, lambda text: amending.amended(text, playbook, rule.id, given, language, variant))


def _key(name: str, draft: Draft, *about: object) -> str:
    """A field starts afresh when its own value changes. The others keep the focus, and what is half typed."""
    return f"{name}-{digest(draft.name, str(draft.edition - draft.amendments), words.language(), repr(about))[:12]}"


def _routing(before: dict[str, Any], playbook: Playbook, keys: dict[str, str]) -> dict[str, Any]:
    silence, weight = st.columns(2)
    roles = {role: words.role(role) for role in (*_USUAL_ROLES, *playbook.roles)}
    with silence:
        ways = _named("playbooks.silence", ("escalate", "accept"))
        if_absent = _one_of(t("playbooks.if_silent"), ways, keys["if_absent"], before["if_absent"])
    with weight:
        severity = _one_of(
            t("form.severity"), _named("severity", get_args(Severity)), keys["severity"], before["severity"]
        )
    approvers = st.multiselect(
        t("form.approver"),
        list(roles),
        before["approver"],
        lambda role: roles.get(role, role),
        keys["approver"],
        placeholder=words.role(playbook.default_approver),
        accept_new_options=True,
    )
    named = [one if one in roles else "_".join(one.lower().split()) for one in approvers]
    return {"if_absent": if_absent, "severity": severity, "approver": named}


def _named(prefix: str, values: Iterable[Option]) -> dict[Option, str]:
    return {value: t(f"{prefix}.{value}") for value in values}


def _one_of(label: str, names: dict[Option, str], key: str, chosen: Option | None = None) -> Option:
    return st.selectbox(label, list(names), list(names).index(chosen) if chosen else 0, names.__getitem__, key)


def _as_typed(rule: Rule, term: Term, tier: Tier) -> amending.Typed:
    if not (answers := term.answers):
        return words.spoken(positions(rule, term)[tier]) if tier in rule.tiers else ""
    return [
        one
        for one in answers
        if tier in rule.tiers and True in verdicts_on(rule.tiers[tier], term, Reading("stated", one))
    ]


def _position(label: str, term: Term, given: Any, key: str) -> Any:
    if not (answers := term.answers):
        return st.text_input(
            label,
            given or "",
            key=key,
            placeholder=words.spoken(say(f"positions.example.{term.type}")) if key.startswith("preferred") else None,
        )
    names = {one: literal(words.spoken(describe(term, Reading("stated", one)))) for one in answers}
    ticked = st.pills(
        label, answers, selection_mode="multi", default=given or [], format_func=names.__getitem__, key=key
    )
    return [one for one in answers if one in ticked]


@guarded()
def _new(draft: Draft, playbook: Playbook) -> None:
    if asked := st.query_params.pop("question", None):
        st.session_state.update({"new-question": asked, "new-kind": "question"})
    kinds = _named("form.kinds", ("question", "built_in", "own"))
    kind = st.radio(t("form.kind"), list(kinds), format_func=kinds.__getitem__, key="new-kind")
    if kind == "question":
        question = st.text_input(t("form.question"), key="new-question", placeholder=t("form.question_hint"))
        wanted = st.text_input(t("form.wanted"), key="new-wanted", placeholder=t("form.wanted_hint"))
    else:
        term = _unused_term(playbook) if kind == "built_in" else _own_term(playbook)
        typed = _position(t("tier.preferred"), term, None, f"preferred-new-{term.type}-{kind == 'own' or term.name}")

    def add(text: str) -> str:
        if kind == "question":
            text, account = visit.workspace().positions.with_question(text, question, wanted)
            id, st.session_state["added"] = account.rule, account
        else:
            text, id = amending.with_new_rule(text, playbook, term, typed)
        st.session_state["next-rule"] = id
        return text

    if st.button(t("form.add"), key="add-confirm", type="primary"):
        _apply(draft, add)


def _unused_term(playbook: Playbook) -> Term:
    used = {rule.term for rule in playbook.rules}
    terms = {name: term for name, term in catalogue().items() if name not in used} or catalogue()
    titles = {name: words.spoken(term.title) for name, term in terms.items()}
    term = terms[_one_of(t("playbooks.term"), titles, "new-term")]
    show("parts.aside", words.spoken(term.question))
    return term


def _own_term(playbook: Playbook) -> Term:
    title = st.text_input(t("form.title"), key="own-title", placeholder=t("form.title_hint")).strip()
    question = st.text_input(t("form.question"), key="own-question", placeholder=t("form.own_hint")).strip() or title
    kind = _one_of(t("playbooks.answer"), _named("playbooks.type", _OWN_TYPES), "own-type")
    units = _named("form.units", get_args(TimeUnit))
    unit = _one_of(t("form.unit"), units, "own-unit", "days") if kind == "duration" else None
    phrases = st.text_input(t("form.phrases"), key="own-phrases", placeholder=t("form.phrases_hint")).split(",")
    examples = st.text_area(t("form.examples"), key="own-examples", height="content").splitlines()
    cues = (tuple(filter(None, map(str.strip, some))) for some in (phrases, examples))
    name = amending.free_name(title or question, [*catalogue(), *playbook.terms])
    return Term(name, kind, Text.verbatim(title or question), Text.verbatim(question), unit, (), *cues)


@guarded()
def _about(draft: Draft, playbook: Playbook) -> None:
    title, ours = playbook.name if draft.version or draft.is_changed else "", list(playbook.company)
    name = st.text_input(t("form.name"), title, key=_key("title", draft, title)).strip()
    company = st.text_area(t("form.company"), "\n".join(ours), "content", key=_key("company", draft, ours))
    names = list(filter(None, map(str.strip, company.splitlines())))
    changes = ({"name": name} if name and name != title else {}) | ({"company": names or None} if names != ours else {})
    if changes:
        _apply(draft, lambda text: with_keys(text, changes))


def _apply(draft: Draft, change: Callable[[str], str], *, can_undo: bool = False) -> None:
    """A built-in playbook is not rewritten: the first change starts one that extends it."""
    workspace, text = visit.workspace(), draft.text
    if not (draft.version or draft.is_changed):
        text = workspace.positions.starter(draft.name).partition("\n\n")[0]
    try:
        loaded.playbook(draft.name, changed := change(text), strict=True)
    except PlaybookError as error:
        st.session_state.pop("next-rule", None)
        messages = (part for one in error.problems for part in (one.message, one.suggestion) if part)
        raise CounselError(join(dict.fromkeys(messages))) from error
    if changed != draft.text:
        (draft.overwrite if can_undo else draft.amend)(changed)
        st.rerun()
