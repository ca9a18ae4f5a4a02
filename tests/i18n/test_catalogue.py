"""Walks the source, so that no message lacks its code, a translation or a field."""

import ast
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter

import pytest

from trainer.i18n import FOLDER, LANGUAGES, catalogue

ROOT = FOLDER.parents[1]
SOURCES = {file.relative_to(ROOT): ast.parse(file.read_bytes()) for file in sorted(ROOT.rglob("*.py"))}
TEXTS = {f"{f.stem}.{name}": text for f in FOLDER.glob("*.toml") for name, text in catalogue(f.stem).items()}
# An empty file there, such as `ui.studio`, excuses a folder whose messages are still plain English.
UNCODED = {file.name for file in Path(__file__).with_name("uncoded").glob("*")}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def calls(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def user_errors():
    classes = [node for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names = {"WordspotError"}
    while more := {node.name for node in classes if names & set(map(name_of, node.bases))} - names:
        names |= more
    return names


ERRORS = user_errors()


def literals(node):
    """The strings that an expression spells out, with * for each part that is computed."""
    match node:
        case ast.Constant(value=str(value)):
            return [value]
        case ast.JoinedStr(values=parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)]
        case ast.IfExp(body=first, orelse=second) | ast.BinOp(left=first, right=second):
            return literals(first) + literals(second)
        case ast.BoolOp(values=choices):
            return [literal for choice in choices for literal in literals(choice)]
        case ast.Call(func=ast.Name(id="str")):
            return ["*"]
    return []


def faults_of_codes(tree):
    """Of each `Message(code, ...)` and `text(code, language, ...)`. A computed code checks all that fit."""
    for call in calls(tree):
        called = ast.unparse(call.func).removeprefix("i18n.")
        if called != "Message" and (called != "text" or len(call.args) != 2):
            continue
        given = {keyword.arg for keyword in call.keywords}
        for pattern in literals(call.args[0]):
            if not (codes := matching(TEXTS, pattern)):
                yield f"{call.lineno}: no text {pattern}"
            for code in codes if None not in given else ():
                needed = fields(TEXTS[code]["en"]) | (
                    {"n"} if "|" in "".join(TEXTS[code].values()) else set()
                )
                if needed - given:
                    yield f"{call.lineno}: {code} needs {sorted(needed - given)}"


def plain_messages(tree):
    """The lines where an error, a warning or a field of a message is written out in English."""
    for call in calls(tree):
        called = ast.unparse(call.func)
        if name_of(call.func) in ERRORS or called.endswith(("warn", "warnings.append")):
            if any(map(literals, call.args)):
                yield call.lineno
        elif name_of(call.func) == "Message":
            values = (keyword.value for keyword in call.keywords if keyword.arg != "english")
            spelt = [literal for value in values for literal in literals(value)]
            if any(" " in literal and any(map(str.isalpha, literal)) for literal in spelt):
                yield call.lineno


def folder_of(file):
    return ".".join(file.parent.parts) or file.stem


@pytest.mark.parametrize("area", sorted(file.stem for file in FOLDER.glob("*.toml")))
def test_every_text_is_in_three_languages_with_the_same_fields(area):
    for name, text in catalogue(area).items():
        assert set(text) == set(LANGUAGES), name
        assert all(text.values()), name
        assert fields(text["fr"]) == fields(text["es"]) == fields(text["en"]) - {"english"}, name


def test_every_code_has_its_text_and_is_given_its_fields():
    assert [f"{file}:{fault}" for file, tree in SOURCES.items() for fault in faults_of_codes(tree)] == []


@pytest.mark.parametrize("folder", sorted(set(map(folder_of, SOURCES)) - UNCODED))
def test_every_error_and_warning_has_a_code(folder):
    files = [file for file in SOURCES if folder_of(file) == folder]
    assert [f"{file}:{line}" for file in files for line in plain_messages(SOURCES[file])] == []


@pytest.mark.parametrize(
    "source",
    [
        'Message("files.absent")',
        'Message("files.missing")',
        'Message(f"documents.{kind}_newer", name=name)',
        'i18n.text("common.words", language)',
        'Message("files.cannot_read", name=name, why="it is locked")',
        'raise FileError(f"{name} is odd.")',
        "raise GameError(str(error))",
        'words.warnings.append("Odd." if odd else other)',
    ],
)
def test_the_walk_finds_each_kind_of_fault(source):
    assert [*faults_of_codes(ast.parse(source)), *plain_messages(ast.parse(source))]
