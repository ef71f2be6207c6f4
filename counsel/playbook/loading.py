"""Finds a playbook, follows what it extends, and returns it checked or raises with everything that is wrong."""

from pathlib import Path
from typing import get_args

import yaml

from counsel.bundle import bundled
from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.playbook.checking import conditions, faults, omissions
from counsel.playbook.fields import Model, Position, Tier
from counsel.playbook.inheritance import finish, inherit
from counsel.playbook.outline import Keys, problem_at, read_outline
from counsel.playbook.problems import PlaybookError, Problem, suggest
from counsel.playbook.rules import Rule
from counsel.playbook.schema import Playbook
from counsel.playbook.validation import validate
from counsel.playbook.values import alternatives
from counsel.playbook.warnings import warnings
from counsel.playbook.wording import refitted
from counsel.terms import catalogue

_SUFFIXES = (".yaml", ".yml")
_LARGEST = 2_000_000
_MOST_ANCESTORS = 10


def built_in() -> dict[str, Path]:
    return _named(bundled("playbooks"))


def load(name_or_path: str | Path, folder: Path | None = None, *, strict: bool = False) -> Playbook:
    """A built-in playbook, one in the user's `folder`, or a file. If `strict`, what would be a warning is refused."""
    path = _find(str(name_or_path), folder, Path())
    if path is None:
        raise PlaybookError([Problem(str(name_or_path), None, "", *_not_found(str(name_or_path), folder))])
    return _build(_read(path), str(path), folder, (path.resolve(),), strict)


def parse(text: str, source: str, folder: Path | None = None, *, strict: bool = False) -> Playbook:
    """A playbook that has no file yet. It can extend another only by name: pasted text must not reach the disk."""
    return _build(text, source, folder, (), strict)


def text_of(data: bytes) -> str:
    """A playbook's text is kept as it was written, so it is decoded here as the YAML parser would decode it."""
    try:
        text = data.decode(yaml.reader.Reader(data).encoding or "utf-8")
    except yaml.YAMLError as error:
        raise CounselError(say("playbook.yaml.encoding")) from error
    return text.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")


def _build(text: str, source: str, folder: Path | None, lineage: tuple[Path, ...], strict: bool) -> Playbook:
    problems: list[Problem] = []
    outline = _resolve(text, source, folder, lineage, problems)
    finish(outline)
    outline.setdefault("name", Path(source).stem or source)
    outline["text"] = text
    playbook = validate(outline, problems)
    if playbook:
        playbook = playbook.changed(rules=tuple(_with_alternatives(rule, playbook) for rule in playbook.rules))
        found = [*faults(playbook), *(() if problems else omissions(playbook))]
        problems += [problem_at(outline, *fault) for fault in found]
    if problems or playbook is None:
        raise PlaybookError(problems)
    moved = (entry.is_moved for entry in outline["rules"])
    rules = (
        refitted(one, playbook.term(one)) if is_moved and one.term else one
        for one, is_moved in zip(playbook.rules, moved, strict=True)
    )
    playbook = _typed(playbook.changed(rules=tuple(rules)))
    problems = [problem_at(outline, *one) for one in warnings(playbook, outline, thorough=strict)]
    if problems and strict:
        raise PlaybookError(problems)
    return playbook.changed(warnings=tuple(dict.fromkeys(one.text for one in problems)))


def _with_alternatives(rule: Rule, playbook: Playbook) -> Rule:
    """ "Spain or Ireland" is two places, and not one that no contract names."""
    if (rule.term not in playbook.terms and rule.term not in catalogue()) or playbook.term(rule).type not in (
        "place",
        "choice",
    ):
        return rule

    def split(holder: Model) -> dict[str, Position]:
        positions = {tier: position for tier in get_args(Tier) if (position := getattr(holder, tier))}
        return {tier: alternatives(position, playbook.term(rule)) for tier, position in positions.items()}

    return rule.model_copy(
        update={**split(rule), "instead": tuple(one.model_copy(update=split(one)) for one in rule.instead)}
    )


def _resolve(text: str, source: str, folder: Path | None, lineage: tuple[Path, ...], problems: list[Problem]) -> Keys:
    outline = read_outline(text, source, problems)
    name = outline.get("extends")
    if not isinstance(name, str):
        return inherit(None, outline, problems)
    path = _find(name, folder, lineage[-1].parent if lineage else None)
    if path is None:
        raise PlaybookError([*problems, problem_at(outline, ("extends",), *_not_found(name, folder))])
    if path.resolve() in lineage or len(lineage) > _MOST_ANCESTORS:
        chain = " → ".join(one.name for one in (*lineage, path))
        raise PlaybookError([*problems, problem_at(outline, ("extends",), say("playbook.extends.cycle", chain=chain))])
    parent = _resolve(_read(path), str(path), folder, (*lineage, path.resolve()), problems)
    for key in ("name", "version", "description", "en", "es"):
        parent.pop(key, None)
    return inherit(parent, outline, problems)


def _named(folder: Path | None) -> dict[str, Path]:
    paths = sorted(folder.iterdir(), key=lambda path: path.stem) if folder and folder.is_dir() else []
    return {path.stem: path for path in paths if path.suffix in _SUFFIXES}


def _find(name: str, folder: Path | None, beside: Path | None) -> Path | None:
    if known := built_in().get(name) or _named(folder).get(name):
        return known
    if beside is None:
        return next((path for path in _named(folder).values() if path.name == name), None)
    try:
        return next((path for end in ("", *_SUFFIXES) if (path := beside / f"{name}{end}").is_file()), None)
    except OSError:
        return None


def _not_found(name: str, folder: Path | None) -> tuple[Text, Text | None]:
    return say("playbook.not_found", name=name), suggest(name, [*built_in(), *_named(folder)])


def _read(path: Path) -> str:
    try:
        if path.stat().st_size <= _LARGEST:
            return text_of(path.read_bytes())
        cause = say("playbook.yaml.too_large")
    except OSError as error:
        cause = say("playbook.unreadable", cause=error.strerror)
    except CounselError as error:
        cause = error.text
    raise PlaybookError([Problem(str(path), None, "", cause)])


def _typed(playbook: Playbook) -> Playbook:
    """Turns defaults and conditions from text into values, so that they can be compared with no playbook at hand."""
    for name, fact in playbook.deal.items():
        if fact.default is not None:
            playbook.deal[name] = fact.model_copy(update={"default": fact.parse(fact.default)})
    for _, condition in conditions(playbook):
        for name, position in condition.items():
            parse = playbook.deal[name].parse
            condition[name] = Position.model_validate(
                {test: [parse(operand) for operand in operands] for test, operands in position.tests.items()}
            )
    return playbook
