"""The released surface, one name a line. At a release, `python -m tests.released` records what is new."""

import dataclasses
import inspect
import pkgutil
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

import typer
from pydantic import BaseModel

from trainer.cli.main import build_app

FIXTURE = Path(__file__).with_name("fixtures") / "released.txt"
_SPECIAL = ("__call__", "__contains__", "__getitem__", "__iter__", "__len__")


def parameters(function):
    """As in a signature, but `name=` stands for any default."""
    listed = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and not any(name[0] == "*" for name in listed):
            listed.append("*")
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        listed.append(stars + parameter.name + ("" if parameter.default is parameter.empty else "="))
    return [name for name in listed if name != "self"]


def describe(name, value):
    """The name and each of its members, with the parameters of those that are called."""
    if not inspect.isclass(value):
        return {name: parameters(value) if inspect.isfunction(inspect.unwrap(value)) else None}
    ours = [base for base in value.__mro__ if base.__module__.startswith("trainer")]
    built = ours and not issubclass(value, Enum | Exception) and not getattr(value, "_is_protocol", False)
    found = {name: parameters(value) if built else None}
    members = {member for base in ours for member in vars(base)}
    for method in (vars(base).get("__init__") for base in ours if not dataclasses.is_dataclass(base)):
        members |= set(re.findall(r"self\.(\w+)(?::.*)? = ", inspect.getsource(method) if method else ""))
    if issubclass(value, BaseModel):
        members = (members - set(dir(BaseModel))) | set(value.model_fields)
    if dataclasses.is_dataclass(value):
        members |= {field.name for field in dataclasses.fields(value)}
    if issubclass(value, Enum):
        members |= set(value.__members__)
    for member in sorted(members):
        if not member.startswith("_") or member in _SPECIAL:
            method = getattr(value, member, None)
            called = inspect.isfunction(method) or inspect.ismethod(method)
            found[f"{name}.{member}"] = parameters(method) if called else None
    return found


def commands():
    """Each command's arguments and flags."""
    group = typer.main.get_group(build_app())
    return {
        name: [option for given in command.params for option in (*given.opts, *given.secondary_opts)]
        for name, command in {"wordspot": group, **group.commands}.items()
    }


def recorded():
    """For each module, and for `wordspot`, its names and their parameters."""
    sections = {}
    for line in FIXTURE.read_text("utf-8").splitlines():
        if line.startswith("["):
            section = sections[line.strip("[]")] = {}
        else:
            name, called, listed = line.partition("(")
            section[name] = listed.removesuffix(")").split() if called else None
    return sections


def _surface():
    root = Path(import_module("trainer").__file__).parent
    packages = [".".join(file.parent.relative_to(root.parent).parts) for file in root.rglob("__init__.py")]
    stores = [f"trainer.store.{module.name}" for module in pkgutil.iter_modules([str(root / "store")])]
    whole = ["trainer.key.edits", *stores]
    seen = set()
    for path in sorted([*packages, *whole], key=lambda path: (path == "trainer", path)):
        module, names = import_module(path), {}
        own = [name for name, value in vars(module).items() if getattr(value, "__module__", "") == path]
        for name in getattr(module, "__all__", own if path in whole else ()):
            value = getattr(module, name)
            if not name.startswith("_"):
                names |= {name: None} if id(value) in seen else describe(name, value)
                seen.add(id(value))
        if names:
            yield path, names
    yield "wordspot", commands()


if __name__ == "__main__":
    sections = recorded() if FIXTURE.exists() else {}
    for path, names in _surface():
        sections[path] = sections.get(path, {}) | names
    with FIXTURE.open("w", encoding="utf-8") as file:
        for path, names in sections.items():
            print(f"[{path}]", file=file)
            for name, listed in names.items():
                print(name if listed is None else f"{name}({' '.join(listed)})", file=file)
