import socket
import tomllib

import pytest

from trainer.files import bundled
from trainer.ui import server


@pytest.fixture
def served(monkeypatch):
    """Records what would be served, and listens nowhere."""
    calls = []
    monkeypatch.setattr(server, "choose_port", lambda host, port: port or 8501)
    monkeypatch.setattr(
        server, "serve", lambda host, port, browser, announce: calls.append((host, port, browser))
    )
    return calls


def test_with_no_command_the_app_opens_on_this_computer_alone(wordspot, served):
    assert wordspot() == (0, "", "")
    assert served == [("127.0.0.1", 8501, True)]


def test_opening_it_to_a_network_warns_that_there_is_no_login(wordspot, served):
    status, _, err = wordspot("--host", "0.0.0.0", "--port", 9000, "--no-browser")
    assert (status, served) == (0, [("0.0.0.0", 9000, False)])
    assert "there is no login" in err


@pytest.mark.parametrize("arguments", [("--port", 70000), ("--host", ""), ("--port", 9000, "boards")])
def test_options_that_make_no_sense_are_usage_errors(wordspot, served, arguments):
    assert (wordspot(*arguments)[0], served) == (2, [])


def test_a_port_in_use_is_one_line(wordspot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = wordspot("--port", port)
    assert (status, err.count("\n")) == (1, 1)
    assert f"Port {port} is in use" in err


def test_with_no_port_given_a_busy_one_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        with socket.create_server(("127.0.0.1", 0)) as other:
            free = other.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORTS", [taken.getsockname()[1], free])
        assert server.choose_port("127.0.0.1", None) == free


def test_both_ways_of_starting_listen_locally_and_send_no_statistics():
    config = tomllib.loads((bundled("app.py").parent / ".streamlit" / "config.toml").read_text())
    assert (config["server"]["address"], config["browser"]["gatherUsageStats"]) == ("127.0.0.1", False)
    assert config["runner"]["postScriptGC"] is False
    arguments = server.streamlit_arguments("127.0.0.1", 8501)
    assert {"--server.address=127.0.0.1", "--browser.gatherUsageStats=false"} <= set(arguments)
    assert "--server.allowedHosts=*" not in arguments


@pytest.mark.parametrize(("host", "expected"), [("0.0.0.0", "http://127.0.0.1:1"), ("::1", "http://[::1]:1")])
def test_the_address_shown_is_one_that_a_browser_can_open(host, expected):
    assert server.address(host, 1) == expected
