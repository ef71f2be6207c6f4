"""Turns examples round, so that the reader learns whose duty or right a term is.

"The Customer shall carry insurance" has every word of the vendor's duty. Real paper seldom shows both side by side.
"""

from dataclasses import replace

import numpy as np

from counsel.analysis import Passage
from counsel.reader.arrays import Indices
from counsel.reader.tokens import ACTORS, Tokens, key_of

# How a passage is turned: both sides change places, or one takes the other's place as well as its own.
SWAPPED, ALL_CUSTOMER, ALL_VENDOR = range(3)

_VENDOR, _CUSTOMER = ACTORS.index("vendor"), ACTORS.index("customer")


def turns(passage: Passage, party: str) -> list[int]:
    """The ways in which a statement of a term that is about `party` stops being one."""
    named = [word.form.lower().removesuffix("'s") for word in passage.words if word.form[:1].isupper()]
    actors = {act.actor for act in passage.acts if act.frame == "main"} & {"vendor", "customer"}
    if not {*named} <= {"vendor", "customer"}:
        return []
    leads = named[:1] == [party] and actors <= {party}
    return [SWAPPED] * (len(actors) == 1 or leads) + [ALL_CUSTOMER if party == "vendor" else ALL_VENDOR] * leads


def turned(tokens: Tokens, ways: Indices) -> Tokens:
    """`ways` has one for each passage, or -1 to leave it as it is."""
    way = ways[tokens.rows]
    columns = {name: getattr(tokens, name).copy() for name in ("forms", "stems", "notions", "actors")}
    for old, new, only in (("VENDOR", "CUSTOMER", ALL_CUSTOMER), ("CUSTOMER", "VENDOR", ALL_VENDOR)):
        changes = np.isin(way, [SWAPPED, only])
        for name in ("forms", "stems", "notions"):
            for ending in ("", "'s"):
                columns[name][changes & (getattr(tokens, name) == key_of(old + ending))] = key_of(new + ending)
        actor, other = (_VENDOR, _CUSTOMER) if old == "VENDOR" else (_CUSTOMER, _VENDOR)
        columns["actors"][changes & (tokens.actors == actor)] = other
    return replace(tokens, **columns)
