"""Scores the clause finder on CUAD: python -m benchmarks.clauses FOLDER, where FOLDER holds `cuad/`.

CUAD is the work of The Atticus Project (CC BY 4.0). The shipped weights never saw the validation split.
"""

import argparse
import time
from pathlib import Path

from counsel.reader.cuad import TYPES, rate_clauses
from training.cuad.contracts import load_contracts
from training.cuad.scoring import Score, score

_BANDS = ((0, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.clauses", description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("validation", "train"), default="validation")
    arguments = parser.parse_args()
    if not (arguments.data / "cuad" / "labels.jsonl").is_file():
        parser.error(f"{arguments.data} has no cuad/labels.jsonl")

    contracts = load_contracts(arguments.data / "cuad", arguments.split)
    started = time.process_time()
    answers = [rate_clauses(contract.document) for contract in contracts]
    seconds = time.process_time() - started

    scores = score(contracts, ({found.type: found.quotes for found in answer} for answer in answers))
    for name, of_type in sorted(scores.items(), key=lambda item: item[1].f1):
        print(f"{name:36}{of_type}")
    claims = [
        (found.confidence, bool(contract.quotes[TYPES.index(found.type)]))
        for contract, answer in zip(contracts, answers, strict=True)
        for found in answer
    ]
    for low, high in _BANDS:
        band = [labelled for confidence, labelled in claims if low < confidence <= high]
        print(f"Confidence {low:.2f} to {high:.2f}: the contract has the type in {sum(band)} of {len(band)}")
    print(f"{sum(scores.values(), Score())} on {len(contracts)} contracts, in {seconds:.1f} s of CPU")


if __name__ == "__main__":
    main()
