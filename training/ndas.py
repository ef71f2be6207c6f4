"""Trains the reader of NDAs, on ContractNLI and on written examples. `nda/labelling.md` gives the conventions."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from counsel.analysis import Passage
from counsel.documents import SourceFile, read
from counsel.dossier import Dossier, identify
from counsel.language import fold
from counsel.reader import Reader
from counsel.terms import catalogue, considered
from training import corpus
from training.corpus import MARK, Sample
from training.reader import train_reader
from training.scoring import value_of

FOLDER = Path(__file__).with_name("nda")
CONTRACT_NLI = {
    1: "marking_required",
    2: "technical_information_only",
    3: "oral_information_covered",
    4: "use_limited_to_purpose",
    5: "shared_with_employees",
    7: "shared_with_third_parties",
    8: "compelled_disclosure_notice",
    10: "agreement_itself_confidential",
    11: "no_reverse_engineering",
    12: "independent_development",
    13: "third_party_information_excepted",
    15: "no_licence_granted",
    16: "returned_on_termination",
    17: "copies_allowed",
    18: "non_solicitation",
    19: "duties_survive",
    20: "copies_kept_after_return",
}
_VERDICTS = {"Entailment": "true", "Contradiction": "false", "NotMentioned": "silent"}
_LEAST_OVERLAP = 0.5  # of a span or of a passage, whichever is shorter


def train_nda_reader(data: Path, hold_out: bool) -> Reader:
    """If told to `hold_out`, it never sees ContractNLI's development split, and is scored on that."""
    train, dev = (list(_ndas(data / "contract-nli" / f"{split}.json")) for split in ("train", "dev"))
    real = train if hold_out else train + dev
    reader, held_out = train_reader(
        [*real, *(corpus.example(*block) for block in corpus.blocks(FOLDER))], real=4, cost=0.4, written=0.1
    )
    print("cross-validated:", *_report([(one, held_out[corpus.fold_of(one)]) for one in real]), sep="\n")
    if hold_out:
        print("development split:", *_report([(one, reader) for one in dev]), sep="\n")
    return reader


def _ndas(path: Path) -> Iterator[Sample]:
    ours = corpus.lines_of(FOLDER / "labels.txt")
    for nda in json.loads(path.read_text("utf-8"))["documents"]:
        source = SourceFile("nda.txt", nda["text"].encode(), "")
        sample = Sample(
            f"nda {nda['id']}", Dossier([identify(source.name, sha256(source.data).hexdigest(), read(source))])
        )
        sample.verdicts, passages = {}, _passages_by_span(nda, sample)
        for term, verdict, *marks in (*_their_labels(nda), *(line[1:] for line in ours if line[0] == str(nda["id"]))):
            sample.verdicts[term] = verdict
            for mark in filter(None, map(MARK.fullmatch, marks if verdict != "unsure" else ())):
                for passage in passages[int(mark["name"])]:
                    sample.marks.setdefault(passage, {})[term] = mark["sign"] or mark["value"] or verdict
        yield sample


def _their_labels(nda: dict[str, Any]) -> Iterator[list[str]]:
    """They mark a list's lead-in along with its item. The reader sees the lead-in as part of the item."""
    for number, term in CONTRACT_NLI.items():
        label = nda["annotation_sets"][0]["annotations"][f"nda-{number}"]
        items = [span for span in label["spans"] if not nda["text"][slice(*nda["spans"][span])].rstrip().endswith(":")]
        yield [term, _VERDICTS[label["choice"]], *map(str, items or label["spans"])]


def _passages_by_span(nda: dict[str, Any], sample: Sample) -> list[list[Passage]]:
    """Matched by their letters, since reading a file changes its spacing and drops its page numbers."""
    document = sample.dossier.papers[0].document
    offsets = [letter.start() for letter in re.finditer("[a-z]", document.folded)]
    letters, found, at = "".join(document.folded[offset] for offset in offsets), list[list[Passage]](), 0
    for start, end in nda["spans"]:
        wanted = re.sub("[^a-z]", "", fold(nda["text"][start:end]))
        place = letters.find(wanted[:60], at, at + 2000) if len(wanted) > 3 else -1
        if place < 0:
            found.append([])
            continue
        first, last = offsets[place], offsets[min(place + len(wanted), len(offsets)) - 1] + 1
        at = place + len(wanted) // 2
        found.append(
            [
                passage
                for passage in sample.passages
                for one in [passage.sentence]
                if min(last, one.end) - max(first, one.start) >= _LEAST_OVERLAP * min(last - first, one.end - one.start)
            ]
        )
    return found


def _report(read_by: list[tuple[Sample, Reader]]) -> Iterator[str]:
    asked, right = Counter[str](), Counter[str]()
    for sample, reader in read_by:
        for term in reader.terms:
            if (verdict := (sample.verdicts or {}).get(term, "silent")) not in ("unsure", "nopass"):
                reading = considered(catalogue()[term], sample.dossier, reader=reader).reading
                wanted = None if verdict in ("silent", "unlimited") else value_of(term, verdict)
                asked[term] += 1
                right[term] += (reading.value, reading.unlimited) == (wanted, verdict == "unlimited")
    for name, terms in {
        "ContractNLI": set(CONTRACT_NLI.values()),
        "others": asked.keys() - CONTRACT_NLI.values(),
    }.items():
        hits, total = (sum(counts[term] for term in terms) for counts in (right, asked))
        yield f"{name}: {hits}/{total} ({hits / total:.1%})"
    yield ", ".join(
        f"{term} {right[term] / asked[term]:.0%}" for term in sorted(asked, key=lambda term: right[term] / asked[term])
    )
