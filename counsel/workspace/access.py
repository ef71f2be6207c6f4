"""Who is acting, and in which roles."""

import getpass
import time
from collections.abc import Mapping
from dataclasses import dataclass

from counsel.agent.records import Person
from counsel.errors import CounselError
from counsel.language import say
from counsel.store.accounts import Account, Accounts
from counsel.workspace.people import Member, People

ADMIN = "admin"


class SignInNeeded(CounselError):
    """Signing in, or signing in again, is the cure."""


@dataclass(frozen=True, slots=True)
class SignIn:
    """What an OpenID Connect provider said of a person. Times are Unix times."""

    account: Account
    email: str
    is_verified: bool
    issued: int
    expires: int

    @classmethod
    def from_claims(cls, claims: Mapping[str, object]) -> "SignIn":
        match claims:
            case {
                "iss": str(issuer),
                "sub": str(subject),
                "iat": int() | float() as iat,
                "exp": int() | float() as exp,
            }:
                email = claims.get("email")
                # Some providers send the claim as a string. `xms_edov` is Entra ID's optional counterpart.
                is_verified = str(claims.get("email_verified", claims.get("xms_edov"))).lower() == "true"
                return cls(Account(issuer, subject), str(email or ""), is_verified, int(iat), int(exp))
        raise SignInNeeded(say("workspace.sign_in_ended"))


def admit(sign_in: SignIn, people: People, accounts: Accounts) -> Member:
    """An address alone lets nobody in: at some providers, people choose their own or inherit someone else's."""
    account = sign_in.account
    if time.time() >= sign_in.expires or sign_in.issued <= accounts.signed_out(account):
        raise SignInNeeded(say("workspace.sign_in_ended"))
    if member := people.with_account(account):
        return member
    if not (sign_in.email and sign_in.is_verified):
        raise CounselError(say("workspace.unverified", **account._asdict()))
    member = people.member(sign_in.email)
    if member.account or not accounts.claim(member.email, account):
        raise CounselError(say("workspace.other_account", email=member.email, **account._asdict()))
    return member


def dismiss(sign_in: SignIn, accounts: Accounts) -> None:
    """Ends every sign-in of the account so far. Each tab keeps its own copy, which outlives the cookie."""
    accounts.sign_out(sign_in.account, max(sign_in.issued, int(time.time()) - 1))


def person(member: Member | None, name: str | None, role: str | None = None) -> Person:
    """A member acts under the verified address, and only in a listed role. Anyone else is who they say they are."""
    if member is None:
        if name is not None and not name.strip():
            raise CounselError(say("workspace.no_name"))
        return Person(" ".join(name.split()) if name else _account(), role)
    if role is not None and not member.has(role):
        raise CounselError(say("workspace.not_your_role", email=member.email, role=role))
    return Person(member.email, role, verified=True)


def _account() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):  # with no user name set, Windows looks for a module that it lacks
        return "unknown"
