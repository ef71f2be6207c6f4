"""The labelled material: vendors' dossiers, whose sentences are known by place and hash, and written examples.

`labelling.md` and `writing.md` give the notation. Vendors' text is not ours to copy, so `labels/` holds none of it.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from counsel.analysis import Passage
from counsel.documents import Document, SourceFile, from_text, read
from counsel.dossier import Dossier, identify
from counsel.language import LANGUAGES, Language, fold

FOLDS = 4
LABELS, EXAMPLES = Path(__file__).with_name("labels"), Path(__file__).with_name("examples")

MARK = re.compile(r"(?P<sign>[?!~]?)(?P<name>[^=]+)(?:=(?P<value>.+))?")
BRACES = re.compile(r" ?\{(.*?)\}")
_NO_CARVE_OUT = dict.fromkeys(("data_liability_above_cap", "uncapped_misconduct", "uncapped_indemnity"), "false")


@dataclass(eq=False)
class Sample:
    """A dossier with its marks: for a passage and a term, a value as the sheet spells it, `?`, `!` or `~`.

    Samples of one `family` are held out together. Only a vendor's dossier has `verdicts`, and only one that was set
    aside for a first-sight score has a `batch`.
    """

    family: str
    dossier: Dossier
    marks: dict[Passage, dict[str, str]] = field(default_factory=dict)
    verdicts: dict[str, str] | None = None
    batch: int | None = None

    @property
    def passages(self) -> list[Passage]:
        return [passage for analysis in self.dossier.analyses for passage in analysis.passages]

    @property
    def unsought(self) -> list[str]:
        """The terms that its labeller did not look for."""
        marked = {term for marks in self.marks.values() for term in marks}
        return [term for term, verdict in (self.verdicts or {}).items() if verdict == "unsure" and term not in marked]

    @property
    def language(self) -> Language:
        return max(self.dossier.papers, key=lambda paper: len(paper.document.text)).document.language


def dossier_of(files: list[Path]) -> Dossier:
    sources = [SourceFile(file.name, file.read_bytes(), str(file)) for file in files]
    return Dossier(identify(source.name, sha256(source.data).hexdigest(), read(source)) for source in sources)


def sentence_hash(document: Document, index: int) -> str:
    """Of its letters alone, so that a label outlives a change in spacing or in where the sentence lies."""
    sentence = document.sentences[index]
    return sha256(re.sub(r"[\W_]+", "", document.folded[sentence.start : sentence.end]).encode()).hexdigest()[:6]


def vendors(data: Path, unseen: Collection[int] = ()) -> list[Sample]:
    """Without the batches that are `unseen`."""
    samples = (vendor(path, data) for path in sorted(LABELS.glob("*.txt")))
    return [sample for sample in samples if sample.batch not in unseen]


def lines_of(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text("utf-8").splitlines() if line.strip()]


def files_of(path: Path, data: Path) -> dict[Path, str]:
    """The files that a label file is about, with their hashes."""
    return {data / " ".join(line[2:]): line[1] for line in lines_of(path) if line[0] == "file"}


def vendor(path: Path, data: Path) -> Sample:
    """A mark names its sentence as `file:offset:hash`, where `file` counts the `file` lines from 1."""
    files = files_of(path, data)
    sample = Sample(path.stem, dossier_of(list(files)), verdicts={})
    if [paper.sha256 for paper in sample.dossier.papers] != list(files.values()):
        raise ValueError(f"{path.name} labels other files than those in {data}")
    return _marked(sample, lines_of(path))


def _marked(sample: Sample, lines: list[list[str]]) -> Sample:
    assert sample.verdicts is not None
    by_hash: dict[tuple[int, str], list[Passage]] = {}
    for analysis, paper in sample.dossier.analyses.items():
        for passage in analysis.passages:
            key = sample.dossier.papers.index(paper) + 1, sentence_hash(paper.document, passage.position)
            by_hash.setdefault(key, []).append(passage)
    for term, verdict, *marks in (line for line in lines if line[0] != "file"):
        if term == "batch":
            sample.batch = int(verdict)
            continue
        sample.verdicts[term] = verdict
        for mark in filter(None, map(MARK.fullmatch, marks)):
            file, offset, digest = mark["name"].split(":")
            if not (found := by_hash.get((int(file), digest))):
                print(f"{sample.family}: the sentence of {term} {mark[0]} is no longer there")
                continue
            passage = min(found, key=lambda passage: abs(passage.sentence.start - int(offset)))
            sample.marks.setdefault(passage, {}).setdefault(term, mark["sign"] or mark["value"] or verdict)
    return sample


def blocks(folder: Path = EXAMPLES) -> Iterator[tuple[str, Language, str]]:
    """Each written example, with its language and the name of its set."""
    for language in LANGUAGES:
        for path in sorted((folder / language).glob("*.txt")):
            for number, kin in enumerate(re.split(r"^---$", path.read_text("utf-8"), flags=re.MULTILINE)):
                texts = filter(None, map(str.strip, re.split(r"\n\s*\n", kin)))
                yield from ((text, language, f"{language}/{path.stem}/{number}") for text in texts)


def example(block: str, language: Language, family: str = "") -> Sample:
    """Each line is a paragraph. Marks belong to the sentence that holds the last letter before their braces."""
    document = replace(from_text(BRACES.sub("", block).replace("\n", "\n\n")), language=language)
    sample = Sample(family, Dossier([identify("example", "", document)]))
    letters = [at for at, letter in enumerate(document.folded) if letter.isalpha()]
    for braces in BRACES.finditer(block):
        after = sum(map(str.isalpha, fold(BRACES.sub("", block[braces.end() :]))))
        passage = sample.passages[document.sentence_index(letters[max(0, len(letters) - after - 1)])]
        marks = sample.marks.setdefault(passage, {})
        marks |= _NO_CARVE_OUT if "nocarve" in braces[1].split() else {}
        for mark in filter(None, map(MARK.fullmatch, braces[1].replace("nocarve", "").split())):
            marks[mark["name"]] = mark["sign"] or mark["value"]
    return sample


def fold_of(sample: Sample) -> int:
    return crc32(sample.family.encode()) % FOLDS
