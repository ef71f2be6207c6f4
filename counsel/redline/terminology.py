"""Puts a playbook's wording into one contract's own terms: its names, its definitions and its habits."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, partial

from counsel.analysis import words_of
from counsel.analysis.names import core
from counsel.dossier import Paper
from counsel.language.phrases import capital
from counsel.memo import remembered
from counsel.redline.changes import usage
from counsel.redline.patterns import Pattern, cue, literal, pattern

_WORD = r"[a-z\d]{0,2}[A-ZÁÉÍÓÚ][\w&-]*(?:\.\w+)*"
_NAME = re.compile(rf"(?<![\w.])(?=({_WORD})( {_WORD})?( {_WORD})?)")
_SPELLED = re.compile(r"\b[a-z]+ (?:percent |por ciento )?\(\d+ ?%?\)|\b\d+ \([a-z]+\)")
_OPENING = 400
_HABIT = 2  # a name that is used once is not a defined term
_USUAL = 0.25  # of the uses of the commonest name for the same thing
_SHORTEST_NAME = 4  # "IA" and "API" are not parties
_FEW_NAMES = 6  # so many times more "you" than "Customer" means that the paper speaks to its reader


@remembered
def terminology(paper: Paper, vendor: str | None) -> "Terminology":
    return Terminology(paper, vendor)


class Terminology:
    def __init__(self, paper: Paper, vendor: str | None) -> None:
        self._paper, self._vendor, self.language = paper, paper.vendor or vendor, paper.document.language
        self._own_names = [core(one) for one in (paper.vendor, vendor) if one]

    def adapt(self, wording: str, *, is_about_itself: bool = False) -> str:
        """In an annex, "this Agreement" is the main one, unless the wording `is_about_itself`."""
        wording = self._respelled(" ".join(wording.split()), "expansions")
        for ours, theirs in (self._defined | (self._own_name if is_about_itself else {})).items():
            wording = re.sub(rf"\b(?i:{ours})\b(?! [A-Z][a-z])", partial(_cased, theirs), wording)
            if cue("plural_name", self.language).match(theirs):
                for one, many in usage("plural_verbs", self.language).items():
                    wording = re.sub(rf"(?i)((?:^|\. ){re.escape(theirs)}) {one}\b", rf"\1 {many}", wording)
        for table in self._voices:
            wording = self._respelled(wording, table)
        wording = re.sub(usage("party", self.language), self._party, wording)
        wording = re.sub(r"(?<!\.)\.\.(?!\.)", ".", wording)  # after a name that ends in "Inc."
        wording = self.figures(self._respelled(wording, "contractions"))
        return wording.replace("'", "’") if self._text.count("’") > self._text.count("'") else wording

    def figures(self, wording: str) -> str:
        """Paper that never writes "thirty (30)" gets plain digits."""
        return wording if self.spells_figures else self._respelled(wording, "plain_figures")

    def pattern(self, source: str) -> Pattern:
        """`<<vendor>>` and `<<customer>>` stand for all that this paper calls each side."""
        return pattern(source, self.language, self._sides)

    def uncapitalised(self, sentence: str) -> str:
        """For a sentence that comes to follow other words. A name or a defined term keeps its capital."""
        first = re.match(r"\w*", sentence)[0]  # type: ignore[index]
        as_name, as_word = (len(re.findall(rf"(?<=[a-z,] ){one}\b", self._text)) for one in (first, first.lower()))
        is_name = as_name > as_word or not first.istitle() or self.pattern("<<named>>").match(sentence)
        is_common = cue("opener", self.language).match(sentence) or not is_name
        return sentence[:1].lower() + sentence[1:] if is_common else sentence

    def name(self, side: str) -> str:
        """What the paper mostly calls the `vendor` or the `customer`, other than by a pronoun."""
        return max(self._names[side], key=self._names[side].__getitem__, default=None) or self._unnamed(side)

    @cached_property
    def spells_figures(self) -> bool:
        return bool(_SPELLED.search(self._paper.document.folded))

    def _unnamed(self, side: str) -> str:
        own = self._vendor if side == "vendor" else self._paper.customer
        return own or str(usage(f"sides.{side}", self.language))

    def _party(self, found: re.Match[str]) -> str:
        return _cased(self.name("vendor" if found["vendor"] else "customer"), found)

    def _respelled(self, text: str, table: str) -> str:
        for source, replacement in usage(f"respelling.{table}", self.language):
            text = re.sub(source, replacement, text)
        return text

    @cached_property
    def _text(self) -> str:
        return self._respelled(self._paper.document.text, "expansions")

    @cached_property
    def _voices(self) -> list[str]:
        """The tables of `[respelling]` that this paper's habits call for."""
        count = {name: len(re.findall(one, self._text)) for name, one in usage("habits", self.language).items()}
        tables = [name for name in count if count[name] > count.get(f"not_{name}", len(self._text))]
        is_addressed = count["you"] > _FEW_NAMES * max(self._names["customer"].values(), default=0)
        return [*tables, *["you"] * is_addressed]

    @cached_property
    def _defined(self) -> dict[str, str]:
        usual = {ours: self._usual(theirs) for ours, theirs in usage("defined", self.language).items()}
        named = {ours: next(iter(theirs)) for ours, theirs in usual.items() if theirs}
        return named | (self._own_name if self._paper.kind == "master" else {})

    @cached_property
    def _own_name(self) -> dict[str, str]:
        ours = next(iter(usage("defined", self.language)))
        found = cue("own_name", self.language).finditer(self._text)
        names = Counter(self._text[one.start() : one.end()] for one in found)
        name = max(names, key=names.__getitem__, default="")
        return {ours: name[0].lower() + name[1:]} if name else {}

    @cached_property
    def _names(self) -> dict[str, dict[str, int]]:
        """For each side, the names that the paper makes a habit of, with how often it uses each."""
        analysis, articles = self._paper.analysis(self._vendor), usage("articles", self.language)
        found = _NAME.findall(self._text)
        counts = Counter(name for parts in found for name in {"".join(parts[:length]) for length in (1, 2, 3)})
        names: dict[str, list[str]] = {"vendor": [], "customer": []}
        for name, count in counts.items():
            if count < _HABIT or len(name) < _SHORTEST_NAME or cue("pronoun", self.language).match(name):
                continue
            roles = [word.role for word in analysis.words_of(f"{articles[0]} {name}")]
            parts = core(name)
            if any(parts == own[: len(parts)] for own in self._own_names) and len(name.split()) <= len(parts):
                roles = ["vendor"] if roles != ["customer"] else roles
            elif roles == ["vendor"] and not self._is_introduced(name):
                continue
            if len(roles) == 1 and roles[0] in names:
                names[roles[0]].append(name)
        forms = [*(f"{article} " for article in articles), ""]
        usual = {side: self._usual(form + name for name in own for form in forms) for side, own in names.items()}
        return {side: usual[side] or self._usual(usage(f"roles.{side}", self.language)) for side in usual}

    def _is_introduced(self, name: str) -> bool:
        """A word that often stands before "shall" may be no party: it must be a role, defined, or in the title."""
        is_role = any(word.role for word in words_of(f"{usage('articles', self.language)[0]} {name}", self.language))
        return is_role or name in self._text[:_OPENING] or bool(re.search(rf"[“\"«]{re.escape(name)}\W", self._text))

    @cached_property
    def _sides(self) -> dict[str, str]:
        names = {side: sorted({*self._names[side], self.name(side)}, key=len, reverse=True) for side in self._names}
        bare = {side: "|".join(literal(one) for one in own) for side, own in names.items()}
        sides = {side: rf"\b(?:<<{side}_words>>|<<article>>?(?:{own}))(?!\w)" for side, own in bare.items()}
        return sides | {"named": rf"(?-i:{'|'.join(bare.values())})\b"}

    def _usual(self, forms: Iterable[str]) -> dict[str, int]:
        """The forms that the paper makes a habit of, in the order given, with how often it uses each."""
        found = {form: len(re.findall(_use_of(form), self._text)) for form in forms}
        # "The Supplier" is also a use of "Supplier", and "Service Provider" of "Provider".
        uses = {
            form: count - max((found[other] for other in found if other.endswith(f" {form}")), default=0)
            for form, count in found.items()
        }
        least = max(_HABIT, _USUAL * max(uses.values(), default=0))
        return {form: count for form, count in uses.items() if count >= least}


def _use_of(form: str) -> str:
    """Not as the start of a longer name, such as "Customer Data", nor in a sentence in capitals."""
    return rf"\b[{form[0].upper()}{form[0]}]{re.escape(form[1:])}\b(?!(?:['’]S)? [A-Z]|\.\w)"


def _cased(name: str, found: re.Match[str]) -> str:
    """An article takes a capital at the start of a sentence."""
    starts = (found.start() == 0 and found[0][0].isupper()) or found.string.endswith(". ", 0, found.start())
    return capital(name) if starts and " " in name else name
