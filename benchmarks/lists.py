"""Times the lists with 100 stored reviews, and with 10,000: `python benchmarks/lists.py`.

One sample is reviewed for real. The other reviews are copies of all its rows, events included, under new ids.
"""

import os
import secrets
import timeit
from datetime import timedelta
from tempfile import TemporaryDirectory

from sqlalchemy import literal, select

from counsel import Workspace
from counsel.store import Database, tables

SHIFTED = ("created", "since")


def multiply(database: Database, original: str, copies: int) -> None:
    with database.writing() as connection:
        for number in range(copies):
            review = secrets.token_hex(5)
            for table, key in ((tables.reviews, "id"), (tables.packets, "review"), (tables.contracts, "review")):
                rows = [
                    dict(row) for row in connection.execute(select(table).where(table.c[key] == original)).mappings()
                ]
                for row in rows:
                    row |= {key: review} | {
                        name: row[name] - timedelta(seconds=number) for name in SHIFTED if name in row
                    }
                    if "contract" in row:
                        row["contract"] = row["contract"].replace(original, review)
                connection.execute(table.insert(), rows)
            events = tables.events
            copied = select(literal(review), events.c.sequence, events.c.body, events.c.hash)
            connection.execute(events.insert().from_select(events.c.keys(), copied.where(events.c.review == original)))


def main() -> None:
    for name in [name for name in os.environ if name.startswith("COUNSEL_")]:
        del os.environ[name]
    with TemporaryDirectory() as home:
        workspace = Workspace(home)
        original = workspace.resume(workspace.mark(workspace.open_sample("deviations"), "signed")).id
        calls = {
            "list": workspace.reviews,
            "inbox": workspace.inbox,
            "one role's inbox": lambda: workspace.inbox("finance"),
            "register": lambda: workspace.renewals(limit=26),
        }
        stored = 1
        for size in (100, 10_000):
            multiply(Database(workspace.settings.database), original, size - stored)
            stored = size
            times = {name: min(timeit.repeat(call, number=1, repeat=30)) for name, call in calls.items()}
            print(f"{size} reviews: " + ", ".join(f"{name} {seconds * 1000:.1f} ms" for name, seconds in times.items()))


if __name__ == "__main__":
    main()
