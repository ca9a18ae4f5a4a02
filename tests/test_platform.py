import platform
import runpy
import sys
import sysconfig
from contextlib import nullcontext
from pathlib import Path

import pytest

CHECK = Path(__file__).resolve().parents[1] / ".ci" / "check_platform.py"


@pytest.mark.parametrize(
    ("version", "system", "machine", "libc", "refusal"),
    [
        ((3, 11), "linux-aarch64", "aarch64", "glibc", None),
        ((3, 14), "macosx-10.15-universal2", "arm64", "", None),
        ((3, 12), "win-amd64", "AMD64", "", None),
        ((3, 10), "linux-x86_64", "x86_64", "glibc", "3.11 to 3.14"),
        ((3, 15), "linux-x86_64", "x86_64", "glibc", "3.11 to 3.14"),
        ((3, 12), "linux-x86_64", "x86_64", "musl", "no wheels"),
        ((3, 12), "macosx-10.13-universal2", "x86_64", "", "no wheels"),
        ((3, 12), "win-arm64", "ARM64", "", "no wheels"),
    ],
)
def test_make_stops_where_a_library_has_no_wheel(monkeypatch, version, system, machine, libc, refusal):
    with (
        pytest.raises(SystemExit, match=refusal) if refusal else nullcontext(),
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "version_info", version)
        patch.setattr(sysconfig, "get_platform", lambda: system)
        patch.setattr(platform, "machine", lambda: machine)
        patch.setattr(platform, "libc_ver", lambda: (libc, ""))
        runpy.run_path(str(CHECK))
