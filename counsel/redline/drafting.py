"""Drafts one ask: finds every sentence that says the wrong thing, mends each, and sees that our position is said.

How each term is treated is data, in `<language>/drafting.toml`.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal

from counsel import terms
from counsel.analysis import Passage
from counsel.dossier import Dossier, Evidence, Paper
from counsel.dossier.navigation import line_end, line_start
from counsel.language import fold
from counsel.playbook import judge, passes
from counsel.redline import placing, striking
from counsel.redline.asking import Ask
from counsel.redline.changes import Addition, Change, Place, Query, Revision, usage, words
from counsel.redline.figures import is_echo, with_figure, written
from counsel.redline.patterns import cue, is_shouted
from counsel.redline.terminology import Terminology, terminology
from counsel.terms import Reading, Statement, Value

# From the lightest touch to the last resort. Each is tried only if the check fails the one before.
Manner = Literal["least", "struck", "said", "apart", "override"]

LIKELY = 0.35  # from this confidence, a sentence is taken to say what the reader makes of it
_SURE = 0.55  # and from this one a redraft may strike it, though none of our patterns knows its words
_SHORT = 80  # characters: a number and a heading
_GLUED = re.compile(r"(?<=\.) \. |(?<=[a-z]{3}\.)(?=[A-Z][a-z])")


@dataclass(frozen=True)
class Piece:
    """One sentence or item of theirs, without any label that runs into it."""

    paper: Paper
    start: int
    end: int
    passage: Passage = field(compare=False)
    said: Statement | None = field(default=None, compare=False)

    @property
    def text(self) -> str:
        return self.paper.document.text[self.start : self.end]

    @property
    def in_full(self) -> str:
        """With the words that lead into it."""
        return self.passage.text[: self.passage.own] + self.text

    def becomes(self, text: str, wording: str = "") -> Revision:
        return Revision(self.paper, self.start, self.end, text, wording)


class Drafter:
    """`kept` are passages that must not be struck, such as those of an approved deviation."""

    def __init__(self, ask: Ask, dossier: Dossier, facts: Mapping[str, Value], kept: Collection[Evidence] = ()) -> None:
        self.ask, self._dossier, self._kept = ask, dossier, kept
        self._said = terms.considered(ask.term, dossier, facts).said
        self.offenders = list(dict.fromkeys(self._offenders()))

    @cached_property
    def paper(self) -> Paper:
        """The one in which our position is stated."""
        quoted = (one.paper for one in self.offenders if one.paper.contractual)
        return next(quoted, None) or placing.home(self.ask.term, self._dossier)[0]

    def draft(self, manner: Manner = "least", also: Sequence[Ask] = ()) -> tuple[Change, ...]:
        """`also` are other rules whose wording has to go with ours, if it is to break none of them."""
        if manner == "override":
            return self._override()
        revisions = self._mended(manner)
        changes: list[Change] = []
        for paper in self._papers(revisions):
            changes += self._position(paper, revisions, manner)
        changes = [*(one for piece, one in revisions.items() if one.text != piece.text), *changes]
        if extra := " ".join(filter(None, (self._wording(self.paper, ask) for ask in also))):
            last = next((one for one in reversed(changes) if one.paper is self.paper), None)
            changes += [self._added(last.place if isinstance(last, Addition) else self._place(self.paper), extra)]
        return self._in_order(changes) or (self.query(),)

    def query(self) -> Query:
        return next((Query(one.paper, one.start, one.end) for one in self.offenders), Query(self.paper))

    def addition(self, text: str) -> Addition:
        """Words of a person's own, where ours would have gone."""
        return Addition(self._place(self.paper), text)

    def wording(self) -> str:
        return self._wording(self.paper)

    def suspect(self, passages: Iterable[Passage]) -> None:
        """Takes in sentences that the check found still to stand in the way, where we had left them untouched."""
        for passage in passages:
            own = passage.analysis.document.text[passage.sentence.start : passage.sentence.end]
            for analysis, paper in self._dossier.analyses.items():
                if (start := paper.document.text.find(own)) >= 0:
                    found = analysis.between(start, start + len(own))[0]
                    said = next((one for one in self._said if one.passage is found), None)
                    if said is None or (self._is_against(said) and not self._is_anothers_figure(said)):
                        self.offenders += [one for one in self._pieces(found, said) if one not in self.offenders]

    # Which sentences offend.

    def _offenders(self) -> Iterator[Piece]:
        against = [one for one in self._said if self._is_against(one)]
        reading = self.ask.finding.reading
        quoted = [self._dossier.passages_in(one)[-1] for one in reading.evidence[:1]]
        if reading.state == "conflict" and against:
            quoted = []
        for passage in quoted:
            yield from self._pieces(passage, next((one for one in against if one.passage is passage), None))
        for said in against if reading.state != "absent" else ():
            if said.confidence >= LIKELY and not self._is_anothers_figure(said):
                yield from self._pieces(said.passage, said)

    def _is_anothers_figure(self, said: Statement) -> bool:
        """ "99.9% monthly" looks like a rate of interest, and is more surely the availability."""
        if said.figure is None:
            return False
        rivals = (one for one in terms.catalogue().values() if one.type == self.ask.term.type and one != self.ask.term)
        theirs = (one for term in rivals for one in terms.considered(term, self._dossier, {}).said)
        surer = (one.figure for one in theirs if one.passage is said.passage and one.confidence > said.confidence)
        return any(figure and figure.start == said.figure.start for figure in surer)

    def _is_against(self, said: Statement) -> bool:
        if not said.is_definite:
            return said.outcome != "open" or terms.spec_of(self.ask.term).has_figure
        figure, is_unlimited = said.figure, said.outcome == "unlimited"
        reading = Reading("stated", said.value, unlimited=is_unlimited)
        if figure:
            reading = replace(reading, business_days=figure.business_days, currency=figure.currency)
        return not passes(self.ask.rule, judge(self.ask.rule, self.ask.term, reading))

    def _pieces(self, passage: Passage, said: Statement | None = None) -> list[Piece]:
        paper = self._dossier.analyses[passage.analysis]
        if passage.lead_in and self._treatment(paper).get("whole_list"):
            return self._pieces(passage.lead_in, said)
        return _pieces(paper, passage, said)

    # What becomes of each.

    def _mended(self, manner: Manner) -> dict[Piece, Revision]:
        revisions: dict[Piece, Revision] = {}
        for piece in self.offenders:
            if mended := self._figure(piece) or self._mend(piece, manner):
                revisions |= {one: revision for one, revision in mended.items() if one not in revisions}
        for piece, revision in list(revisions.items()):
            for other, conformed in self._conforming(piece, revision):
                if other not in revisions or revisions[other].text == other.text:
                    revisions[other] = conformed
        return revisions

    def _figure(self, piece: Piece) -> dict[Piece, Revision]:
        said, language = piece.said, piece.paper.document.language
        reading = self.ask.finding.reading
        found = said.value if said and reading.reader == "embedded" else reading.value
        if found is None or not (wanted := self.ask.figure(language)):
            return {}
        near = None
        if said and said.figure:
            near = said.figure.start - piece.passage.own - (piece.start - piece.passage.sentence.start)
        defining = (
            passage for source in (said.sources if said else ()) for passage in self._dossier.passages_in(source)
        )
        for holder in (piece, *(one for passage in defining for one in self._whole(passage))):
            if text := with_figure(holder.text, self.ask.term, found, wanted, language, near):
                for recipe in self._treatment(holder.paper).get("cuts", ()):
                    if recipe["does"] == "helps":
                        text = striking.cut(text, recipe, self._style(holder.paper), {}) or text
                return {holder: holder.becomes(text, self._wording(holder.paper) or text)}
        return {}

    def _mend(self, piece: Piece, manner: Manner) -> dict[Piece, Revision]:
        style, text = self._style(piece.paper), piece.text
        if manner != "least" and (rest := self._struck(piece, is_later=True)) is not None:
            return {piece: piece.becomes(rest)}
        for recipe in self._treatment(piece.paper).get("cuts", ()):
            is_early = recipe.get("later") and manner == "least"
            if is_early or ("gives" in recipe and not self.ask.is_met_by(recipe["gives"])):
                continue
            if (new := striking.cut(text, recipe, style, self._borrowed(piece.paper))) is not None:
                text = striking.with_coinages(new, text, style.language) if recipe["does"] == "says" else new
                if recipe["does"] != "helps":
                    wording = (self._wording(piece.paper) or text) if recipe["does"] == "says" else ""
                    return {piece: piece.becomes(text, wording)}
        if (rest := self._struck(piece)) is not None:
            return {piece: piece.becomes(rest)}
        if self._matches("yields", piece.in_full, piece.paper):
            is_fragment = piece.passage.lead_in and not cue("verb", style.language).search(piece.text)
            if piece.passage.lead_in and is_fragment:
                piece = _pieces(piece.paper, piece.passage.lead_in)[-1]
                text = piece.text
            # "You may cancel; however, there are no refunds": our own right must not give way.
            ours, joint, theirs = text.partition("; ")
            is_later = self._matches("yields", theirs, piece.paper) and not self._matches("yields", ours, piece.paper)
            text = ours + joint + striking.yielding(theirs, style) if is_later else striking.yielding(text, style)
        return {piece: piece.becomes(text)} if text != piece.text else {}

    def _struck(self, piece: Piece, *, is_later: bool = False) -> str | None:
        paper, treatment = piece.paper, self._treatment(piece.paper)
        is_kept = any(one.file == paper.file and one.start < piece.end and piece.start < one.end for one in self._kept)
        if (
            is_kept
            or self._defines(piece)
            or self._matches("spare", piece.text, paper)
            or not self._wording(self.paper)
        ):
            return None
        if is_later and self._matches("strike_later", piece.text, paper):
            return striking.struck(
                piece.text, partial(self._matches, "strike_later", paper=paper), paper.document.language
            )
        if is_later and treatment.get("trusts_reader") and piece.said and piece.said.confidence >= _SURE:
            return striking.struck(piece.text, self._offends, paper.document.language)
        if "strike" in treatment:
            if not self._matches("strike", piece.text, paper):
                return None
            return striking.struck(piece.text, self._offends, paper.document.language)
        if treatment or not self._says_the_opposite(piece):
            return None
        return striking.struck(piece.text, self._states_term, paper.document.language)

    def _defines(self, piece: Piece) -> bool:
        """Whether it coins a term that is used in sentences that are to stay."""
        language, rest = piece.paper.document.language, piece.paper.document.text
        names = [fold(piece.text[slice(*one.span(1))]) for one in cue("coinage", language).finditer(piece.text)]
        if names:
            leaning = (one for one in self._neighbours(piece) if self._matches("companions", one.text, piece.paper))
            for going in (piece, *self.offenders, *leaning):
                rest = rest.replace(going.text, "")
        return any(name in fold(rest) and f'"{name}"' not in fold(rest) for name in names)

    def _offends(self, limb: str) -> bool:
        return self._matches("strike", limb, self.paper) and not self._matches("sound", limb, self.paper)

    def _says_the_opposite(self, piece: Piece) -> bool:
        """Words that only give less than we want, such as a report in place of an audit, are worth keeping."""
        said, reading = piece.said, self.ask.finding.reading
        if (said.outcome in ("back", "unlimited")) if said else reading.unlimited:
            return True
        value = said.value if said else reading.value
        if value is not False:
            return value is not None
        return any(act.is_denied and act.frame == "main" for act in piece.passage.acts)

    def _states_term(self, limb: str) -> bool:
        language = self.paper.document.language
        subject = f"{usage('sides.vendor', language)} " if cue("verb", language).match(limb) else ""
        return terms.read_clause(self.ask.term, f"{subject}{limb}.").state != "absent"

    def _conforming(self, piece: Piece, revision: Revision) -> Iterator[tuple[Piece, Revision]]:
        """What no longer makes sense beside a revision: the list under it, and the sentences that lean on it."""
        paper, language = piece.paper, piece.paper.document.language
        if piece.text.endswith(":") and not revision.text.endswith(":"):
            items = (one for item in placing.items_of(piece.passage) for one in self._whole(item))
            yield from ((one, one.becomes("")) for one in items)
        lead_in = piece.passage.lead_in
        if lead_in and not revision.text and placing.items_of(lead_in) == [piece.passage]:
            yield from ((one, one.becomes("")) for one in _pieces(paper, lead_in)[-1:])
        treatment, is_leaning = self._treatment(paper), not revision.text
        is_listing = "whole_list" in treatment  # a list whose items were given full stops
        for other in self._neighbours(piece):
            is_next = is_leaning and other.start > piece.start
            if (
                is_listing
                and other.start > piece.start
                and (is_listing := bool(cue("item", language).match(other.text)))
            ):
                yield other, other.becomes("")
                continue
            is_leaning = is_leaning if other.start < piece.start else False
            if not revision.text and not self._defines(other) and not self._matches("spare", other.text, paper):
                leans = is_next and cue("anaphor", language).match(other.text)
                if leans or self._matches("companions", other.text, paper):
                    is_leaning = is_leaning or other.start > piece.start
                    yield other, other.becomes("")
                    continue
            recipes = treatment.get("conforming", ())
            cuts = (striking.cut(other.text, one, self._style(paper), self._borrowed(paper)) for one in recipes)
            if text := next(filter(None, cuts), None) or self._echo(piece, other):
                yield other, other.becomes(text)

    def _echo(self, piece: Piece, other: Piece) -> str | None:
        language, said = piece.paper.document.language, piece.said
        if not (said and said.figure and other.start > piece.start and (wanted := self.ask.figure(language))):
            return None
        starts = (one.end() for one in cue("echo", language).finditer(other.text))
        texts = (with_figure(other.text, self.ask.term, said.value, wanted, language, start) for start in starts)
        changed = next(filter(None, texts), "")
        first = next((n for n, (a, b) in enumerate(zip(changed, other.text, strict=False)) if a != b), 0)
        return changed if is_echo(other.text, other.text.rfind(" ", 0, first) + 1, language) else None

    def _neighbours(self, piece: Piece) -> list[Piece]:
        """The other sentences of its paragraph, or of its whole clause if that is headed by the very subject."""
        document = piece.paper.document
        start, end = line_start(document, piece.start), line_end(document, piece.start)
        for clause in document.lineage(document.clause_at(piece.start)):
            if clause is not document.clauses[0] and self._matches("heading", clause.heading, piece.paper):
                start, end = placing.extent(document, clause)
        passages = (one for one in piece.passage.analysis.between(start, end) if one.sentence.start >= start)
        found = (one for passage in passages if not passage.is_title for one in _pieces(piece.paper, passage))
        return [one for one in found if one != piece]

    def _whole(self, passage: Passage) -> list[Piece]:
        sentence = passage.sentence
        return [Piece(self._dossier.analyses[passage.analysis], sentence.start, sentence.end, passage)]

    # Where our position is said.

    def _papers(self, revisions: Mapping[Piece, Revision]) -> list[Paper]:
        """An annex with a clause of its own on the point needs our words too."""
        others = [
            one.paper
            for one in self.offenders
            if self._treatment(one.paper).get("each_paper")
            and (self._matches("beside", one.in_full, one.paper) or (one in revisions and not revisions[one].text))
        ]
        return list(dict.fromkeys([self.paper, *(paper for paper in others if paper.contractual)]))

    def _position(self, paper: Paper, revisions: dict[Piece, Revision], manner: Manner) -> list[Addition]:
        """Puts our wording in place of a struck sentence, or else adds it, unless a small edit has said it."""
        wording = self._wording(paper)
        own = {piece: one for piece, one in revisions.items() if piece.paper is paper}
        gone = [piece for piece in self.offenders if piece in own and not own[piece].text and _is_sentence(piece)]
        # The clause that is headed by the subject, rather than a mention in the preamble.
        gone.sort(key=lambda one: not self._matches("heading", paper.document.clause_at(one.start).heading, paper))
        is_said = manner in ("least", "struck") and any(one.wording for one in own.values())
        homes = [one for one in gone if _is_summary(one)]
        if not is_said and manner != "apart" and (home := next((one for one in gone if one not in homes), None)):
            # It stands where the first of a run of struck sentences stood.
            line = line_start(paper.document, home.start)
            run = (one for one in own if line <= one.start <= home.start and not own[one].text)
            homes.append(min(run, key=lambda one: one.start))
            is_said = True
        for piece in homes if wording else ():
            revisions[piece] = piece.becomes(wording.upper() if is_shouted(piece.text) else wording, wording)
        if is_said or not wording:
            return []
        place = self._place(paper, is_apart=manner == "apart")
        return [self._added(place, self._wording(place.paper) or wording)]

    def _place(self, paper: Paper, *, is_apart: bool = False) -> Place:
        treatment = self._treatment(paper)
        pieces = [one for one in self.offenders if one.paper is paper and not _is_summary(one)]
        if "beside" in treatment:
            pieces = [one for one in pieces if self._matches("beside", one.in_full, paper)]
        pieces = [one for one in pieces if not placing.is_out_of_the_way(paper, one.start)]
        if pieces and not is_apart:
            if not treatment.get("first"):
                return placing.beside(paper, pieces[0].passage, pieces[0].end)
            if place := placing.ahead(
                paper, min(pieces, key=lambda one: (not one.passage.headings, one.start)).passage
            ):
                return place
        return placing.new_clause(self.ask.term, self._dossier)

    def _added(self, place: Place, wording: str) -> Addition:
        """In capitals only within a paragraph of capitals, and not ahead of one: a promise need not be conspicuous."""
        document = place.paper.document
        start, end = line_start(document, place.at), line_end(document, place.at)
        is_loud = place.form == "sentence" and place.at - start > _SHORT and is_shouted(document.text[start:end])
        return Addition(place, wording.upper() if is_loud else wording)

    def _override(self) -> tuple[Change, ...]:
        pieces = [one for one in self.offenders if one.paper is self.paper]
        if not (pieces and (wording := self.wording())):
            return ()
        style = self._style(self.paper)
        text = words("notwithstanding", style.language, wording=style.uncapitalised(wording))
        return (self._added(placing.beside(self.paper, pieces[0].passage, pieces[0].end), text),)

    def _in_order(self, changes: list[Change]) -> tuple[Change, ...]:
        def position(one: Change) -> tuple[bool, str, int]:
            return one.paper is not self.paper, one.paper.file, one.place.at if isinstance(one, Addition) else one.start

        return tuple(sorted(changes, key=position))

    # Our words, in the paper's terms.

    def _wording(self, paper: Paper, other: Ask | None = None) -> str:
        language, treatment = paper.document.language, self._treatment(paper)
        wording = (other or self.ask).wording(language)
        # Where the paper asks no figure of us, our usual one would be a new burden.
        unburdened = treatment.get("unburdened") if other is None and self.ask.finding.reading.value is None else None
        if unburdened and self.offenders and (figure := self.ask.figure(language)):
            wording = unburdened.format(figure=written(self.ask.term, figure, language))
        return self._style(paper).adapt(wording, is_about_itself="each_paper" in treatment) if wording else ""

    def _borrowed(self, paper: Paper) -> dict[str, str]:
        style, wording = self._style(paper), self._wording(paper)
        matches = {name: style.pattern(one).search(wording) for name, one in usage("borrowed", style.language).items()}
        found = {name: wording[slice(*one.span(one.lastindex or 0))] for name, one in matches.items() if one}
        if (figure := self.ask.figure(style.language)) and figure.value:
            found["figure"] = style.figures(written(self.ask.term, figure, style.language))
        return found

    def _style(self, paper: Paper) -> Terminology:
        return terminology(paper, self._dossier.vendor)

    def _treatment(self, paper: Paper) -> dict[str, Any]:
        table = usage("terms", paper.document.language)
        found: dict[str, Any] = table.get(self.ask.term.name, {})
        return dict(table[found["like"]]) | found if "like" in found else found

    def _matches(self, key: str, text: str, paper: Paper) -> bool:
        source = self._treatment(paper).get(key)
        return bool(source and self._style(paper).pattern(source).search(text))


def _pieces(paper: Paper, passage: Passage, said: Statement | None = None) -> list[Piece]:
    """Text that was scraped from a page may run several sentences together."""
    text, sentence, language = paper.document.text, passage.sentence, paper.document.language
    gaps = list(_GLUED.finditer(text, sentence.start, sentence.end))
    spans = zip(
        [sentence.start, *(one.end() for one in gaps)], [*(one.start() for one in gaps), sentence.end], strict=True
    )
    pieces = []
    for start, end in spans:
        label = cue("label", language).match(text[start:end])
        if label and not (label.lastgroup and cue("verb", language).search(label[0])):
            start += label.end()
        end -= 2 * text.endswith(". .", start, end)
        if len(text[start:end].split()) > 2 or not gaps:
            pieces.append(Piece(paper, start, end, passage, said))
    return pieces or [Piece(paper, sentence.start, sentence.end, passage, said)]


def _is_sentence(piece: Piece) -> bool:
    """Not an item that only completes the words that lead into it."""
    return not piece.passage.lead_in or (
        piece.text[:1].isupper() and bool(cue("verb", piece.paper.document.language).search(piece.text))
    )


def _is_summary(piece: Piece) -> bool:
    """A row of a table, or a line that only sums a clause up."""
    document = piece.paper.document
    return bool(cue("summary", document.language).match(document.text[line_start(document, piece.start) : piece.start]))
