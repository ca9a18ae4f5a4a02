from importlib import import_module

import pytest

from tests.released import commands, describe, recorded

RELEASED = recorded()


def still_takes(old, new):
    """Whether every call that fitted the old parameters fits the new ones."""

    def by_position(listed):
        end = next((at for at, name in enumerate(listed) if name.startswith("*")), len(listed))
        return [name.rstrip("=") for name in listed[:end]]

    kept = all(name in new or f"{name}=" in new for name in old if name != "*")
    optional = all(name in old or name.endswith("=") or name.startswith("*") for name in new)
    return kept and optional and by_position(new)[: len(by_position(old))] == by_position(old)


@pytest.mark.parametrize("path", [path for path in RELEASED if path != "wordspot"])
def test_every_released_name_keeps_its_path_members_and_parameters(path):
    module, now = import_module(path), {}
    for name in RELEASED[path]:
        if "." not in name:
            now |= describe(name, getattr(module, name))
            assert name in getattr(module, "__all__", [name])
    for name, old in RELEASED[path].items():
        assert name in now
        assert old is None or still_takes(old, now[name]), name


def test_every_released_command_keeps_its_arguments_and_flags():
    now = commands()
    for name, old in RELEASED["wordspot"].items():
        assert set(old) <= set(now[name]), name


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= * c=", True),
        ("a= b= c= d=", True),
        ("a b * c=", False),
        ("b= a= * c=", False),
        ("a * b= c=", False),
        ("a b=", False),
        ("a b= * c= d", False),
    ],
)
def test_a_change_that_breaks_a_call_is_noticed(new, fits):
    assert still_takes(["a", "b=", "*", "c="], new.split()) is fits
