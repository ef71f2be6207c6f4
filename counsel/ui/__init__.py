"""The app. It calls only the workspace, and imports nothing here, so that `launch` loads without Streamlit."""
