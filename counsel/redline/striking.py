"""The smallest edits to one sentence: cut the offending words, strike a limb or all of it, or make it yield."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from counsel.language import Language
from counsel.language.phrases import capital
from counsel.redline.changes import usage
from counsel.redline.patterns import cue, is_shouted
from counsel.redline.terminology import Terminology

_FIELD = re.compile(r"\{(\w+)\}")


def cut(sentence: str, recipe: Mapping[str, Any], style: Terminology, ours: Mapping[str, str]) -> str | None:
    """Applies one of the `cuts` in `drafting.toml`. `ours` are the phrases that it may borrow from our wording.

    `None` if the recipe does not fit: its first pattern must match, and the result must be free of its `leaves_no`.
    """
    if not style.pattern(recipe["put"][0][0]).search(sentence):
        return None
    if "unless" in recipe and style.pattern(recipe["unless"]).search(sentence):
        return None
    text = sentence
    for source, template in recipe["put"]:
        for found in reversed(list(style.pattern(source).finditer(text))):
            own = {name: text[slice(*found.span(name))] for name in found.groupdict()}
            if not {*_FIELD.findall(template)} <= {*own, *ours}:
                return None
            lead = " " * template.startswith(" ")
            new = (lead + style.adapt(template) + " " * template[len(lead) :].endswith(" ")).format_map({**ours, **own})
            start, end = found.span("x" if "x" in own else 0)
            rest = style.uncapitalised(text) if end == 0 and not is_shouted(sentence) else text[end:]
            text = text[:start] + (new.upper() if is_shouted(sentence) else new) + rest
    if "leaves_no" in recipe and style.pattern(recipe["leaves_no"]).search(text):
        return None
    return _tidied(text, sentence, style.language)


def with_coinages(new: str, old: str, language: Language) -> str:
    """A term that was defined in the words that went, such as ("Claim"), now names those that replace them."""
    lost = [old[slice(*one.span())] for one in cue("coinage", language).finditer(old)]
    lost = [one for one in lost if one not in new]
    return f"{new[:-1]} {lost[-1]}." if lost and new.endswith(".") else new


def struck(sentence: str, offends: Callable[[str], bool], language: Language) -> str | None:
    """What is left without the limbs that offend: nothing, if all of it goes. `None` if the rest could not stand."""
    limbs = _limbs(sentence, language)
    going = [len(limbs) == 1 or offends(sentence[limb.start : limb.end]) for limb in limbs]
    for number, limb in enumerate(limbs[1:], 1):
        is_dependent = cue("proviso", language).match(sentence, limb.joint) or cue("anaphor", language).match(
            sentence, limb.start
        )
        going[number] |= going[number - 1] and bool(is_dependent)
    if all(going) or not any(going):
        return ""
    kept = [limb for limb, goes in zip(limbs, going, strict=True) if not goes]
    if going[0] and cue("verb", language).match(sentence, kept[0].start):
        kept[0] = _Limb(kept[0].joint, kept[0].start, kept[0].end, _subject(sentence, language))
    if kept[0].subject is None:
        return None
    first = kept[0].subject + sentence[kept[0].start : kept[0].end]
    rest = "".join(sentence[limb.joint : limb.end] for limb in kept[1:])
    return _tidied(first + rest + sentence[limbs[-1].end :], sentence, language)


def yielding(sentence: str, style: Terminology) -> str:
    """The sentence, made to give way to what the contract promises elsewhere."""
    language = style.language
    if cue("yields", language).search(sentence):
        return sentence
    link = cue("link", language).match(sentence)
    rest = sentence[link.end() :] if link else sentence
    if overriding := cue("overriding", language).match(rest):
        rest = rest[overriding.end() :]
    joint = "and" if cue("adverbial", language).match(rest) else "plain"
    opening = style.adapt(usage(f"yielding.{joint}", language))
    if is_shouted(sentence):
        return f"{opening.upper()} {rest}"
    return f"{opening if sentence[:1].isupper() else opening[0].lower() + opening[1:]} {style.uncapitalised(rest)}"


@dataclass(frozen=True, slots=True)
class _Limb:
    """A part of a sentence with a verb of its own. `joint` is where the words that join it to the last one start."""

    joint: int
    start: int
    end: int
    subject: str | None = ""  # what it must borrow to stand first


def _limbs(sentence: str, language: Language) -> list[_Limb]:
    limbs = [_Limb(0, 0, len(sentence.rstrip(".")))]
    if cue("enumeration", language).search(sentence):
        return limbs
    for joint in cue("joint", language).finditer(sentence):
        last, before = limbs[-1], sentence[: joint.start()]
        if before.count("(") != before.count(")") or not cue("verb", language).search(before[last.start :]):
            continue
        # "If you do this and we agree, ..." has not come to its main verb yet.
        is_condition = cue("condition", language).match(sentence, last.start) and "," not in before[last.start :]
        if cue("new_limb", language).match(sentence, joint.end()) and not is_condition:
            limbs[-1:] = [_Limb(last.joint, last.start, joint.start()), _Limb(joint.start(), joint.end(), last.end)]
    return limbs


def _subject(sentence: str, language: Language) -> str | None:
    verb = cue("verb", language).search(sentence)
    subject = sentence[: verb.start()] if verb else ""
    return subject if 0 < len(subject.split()) <= 3 and "," not in subject else None


def _tidied(text: str, original: str, language: Language) -> str:
    """Mends what a cut leaves at its seams. A slip that was theirs stays theirs."""
    for source, replacement in usage("respelling.seams", language):
        theirs = set(re.findall(f"(?i)({source})", original))
        if not theirs:
            text = re.sub(f"(?i){source}", replacement, text)
    text = text.strip()
    return capital(text) if original[:1].isupper() else text
