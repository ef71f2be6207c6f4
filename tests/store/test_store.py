import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, event, func, select, text

from counsel import CounselError, Workspace, documents
from counsel.settings import Settings
from counsel.store import Database, schema, tables
from tests.support.desk import PLAYBOOK, text_of


@pytest.fixture
def database(either_database, desk):
    with closing(Database(desk.workspace.settings.database)) as opened:
        yield opened


def rows(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_the_migrations_build_the_same_tables_as_the_models(database):
    with database.writing() as connection:
        tables.Row.metadata.drop_all(connection)
        connection.execute(text("DROP TABLE alembic_version"))
        config = schema.alembic_config(connection)
        command.upgrade(config, "head")
        assert ScriptDirectory.from_config(config).get_current_head() == tables.REVISION
        assert compare_metadata(MigrationContext.configure(connection), tables.Row.metadata) == []


def test_a_database_from_a_newer_release_is_refused(database):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CounselError, match="newer Counsel"):
        Workspace()


def test_a_damaged_event_is_named(desk, database):
    review = desk.review().id
    with database.writing() as connection:
        connection.execute(text("UPDATE events SET body = '{}' WHERE sequence = 4"))
    with pytest.raises(CounselError, match="Event 4"):
        desk.workspace.report(review)


def test_a_review_needs_neither_its_files_nor_its_playbook_afterwards(desk, database):
    review = desk.open()
    original = (desk.dossier / "master.txt").read_bytes()
    for path in (desk.playbook, *desk.dossier.iterdir()):
        path.unlink()
    assert desk.reopen().resume(review).outcome == "ready_for_signoff"
    papers = desk.workspace.papers(review)
    assert (papers.original("master.txt").data, papers.playbook.text) == (original, PLAYBOOK)


def test_a_file_is_stored_and_parsed_once(desk, database, monkeypatch):
    desk.review()
    monkeypatch.setattr(documents, "read", lambda source: pytest.fail(f"{source.name} was parsed again"))
    assert desk.review().outcome == "ready_for_signoff"
    assert rows(database, tables.files) == 3


def test_deleting_keeps_only_the_files_that_another_review_holds(desk, database):
    kept = desk.review()
    desk.write("master", cap=6)
    gone = desk.review()
    desk.workspace.delete(gone.id[:6])
    with pytest.raises(CounselError, match="no review"):
        desk.workspace.report(gone.id)
    assert [rows(database, table) for table in (tables.files, tables.texts, tables.packets)] == [3, 3, 0]
    assert desk.workspace.verify(kept.to_json().encode()).ok


def test_lists_search_filter_and_add_up(desk, database):
    desk.write("master", cap=6)
    first = desk.review(title="Cañón 100%\0 stock \udcff")
    desk.decide(desk.review(), "cap")
    workspace = desk.workspace
    assert [one.outcome for one in workspace.reviews()] == ["ready_for_signoff", "needs_decision"]
    assert [one.id for one in workspace.reviews("CANON osprey")] == [first.id]
    assert [len(workspace.reviews(words)) for words in ("100%", "%", "_", "'; --")] == [1, 1, 0, 0]
    assert [one.id for one in workspace.reviews(outcome="needs_decision")] == [first.id]
    overview = workspace.overview()
    assert (overview.deviations, overview.overrides) == ([("Liability cap", 2)], [("Liability cap", 1)])
    assert overview.exits == {"objective": 1, "control": 1}


def test_a_saved_playbook_has_versions_and_changes_no_past_review(desk, database):
    playbooks = desk.workspace.playbooks
    playbooks.save("ours", f"# Ours\n{PLAYBOOK}", by="Ana")
    before = desk.workspace.review(desk.dossier, "ours", facts={"personal_data": True})
    playbooks.save("ours", playbooks.text("ours").replace("at_least: 30 days", "at_least: 60 days"), after=1)
    playbooks.save("child", "extends: ours\nname: Child")
    assert [version.text[:6] for version in playbooks.versions("ours")] == ["# Ours"] * 2
    assert desk.workspace.report(before.id) == before
    assert not desk.workspace.review(desk.dossier, "child").finding("payment").passes
    for name, words, after, cause in [
        ("vendor", PLAYBOOK, None, "built-in"),
        ("../ours", PLAYBOOK, None, "lower-case"),
        ("ours", PLAYBOOK, 1, "newer version"),
        ("ours", "rulez: []", None, "rulez"),
    ]:
        with pytest.raises(CounselError, match=cause):
            playbooks.save(name, words, after=after)


def test_deleted_words_are_left_nowhere_in_the_home(desk, home):
    desk.write("master", extra="The password is zanzibar.")
    desk.workspace.delete(desk.review().id)
    assert not [path for path in home.rglob("*") if path.is_file() and b"zanzibar" in path.read_bytes()]


def test_the_text_of_a_discarded_repository_file_goes_with_the_review(desk, database):
    desk.remove("security")
    (desk.repository / "security.txt").write_text(text_of("security", vendor="Heron Haulage GmbH"))
    report = desk.review(repositories=[desk.repository])
    assert report.discarded and rows(database, tables.texts) == 3
    desk.workspace.delete(report.id)
    assert rows(database, tables.texts) == 0


def test_deleting_says_so_while_a_reader_keeps_the_words_alive(desk, home, monkeypatch):
    monkeypatch.setattr("counsel.store.database._SCRUB_SECONDS", 0.05)
    desk.write("master", extra="The password is zanzibar.")
    review = desk.review().id
    with closing(sqlite3.connect(home / "counsel.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM events")
        with pytest.raises(CounselError, match="its text is still in"):
            desk.workspace.delete(review)
        reader.rollback()
        desk.close()
        assert not [path for path in home.glob("counsel.db*") if b"zanzibar" in path.read_bytes()]


def test_a_second_workspace_keeps_the_locks_and_a_command_leaves_the_file_complete(desk, home, tmp_path):
    first = desk.workspace
    desk.reopen()
    subprocess.run([sys.executable, "-m", "counsel", "review", desk.dossier, "--playbook", desk.playbook], check=True)
    assert (home / "counsel.db-wal").exists(), "the command took itself for the last to leave"
    assert len(first.reviews()) == 1
    shutil.copytree(home, tmp_path / "copy", ignore=shutil.ignore_patterns("counsel.db-*"))
    with closing(Workspace(tmp_path / "copy")) as copy:
        assert [one.outcome for one in copy.reviews()] == ["needs_decision"]


def test_data_files_are_private_to_their_owner(desk, home):
    desk.remove("security")
    desk.decide(desk.review(vendor_contact="legal@osprey.example"), "security")
    files = [home, *(path for path in home.rglob("*") if path.is_file())]
    assert len(files) > 3
    assert not [path for path in files if stat.S_IMODE(path.stat().st_mode) & 0o077]


def test_a_full_disk_is_a_clear_error_and_loses_nothing(desk, home):
    review = desk.open()
    desk.close()
    with closing(sqlite3.connect(home / "counsel.db")) as connection:
        (pages,) = connection.execute("PRAGMA page_count").fetchone()

    def limit(connection, record):
        connection.execute(f"PRAGMA max_page_count = {pages + 3}")

    event.listen(Engine, "connect", limit)
    try:
        with pytest.raises(CounselError, match="disk is full"):
            desk.reopen().resume(review)
    finally:
        event.remove(Engine, "connect", limit)
    report = desk.reopen().resume(review)
    assert (report.outcome, all(step.ran for step in report.trajectory)) == ("ready_for_signoff", True)
    assert desk.workspace.verify(report.to_json().encode()).ok


def test_a_damaged_database_is_named(home):
    home.mkdir()
    (home / "counsel.db").write_text("This is a shopping list, and a rather long one at that. " * 9)
    with pytest.raises(CounselError, match=r"counsel\.db is damaged"):
        Workspace()


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "mysql://db/counsel", "postgresql://"),
        ("SMTP_URL", "mail.ferrow.example:25", "COUNSEL_SMTP_URL must be a URL"),
        ("SMTP_URL", "smtp://mail.ferrow.example", "COUNSEL_MAIL_FROM"),
        ("WEBHOOK_URL", "https://hooks.ferrow.example:port", "COUNSEL_WEBHOOK_URL"),
        ("LANGUAGE", "fr", "en, es"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value, cause):
    monkeypatch.setenv(f"COUNSEL_{name}", value)
    with pytest.raises(CounselError, match=cause):
        Workspace()


def test_a_laptops_reviews_move_into_postgresql_with_their_hashes(desk, request):
    desk.write("master", cap=6)
    paused = desk.review()
    desk.workspace.playbooks.save("ours", PLAYBOOK)

    request.getfixturevalue("postgresql")
    assert Settings.from_environment().database_url
    team = desk.reopen()
    assert [(moved.copied, moved.skipped) for moved in (team.move_in(), team.move_in())] == [(1, 0), (0, 1)]
    assert (team.report(paused.id), team.playbooks.text("ours"), len(team.inbox())) == (paused, PLAYBOOK, 1)
    assert desk.decide(paused, "cap").outcome == "ready_for_signoff"


def test_moving_again_copies_what_is_new_and_names_what_diverged(desk, request):
    desk.write("master", cap=6)
    laptop, behind, both = desk.workspace, desk.review(), desk.review()
    request.getfixturevalue("postgresql")
    team = desk.reopen()
    team.move_in()
    for report in (behind, both):
        laptop.resume(laptop.decide(report.requests[0].id, "reject", role="legal", reason="Too low"))
    desk.decide(both, "cap")

    moved = team.move_in()
    assert (moved.updated, moved.skipped, moved.diverged) == (1, 0, [both.id])
    assert (team.report(behind.id), team.inbox()) == (laptop.report(behind.id), [])
    assert [one.outcome for one in team.reviews()] == ["ready_for_signoff", "negotiate"]
