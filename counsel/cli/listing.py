"""What spans reviews, in the terminal: a role's packet with its precedents, the register, and a comparison."""

from collections.abc import Mapping

from counsel.cli.presenting import COLOURS, SHORT_QUOTE, says_of, show_request, status_of
from counsel.cli.screen import Piece, Screen
from counsel.language import Language, Text, join, say
from counsel.language.phrases import capital, long_date, price_in_words, role_name
from counsel.report.comparing import Comparison
from counsel.report.model import Act, Report
from counsel.workspace import InForce, Packet, Precedent


def show_packet(packet: Packet, report: Report, precedents: Mapping[str, list[Precedent]]) -> None:
    screen = Screen(report.language)
    screen.heading("packet", title=packet.title, id=packet.review, role=role_name(packet.role))
    if line := report.summary.line(report.language):
        screen.line((line, "dim"))
    for request in packet.requests:
        show_request(screen, request)
        for one in report.earlier_decisions(request):
            if one.act:
                screen.line(_decision("earlier", one.verdict, one.act), indent=2)
        for case in precedents.get(request.id, ()):
            screen.line(_decision(case.same, case.verdict, case, title=case.title, id=case.review), indent=2)
    if sum(map(report.is_routine, packet.requests)) > 1:
        screen.line((say("cli.how.decide_all", id=packet.review, role=packet.role), "cyan"))


def show_register(contracts: list[InForce], language: Language) -> None:
    screen, columns = Screen(language), ("notice_by", "term_ends", "vendor", "price", "owner", "review")
    if contracts:
        screen.table(map(_contract, contracts), header=[say(f"common.register.{name}") for name in columns])
    else:
        screen.line(say("cli.empty_register"))
    if any(one.term_ends is None for one in contracts):
        screen.line((say("cli.give_start"), "dim"))


def show_comparison(comparison: Comparison) -> None:
    reports, language = comparison.reports, comparison.reports[0].language
    screen, names = Screen(language), [f"{report.title} ({report.id})" for report in reports]
    outcomes: list[Piece] = [(say(f"common.outcome.{one.outcome}"), COLOURS[one.outcome]) for one in reports]
    deals = zip(*(report.summary.parts(language, in_full=True) for report in reports), strict=True)
    rows = [[(capital(parts[0].label), "dim"), *(part.words for part in parts)] for parts in deals]
    screen.table([["", *outcomes], *rows], header=["", *names])
    if not comparison.is_one_playbook:
        screen.line((say("common.compare.playbooks"), "yellow"))
    screen.heading("differences", count=len(comparison.differences))
    for row in comparison.differences:
        screen.line((row.title, "bold"))
        for name, finding in zip(names, row.findings, strict=True):
            if finding is None:
                screen.line(f"{name}: ", (say("common.compare.unassessed"), "dim"), indent=2)
                continue
            screen.line(f"{name}: ", says_of(finding), " · " * bool(says_of(finding)), status_of(finding), indent=2)
            for evidence in finding.evidence[:1]:
                screen.quote(evidence, 4, SHORT_QUOTE)
    screen.blank()
    screen.line((say("common.compare.alike", count=comparison.alike, failing=comparison.failing), "dim"))


def _contract(one: InForce) -> list[Piece]:
    unknown, no_renewal = (say("common.register.unknown"), "dim"), (say("common.register.no_renewal"), "dim")
    return [
        long_date(one.notice_by) if one.notice_by else no_renewal if one.renews is False else unknown,
        long_date(one.term_ends) if one.term_ends else unknown,
        one.vendor,
        price_in_words(one.price.amount, one.price.currency, one.price.period) if one.price else unknown,
        one.owner,
        one.review,
    ]


def _decision(kind: str, verdict: str | None, act: Act | Precedent, **words: str) -> Text:
    who = join([act.by.name, *([role_name(act.by.role)] if act.by.role else [])], ", ")
    said = {"verdict": say(f"common.verdict.{verdict}"), "who": who, "day": long_date(act.at.astimezone().date())}
    return say(f"cli.decided.{kind}", reason=act.reason, **said, **words)
