"""All that the vendor may hear of a rule. Its stake, note, severity and lower positions are never read here."""

from dataclasses import dataclass

from counsel import terms
from counsel.dossier.model import Evidence
from counsel.language import LANGUAGES, Language, Text, say
from counsel.language.phrases import place
from counsel.playbook import Rule, judge, parse_value, passes, positions
from counsel.redline.changes import words
from counsel.report.model import Finding
from counsel.terms.model import Reading, Term


@dataclass(frozen=True, eq=False)
class Ask:
    finding: Finding
    rule: Rule
    term: Term

    def title(self, language: Language) -> str:
        """The term's title rather than the rule's, which was written for our own people."""
        return self.term.title.to(language) if self.rule.term else words("matter", language)

    def comment(self, language: Language) -> str:
        return self.rule.comment_in(language) or words("comment", language, title=self.title(language))

    def figure(self, language: Language) -> Reading | None:
        """The figure in our wording, or else the limit of the preferred position."""
        wording = self.rule.wording_in(language)
        if (
            wording
            and (reading := terms.read_clause(self.term, wording)).state == "stated"
            and reading.value is not None
        ):
            return reading if passes(self.rule, judge(self.rule, self.term, reading)) else None
        tests = self.rule.preferred.tests if self.rule.preferred else {}
        limits = [parse_value(self.term, tests[test][0]) for test in ("at_least", "at_most", "is") if test in tests]
        return next((one for one in limits if judge(self.rule, self.term, one) == "preferred"), None)

    def query(self, key: str, language: Language, wording: str | None, **values: object) -> str:
        """A question, and then what we would propose: our wording in any language, or our preferred figure."""
        parts = [words(f"query.{key}", language, title=self.title(language), **values), self.rule.comment_in(language)]
        if wording := wording or next(filter(None, map(self.rule.wording_in, LANGUAGES)), None):
            parts.append(words("query.wording", language, wording=wording))
        elif self.rule.require:
            parts.append(words("query.position", language, position=f"“{self.rule.require.rstrip('.')}”"))
        elif self.rule.preferred and self.term.type != "boolean":
            parts.append(words("query.position", language, position=positions(self.rule, self.term)["preferred"]))
        return " ".join(filter(None, parts))


def other_passage(other: Evidence, here: Evidence) -> Text:
    """How a comment on one passage names another."""
    if other.file == here.file and other.clause:
        return say("redline.clause", number=other.clause)
    return place(other.file, other.clause, other.page)
