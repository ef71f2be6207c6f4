"""Opens the app's pages without a browser."""

import time

import lxml.html
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from counsel.bundle import bundled


def visit(path="", language="en", user=None, **query):
    app = AppTest.from_file(str(bundled("app.py")), default_timeout=90)
    app.query_params.update(query | {"lang": language})
    if user is not None:
        app.user = user
    # `switch_page` finds only pages that are files, and ours are functions.
    app._page_hash = calc_hash(path)
    return app.run()


def words(app):
    """All that the page says outside its widgets. A page that failed says so, and then so does the test."""
    assert not app.exception
    bodies = [element.proto.body for element in app.get("html") if not element.proto.body.startswith("<style")]
    pieces = [piece for body in bodies for piece in lxml.html.fromstring(body).itertext()]
    text = " ".join(" ".join(pieces).split())
    assert "Something went wrong" not in text and "Algo ha fallado" not in text
    return text


def press(app, *keys):
    """AppTest runs the whole page again, so a button in a dialog is pressed with the one that opens the dialog."""
    for key in keys:
        app.button(key=key).click()
    return app.run()


def sign(app, form, reason=None, name="Ana Ruiz"):
    if reason is not None:
        app.text_input(key=f"{form}-reason").set_value(reason)
    next(field for field in app.text_input if field.key and field.key.startswith(f"{form}-name-")).set_value(name)


def finished(workspace, review):
    deadline = time.monotonic() + 90
    while workspace.activity(review).running:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return workspace.report(review)
