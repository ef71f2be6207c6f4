"""Lays a playbook over the one that it extends, and settles which words belong to which language."""

from collections.abc import Iterator
from typing import Any, get_args

from counsel.language import LANGUAGES, say
from counsel.playbook.fields import Tier
from counsel.playbook.outline import Keys, problem_at
from counsel.playbook.problems import Problem, suggest
from counsel.playbook.rules import Words
from counsel.playbook.values import truth

_LISTS = ("rules", "triggers")
_TABLES = ("deal", "terms")
_POSITIONS = {*get_args(Tier)}
_WORDS = tuple(Words.model_fields)


def inherit(parent: Keys | None, child: Keys, problems: list[Problem]) -> Keys:
    """The child's keys replace the parent's, entry by entry; a key left empty clears the inherited one."""
    base = parent or Keys(child.place)
    language = _language(child.get("language") or base.get("language"))
    for entry in _entries(child):
        _file_words(entry, language)
    if "rules" in child and not child["rules"]:  # as when its last entry was taken out
        del child["rules"]
    merged = _overlay(base, child)
    for section in _LISTS:
        if isinstance(child.get(section), list):
            merged[section] = _merge_list(base.get(section), child, section, problems)
    for section in (*_TABLES, "documents"):
        old, new = base.get(section), child.get(section)
        if isinstance(old, Keys) and isinstance(new, Keys):
            merged[section] = _overlay(old, new)
            if section in _TABLES:
                merged[section].update({name: _merge(old.get(name), new[name]) for name in new if new[name]})
    if "tiers" not in child and isinstance(base.get("tiers"), list) and isinstance(child.get("deal"), Keys):
        merged["tiers"] = [tier for tier in base["tiers"] if not _turns_on_a_changed_fact(tier, child["deal"])]
    return merged


def finish(outline: Keys) -> None:
    """Gives each entry its words in the playbook's language where it has them, and what it may leave unsaid."""
    _drop_empty(outline)
    own = _language(outline.get("language"))
    for entry in _entries(outline):
        for language in sorted(LANGUAGES, key=lambda language: language == own):
            if isinstance(words := entry.get(language), Keys):
                entry.update({key: words[key] for key in _WORDS if key in words})
        if isinstance(entry.get("id"), str):
            entry.setdefault("title", entry.get("require") or entry["id"].replace("_", " ").capitalize())
        if "require" in entry:
            entry.setdefault("preferred", {"is": True})


def _turns_on_a_changed_fact(tier: Any, deal: Keys) -> bool:
    """An inherited tier is dropped with a fact that the child removes or gives other answers."""
    condition = tier.get("when") if isinstance(tier, Keys) else None
    given = [deal[name] for name in deal if isinstance(condition, Keys) and name in condition]
    return any(not isinstance(fact, Keys) or fact.keys() & {"type", "choices"} for fact in given)


def _language(written: object) -> str:
    return "es" if written == "es" else "en"


def _entries(outline: Keys) -> Iterator[Keys]:
    for section in (*_LISTS, *_TABLES):
        held = outline.get(section)
        entries = held.values() if isinstance(held, Keys) else held if isinstance(held, list) else ()
        for entry in (entry for entry in entries if isinstance(entry, Keys)):
            variants = entry.get("instead")
            yield from (
                entry,
                *(one for one in (variants if isinstance(variants, list) else ()) if isinstance(one, Keys)),
            )


def _file_words(entry: Keys, language: str) -> None:
    """Copies an entry's own words into the block for its file's language."""
    words = entry.get(language) or Keys(entry.place)
    if isinstance(words, Keys):
        for key in _WORDS:
            if isinstance(entry.get(key), str):
                words.put(key, entry[key], entry.places[key])
        entry.put(language, words, entry.places.get(language))


def _overlay(old: Keys, new: Keys) -> Keys:
    merged = old.clone()
    merged.update(new)
    merged.places.update(new.places)
    merged.place = new.place
    return merged


def _merge(old: Any, new: Any) -> Any:
    """Words that the child rewrites lose their inherited translation, which would still state the old position."""
    if not (isinstance(old, Keys) and isinstance(new, Keys)):
        return new
    merged = _overlay(old, new)
    for language in LANGUAGES:
        inherited, given = old.get(language), new.get(language, Keys(new.place))
        if isinstance(inherited, Keys) and isinstance(given, Keys):
            kept = inherited.clone()
            for key in inherited.keys() & new.keys():
                del kept[key]
            merged[language] = _overlay(kept, given)
    return merged


def _merge_rule(old: Keys, new: Keys) -> Keys:
    """New positions hold on every deal, unless they come with variants of their own."""
    merged: Keys = _merge(old, new)
    if new.keys() & _POSITIONS:
        merged.is_moved = "wording" not in new
        if "instead" not in new:
            merged.pop("instead", None)
    if "wording" in new:
        merged.is_moved = False
    if isinstance(old.get("term"), str) and new.get("term", old["term"]) != old["term"]:
        merged.replaced = old["term"]
        merged.is_moved = "wording" not in new
    return merged


def _merge_list(inherited: Any, child: Keys, section: str, problems: list[Problem]) -> list[Any]:
    merged: list[Any] = list(inherited) if isinstance(inherited, list) else []
    open_to_change = {_id(entry): index for index, entry in enumerate(merged) if _id(entry)}
    removed = set()
    for number, entry in enumerate(child[section]):
        index = open_to_change.pop(_id(entry), None)
        remove = isinstance(entry, Keys) and truth(str(entry.pop("remove", False)))
        replace = isinstance(entry, Keys) and truth(str(entry.pop("replace", False)))
        if remove and index is None:
            about = [_id(one) for one in merged if isinstance(one, Keys) and one.get("term") == _id(entry)]
            advice = suggest(about[0] if about else _id(entry), open_to_change)
            problems.append(problem_at(child, (section, number), say("playbook.extends.nothing_to_remove"), advice))
        elif remove:
            removed.add(index)
        elif index is None:
            merged.append(entry)
        else:
            merged[index] = entry if replace else _merge_rule(merged[index], entry)
    return [entry for index, entry in enumerate(merged) if index not in removed]


def _id(entry: Any) -> str:
    return str(entry.get("id") or "") if isinstance(entry, Keys) else ""


def _drop_empty(outline: Keys) -> None:
    """Only down to an entry's keys: deeper, as in `when: {personal_data: }`, an empty value is a mistake."""
    tables = [table for section in (*_TABLES, "documents") if isinstance(table := outline.get(section), Keys)]
    for keys in (outline, *tables, *_entries(outline)):
        for key in [key for key, value in keys.items() if value is None]:
            del keys[key]
