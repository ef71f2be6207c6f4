"""Who is acting, and in which roles."""

import getpass
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from counsel.agent.records import Person
from counsel.documents import decode
from counsel.errors import CounselError
from counsel.language import say
from counsel.outbox import check_address

ADMIN = "admin"


@dataclass(frozen=True, slots=True)
class Member:
    """Someone whose address a sign-in has verified, and whom the people file lists."""

    email: str
    roles: tuple[str, ...]


class People:
    """The file that maps addresses to roles. It gives access to a shared app, and says where notices go."""

    def __init__(self, path: Path, required: bool) -> None:
        self._path = path
        self._required = required

    def member(self, email: str) -> Member:
        address = email.strip().lower()
        if address not in self._roles:
            raise CounselError(say("workspace.not_listed", email=email))
        return Member(address, self._roles[address])

    def holders(self, role: str) -> tuple[str, ...]:
        return tuple(address for address, roles in self._roles.items() if role in roles)

    @cached_property
    def _roles(self) -> dict[str, tuple[str, ...]]:
        import yaml

        if not self._required and not self._path.exists():
            return {}
        try:
            listed = yaml.safe_load(decode(self._path.read_bytes())) or {}
        except (OSError, yaml.YAMLError) as error:
            raise CounselError(
                say("workspace.bad_people", path=self._path, cause=" ".join(str(error).split()))
            ) from error
        entries = listed.items() if isinstance(listed, dict) else [(None, None)]
        people = {address: [roles] if isinstance(roles, str) else roles or [] for address, roles in entries}
        if not all(isinstance(address, str) and isinstance(roles, list) for address, roles in people.items()):
            raise CounselError(say("workspace.bad_people", path=self._path, cause=say("workspace.people_format")))
        return {check_address(str(address)).lower(): tuple(map(str, roles)) for address, roles in people.items()}


def person(member: Member | None, name: str | None, role: str | None = None) -> Person:
    """A member acts under the verified address, and only in a listed role. Anyone else is who they say they are."""
    if member is None:
        if name is not None and not name.strip():
            raise CounselError(say("workspace.no_name"))
        return Person(name.strip() if name else _account(), role)
    if role is not None and role not in member.roles:
        raise CounselError(say("workspace.not_your_role", email=member.email, role=role))
    return Person(member.email, role, verified=True)


def _account() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
