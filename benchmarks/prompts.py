"""Shows that prompt tokens grow in step with a review, not with its square.

    python -m benchmarks.prompts

A scripted model on loopback searches three times for each rule and then leaves it open. The server counts the tokens
of each prompt, tools included. Fails if the first 60 steps take more than 2.2 times the tokens of the first 30.
"""

import os
import sys
from tempfile import TemporaryDirectory

from counsel import playbook
from counsel.documents import SourceFile
from counsel.llm.routing import library
from counsel.report import Report
from counsel.workspace import Workspace
from tests.llm.paper import contract, leaves_open, many_requirements, rules
from tests.support.model_server import ModelServer, Request, Says, calls

STEPS, MOST_GROWTH = 60, 2.2
SEARCHES = ("opening hours", "languages spoken", "escalation to a manager")


def diligent(request: Request) -> Says:
    if request.turn < len(SEARCHES):
        return calls("search_dossier", query=SEARCHES[request.turn])
    return leaves_open(request)


def review() -> Report:
    clauses = [
        f"Help desk {number} publishes its policy on {subject} each quarter, and Vendor tells Customer of any change."
        for number in range(100)
        for subject in SEARCHES
    ]
    source = SourceFile("msa.txt", contract(*clauses).encode(), "benchmark")
    book = playbook.parse(rules(*many_requirements(STEPS // (len(SEARCHES) + 1))), "benchmark")
    with (
        ModelServer(diligent, lambda text: len(library().encoding.encode(text))) as server,
        TemporaryDirectory() as home,
    ):
        os.environ.update(server.environment, COUNSEL_DATABASE_URL="", COUNSEL_SMTP_URL="", COUNSEL_WEBHOOK_URL="")
        workspace = Workspace(home)
        report = workspace.review(source, book, model="openai/scripted")
        workspace.close()
    return report


def main() -> None:
    steered = [step for step in review().trajectory if step.policy == "model"][:STEPS]
    if len(steered) != STEPS:
        sys.exit(f"the model took {len(steered)} steps, not {STEPS}")
    tokens = [sum(call.prompt_tokens for call in step.model_calls) for step in steered]
    half, whole = sum(tokens[: STEPS // 2]), sum(tokens)
    print(f"prompt tokens: {half} at {STEPS // 2} steps, {whole} at {STEPS}; largest prompt {max(tokens)}")
    print(f"growth: {whole / half:.2f} (at most {MOST_GROWTH})")
    sys.exit(whole / half > MOST_GROWTH)


if __name__ == "__main__":
    main()
