"""Scores `counsel ask`, with no model, on a set of questions in training/questions/.

python -m benchmarks.questions DATA first_sight
"""

import argparse
from pathlib import Path

from counsel.reader.arrays import load
from counsel.reader.forest import Forest
from training.asking import asked_in, report, scored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("questions", choices=("first_sight", "checking", "tuning"))
    arguments, ranker = parser.parse_args(), Forest.from_arrays(load("questions"))
    print(report(scored(one, ranker) for one in asked_in(arguments.questions, arguments.data)))


if __name__ == "__main__":
    main()
