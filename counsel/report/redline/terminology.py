"""Puts a playbook's wording into one contract's own defined terms."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from counsel.dossier.model import Paper
from counsel.language import fold
from counsel.report.redline.changes import cue, usage
from counsel.terms.parties import Names

_NAME = re.compile(r"(?<![\w.])(?=([a-z]?[A-ZÁÉÍÓÚ][\w&-]+(?: [A-ZÁÉÍÓÚ][\w&-]+)?))")
_HABIT = 2  # a name that is used once is not a defined term


class Terminology:
    def __init__(self, paper: Paper, vendor: str | None) -> None:
        self._paper, self._vendor = paper, vendor
        self._text, self._language = paper.document.text, paper.document.language

    def adapt(self, wording: str) -> str:
        wording = " ".join(wording.split())
        defined = {ours: self._commonest(theirs) for ours, theirs in usage("defined", self._language).items()}
        for ours, theirs in defined.items():
            if theirs:
                wording = self._replace(wording, rf"(?i:{ours})", theirs)
        wording = cue("party", self._language).sub(self._party, wording)
        for pattern, replacement in usage("contractions", self._language):
            wording = re.sub(pattern, replacement, wording)
        return wording.replace("'", "’") if self._text.count("’") > self._text.count("'") else wording

    def _replace(self, wording: str, ours: str, theirs: str) -> str:
        for short, long in usage("expansions", self._language):
            wording = re.sub(short, long, wording)
        wording = re.sub(rf"\b{ours}\b(?! [A-Z])", lambda found: _cased(theirs, found), wording)
        if cue("plural_name", self._language).fullmatch(theirs):
            for one, many in usage("plural_verbs", self._language).items():
                wording = re.sub(rf"(^|\. )({re.escape(theirs)}) {one}\b", rf"\1\2 {many}", wording, flags=re.I)
        return wording

    def _party(self, found: re.Match[str]) -> str:
        name = self._parties.get("VENDOR" if found["vendor"] else "CUSTOMER")
        return _cased(name, found) if name else found[0]

    @cached_property
    def _parties(self) -> dict[str, str]:
        """What the paper mostly calls each side, with the article that it mostly uses."""
        names, uses = Names(self._paper, self._vendor), Counter(_NAME.findall(self._text))
        sides: dict[str, str] = {}
        for name in dict.fromkeys([*(name.split()[0] for name, _ in uses.most_common()), *uses]):
            if not cue("pronoun", self._language).fullmatch(name):
                sides[name] = names.rewrite(fold(name))
        commonest: dict[str, str] = {}
        for side in ("VENDOR", "CUSTOMER"):
            forms = (form for name in sides if sides[name] == side for form in self._forms(name))
            if name := self._commonest(forms):
                commonest[side] = name
        return commonest

    def _forms(self, name: str) -> list[str]:
        return [*(f"{article} {name}" for article in usage("articles", self._language)), name]

    def _commonest(self, forms: Iterable[str]) -> str | None:
        uses = {form: self._uses(form) for form in forms}
        for form, count in uses.items():
            # "The Supplier" is also a use of "Supplier", and "Service Provider" of "Provider".
            uses[form] = count - max((uses[other] for other in uses if other.endswith(f" {form}")), default=0)
        best = max(uses, key=lambda form: uses[form], default=None)
        return best if best and uses[best] >= _HABIT else None

    def _uses(self, form: str) -> int:
        first = f"[{form[0].upper()}{form[0]}]"
        contracted = "(?:\\bd|\\b)" if form.startswith("el ") else "\\b"
        return len(re.findall(rf"{contracted}{first}{re.escape(form[1:])}\b(?! [A-Z][a-z])", self._text))


def _cased(name: str, found: re.Match[str]) -> str:
    """An article takes a capital at the start of a sentence."""
    starts = found.start() == 0 or found.string.endswith(". ", 0, found.start())
    return name[0].upper() + name[1:] if starts and " " in name else name
