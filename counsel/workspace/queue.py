"""Workers on a PostgreSQL queue. One job advances one review until it stops.

A job may run twice, or beside a frozen twin. That is safe: the log refuses the writes of a run that was taken over,
and a message is recorded before it is sent.
"""

import asyncio
import logging
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import Settings
from counsel.workspace.office import Office

if TYPE_CHECKING:
    from procrastinate import App, BaseConnector

_ADVANCE = "counsel.advance"
_SCHEMA_LOCK = 0x636F756E73656D
_COURTESY_SECONDS = 3  # for a run that is about to end by itself
_MOST_ATTEMPTS = 5  # a review that keeps killing its worker must not go round them all for ever
_DAY = 86_400

logger = logging.getLogger("counsel.worker")


def enqueue(office: Office, review: str) -> None:
    from procrastinate import SyncPsycopgConnector

    with _app(office, SyncPsycopgConnector(conninfo=_conninfo(office), min_size=1, max_size=1)).open() as app:
        app.configure_task(_ADVANCE, lock=review).defer(review=review)


def work(stall_seconds: float) -> None:
    """Runs until it is told to stop."""
    office = Office(Settings.from_environment())
    if not office.database.is_shared:
        raise CounselError(say("workspace.needs_postgresql"))
    from procrastinate import PsycopgConnector

    app = _app(office, PsycopgConnector(conninfo=_conninfo(office), min_size=1, max_size=4))
    _add_tasks(app, office, stall_seconds)
    logger.info("Waiting for reviews in %s", office.database.name)
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # psycopg cannot use Windows's usual loop
        runner.run(_serve(app, stall_seconds))


async def _serve(app: "App", stall_seconds: float) -> None:
    async with app.open_async():
        await app.run_worker_async(
            update_heartbeat_interval=stall_seconds / 5,
            stalled_worker_timeout=_DAY,  # a frozen worker keeps its row, so that it can work again when it wakes
            delete_jobs="always",
        )


def _add_tasks(app: "App", office: Office, stall_seconds: float) -> None:
    from procrastinate.exceptions import ConnectorException
    from procrastinate.jobs import Status

    @app.task(name=_ADVANCE)
    def advance(review: str) -> None:
        try:
            exit = office.advance(review, wait=_COURTESY_SECONDS, take_over=True).exit
            logger.info("Review %s: %s", review, exit and exit.outcome)
        except CounselError as error:
            logger.warning("Review %s: %s", review, error.text.en)

    @app.periodic(cron=f"* * * * * */{max(1, min(30, int(stall_seconds / 2)))}")
    @app.task(name="counsel.rescue", queueing_lock="rescue", priority=2)
    async def rescue(timestamp: int) -> None:
        for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=stall_seconds):
            with suppress(ConnectorException):  # another worker got there first
                if job.task_name == _ADVANCE and job.attempts < _MOST_ATTEMPTS:
                    await app.job_manager.retry_job(job, priority=1)
                    logger.warning("Review %s: taken from a silent worker", job.lock)
                else:
                    await app.job_manager.finish_job(job, Status.FAILED, delete_job=True)

    @app.periodic(cron="*/10 * * * *")
    @app.task(name="counsel.chase", queueing_lock="chase")
    def chase(timestamp: int) -> None:
        for review in office.stalled():
            advance.configure(lock=review).defer(review=review)
        office.remind(date.today())


def _app(office: Office, connector: "BaseConnector") -> "App":
    """The queue's own tables are made the first time that anyone needs them."""
    from procrastinate import App
    from procrastinate.schema import SchemaManager

    with office.database.writing() as connection:
        connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
        if connection.scalar(select(func.to_regclass("procrastinate_jobs"))) is None:
            connection.exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))
    return App(connector=connector)


def _conninfo(office: Office) -> str:
    return office.database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
