"""Takes a dossier from paper to labels. `labelling.md` says how a sheet is filled in.

python -m training.sheets show DATA FOLDER          the dossier in DATA/FOLDER, with its sentences numbered
python -m training.sheets keep DATA FOLDER SHEET    turns a sheet into training/labels/<folder's name>.txt
python -m training.sheets export DATA OUT [BATCH]   a folder for each vendor, with its files and a terms.json
"""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from counsel.dossier import Dossier
from training.corpus import LABELS, MARK, dossier_of, files_of, lines_of, sentence_hash
from training.scoring import facts_of


def files_in(folder: Path) -> list[Path]:
    return [folder] if folder.is_file() else sorted(file for file in folder.iterdir() if file.suffix != ".json")


def numbered(dossier: Dossier) -> Iterator[str]:
    count = 0
    for paper in dossier.papers:
        yield f"\n===== FILE {paper.file} =====\n"
        text, end = paper.document.text, 0
        for sentence in paper.document.sentences:
            count += 1
            yield f"{text[end : sentence.start]}[{count}] {text[sentence.start : sentence.end]}"
            end = sentence.end


def labels(sheet: str, dossier: Dossier, names: list[str]) -> str:
    places = [
        f"{number}:{sentence.start}:{sentence_hash(paper.document, index)}"
        for number, paper in enumerate(dossier.papers, 1)
        for index, sentence in enumerate(paper.document.sentences)
    ]
    lines = [f"file {paper.sha256} {name}" for paper, name in zip(dossier.papers, names, strict=True)]
    for term, verdict, *marks in filter(None, map(str.split, sheet.splitlines())):
        found = filter(None, map(MARK.fullmatch, marks))
        placed = (mark["sign"] + places[int(mark["name"]) - 1] + mark[0][mark.end("name") :] for mark in found)
        lines.append(" ".join([term, verdict, *placed]))
    return "\n".join(lines) + "\n"


def export(data: Path, out: Path, batch: str | None) -> None:
    for path in sorted(LABELS.glob("*.txt")):
        lines = lines_of(path)
        if batch is None or ["batch", batch] in lines:
            (out / path.stem).mkdir(parents=True, exist_ok=True)
            for file in files_of(path, data):
                shutil.copyfile(file, out / path.stem / file.name)
            facts = facts_of({term: verdict for term, verdict, *_ in lines})
            (out / path.stem / "terms.json").write_text(json.dumps({"facts": facts}, indent=1), "utf-8")


def main(arguments: list[str]) -> None:
    match arguments:
        case ["show", data, folder]:
            print(*numbered(dossier_of(files_in(Path(data, folder)))), sep="")
        case ["keep", data, folder, sheet]:
            files = files_in(Path(data, folder))
            names = [file.relative_to(data).as_posix() for file in files]
            kept = labels(Path(sheet).read_text("utf-8"), dossier_of(files), names)
            (LABELS / f"{Path(folder).stem}.txt").write_text(kept, "utf-8")
        case ["export", data, out, *batch]:
            export(Path(data), Path(out), next(iter(batch), None))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
