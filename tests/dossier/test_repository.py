import pytest

from counsel.documents import read
from counsel.dossier import search_query, search_repository
from tests.dossier.deal import ENGLISH, SPANISH


@pytest.fixture
def shelf(tmp_path):
    folder = tmp_path / "shelf"
    (folder / "2026").mkdir(parents=True)
    (folder / "security-addendum.txt").write_text(ENGLISH.write("security", vendor="Orrery Cloud Ltd"))
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 and nothing more")
    (folder / "nobodys.txt").write_text("Security Policy\n\nAll disks are encrypted, and backups are made nightly.")
    return folder


def found(folder, *, reformulated):
    return [source.name for source in search_repository(folder, "security", ENGLISH.vendor, reformulated, read)]


def test_the_first_search_may_return_another_vendors_annex_and_the_second_never(shelf):
    assert found(shelf, reformulated=False) == ["security-addendum.txt"]
    assert found(shelf, reformulated=True) == []


def test_the_vendors_own_annex_is_found_whatever_its_name_and_the_newest_comes_first(shelf):
    (shelf / "2026" / "a.txt").write_text(ENGLISH.write("security"))
    (shelf / "2026" / "b.txt").write_text(
        SPANISH.write("security", vendor=ENGLISH.vendor, day="9 de mayo de 2026"), "utf-8"
    )
    assert found(shelf, reformulated=False) == ["b.txt", "a.txt"]


def test_the_second_search_looks_inside_other_annexes(shelf):
    (shelf / "scan.txt").write_text(ENGLISH.write("dpa") + "\n\n" + ENGLISH.write("security"))
    assert "scan.txt" not in found(shelf, reformulated=False)
    assert found(shelf, reformulated=True) == ["scan.txt"]


def test_links_do_not_lead_out_of_the_repository(shelf, tmp_path):
    private = tmp_path / "private"
    private.mkdir()
    (private / "annex.txt").write_text(ENGLISH.write("security"))
    (shelf / "file.txt").symlink_to(private / "annex.txt")
    (shelf / "folder").symlink_to(private)
    (shelf / "loop").symlink_to(shelf / "loop")
    assert found(shelf, reformulated=True) == []


def test_the_reformulated_query_adds_the_vendor_and_the_other_language():
    assert search_query("sla", "Quillon", False) == '"service level agreement"'
    assert all(words in search_query("sla", "Quillon", True) for words in ("Quillon", "nivel de servicio"))
