import pytest

from counsel.documents import collect, limits, unpack
from counsel.errors import CounselError
from tests.support.files import archive, docx, mail, source


def test_folders_zips_and_mails_give_their_documents_without_litter(tmp_path):
    (tmp_path / "in" / "annexes").mkdir(parents=True)
    bundle = archive({"__MACOSX/._a.txt": "x", "terms/a.txt": "A", "note.eml": mail("Hello", {"b.docx": docx("B")})})
    for path, data in {"a.txt": b"A", "annexes/all.zip": bundle, "~$lock.docx": b"x", "Thumbs.db": b"x"}.items():
        (tmp_path / "in" / path).write_bytes(data)
    found = collect([tmp_path / "in"])
    assert [file.name for file in found] == ["a.txt", "b.docx", "a (2).txt"]
    assert found[1].origin.endswith("all.zip/note.eml/b.docx")


def test_no_path_leads_out_of_a_zip_or_a_folder(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "private.txt").write_text("not for review")
    (tmp_path / "in" / "link.txt").symlink_to(tmp_path / "private.txt")
    (tmp_path / "in" / "all.zip").write_bytes(archive({"../up.txt": "A", "/root.txt": "B", "..\\back.txt": "C"}))
    assert sorted(file.name for file in collect([tmp_path / "in"])) == ["back.txt", "root.txt", "up.txt"]
    assert sorted(path.name for path in tmp_path.rglob("*.txt")) == ["link.txt", "private.txt"]


def nested(depth):
    return archive({"inner.zip": nested(depth - 1)}) if depth else b"A"


@pytest.mark.parametrize(
    ("limit", "data", "message"),
    [
        ("FILE_MEGABYTES", archive({"big.txt": "0" * 3_000_000}), "limit of 2 MB for one file"),
        ("DOSSIER_MEGABYTES", archive({f"{n}.txt": "0" * 900_000 for n in range(3)}), "2 MB once unpacked"),
        ("FILES", archive({f"{n}.txt": "A" for n in range(3)}), "limit of 2 files"),
        ("NESTING", nested(3), "more than 2 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit_the_refusal_names_it(monkeypatch, limit, data, message):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(CounselError, match=message):
        unpack(source("all.zip", data))


@pytest.mark.parametrize(("name", "message"), [("nowhere", "no file or folder"), ("", "no documents")])
def test_a_wrong_path_is_refused(tmp_path, name, message):
    with pytest.raises(CounselError, match=message):
        collect([tmp_path / name])
