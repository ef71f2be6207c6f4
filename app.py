"""The app's pages. Run it with `counsel app`, or with `streamlit run app.py`."""

import streamlit as st

from counsel.ui import compare, frame, inbox, new_review, overview, playbooks, questions, register, review
from counsel.ui.words import t

frame.run(
    lambda: [
        st.Page(new_review.page, title=t("nav.new"), icon=":material/note_add:", default=True),
        st.Page(inbox.page, title=t("nav.inbox"), icon=":material/inbox:", url_path="inbox"),
        st.Page(overview.page, title=t("nav.overview"), icon=":material/folder_open:", url_path="overview"),
        st.Page(register.page, title=t("nav.register"), icon=":material/event_repeat:", url_path="register"),
        st.Page(compare.page, title=t("nav.compare"), icon=":material/compare:", url_path="compare"),
        st.Page(questions.page, title=t("nav.ask"), icon=":material/help:", url_path="ask"),
        st.Page(playbooks.page, title=t("nav.playbooks"), icon=":material/menu_book:", url_path="playbooks"),
        st.Page(review.page, title=t("nav.review"), url_path="review", visibility="hidden"),
    ]
)
