"""The deal on one page: what is bought and on what terms, what is worst about it, and whether to sign."""

from dataclasses import dataclass, replace

from counsel.agent import advising
from counsel.agent.state import State
from counsel.dossier.model import Charged, Deal, Evidence, Renewal
from counsel.language import Language, Text, lexicon, say
from counsel.language.phrases import price_in_words, span_of_months, sum_of


@dataclass(frozen=True, slots=True)
class Price:
    amount: float
    currency: str | None
    period: Charged | None


@dataclass(frozen=True, slots=True)
class Point:
    rule: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Part:
    """One line of the deal, in words."""

    name: str
    label: str
    words: str
    is_found: bool
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Summary:
    """What was not found is `None`. Until the deal `is_read`, that says nothing about the paper.

    `evidence` has the quotes, by the name of the field that they bear out. Where it `is_nda`, nothing is bought, and
    the `vendor` is the other party if it is known which we are.
    """

    vendor: str | None
    customer: str | None
    subject: str | None
    price: Price | None
    yearly_value: float | None
    term_months: float | None
    renewal: Renewal | None
    is_signed: bool
    is_read: bool
    is_nda: bool
    evidence: dict[str, tuple[Evidence, ...]]
    recommendation: str | None
    top: list[Point]

    def parts(self, language: Language, in_full: bool = False) -> list[Part]:
        """An NDA has fewer, unless they are wanted `in_full` to stand beside another deal's."""
        found = {
            "vendor": self.vendor,
            "customer": self.customer,
            "subject": self.subject,
            "price": self._price().to(language) if self.price else None,
            "term_months": span_of_months(self.term_months).to(language) if self.term_months else None,
            "renewal": _renewal(self.renewal).to(language) if self.renewal else None,
        }
        blank = say("common.deal.not_found" if self.is_read else "common.deal.not_read").to(language)
        labels = "nda" if self.is_nda and not in_full else "part"
        return [
            Part(name, say(f"common.deal.{labels}.{name}").to(language), words or blank, bool(words), quotes)
            for name, words in found.items()
            if name in lexicon("messages/common", "en")["deal"][labels]
            for quotes in [self.evidence.get(name, ())]
        ]

    def line(self, language: Language) -> str:
        """Such as "Acme · Route planning · USD 48,000 a year · 3 years"."""
        brief = (part for part in self.parts(language) if part.name not in ("customer", "renewal"))
        return " · ".join(part.words for part in brief if part.is_found)

    def _price(self) -> Text:
        price = self.price or Price(0, None, None)
        words = price_in_words(price.amount, price.currency, price.period)
        if self.yearly_value not in (None, price.amount):
            words = say("common.deal.yearly", price=words, sum=sum_of(self.yearly_value or 0, price.currency))
        return words if price.currency else say("common.deal.no_currency", price=words)


def summary_of(state: State, language: Language) -> Summary:
    is_read = state.is_current(state.deal)
    deal = state.deal.deal if state.deal and is_read else Deal()
    if state.side:
        deal = replace(deal, subject=None, price=None)
        if deal.customer and deal.customer.words == state.vendor:
            deal = replace(deal, vendor=deal.customer, customer=deal.vendor)
    renewal, price = state.dates.renewal if state.dates and is_read else None, deal.price
    quoted = {"vendor": deal.vendor, "customer": deal.customer, "subject": deal.subject, "price": price}
    evidence = {name: (one.evidence,) if one else () for name, one in quoted.items()}
    customers = (file.read.customer for file in state.files.values() if file.read and file.applicable)
    recommendation, top = _advice(state, language)
    return Summary(
        vendor=deal.vendor.words if deal.vendor else state.vendor,
        customer=deal.customer.words if deal.customer else next(filter(None, customers), None),
        subject=deal.subject.words if deal.subject else None,
        price=Price(price.amount, price.currency, price.period) if price else None,
        yearly_value=deal.yearly_value,
        term_months=deal.term_months,
        renewal=renewal,
        is_signed=deal.is_signed,
        is_read=is_read,
        is_nda=state.side is not None,
        evidence=evidence | {"term_months": deal.term_evidence, "renewal": renewal.evidence if renewal else ()},
        recommendation=recommendation,
        top=top,
    )


def _advice(state: State, language: Language) -> tuple[str | None, list[Point]]:
    """A review that stopped under an earlier release has no advice on record, and is summed up in its own words."""
    if state.exit is None:
        return None, []
    if advice := state.exit.advice:
        return advice.recommendation.to(language), [Point(one.rule, one.sentence.to(language)) for one in advice.points]
    worst = advising.failing(state)[: advising.MOST_POINTS]
    points = [Point(one.rule, f"{one.title.to(language)}: {one.says.to(language)}.") for one in worst]
    return state.exit.reason.to(language), points


def _renewal(renewal: Renewal) -> Text:
    if not renewal.automatic:
        return say("common.deal.no_renewal")
    words = say(
        "common.deal.renews_for" if renewal.months else "common.deal.renews", term=span_of_months(renewal.months or 0)
    )
    if not (days := renewal.notice_days):
        return words
    notice = say(f"terms.unit.{'business_days' if renewal.business_days else 'days'}", count=days, number=days)
    return say("common.deal.notice", renews=words, notice=notice)
