"""Scores the values that the reader finds in vendors' dossiers against labels.

    python benchmarks/dossiers.py DATA/vendors [--labels benchmarks/labels/round-1.json ...] [-v]

Without --labels, each vendor's folder must hold an expected.json.

right:   stated facts read correctly, out of all stated facts
wrong:   facts given a value that the paper does not state, out of all facts
cleared: wrong values that would also pass the playbook, the worst error
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from with_model import read_with

from counsel import documents, playbook, terms
from counsel.dossier import Dossier, appraise, identify
from counsel.terms import Reading, Value

Labels = dict[str, dict[str, Value | None]]

# For these, a contract that says nothing has the same effect as one that says no.
SILENCE_MEANS_NO = {"auto_renewal", "audit_right", "vendor_ip_indemnity", "unilateral_changes"}
COLUMNS = ("facts", "stated", "right", "wrong", "cleared", "undetermined", "missed")


@dataclass(frozen=True)
class Result:
    vendor: str
    term: str
    expected: Value | None
    reading: Reading
    passes: bool

    @property
    def agrees(self) -> bool:
        got = self.reading.value
        return got == self.expected or (self.term in SILENCE_MEANS_NO and not self.expected and got is False)

    @property
    def tally(self) -> Counter[str]:
        stated, wrong = self.expected is not None, not self.agrees and self.reading.value is not None
        return Counter(
            facts=1,
            stated=stated,
            right=stated and self.agrees,
            wrong=wrong,
            cleared=wrong and self.passes,
            undetermined=self.reading.state in ("undetermined", "conflict"),
            missed=stated and self.reading.state == "absent",
        )


def load_labels(vendors: Path, files: list[Path]) -> Labels:
    if files:
        return {name: facts for file in files for name, facts in json.loads(file.read_text("utf-8"))["vendors"].items()}
    expected = {path.parent.name: json.loads(path.read_text("utf-8")) for path in vendors.glob("*/expected.json")}
    return {name: {term: fact["value"] for term, fact in data["facts"].items()} for name, data in expected.items()}


def files_of(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name != "expected.json")


def load_dossier(folder: Path) -> Dossier:
    sources = documents.collect(files_of(folder))
    papers = [identify(source.name, source.name, documents.read(source)) for source in sources]
    standings = appraise(papers, date.today())
    return Dossier([paper for paper in papers if standings[paper.file].status == "applicable"])


def results(vendors: Path, labels: Labels, book: playbook.Playbook, model: str | None) -> Iterator[Result]:
    rules = {rule.term: rule for rule in book.rules}
    for vendor in sorted(labels):
        dossier = load_dossier(vendors / vendor)
        helped = read_with(model, files_of(vendors / vendor), book, labels[vendor]) if model else {}
        for name, expected in labels[vendor].items():
            term = terms.catalogue()[name]
            reading = helped.get(name) or terms.read_term(term, dossier, {})
            status = playbook.judge(rules[name], term, reading) if name in rules else None
            yield Result(vendor, name, expected, reading, status in ("preferred", "fallback"))


def report(found: list[Result], *, verbose: bool) -> None:
    by_term: dict[str, Counter[str]] = defaultdict(Counter)
    for result in found:
        by_term[result.term].update(result.tally)
        if verbose and not result.agrees:
            reading = result.reading
            print(f"{result.vendor}: {result.term}: expected {result.expected}, got {reading.value} ({reading.state})")
            for evidence in reading.evidence[:3]:
                print(f"    {evidence.file} {evidence.clause or ''}: {evidence.quote[:400]!r}")
    rows = {**dict(sorted(by_term.items())), "all": sum(by_term.values(), Counter())}
    print(f"{'term':26}" + "".join(f"{column:>13}" for column in COLUMNS))
    for name, tally in rows.items():
        print(f"{name:26}" + "".join(f"{tally[column]:13}" for column in COLUMNS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("vendors", type=Path, help="a folder with a folder of documents for each vendor")
    parser.add_argument("--labels", type=Path, nargs="+", default=[], help="files like those in benchmarks/labels")
    parser.add_argument("--playbook", default="vendor", help="decides which wrong values count as cleared")
    parser.add_argument("--model", help="a litellm model to review with; passages are sent to it")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each miss with its quotes")
    args = parser.parse_args()
    labels = load_labels(args.vendors, args.labels)
    if not labels:
        parser.error(f"no labels found in {args.vendors}")
    report(list(results(args.vendors, labels, playbook.load(args.playbook), args.model)), verbose=args.verbose)


if __name__ == "__main__":
    main()
