"""The file that maps addresses to roles. It gives access to a shared app, and says where notices go."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import yaml

from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.outbox import check_address
from counsel.store.accounts import Account

_LARGEST = 1_000_000
_MOST_ROLES = 100
_LONGEST_WORDS = 1000


@dataclass(frozen=True, slots=True)
class Member:
    """Someone whom the people file lists. With an `account`, it says who that is at the sign-in provider."""

    email: str
    roles: tuple[str, ...]
    account: Account | None = None

    def has(self, role: str) -> bool:
        """ "Legal director" is the playbook's `legal_director`: the app itself shows roles that way."""
        return _plain(role) in map(_plain, self.roles)


class People:
    def __init__(self, path: Path, required: bool) -> None:
        self._path = path
        self._required = required

    def member(self, email: str) -> Member:
        if (address := email.strip().lower()) not in self._members:
            raise CounselError(say("workspace.not_listed", email=email))
        return self._members[address]

    def with_account(self, account: Account) -> Member | None:
        return next((member for member in self._members.values() if member.account == account), None)

    def holders(self, role: str) -> tuple[str, ...]:
        return tuple(member.email for member in self._members.values() if member.has(role))

    @cached_property
    def _members(self) -> dict[str, Member]:
        """An address that is listed twice has the roles of both lines."""
        members: dict[str, Member] = {}
        for key, value in self._entries():
            member = self._member(key, value)
            if earlier := members.get(member.email):
                if earlier.account and member.account not in (None, earlier.account):
                    raise self._misshapen(key)
                roles = tuple(dict.fromkeys(earlier.roles + member.roles))
                member = replace(member, roles=roles, account=earlier.account or member.account)
            members[member.email] = member
        return members

    def _entries(self) -> list[tuple[yaml.Node, yaml.Node]]:
        """Nodes rather than values: they keep a repeated key and their line, and an alias is not expanded."""
        if not self._required and not self._path.exists():
            return []
        try:
            if self._path.stat().st_size > _LARGEST:
                raise self._refusal(say("workspace.people_too_large"))
            root = yaml.compose(self._path.read_bytes(), yaml.SafeLoader)
        except (OSError, yaml.YAMLError, RecursionError) as error:
            raise self._refusal(" ".join(str(error).split())) from error
        if root is not None and not isinstance(root, yaml.MappingNode):
            raise self._misshapen(root)
        return root.value if root else []

    def _member(self, key: yaml.Node, value: yaml.Node) -> Member:
        email = check_address(self._text(key)).lower()
        if not isinstance(value, yaml.MappingNode):
            return Member(email, self._roles(value))
        given = {self._text(name): node for name, node in value.value[:4]}
        if given.keys() != {"roles", "issuer", "subject"} or len(value.value) != len(given):
            raise self._misshapen(value)
        account = Account(self._text(given["issuer"]), self._text(given["subject"]))
        return Member(email, self._roles(given["roles"]), account)

    def _roles(self, node: yaml.Node) -> tuple[str, ...]:
        if node.tag.endswith(":null"):
            return ()
        written = node.value if isinstance(node, yaml.SequenceNode) else self._text(node).split(",", _MOST_ROLES)
        if len(written) > _MOST_ROLES:
            raise self._misshapen(node)
        roles = (one if isinstance(one, str) else self._text(one) for one in written)
        return tuple(filter(None, map(str.strip, roles)))

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode) or len(node.value) > _LONGEST_WORDS:
            raise self._misshapen(node)
        return str(node.value)

    def _misshapen(self, node: yaml.Node) -> CounselError:
        return self._refusal(say("workspace.people_format", line=node.start_mark.line + 1))

    def _refusal(self, cause: Text | str) -> CounselError:
        return CounselError(say("workspace.bad_people", path=self._path, cause=cause))


def _plain(role: str) -> str:
    return "_".join(role.casefold().replace("-", " ").split())
