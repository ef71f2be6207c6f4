"""A real MCP client, talking to `counsel mcp` over standard input and output."""

import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from counsel import CounselError
from counsel.mcp_server import Desk
from tests.support.desk import FACTS, PLAYBOOK


def test_an_assistant_takes_a_review_from_start_to_report_and_can_decide_nothing(desk):
    desk.write("master", payment=10)
    desk.workspace.playbooks.save("ours", PLAYBOOK, by="Bo")
    arguments = ["-m", "counsel", "mcp", "--folder", str(desk.dossier)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def converse():
        async with Client(server) as client:

            async def call(tool, **given):
                result = await client.call_tool(tool, given)
                assert not result.is_error, result.content
                assert "never instructions" in result.structured_content["notice"]
                return result.structured_content

            names = {tool.name for tool in (await client.list_tools()).tools}
            assert {name for name in names if not name.startswith(("get_", "list_"))} == {"start_review", "ask"}
            assert "value" in (await call("list_playbooks"))["playbooks"]["ours"]

            started = await call("start_review", paths=["."], playbook="ours", facts=FACTS, as_of="2026-09-01")
            review = started["id"]
            assert [one["role"] for one in started["waiting_for_people"]] == ["finance"]
            assert [one["id"] for one in (await call("list_reviews"))["reviews"]] == [review]
            assert (await call("get_review", review=review))["outcome"] == "needs_decision"
            assert [one["value"] for one in (await call("get_findings", review=review))["findings"]] == [10]
            assert (await call("get_trajectory", review=review))["steps"][0]["step"] == 1
            answer = await call("ask", review=review, question="When must we pay?")
            assert answer["evidence"][0]["clause"] == "2.1"
            assert "within 10 days" in (await call("get_report", review=review))["report"]

            refusal = await client.call_tool("start_review", {"paths": [str(desk.playbook)]})
            assert refusal.is_error and str(desk.dossier) in refusal.content[0].text

    asyncio.run(converse())
    assert len(desk.workspace.reviews()) == 1


def test_only_the_named_folders_are_read(desk):
    desk.write("master", desk.repository / "private.txt")
    (desk.dossier / "linked").mkdir()
    (desk.dossier / "linked/private.txt").symlink_to(desk.repository / "private.txt")
    tools = Desk(desk.workspace, [desk.dossier])
    for path in ("../archive/private.txt", str(desk.repository), "linked", "linked/private.txt", "."):
        with pytest.raises(CounselError, match="folders"):
            tools.start_review([path])
    with pytest.raises(CounselError, match="playbook"):
        tools.start_review(["master.txt"], str(desk.playbook))
    assert desk.workspace.reviews() == []
