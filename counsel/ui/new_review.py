"""Starts a review: of the visitor's own files, or of a sample."""

from datetime import date
from functools import partial
from typing import Any

import streamlit as st

from counsel import samples
from counsel.playbook import Fact, Playbook
from counsel.terms.model import Value
from counsel.ui import acting, fields, links, loaded, visit, words
from counsel.ui.markup import guarded, notice, show
from counsel.ui.words import t
from counsel.workspace import Workspace


def page() -> None:
    workspace = visit.workspace()
    show("parts.heading", t("new.title"), t("new.lead"))
    own, fictional = st.columns([5, 3], gap="large")
    with own, guarded():
        _form(workspace)
    with fictional, guarded():
        _samples(workspace)


def _form(workspace: Workspace) -> None:
    st.subheader(t("new.documents"), anchor=False)
    files = fields.uploads(t("new.drop"), "dossier")
    st.subheader(t("new.positions"), anchor=False)
    name = _playbook_name(workspace)
    facts, company = _facts(loaded.playbook(name)), _company(loaded.playbook(name))
    with st.expander(t("new.options")):
        title = st.text_input(t("new.name"), key="title", placeholder=t("new.name_hint"))
        as_of = fields.day(t("new.as_of"), date.today(), "as-of", t("new.as_of_help"))
        contact = st.text_input(t("field.contact"), key="contact", help=t("field.contact_help"))
        by = fields.signature("new")
        model = _model(workspace)
    _sources(workspace, model)
    with st.container(horizontal=True, vertical_alignment="center"):
        started = st.button(
            t("new.start"), key="start", type="primary", icon=":material/play_arrow:", disabled=not files
        )
        show("parts.aside", t("new.ready", count=len(files)) if files else t("new.no_files"))
    if not started:
        return
    options: dict[str, Any] = {
        "title": title.strip(),
        "facts": facts,
        "company": company,
        "vendor_contact": contact.strip(),
        "model": model,
    }
    by_whom = (by or "").strip() or fields.visitor_name()
    with st.spinner(t("new.storing")):
        review = acting.open_once(
            (name, as_of, options, [hash(file.data) for file in files]),
            partial(workspace.open, files, name, as_of=as_of, by=by_whom, **options),
        )
    fields.remember(by)
    links.go("review", id=review)


def _playbook_name(workspace: Workspace) -> str:
    names = workspace.playbooks.names()
    name = st.selectbox(
        t("new.playbook"), names, names.index(loaded.usual_name()), loaded.labels().__getitem__, key="playbook"
    )
    if description := words.spoken(loaded.playbook(name).in_both("description")):
        show("parts.aside", description)
    return name


def _facts(playbook: Playbook) -> dict[str, Value]:
    """The facts that switch rules or annexes on come first. The others matter only if the paper raises them."""
    if playbook.deal:
        st.subheader(t("new.deal"), anchor=False)
        show("parts.aside", t("new.deal_lead"))
    conditions = [*(rule.when for rule in playbook.rules), *(need.when or {} for need in playbook.documents.values())]
    deciding = {fact for condition in conditions for fact in condition}
    first = st.container()
    rest = st.expander(t("new.more_facts")) if playbook.deal.keys() - deciding and deciding else first
    kept, answers = st.session_state.setdefault("deal-facts", {}), {}
    for fact, about in playbook.deal.items():
        # Another playbook that asks the same thing starts from the same answer. Dollars are not euros.
        question = (fact, about.type, about.currency, about.choices)
        with first if fact in deciding else rest:
            answers[fact] = kept[question] = _fact(
                about, "-".join(["fact", fact, *filter(None, [about.currency]), *about.choices]), kept.get(question)
            )
    if unused := [value for question, value in kept.items() if value is not None and not _asks(playbook, *question)]:
        notice(t("new.unused_facts", count=len(unused)))
    return {fact: value for fact, value in answers.items() if value is not None}


def _company(playbook: Playbook) -> str | None:
    if not playbook.side_fact or playbook.company or loaded.playbook(loaded.usual_name()).company:
        return None
    return st.text_input(t("new.company"), key="company", persist_state="session")


def _fact(about: Fact, key: str, earlier: Value | None) -> Value | None:
    """Streamlit forgets a field as soon as a run leaves it out."""
    if key not in st.session_state and earlier is not None:
        st.session_state[key] = earlier
    return fields.fact(about, key)


def _asks(playbook: Playbook, fact: str, *kind: object) -> bool:
    about = playbook.deal.get(fact)
    return about is not None and (about.type, about.currency, about.choices) == kind


def _model(workspace: Workspace) -> str:
    """Empty for the embedded reader alone."""
    configured = workspace.settings.model or ""
    if workspace.member is None:
        return st.text_input(t("new.model"), configured, key="model", placeholder=t("new.model_hint")).strip()
    return configured if configured and st.toggle(t("new.use_model"), True, key="use-model") else ""


def _sources(workspace: Workspace, model: str) -> None:
    """Says where else Counsel will look, and what will leave the machine, before anything does."""
    if folders := [folder.name for folder in workspace.settings.repositories]:
        show("parts.aside", t("new.repositories", folders=", ".join(folders)))
    if not model:
        show("parts.aside", t("new.nothing_sent"))
        return
    with st.spinner(t("new.checking_model")):
        from counsel import llm

        disclosure = llm.disclosure(model)
    notice(words.spoken(disclosure), "warn")


def _samples(workspace: Workspace) -> None:
    st.subheader(t("new.samples"), anchor=False)
    show("parts.aside", t("new.samples_lead"))
    for name, sample in samples.catalogue().items():
        with st.container(border=True, horizontal=True, wrap=False, vertical_alignment="center"):
            show("new.sample", sample)
            if st.button(t("new.try"), key=f"sample-{name}"):
                review = acting.open_once(name, partial(workspace.open_sample, name, by=fields.visitor_name()))
                links.go("review", id=review)
