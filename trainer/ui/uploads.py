"""Letting go of a file that a browser sent."""

from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile


def release(file: UploadedFile) -> None:
    """Streamlit would keep its bytes for as long as the tab is open. `file` itself can still be read."""
    if run := get_script_run_ctx():
        run.uploaded_file_mgr.remove_file(run.session_id, file.file_id)  # type: ignore[attr-defined]
