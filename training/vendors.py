"""The topic model's material: sentences written for it, and vendors' sentences that are labelled by hash.

Both are the work of a language model. Vendors' text is not ours to copy, so `labels.tsv` holds none of it.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

from counsel.documents import Document, SourceFile, from_text, read
from counsel.language import LANGUAGES, fold
from training.contracts import letters

Labels = dict[str, dict[str, int]]  # by topic, then by the sentence's hash
YES, NO, UNSURE, UNREAD = 1, 0, -1, -2

_HERE = Path(__file__).parent
_CHOICE = re.compile(r"\{(.*?)\}")
_DRAWS = 16


def load_vendors(folder: Path) -> list[tuple[str, Document]]:
    """Each document with the name of its vendor."""
    files = sorted(file for file in folder.glob("*/*") if file.suffix != ".json")
    return [(file.parent.name, read(SourceFile(file.name, file.read_bytes(), str(file)))) for file in files]


def hashes(document: Document) -> list[str]:
    return [sentence_hash(document.text[sentence.start : sentence.end]) for sentence in document.sentences]


def sentence_hash(sentence: str) -> str:
    return sha256(letters(fold(sentence)).encode()).hexdigest()[:8]


def load_labels() -> Labels:
    labels: Labels = {}
    for line in (_HERE / "labels.tsv").read_text("utf-8").splitlines():
        topic, verdict, sentences = line.split("\t")
        labels.setdefault(topic, {}).update(
            dict.fromkeys(sentences.split(), {"yes": YES, "no": NO, "unsure": UNSURE}[verdict])
        )
    return labels


def written_sentences() -> Iterator[tuple[str, Document, list[str]]]:
    """Each line and its sentence as a document of its own, with the topics in the square brackets above it.

    A line with {one wording|another} is a pattern, and gives several sentences.
    """
    for language in LANGUAGES:
        for file in sorted((_HERE / "sentences" / language).glob("*.txt")):
            topics: list[str] = []
            for line in file.read_text("utf-8").splitlines():
                if line.startswith("["):
                    topics = line.strip("[]").split()
                else:
                    for sentence in _wordings(line):
                        yield line, replace(from_text(sentence), language=language), topics


def _wordings(line: str) -> list[str]:
    random = Random(line)
    drawn = (_CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), line) for _ in range(_DRAWS))
    return sorted(set(drawn))
