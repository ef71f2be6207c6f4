"""Scores the deal that Counsel reads from labelled dossiers: the parties, the price and the length of the term.

python -m benchmarks.deal DATA benchmarks/deals/first_sight.json

A label's `price` may list several that lawyers would accept. A blank is a fact that was labelled and not found.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from counsel.analysis.names import same_party
from counsel.dossier import Deal, deal_of
from counsel.dossier.model import Price
from training.corpus import dossier_of
from training.sheets import files_in

FACTS = ("vendor", "customer", "price", "term")


def verdicts(deal: Deal, label: dict[str, Any]) -> dict[str, str]:
    """`right`, `blank` or `wrong`, for each fact."""
    found: dict[str, tuple[object, bool]] = {}
    for side, party in (("vendor", deal.vendor), ("customer", deal.customer)):
        names = label["parties"] if label[side] == "either" else [label[side]]
        found[side] = party, any(same_party(party.words, name) if party and name else party is name for name in names)
    price, prices = deal.price, label["price"] if isinstance(label["price"], list) else [label["price"]]
    found["price"] = price, any(_is_price(price, one) if price and one else price is one for one in prices)
    found["term"] = deal.term_months, deal.term_months == label["term_months"]
    return {fact: "right" if is_right else "wrong" if given else "blank" for fact, (given, is_right) in found.items()}


def _is_price(price: Price, label: dict[str, Any]) -> bool:
    """A currency or a period that is left open is not wrong."""
    return all(getattr(price, key) in (label[key], None) for key in ("amount", "currency", "period"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("-v", "--verbose", action="store_true", help="show each miss")
    arguments = parser.parse_args()
    tally = Counter[tuple[str, str]]()
    for name, label in json.loads(arguments.labels.read_text("utf-8")).items():
        deal = deal_of(dossier_of(files_in(arguments.data / name)))
        tally.update((scored := verdicts(deal, label)).items())
        for fact in (fact for fact in FACTS if arguments.verbose and scored[fact] != "right"):
            key = "term_months" if fact == "term" else fact
            print(f"{name}: {scored[fact]} {fact}: labelled {label[key]}, read {getattr(deal, key)}")
    for fact in FACTS:
        print(f"{fact}:", ", ".join(f"{tally[fact, one]} {one}" for one in ("right", "blank", "wrong")))


if __name__ == "__main__":
    main()
