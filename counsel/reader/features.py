"""What the linear models see of a passage, of a passage on one term, and of one figure in it."""

from collections.abc import Sequence

import numpy as np

from counsel.analysis import Figure
from counsel.reader.arrays import Flags, Floats, Indices, Keys
from counsel.reader.bags import Bag, combine, paired, preceding
from counsel.reader.tokens import BEFORE, HEADING, LEAD_IN, OWN, PARTIES, Tokens, key_of

_NOTION_REACH = 6  # how many notions apart two may be and still count as a pair
_KEY_WORDS = 3
_DISTANCES = np.array([1, 2, 3, 5, 9, 17, 33])
_CLOSE = 9
_PAUSES = [key_of(mark) for mark in ",;:()|•"]


def topic_bags(tokens: Tokens) -> list[Bag]:
    """Its words, its notions, who does what, and its setting."""
    rows, stems, notions = tokens.rows, tokens.stems, tokens.notions
    own = (tokens.zones == OWN) & ~np.isin(tokens.forms, _PAUSES)
    said = (tokens.zones <= LEAD_IN) & (notions > 0)
    # A pair may reach back into the lead-in, but belongs to the item only if it ends there.
    pairs = _unordered(rows[said], notions[said], _NOTION_REACH, tokens.zones[said] == OWN)
    setting = [
        (rows[within & (keys > 0)], keys[within & (keys > 0)])
        for within in (tokens.zones == zone for zone in (LEAD_IN, HEADING, BEFORE))
        for keys in (stems, notions)
    ]
    return [
        Bag.of(11, (rows[own], tokens.forms[own]), (rows[own], stems[own]), paired(rows[own], stems[own], 1)),
        Bag.of(12, (rows[said & own], notions[said & own]), pairs),
        Bag.of(13, *_acting(tokens, own)),
        Bag.of(14, *setting),
    ]


def answer_bags(tokens: Tokens, terms: Keys, telling: Floats) -> list[Bag]:
    """Each row is a passage on one of `terms`, and `telling` says how much each word has to do with that term.

    Most features are the term's own. Those that are shared teach every term what "may", "unless" or a blank does.
    """
    words, notions, acting, setting = topic_bags(tokens)
    focus = _focus(tokens, telling)
    return [*(bag.by(terms) for bag in (words, notions, acting, setting, focus)), words, focus]


def figure_bags(tokens: Tokens, terms: Keys, figures: Sequence[Figure]) -> list[Bag]:
    """Each row is a passage on one of `terms`, seen from one of its figures."""
    rows, every, meanings = tokens.rows, np.arange(tokens.count), tokens.meanings
    is_earlier = tokens.starts <= np.array([figure.start for figure in figures])[rows]
    places = np.searchsorted(rows, every) + np.bincount(rows, is_earlier).astype(np.int64) - 1
    offset, said = np.arange(len(rows)) - places[rows], tokens.zones <= LEAD_IN
    distance = np.sign(offset) * np.searchsorted(_DISTANCES, np.abs(offset), "right") + len(_DISTANCES)
    near, close, side = said & (np.abs(offset) < _DISTANCES[-1]), said & (np.abs(offset) < _CLOSE), offset > 0
    # The words on its side of any comma or other figure.
    breaks = np.cumsum(np.isin(tokens.forms, [*_PAUSES, key_of("#")]) & (offset != 0))
    beside = said & (breaks == breaks[places][rows])
    in_column = _column_heads(tokens, places)
    local = Bag.of(
        15,
        (rows[near], combine(meanings, distance)[near]),
        (rows[close], combine(tokens.stems, side)[close]),
        (rows[close], combine(combine(tokens.stems, np.roll(tokens.stems, 1)), side)[close]),
        (rows[beside], tokens.stems[beside]),
        (rows[beside], combine(meanings, side)[beside]),
        (rows[in_column], meanings[in_column]),
        (rows[in_column], tokens.stems[in_column]),
        (every, np.array([key_of(_size(figure)) for figure in figures], np.uint64)),
        (every, _acts(tokens)[places]),
    )
    whole = Bag.of(16, (rows, combine(meanings, np.where(said, side, tokens.zones))))
    return [local.by(terms), whole.by(terms), local]


def _acting(tokens: Tokens, own: Flags) -> list[tuple[Indices, Keys]]:
    aspects = (tokens.actors, tokens.denials, tokens.frames, 2 * tokens.forces + tokens.denials, _acts(tokens))
    marked = [(own & (aspect > 0), combine(tokens.meanings, aspect)) for aspect in aspects]
    plain = own & (tokens.denials == 0) & (tokens.frames == 0)
    return [(tokens.rows[at], keys[at]) for at, keys in (*marked, (plain, tokens.meanings))]


def _focus(tokens: Tokens, telling: Floats) -> Bag:
    """Who does what at the words that matter most to the term, whichever words those are."""
    rows, every = tokens.rows, np.arange(len(tokens.rows))
    said = tokens.zones <= LEAD_IN
    order = np.lexsort((-telling * said, rows))
    rank = every - np.searchsorted(rows, rows)
    is_party = said & np.isin(tokens.forms, PARTIES)
    last = np.maximum.accumulate(np.where(is_party, every, 0))
    following = np.minimum.accumulate(np.where(is_party, every, every[-1:])[::-1])[::-1]
    before, after = (np.where((rows[at] == rows) & is_party[at], tokens.forms[at], 0) for at in (last, following))
    aspects = [tokens.actors, tokens.denials, tokens.frames, 2 * tokens.forces + tokens.denials, _acts(tokens)]
    aspects += [before, after, combine(before, after), combine(before, tokens.denials)]
    chosen = (order[(rank < count) & (telling * said > 0)[order]] for count in (1, _KEY_WORDS))
    return Bag.of(17, *((rows[at], aspect[at].astype(np.uint64)) for at in chosen for aspect in aspects))


def _column_heads(tokens: Tokens, places: Indices) -> Flags:
    """The words of a table's first row that stand over each row's figure."""
    bars = np.cumsum(tokens.forms == key_of("|"))
    parts = 4 * tokens.rows + tokens.zones
    opens = np.maximum.accumulate(np.where(np.diff(parts, prepend=-1) != 0, np.arange(len(parts)), 0))
    cells = bars - bars[opens]
    return np.asarray((tokens.zones == BEFORE) & (cells == cells[places][tokens.rows]) & (cells > 0))


def _size(figure: Figure) -> str:
    """Roughly: a percentage near 100 is an uptime, and one near 10 a credit."""
    return "" if isinstance(figure.value, str) else str(round(np.log2(figure.value + 0.1)))


def _acts(tokens: Tokens) -> Keys:
    return np.asarray((4 * tokens.actors + tokens.forces) * 2 + tokens.denials, np.uint64)


def _unordered(rows: Indices, keys: Keys, reach: int, kept: Flags) -> tuple[Indices, Keys]:
    """The languages order their words differently."""
    earlier, later, wanted = preceding(rows, keys, reach), np.tile(keys, reach), np.tile(kept, reach)
    return np.tile(rows, reach)[wanted], combine(np.minimum(earlier, later), np.maximum(earlier, later))[wanted]
