"""Rebuilds the weights from a folder that holds `cuad/` and `vendors/`: python -m training FOLDER"""

import argparse
from pathlib import Path

import numpy as np

from counsel.reader.arrays import WEIGHTS
from training.clauses import train_clauses
from training.topics import train_topics


def main() -> None:
    trainers = {"clauses": lambda data: train_clauses(data / "cuad"), "topics": train_topics}
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=trainers, help="rebuild one model and leave the other as it is")
    arguments = parser.parse_args()
    if not (arguments.data / "cuad" / "labels.jsonl").is_file():
        parser.error(f"{arguments.data} has no cuad/labels.jsonl")
    for model in [arguments.only] if arguments.only else trainers:
        for name, arrays in trainers[model](arguments.data).items():
            np.savez_compressed(WEIGHTS / f"{name}.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
