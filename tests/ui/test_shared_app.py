"""What the app shows of this computer, on it and on a network."""

import pytest
from streamlit.testing.v1 import AppTest
from streamlit.testing.v1.util import patch_config_options

from trainer.files import bundled
from trainer.store.database import database_path
from trainer.ui.privacy import without_paths

ADDRESSES = pytest.mark.parametrize(
    ("address", "private"), [("127.0.0.1", True), ("0.0.0.0", False), (None, False)]
)


def run(address):
    """Only the setting is made: AppTest listens nowhere."""
    with patch_config_options({"server.address": address}):
        return AppTest.from_file(str(bundled("app.py")), default_timeout=90).run()


@pytest.fixture(autouse=True)
def _no_components(monkeypatch):
    monkeypatch.setattr("trainer.ui.component.Component.show", lambda *_, **__: None)


@ADDRESSES
def test_a_traceback_is_shown_on_this_computer_alone(monkeypatch, caplog, address, private):
    monkeypatch.setattr("trainer.ui.solo.page.show", lambda: 1 / 0)
    app = run(address)
    assert "Something went wrong" in app.error[0].value and "ZeroDivisionError" in caplog.text
    assert bool(app.exception) == private


@ADDRESSES
def test_an_error_gives_the_files_folder_on_this_computer_alone(home, address, private):
    database_path().write_text("not a database " * 100)
    shown = run(address).error[0].value.replace("\\", "")
    assert "wordspot.sqlite is damaged" in shown
    assert (home.name in shown) == private


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Cannot read /srv/models/clip/weights.bin: denied.", "Cannot read …/weights.bin: denied."),
        (r"Cannot read D:\models\clip\weights.bin.", "Cannot read …/weights.bin."),
        (
            "niño/a and/or timm/ViT-B/16 at http://localhost/a/b",
            "niño/a and/or timm/ViT-B/16 at http://localhost/a/b",
        ),
    ],
)
def test_folders_are_dropped_and_other_slashes_kept(text, shown):
    assert without_paths(text) == shown


def test_a_data_folder_with_spaces_is_dropped_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSPOT_HOME", str(tmp_path / "My class data"))
    assert without_paths(f"{database_path()} is damaged.") in (
        "…/wordspot.sqlite is damaged.",
        r"…\wordspot.sqlite is damaged.",
    )
