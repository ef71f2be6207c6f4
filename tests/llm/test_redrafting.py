"""A model drafts where Counsel's own edits fail, under the same check."""

import pytest

from tests.support.model_server import calls

LICENCE = "Customer grants Vendor a licence to use Customer's data in training its AI models or hosting it."
RULE = """{id: ai, term: trains_on_customer_data, preferred: {is: false}, note: Secret advice,
 wording: "Vendor shall not use Customer's data to train any model."}"""


@pytest.mark.parametrize(
    ("wording", "standing"),
    [
        ("Customer grants Vendor a licence to host Customer's data.", "ready"),
        ("Customer grants Vendor a licence to host Customer's data for 500 dollars.", "handed_back"),
        ("Vendor may use Customer's data to train its machine learning models.", "handed_back"),
    ],
    ids=["sound", "a figure of its own", "no cure"],
)
def test_a_models_draft_counts_only_if_it_passes(review, workspace, server, wording, standing):
    def script(request):
        if "propose_wording" in request.tools:
            return calls("propose_wording", rule=request.rule, wording=wording)
        return calls("leave_open", rule=request.rule)

    report = review(script, clauses=(LICENCE,), book=(RULE,))
    (proposal,) = workspace.changes(report.id).proposals
    assert (proposal.standing, proposal.drafted_by == "model") == (standing, standing == "ready")
    asked = len(server.requests)
    assert workspace.changes(report.id).proposals == [proposal] and len(server.requests) == asked
    assert "Secret advice" not in server.requests[-1].prompt
    (call,) = (one for one in workspace.report(report.id).trajectory[-1].model_calls if one.purpose == "drafter")
    assert call.sent[0].quote == LICENCE
