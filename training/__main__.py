"""Rebuilds the weights from a folder that holds the labelled paper, and prints their cross-validated figures."""

import argparse
import gc
from pathlib import Path

import numpy as np

from counsel.reader.arrays import WEIGHTS, Arrays
from training import corpus, scoring
from training.asking import train_ranker
from training.cuad.finder import train_clauses
from training.matcher import train_matcher
from training.ndas import train_nda_reader
from training.reader import train_reader
from training.rows import train_row_matcher


def train_terms(data: Path, unseen: list[int], misses: Path | None) -> dict[str, Arrays]:
    vendors = corpus.vendors(data, unseen)
    examples = [corpus.example(*block) for block in corpus.blocks()]
    reader, held_out = train_reader([*vendors, *examples])
    found = [one for sample in vendors for one in scoring.outcomes(sample, held_out[corpus.fold_of(sample)])]
    print(
        f"{len(vendors)} dossiers and {len(examples)} written examples, {corpus.FOLDS}-fold cross-validation by vendor"
    )
    print(*scoring.report(found), sep="\n")
    if misses:
        misses.write_text("".join(f"{one}\n" for one in found if one.is_miss), "utf-8")

    return {"terms": reader.to_arrays()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path)
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--cuad", action="store_true", help="rebuild the finder of CUAD's clause types instead")
    other.add_argument("--own", action="store_true", help="rebuild the reader of a lawyer's own terms instead")
    other.add_argument("--nda", action="store_true", help="rebuild the reader of NDAs instead")
    other.add_argument("--questions", action="store_true", help="rebuild the ranker behind `counsel ask` instead")
    other.add_argument("--rows", action="store_true", help="rebuild the matcher of an imported table's rows instead")
    other.add_argument("--vectors", action="store_true", help="rebuild its word vectors (needs sentence-transformers)")
    parser.add_argument("--unseen", type=int, nargs="+", default=[], help="batches to keep for a first-sight score")
    parser.add_argument("--misses", type=Path, help="a file in which to list every cross-validated miss")
    arguments = parser.parse_args()
    if not (arguments.data / "cuad" / "labels.jsonl").is_file():
        parser.error(f"{arguments.data} has no cuad/labels.jsonl")
    gc.disable()  # millions of words are made, and none is ever let go
    if arguments.cuad:
        weights = train_clauses(arguments.data / "cuad")
    elif arguments.nda:
        weights = {"nda": train_nda_reader(arguments.data, hold_out=bool(arguments.unseen)).to_arrays()}
    elif arguments.questions:
        weights = {"questions": train_ranker(arguments.data).to_arrays()}
    elif arguments.rows:
        weights = {"rows": train_row_matcher().to_arrays()}
    elif arguments.vectors:
        from training.vectors import train_vectors

        weights = {"vectors": train_vectors(arguments.data)}
    elif arguments.own:
        weights = {
            "matcher": train_matcher(arguments.data, corpus.vendors(arguments.data, arguments.unseen)).to_arrays()
        }
    else:
        weights = train_terms(arguments.data, arguments.unseen, arguments.misses)
    for name, arrays in weights.items():
        np.savez_compressed(WEIGHTS / f"{name}.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
