"""Running the app: on this computer alone unless asked otherwise, and with no call to the outside."""

import errno
import ipaddress
import socket
import threading
import time
import webbrowser
from collections.abc import Callable

from trainer.errors import WordspotError
from trainer.files import bundled
from trainer.i18n import Message

USUAL_PORTS = range(8501, 8601)
_START_SECONDS = 120


class ServerError(WordspotError):
    """The app cannot listen where it was asked to."""


def is_private(host: str) -> bool:
    """Whether only this computer can reach that address."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def choose_port(host: str, wanted: int | None) -> int:
    """The wanted port or, with none, the first usual one that is free."""
    ports = USUAL_PORTS if wanted is None else [wanted]
    for port in ports:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            if error.errno == errno.EACCES and wanted is not None:
                raise ServerError(Message("server.reserved", port=port)) from None
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise ServerError(Message("server.foreign_host", host=host)) from None
        except TypeError:
            raise ServerError(Message("server.bad_host", host=host)) from None
        else:
            return port
    raise ServerError(Message("server.in_use", n=len(ports), first=ports[0], last=ports[-1]))


def address(host: str, port: int) -> str:
    host = _reachable(host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def streamlit_arguments(host: str, port: int) -> list[str]:
    """Flags outrank the user's own Streamlit settings, so what must hold is repeated here."""
    # Naming the hosts keeps out a web page whose own name was made to point at this computer.
    hosts = sorted({host, "localhost", "127.0.0.1"}) if is_private(host) else ["*"]
    return [
        "run",
        str(bundled("app.py")),
        f"--server.address={host}",
        f"--server.port={port}",
        "--server.baseUrlPath=",
        "--server.headless=true",
        "--browser.gatherUsageStats=false",
        "--logger.hideWelcomeMessage=true",
        "--logger.level=warning",
        f"--client.showErrorDetails={'full' if is_private(host) else 'none'}",
        *(f"--server.allowedHosts={name}" for name in hosts),
    ]


def serve(host: str, port: int, *, browser: bool, announce: Callable[[str], None]) -> None:
    """Run until interrupted. `announce` gets the app's address once it answers."""
    from streamlit.web import cli

    def when_ready() -> None:
        if _wait_for(_reachable(host), port):
            announce(address(host, port))
            if browser:
                webbrowser.open(address(host, port))

    forbid_address_lookups()
    threading.Thread(target=when_ready, daemon=True).start()
    cli.main.main(streamlit_arguments(host, port), prog_name="streamlit", standalone_mode=False)


def forbid_address_lookups() -> None:
    """Streamlit asks an outside service for this computer's address when a foreign page calls it.

    No setting turns that off.
    """
    from streamlit import net_util

    net_util.get_external_ip = lambda: None  # type: ignore[assignment]


def _reachable(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def _wait_for(host: str, port: int) -> bool:
    give_up = time.monotonic() + _START_SECONDS
    while time.monotonic() < give_up:
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            return True
    return False
