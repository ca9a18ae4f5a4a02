"""Stops `make` before a long install that cannot succeed. An old Python must be able to run it."""

import platform
import sys
import sysconfig

# Of this Python, not of the computer: an Intel build also runs on Apple silicon and on Windows on ARM.
system = sysconfig.get_platform()
has_wheels = (
    system == "win-amd64"
    or (system.startswith("macosx") and platform.machine() == "arm64")
    or (system in ("linux-x86_64", "linux-aarch64") and platform.libc_ver()[0] == "glibc")
)
if not (3, 11) <= sys.version_info[:2] <= (3, 14):
    sys.exit("Wordspot needs Python 3.11 to 3.14. Name one: make PYTHON=python3.12")
if not has_wheels:
    sys.exit(
        "Wordspot's libraries have no wheels for this Python (" + system + "). "
        "It needs Linux with glibc on x86-64 or ARM64, a Mac with Apple silicon, or Windows on x86-64."
    )
