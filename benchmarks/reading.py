"""Measures how much of CUAD's labelled text is found unbroken in what Counsel reads from the PDFs.

    python benchmarks/reading.py DATA/cuad [--misses]

The folder holds `labels.jsonl` and `pdf/`. Spacing, punctuation and case are ignored.
"""

import argparse
import json
import re
import time
from pathlib import Path

from counsel.documents import SourceFile, read
from counsel.language import fold


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text))


def labelled_spans(folder: Path) -> dict[str, list[str]]:
    rows = map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    return {
        Path(row["file"]).stem: [span["text"] for label in row["labels"].values() for span in label["spans"]]
        for row in rows
    }


def where_it_breaks(span: str, text: str) -> str:
    length = next(n for n in range(len(span), -1, -1) if span[:n] in text)
    after = text.index(span[:length]) + length
    return (
        f"{span[max(0, length - 30) : length]} | label: {span[length : length + 40]} | read: {text[after : after + 40]}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="show where each missed span breaks")
    options = parser.parse_args()
    files = sorted((options.folder / "pdf").glob("*.pdf"))
    if not files:
        parser.error(f"there are no PDFs in {options.folder / 'pdf'}")
    spans = labelled_spans(options.folder)
    found = total = pages = 0
    seconds = 0.0
    for file in files:
        started = time.perf_counter()
        document = read(SourceFile(file.name, file.read_bytes(), str(file)))
        seconds += time.perf_counter() - started
        pages += len(document.pages)
        text = letters(document.text)
        for span in map(letters, spans[file.stem]):
            total += 1
            found += span in text
            if options.misses and span not in text:
                print(file.name, where_it_breaks(span, text))
    print(
        f"{found} of {total} spans unbroken ({found / total:.1%}): {len(files)} files, {pages} pages, {seconds:.1f} s"
    )


if __name__ == "__main__":
    main()
