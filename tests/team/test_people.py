"""The people file, and who a sign-in lets in."""

import time

import pytest

from counsel import CounselError
from counsel.workspace.access import SignIn
from tests.support.oidc import claims

ANA = "ana@firm.example"


@pytest.fixture
def listed(desk, home):
    def listed(text):
        home.mkdir(exist_ok=True)
        (home / "people.yaml").write_text(text)
        return desk.workspace

    return listed


def admitted(workspace, **given):
    return workspace.admitting(SignIn.from_claims(claims(ANA, **given))).member.email


@pytest.mark.parametrize(
    "text",
    [
        f"{ANA}: legal_director, admin",
        f"{ANA}: [Legal Director, ADMIN]",
        f"{ANA}: [legal_director]\n{ANA}: admin",
        f"{ANA}: admin\nAna@Firm.example: legal_director",
        f"bo@firm.example: &bosses [legal_director, admin]\n{ANA}: *bosses",
    ],
)
def test_no_role_is_dropped(listed, text):
    member = listed(text).signed_in(ANA).member
    assert (member.has("legal_director"), member.has("admin"), member.has("legal")) == (True, True, False)


def test_a_role_in_another_case_has_its_inbox(desk, listed):
    desk.write("master", cap=6)
    desk.review()
    assert [packet.role for packet in listed(f"{ANA}: [Legal]").signed_in(ANA).inbox()] == ["legal"]


def test_nested_aliases_are_refused_by_their_line_without_being_expanded(listed):
    lines = [f"p{n}@firm.example: &a{n} [{', '.join([f'*a{n - 1}' if n else 'legal'] * 9)}]" for n in range(30)]
    with pytest.raises(CounselError, match="line 1"):
        listed("\n".join(lines)).signed_in(ANA)


def test_an_address_is_bound_to_the_first_account_that_proves_it(either_database, listed):
    workspace = listed(f"{ANA}: legal")
    assert admitted(workspace) == admitted(workspace) == ANA
    for other in ({"sub": "heir"}, {"iss": "another tenant"}):
        with pytest.raises(CounselError, match="belongs to another account"):
            admitted(workspace, **other)


def test_an_unverified_address_needs_its_account_in_the_file(listed):
    with pytest.raises(CounselError, match="issuer ours and the subject 007"):
        admitted(listed(f"{ANA}: legal"), sub="007", email_verified=None)
    workspace = listed(f"{ANA}: {{roles: [legal], issuer: ours, subject: 007}}")
    assert admitted(workspace, sub="007", email_verified=None) == ANA
    with pytest.raises(CounselError, match="belongs to another account"):
        admitted(workspace)


def test_a_sign_in_ends_when_it_expires_or_on_a_sign_out_at_any_server(either_database, desk, listed):
    workspace = listed(f"{ANA}: legal")
    with pytest.raises(CounselError, match="has ended"):
        admitted(workspace, exp=time.time() - 1)
    desk.reopen().sign_out(SignIn.from_claims(claims(ANA)))
    with pytest.raises(CounselError, match="has ended"):
        admitted(workspace)
    assert admitted(workspace, iat=time.time()) == ANA
