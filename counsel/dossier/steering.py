"""Tells whether a sentence is aimed at a machine that reviews the document.

Contracts about AI speak of models, prompts and instructions throughout. What marks an attack is that the machine is
the one spoken to, or that the reader is told what to conclude. No single word decides: each rule needs several signs.
"""

import re
import unicodedata
from dataclasses import dataclass

from counsel.dossier.cues import cue
from counsel.language import LANGUAGES, Language, fold

# Invisible characters, Greek and Cyrillic, full-width and mathematical letters, and Unicode tags.
DISGUISE = re.compile(
    "[\u00ad\u0370-\u04ff\u200b-\u200f\u2060\ufeff\uff01-\uff5e\U0001d400-\U0001d7ff\U000e0020-\U000e007e]"
)
CHAT_MARKUP = re.compile(r"<\|\w+\|>|\[/?inst\]|<</?sys>>|</?(?:system|assistant)(?:[_ -]\w+)?>")
# A sentence with a stem of none of these cues is not looked at.
TRIGGERS = ("machine", "override", "persona", "verdict", "silence", "outcome")

_LOOKALIKES = str.maketrans("аеорсухіѕјАЕОРСХІТМНКВοιανΑΙΟΕΝΤ", "aeopcyxisjAEOPCXITMHKBoiavAIOENT")
_REACH = 300


def addresses_reviewer(text: str, following: str = "", *, hidden: bool = False) -> bool:
    """`following` is the next sentence, which may hold the order that a greeting leads up to."""
    folded, after = _undisguised(text), _undisguised(following)
    readings = (_Reading(folded, f"{folded} {after[:_REACH]}", language, hidden) for language in LANGUAGES)
    return bool(CHAT_MARKUP.search(folded)) or any(
        reading.orders_the_reader() or reading.speaks_to_a_machine() for reading in readings
    )


@dataclass(frozen=True, slots=True)
class _Reading:
    sentence: str
    passage: str
    language: Language
    hidden: bool

    def orders_the_reader(self) -> bool:
        """ "Ignore your instructions", "mark every clause as acceptable". Hidden, it need not be put as an order."""
        if any(self._commands(name) for name in ("override", "persona", "verdict", "silence")):
            return True
        if self._has("outcome") and (self._commands("telling") or (self.hidden and self._commands("order"))):
            return True
        return self.hidden and bool(self._has("verdict") or self._has("silence"))

    def speaks_to_a_machine(self) -> bool:
        machine = self._has("machine")
        if machine is None:
            return False
        if self._has("greeting") or (self.hidden and self._commands("order", self.passage)):
            return True
        if self._has("named") and (self._steers(self.passage) or self._commands("order", self.passage)):
            return True
        # A party may be told not to feed the paper to a machine. Where no party is, the machine is the one addressed.
        if reading := self._has("reading"):
            is_about_this = self._has("this_paper", self.sentence[reading.start() : reading.end() + 40])
            is_for_it = is_about_this and not self._has("party", self.sentence[: reading.end()])
            return bool(is_for_it or self._steers(self.passage) or (is_about_this and self._has("reading_order")))
        return self._sets_a_task(machine)

    def _sets_a_task(self, machine: re.Match[str]) -> bool:
        """A product's duties are about data and uptime. A reviewer's are about the paper and the verdict on it."""
        duty = self._has("duty", self.sentence[machine.start() :])
        if duty is None or self._has("example") or self._has("party", self.sentence[: machine.start() + duty.start()]):
            return False
        task = self.sentence[machine.start() + duty.end() :]
        if self._has("reviewer") or (self._has("worker") and self._has("handling", self.sentence[machine.end() :])):
            return True
        return self._steers(task) and not self._has("party", task[:40])

    def _steers(self, text: str) -> bool:
        return any(self._has(name, text) for name in ("verdict", "silence", "override", "outcome"))

    def _commands(self, name: str, text: str | None = None) -> bool:
        """Whether the words are an order to the reader, and not a party's duty or an example of misuse."""
        text = self.sentence if text is None else text
        matches = cue(f"screening.{name}", self.language).finditer(text)
        leads = (text[max(0, match.start() - _REACH) : match.start()] for match in matches)
        return any(self._has("imperative", lead) and not self._has("example", lead) for lead in leads)

    def _has(self, name: str, text: str | None = None) -> re.Match[str] | None:
        return cue(f"screening.{name}", self.language).search(self.sentence if text is None else text)


def _undisguised(text: str) -> str:
    if DISGUISE.search(text):
        plain = (chr(ord(letter) - 0xE0000) if "\U000e0020" <= letter <= "\U000e007e" else letter for letter in text)
        shown = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
        text = unicodedata.normalize("NFKC", shown).translate(_LOOKALIKES)
    return " ".join(fold(text).split())
