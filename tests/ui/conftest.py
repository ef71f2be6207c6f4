import pytest
import streamlit as st

from tests.support.desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A small dossier and playbook, and an app that takes itself to be on loopback."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(st, "get_option", {"server.address": "127.0.0.1"}.get)
    # Each AppTest would otherwise search every installed package for components, which is most of its time.
    monkeypatch.setattr("streamlit.components.v2.manifest_scanner.scan_component_manifests", list)
    desk = Desk(tmp_path)
    yield desk
    st.cache_resource.clear()
    desk.close()
