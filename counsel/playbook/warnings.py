"""Finds where a playbook that loads may not do what it says. Earlier releases took these, so they stop no review."""

from collections.abc import Iterator
from difflib import get_close_matches

from counsel.analysis.places import place_name, place_names
from counsel.language import LANGUAGES, fold, say
from counsel.playbook.checking import Fault, editions
from counsel.playbook.outline import Keys
from counsel.playbook.schema import Playbook
from counsel.playbook.wording import goes_against
from counsel.terms import spec_of

_A_SLIP = 0.8


def warnings(playbook: Playbook, outline: Keys, *, thorough: bool) -> Iterator[Fault]:
    """Only a `thorough` look reads the wording, and only that which this very file wrote or judges anew."""
    for index, entry in enumerate(outline["rules"]):
        if entry.replaced:
            message = say("playbook.warning.replaces", name=entry["id"], term=entry.replaced)
            yield Fault(("rules", index, "term"), message, say("playbook.warning.replaces_advice"))
    for path, rule in editions(playbook):
        term, entry = playbook.term(rule), outline["rules"][path[1]]
        for tier, position in rule.tiers.items() if term.type == "place" else ():
            for written in (str(one) for operands in position.tests.values() for one in operands):
                if not place_name(written) and (near := get_close_matches(fold(written), place_names(), 1, _A_SLIP)):
                    advice = say("playbook.did_you_mean", option=place_name(near[0]))
                    yield Fault((*path, tier), say("playbook.warning.place", name=written), advice)
        is_readable = rule.term and (spec_of(term).has_figure or spec_of(term).group)
        for language in LANGUAGES if thorough and is_readable and entry.place.file == outline.place.file else ():
            for key in ("wording", "fallback_wording"):
                if (wording := getattr(rule.words_in(language), key)) and goes_against(wording, rule, term, language):
                    yield Fault((*path, key), say("playbook.warning.wording"), say("playbook.warning.wording_advice"))
