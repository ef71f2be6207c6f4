"""Puts a playbook's wording into one contract's own defined terms."""

import re
from collections.abc import Iterable
from functools import cached_property, partial

from counsel.dossier.model import Paper
from counsel.redline.changes import cue, usage

_NAME = re.compile(r"(?<![\w.])(?=([a-z]?[A-ZÁÉÍÓÚ][\w&-]+)( [A-ZÁÉÍÓÚ][\w&-]+)?)")
_HABIT = 2  # a name that is used once is not a defined term
_USUAL = 0.25  # of the uses of the commonest name for the same thing


class Terminology:
    def __init__(self, paper: Paper, vendor: str | None) -> None:
        self._paper, self._vendor, self._language = paper, paper.vendor or vendor, paper.document.language

    def adapt(self, wording: str) -> str:
        wording = self._respelled(" ".join(wording.split()), "expansions")
        for ours, theirs in self._defined.items():
            wording = re.sub(rf"\b(?i:{ours})\b(?! [A-Z])", partial(_cased, theirs), wording)
            if cue("plural_name", self._language).fullmatch(theirs):
                for one, many in usage("plural_verbs", self._language).items():
                    wording = re.sub(rf"(?i)((?:^|\. ){re.escape(theirs)}) {one}\b", rf"\1 {many}", wording)
        wording = self._respelled(cue("party", self._language).sub(self._party, wording), "contractions")
        wording = re.sub(r"(?<!\.)\.\.(?!\.)", ".", wording)  # after a name that ends in "Inc."
        return wording.replace("'", "’") if self._text.count("’") > self._text.count("'") else wording

    def _party(self, found: re.Match[str]) -> str:
        name = self._parties["VENDOR" if found["vendor"] else "CUSTOMER"]
        return _cased(name, found) if name else found[0]

    def _respelled(self, text: str, table: str) -> str:
        for pattern, replacement in usage(table, self._language):
            text = re.sub(pattern, replacement, text)
        return text

    @cached_property
    def _text(self) -> str:
        return self._respelled(self._paper.document.text, "expansions")

    @cached_property
    def _defined(self) -> dict[str, str]:
        usual = {ours: self._usual(theirs) for ours, theirs in usage("defined", self._language).items()}
        return {ours: next(iter(theirs)) for ours, theirs in usual.items() if theirs}

    @cached_property
    def _parties(self) -> dict[str, str | None]:
        """What the paper mostly calls each side. Paper that says only "we" and "you" has just their own names."""
        analysis = self._paper.analysis(self._vendor)
        candidates = dict.fromkeys(name for first, rest in _NAME.findall(self._text) for name in (first, first + rest))
        articles = [*(f"{article} " for article in usage("articles", self._language)), ""]
        sides = {
            name: " ".join(word.form for word in analysis.words_of(articles[0] + name))
            for name in candidates
            if not cue("pronoun", self._language).match(name)
        }
        parties = {"VENDOR": self._vendor, "CUSTOMER": self._paper.customer}
        for side, own_name in parties.items():
            uses = self._usual(article + name for name in sides if sides[name] == side for article in articles)
            parties[side] = max(uses, key=uses.__getitem__, default=own_name)
        return parties

    def _usual(self, forms: Iterable[str]) -> dict[str, int]:
        """The forms that the paper makes a habit of, in the order given, with how often it uses each."""
        found = {form: len(re.findall(_pattern(form), self._text)) for form in forms}
        # "The Supplier" is also a use of "Supplier", and "Service Provider" of "Provider".
        uses = {
            form: count - max((found[other] for other in found if other.endswith(f" {form}")), default=0)
            for form, count in found.items()
        }
        least = max(_HABIT, _USUAL * max(uses.values(), default=0))
        return {form: count for form, count in uses.items() if count >= least}


def _pattern(form: str) -> str:
    """Not as the start of a longer name, such as "Customer Data", nor in a sentence in capitals."""
    return rf"\b[{form[0].upper()}{form[0]}]{re.escape(form[1:])}\b(?!(?:['’]S)? [A-Z])"


def _cased(name: str, found: re.Match[str]) -> str:
    """An article takes a capital at the start of a sentence."""
    starts = found.start() == 0 or found.string.endswith(". ", 0, found.start())
    return name[0].upper() + name[1:] if starts and " " in name else name
