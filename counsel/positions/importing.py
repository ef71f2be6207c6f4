"""Turns a company's table of positions into a playbook, and accounts for every row."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from statistics import mode
from typing import Any, Literal, get_args

from counsel import playbook
from counsel.documents import SourceFile, Table, tables_of
from counsel.errors import CounselError
from counsel.language import LANGUAGES, Language, Text, fold, join, lexicon, say
from counsel.playbook import Playbook, PlaybookError, Rule, positions
from counsel.playbook.editing import with_rule, written
from counsel.playbook.fields import Tier
from counsel.playbook.wording import goes_against, refitted
from counsel.positions.amending import free_name
from counsel.positions.cells import says, understand, usual_rule
from counsel.positions.matching import match, says_more
from counsel.questions import language_of
from counsel.terms import Term, spec_of

_TIERS: tuple[Tier, ...] = get_args(Tier)
_HEADER_WITHIN, _LONGEST_HEADING = 25, 60
Entry = dict[str, Any]


@dataclass(frozen=True)
class Row:
    """`cells` are by what their column holds, and `others` by the heading of a column that Counsel does not know."""

    place: str
    cells: dict[str, str]
    others: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Account:
    """What became of a row: a rule on a term, one in plain language, or none. `remarks` say what is not checked."""

    place: str
    topic: str
    fate: Literal["term", "plain", "skipped"]
    rule: str | None = None
    reading: Text | None = None
    remarks: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Imported:
    text: str
    rows: tuple[Account, ...]


def import_table(source: SourceFile) -> Imported:
    found = [one for table in tables_of(source) for one in _rows(table)]
    if not (rows := [one for one in found if isinstance(one, Row)]):
        raise CounselError(say("positions.no_header", name=source.name))
    language = mode(language_of(" ".join(row.cells.values())) for row in rows[:40])
    entries: dict[str, Entry] = {}
    accounts = [_add_rule(one, entries, language) if isinstance(one, Row) else one for one in found]
    name = " ".join(re.split(r"[_\s]+", PurePath(source.name).stem)) or "playbook"
    head = f"# {say('positions.imported').to(language)}\n{written({'name': name, 'language': language})}rules:\n"
    blocks = ("".join(f"  {line}\n" for line in written([entry]).splitlines()) for entry in entries.values())
    return Imported(head + "\n".join(blocks), tuple(accounts))


def with_question(text: str, book: Playbook, question: str, position: str) -> tuple[str, Account]:
    """A rule that the playbook has on the same term stays as it is, so a question can weaken nothing."""
    question, position = " ".join(question.split()), " ".join(position.split())
    if not (question and position):
        raise CounselError(say("positions.no_position"))
    entries: dict[str, Entry] = {one.id: {} for held in (book.rules, book.triggers) for one in held}
    account = _add_rule(Row("", {"topic": question, "preferred": position}), entries, book.language)
    entry = entries[account.rule or ""]
    if same := next((rule for rule in book.rules if rule.term and rule.term == entry.get("term")), None):
        remark = say("positions.remark.same_term", title=same.in_both("title") or same.id, id=same.id)
        account = replace(account, remarks=(*account.remarks, remark))
    return with_rule(text, entry.pop("id"), entry), account


def _add_rule(row: Row, entries: dict[str, Entry], language: Language) -> Account:
    """Adds the row's rule to `entries`, under an id that they do not have yet."""
    cells = row.cells
    topic, wanted = cells.get("topic", ""), cells.get("preferred") or cells.get("fallback", "")
    found = match(topic, wanted, language)
    if not found.term and (own := language_of(f"{topic} {wanted}")) != language:  # tables mix them
        found = other if (other := match(topic, wanted, own)).term else found
    term, nearest = found.term, found.term or found.nearest
    entry, remarks = _on_term(row, term, language) if term else (None, [])
    title = topic or wanted
    words = f"{topic}{'' if topic.endswith('?') else ':'} {wanted}" if topic and wanted else title
    if entry is None or term is None:
        unchecked = [tier for tier in _TIERS[1:] if tier in cells and cells[tier] != wanted]
        remarks = [say("positions.remark.unchecked", column=_column(tier), cell=cells[tier]) for tier in unchecked]
        entry, term = {"require": words}, None
    elif says_more(topic, wanted, term, language):
        # The finding must not answer, in the row's words, a question that was not asked of the paper.
        title = term.title.to(language)
        remarks.append(say("positions.remark.broader", words=words))
    entry |= _routing(cells) | {
        key: cells[key] for key in ("stake", "wording") if key in cells and not (term and key == "wording")
    }
    notes = [*filter(None, [cells.get("note")]), *(f"{heading}: {cell}" for heading, cell in row.others.items())]
    if note := " ".join([*notes, *(one.to(language) for one in remarks)]):
        entry["note"] = note
    id = free_name(topic or wanted, list(entries))
    entries[id] = {"id": id, "title": title, **entry}
    if term is None:
        remarks += [say("positions.remark.nearest", question=nearest.question, term=nearest.name)] if nearest else []
        return Account(row.place, topic or wanted, "plain", id, say("positions.plain"), tuple(remarks))
    tiers = (
        say("agent.request.tier", tier=say(f"common.status.{tier}"), position=words)
        for tier, words in positions(_loaded(entry, language), term).items()
    )
    return Account(row.place, topic, "term", id, join([term.question, join(tiers, "; ")]), tuple(remarks))


def _rows(table: Table) -> Iterator[Row | Account]:
    """What stands above the header, a section's title and a table with no header are skipped, but not in silence."""
    headers = {number: _header(row) for number, row in list(table.rows.items())[:_HEADER_WITHIN]}
    top = next((number for number, columns in headers.items() if columns), None)
    topic = ""
    for number, row in table.rows.items():
        place, words = f"{number} ({table.name})" if table.name else str(number), " | ".join(row.values())
        if top is None or number < top:
            yield Account(place, words, "skipped", reading=say(f"positions.skipped.{'above' if top else 'no_header'}"))
        elif row != table.rows[top]:  # a header that is repeated on each page
            columns, headings = headers[top], table.rows[top]
            cells = {
                columns[at]: text for at, text in row.items() if at in columns and not _is_blank(text, columns[at])
            }
            others = {headings.get(at, "?"): text for at, text in row.items() if at not in columns}
            # A merged cell, saved as CSV, leaves the rows under its first one empty.
            topic = cells.setdefault("topic", topic)
            if cells.keys() & {*_TIERS, "wording"}:
                yield Row(place, _with_a_position(cells), others)
            else:
                yield Account(place, words, "skipped", reading=say("positions.skipped.no_position"))


def _header(row: dict[int, str]) -> dict[int, str]:
    """What each column holds, if this row is a header. Of two columns on the topic, the later is the more exact."""
    columns: dict[str, int] = {}
    for at, heading in row.items():
        names = (
            name
            for name in lexicon("positions", "en")["columns"]
            if says(f"columns.{name}", fold(heading).strip(" .:"))
        )
        name = next(names, None) if len(heading) <= _LONGEST_HEADING and not re.search(r"\d{2}", heading) else None
        if name and (name not in columns or (name == "topic" and not re.search(r"#|\b(?:no|ref|n)\b", fold(heading)))):
            columns[name] = at
    spare = [at for at in row if at not in columns.values() and at < min(columns.get(tier, 99) for tier in _TIERS)]
    columns = {**({"topic": spare[-1]} if spare else {}), **columns}
    is_header = "topic" in columns and columns.keys() & {*_TIERS}
    return {at: name for name, at in columns.items()} if is_header else {}


def _is_blank(text: str, column: str) -> bool:
    """ "None" is no fallback, but as a preferred position it asks for none of the thing."""
    folded = fold(text).strip(" .")
    return bool(says("blank", folded)) and not (column == "preferred" and says("none", folded))


def _with_a_position(cells: dict[str, str]) -> dict[str, str]:
    """A row with only a red line, or only wording, still says what is wanted."""
    if cells.keys() & {"preferred", "fallback"}:
        return cells
    barred = cells.get("walk_away") or cells.get("prohibited")
    return cells | {
        "preferred": say("positions.not", words=barred).to(language_of(barred)) if barred else cells["wording"],
        "unread": "yes",
    }


def _on_term(row: Row, term: Term, language: Language) -> tuple[Entry | None, list[Text]]:
    """A position that cannot be read, or that contradicts a better one, is left out with a remark."""
    entry: Entry = {"term": term.name}
    remarks = []
    for tier, cell in ((tier, row.cells[tier]) for tier in _TIERS if tier in row.cells and "unread" not in row.cells):
        read = understand(cell, term, tier)
        if read and _is_valid(entry | {tier: read.position}, language):
            entry[tier] = read.position
        if tier not in entry or (read and not read.is_whole):
            remarks.append(
                say(f"positions.remark.{'partly' if tier in entry else 'unchecked'}", column=_column(tier), cell=cell)
            )
    if len(entry) == 1:
        return None, []
    rule = _loaded(entry, language)
    entry |= _borrowed(rule, term, language)
    for key in ("wording", "fallback_wording"):
        wording = row.cells.get(key)
        if wording and goes_against(wording, rule, term, language):
            remarks.append(say("positions.remark.wording", cell=wording))
        elif wording:
            entry = {name: one for name, one in entry.items() if name not in LANGUAGES} | {key: wording}
    return entry, remarks


def _borrowed(rule: Rule, term: Term, language: Language) -> Entry:
    """What a table seldom has comes from the built-in rule: its weight, and wording fitted to these positions."""
    if not (usual := usual_rule(term.name)):
        return {}
    fitted = refitted(usual[0].model_copy(update={tier: getattr(rule, tier) for tier in _TIERS}), term, exactly=True)
    words = {
        its: fitted.words_in(its).model_dump(include={"wording", "comment"}, exclude_none=True) for its in LANGUAGES
    }
    # Silence is no deviation where the row is against something. Where it asks for something, it is.
    is_against = rule.preferred is not None and (rule.preferred.is_ == ("false",) or rule.preferred.is_ == (False,))
    silence = {"if_absent": "accept"} if fitted.if_absent == "accept" and (is_against or spec_of(term).follows) else {}
    others: Entry = {its: own for its, own in words.items() if its != language and own}
    return {**silence, "severity": fitted.severity, **words[language], **others}


def _routing(cells: dict[str, str]) -> Entry:
    entry: Entry = {}
    if roles := [
        _role(one) for one in re.split(r"[,;/+&]|->|→| (?:and|then|y) ", cells.get("approver", "")) if one.strip()
    ]:
        entry["approver"] = roles if len(roles) > 1 else roles[0]
    levels = lexicon("positions", "en")["severities"]
    if level := next((level for level in levels if says(f"severities.{level}", fold(cells.get("severity", "")))), None):
        entry["severity"] = level
    return entry


def _role(written: str) -> str:
    """A role that Counsel knows by that name in either language, or else the name as an id."""
    known = {fold(name): role for its in LANGUAGES for role, name in lexicon("messages/common", its)["role"].items()}
    name = written.strip(" .")
    return known.get(fold(name)) or "_".join(name.lower().split())


def _loaded(entry: Entry, language: Language) -> Rule:
    text = json.dumps({"language": language, "rules": [{"id": "row", **entry}]}, ensure_ascii=False)
    return playbook.parse(text, "row").rules[0]


def _is_valid(entry: Entry, language: Language) -> bool:
    try:
        _loaded(entry, language)
    except PlaybookError:
        return False
    return True


def _column(tier: str) -> Text:
    return say(f"common.status.{tier}")
