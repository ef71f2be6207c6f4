import os

import pytest

from counsel import playbook
from counsel.documents import SourceFile
from counsel.workspace import Workspace
from tests.llm.paper import GOVERNING_LAW, NAME_BAN, PUBLICITY, contract, rules
from tests.support.model_server import ModelServer


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_", "AZURE_", "OLLAMA_"))]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses between attempts, which are noted instead of taken."""
    noted = []
    monkeypatch.setattr("counsel.llm.conversation.sleep", noted.append)
    return noted


@pytest.fixture
def server(monkeypatch):
    with ModelServer(script=None) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture(params=["openai/scripted", "anthropic/scripted"])
def model(request):
    return request.param


@pytest.fixture
def workspace():
    workspace = Workspace()
    yield workspace
    workspace.close()


@pytest.fixture
def review(workspace, server):
    """Reviews some clauses with a scripted model, or with none."""

    def run(script, model="openai/scripted", *, clauses=(NAME_BAN,), book=(PUBLICITY, GOVERNING_LAW), **instructions):
        server.script = script
        source = SourceFile("msa.txt", contract(*clauses).encode(), "upload")
        return workspace.review(
            source, playbook.parse(rules(*book), "short.yaml"), model=model if script else "", **instructions
        )

    return run
