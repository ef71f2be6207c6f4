"""A playbook means the same however it was saved, and can build on another."""

import pytest

from counsel.playbook import Playbook, PlaybookError, Route, holds, load, parse, positions, unknown

OURS = """\
name: Política
deal:
  personal_data: {question: "¿Datos personales?"}
  value: {question: "Value?", type: money, currency: EUR}
documents:
  dpa: required_if_referenced
due: 2 days
overdue_to: director
rules:
  - id: uptime
    term: uptime_percent
    when: {personal_data: true}
    preferred: {at_least: 99.9%}
    walk_away: {less_than: 99%}
    if_absent: accept
    severity: high
    approver: business
    approver_for: {walk_away: [security, legal]}
    also: [{approver: finance, when: {value: {at_least: 100000}}}]
    wording: The service is available 99.9% of the time.
    es: {wording: "El servicio está disponible el 99,9 % del tiempo."}
  - id: payment
    term: payment_days
    preferred: {at_least: 30 days}
"""


def meaning(playbook):
    rules = [
        (rule.when, rule.if_absent, rule.severity, positions(rule, playbook.term(rule))) for rule in playbook.rules
    ]
    return playbook.name, playbook.deal, playbook.documents, rules


def saved(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return folder / name


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16-le"])
def test_an_encoding_is_never_guessed(tmp_path, encoding):
    (tmp_path / "ours.yaml").write_bytes(f"{OURS}\n# ¥500 al año".encode(encoding))
    with pytest.raises(PlaybookError, match="UTF-8"):
        load(tmp_path / "ours.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_change_nothing(tmp_path, encoding, line_end):
    (tmp_path / "ours.yaml").write_bytes(OURS.replace("\n", line_end).encode(encoding))
    assert meaning(load(tmp_path / "ours.yaml")) == meaning(parse(OURS, "ours"))


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("99.9%}", "99,9 %}"),
        ("99.9%}", "99.90\N{NO-BREAK SPACE}%}"),
        ("99.9%}", "99.9}"),
        ("30 days", "30 días"),
        ("30 days", "Treinta DIAS naturales"),
        ("30 days", "1 month"),
        ("30 days", "thirty (30) days"),
        ("true", "Sí"),
        ("true", "YES"),
        ("rules:", "Rules:"),
        ("name:", "```yaml\nname:"),
        ("walk_away: {less_than", "Walk-away: {Less than"),
        ("high", "HIGH"),
        ("accept", "Accept"),
        ("dpa: required_if_referenced", "DPA: Required if referenced"),
        ("    severity", "\N{NO-BREAK SPACE}" * 4 + "severity"),
    ],
)
def test_the_way_a_value_is_typed_changes_nothing(usual, typed):
    assert meaning(parse(OURS.replace(usual, typed), "ours")) == meaning(parse(OURS, "ours"))


def test_a_thousands_comma_does_not_split_a_sum():
    playbook = parse(OURS.replace("100000", "100,000"), "ours")
    assert playbook.rules[0].also[0].when["value"].at_least == (100_000,)


def test_a_loaded_playbook_comes_back_from_json_unchanged():
    playbook = parse(OURS, "ours")
    assert Playbook.model_validate_json(playbook.model_dump_json()) == playbook
    assert playbook.text == OURS


def test_a_condition_waits_only_for_facts_that_can_still_matter():
    when = parse(OURS.replace("{personal_data: true}", "{personal_data: true, value: {at_most: 5}}"), "x").rules[0].when
    assert (holds(when, {"value": 5}), unknown(when, {"value": 5})) == (None, ["personal_data"])
    assert (holds(when, {"value": 6}), unknown(when, {"value": 6})) == (False, [])
    assert holds(when, {"value": 5, "personal_data": True}) is True


@pytest.mark.parametrize(
    ("rule", "status", "facts", "approvers"),
    [
        pytest.param("uptime", "outside", {"value": 500}, ("business",), id="the rule's approver"),
        pytest.param("uptime", "walk_away", {"value": 500}, ("security", "legal"), id="by tier, in sequence"),
        pytest.param("uptime", "outside", {"value": 100_000}, ("business", "finance"), id="a large deal"),
        pytest.param("uptime", "outside", {}, ("business", "finance"), id="an unknown value skips nobody"),
        pytest.param("payment", "outside", {}, ("legal",), id="the default approver"),
    ],
)
def test_routing(rule, status, facts, approvers):
    playbook = parse(OURS, "ours")
    assert playbook.route(playbook.rule(rule), status, facts) == Route(approvers, 48, "director")


def test_a_child_changes_adds_and_removes_rules(tmp_path):
    saved(tmp_path, "ours.yaml", OURS)
    child = """\
extends: ours
rules:
  - {id: uptime, preferred: {at_least: 99.99%}, walk_away: }
  - {id: payment, remove: true}
  - {id: audit, term: audit_right, preferred: true}
"""
    playbook = load(saved(tmp_path, "stricter.yaml", child))
    uptime = playbook.rule("uptime")
    assert (playbook.name, [rule.id for rule in playbook.rules]) == ("stricter", ["uptime", "audit"])
    assert (uptime.preferred.at_least, uptime.walk_away, uptime.approver) == (("99.99%",), None, ("business",))


def test_new_wording_drops_the_translation_of_the_old(tmp_path):
    saved(tmp_path, "ours.yaml", OURS)
    rule = parse("extends: ours\nrules: [{id: uptime, wording: Always on.}]", "child", tmp_path).rule("uptime")
    assert (rule.wording_in("en"), rule.wording_in("es")) == ("Always on.", None)


def test_a_mistake_in_the_parent_is_placed_in_the_parent(tmp_path):
    saved(tmp_path, "ours.yaml", OURS.replace("30 days", "30 daze"))
    with pytest.raises(PlaybookError, match=r"ours\.yaml:24: rules\.payment"):
        load(saved(tmp_path, "child.yaml", "extends: ours.yaml"))


def test_removing_a_rule_that_is_not_there_is_a_mistake():
    with pytest.raises(PlaybookError, match="“payment”"):
        parse("extends: vendor\nrules: [{id: paymnet, remove: true}]", "child")


def test_playbooks_that_extend_each_other_are_refused(tmp_path):
    saved(tmp_path, "a.yaml", "extends: b")
    with pytest.raises(PlaybookError, match=r"b\.yaml → a\.yaml → b\.yaml"):
        load(saved(tmp_path, "b.yaml", "extends: a"))


def test_a_copy_may_extend_the_built_in_playbook_whose_name_it_has(tmp_path):
    playbook = load(saved(tmp_path, "vendor.yaml", "extends: vendor\nrules: [{id: payment, severity: high}]"))
    assert playbook.rule("payment").severity == "high"


def test_pasted_text_cannot_extend_a_path(tmp_path):
    with pytest.raises(PlaybookError, match="no playbook or file"):
        parse(f"extends: {saved(tmp_path, 'ours.yaml', OURS)}", "pasted")
