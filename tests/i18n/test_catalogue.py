"""Walks the source, so that no message lacks its code, a translation or a field, and no text is unused."""

import ast
import re
from collections import defaultdict
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter

import pytest

from trainer.i18n import FOLDER, LANGUAGES, catalogue
from trainer.store.progress import OUTCOMES

ROOT = FOLDER.parents[1]
SOURCES = {file.relative_to(ROOT): ast.parse(file.read_bytes()) for file in sorted(ROOT.rglob("*.py"))}
CLASSES = [node for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
TEXTS = {f"{f.stem}.{name}": text for f in FOLDER.glob("*.toml") for name, text in catalogue(f.stem).items()}
AREAS = {code.split(".")[0] for code in TEXTS}
# Read whole, by names that come from data.
TABLES = {"themes", "widgets"}
# Any screen may show these, whether it says tu or vous.
NEUTRAL = ("common", "credits", "database", "documents", "files", "lexicon", "profiles", "widgets")
# An empty file there, such as `ui.studio`, excuses a folder whose messages are still plain English.
UNCODED = {file.name for file in Path(__file__).with_name("uncoded").glob("*")}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def calls(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def user_errors():
    names = {"WordspotError"}
    while more := {node.name for node in CLASSES if names & set(map(name_of, node.bases))} - names:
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


def area_of(node):
    """Of `Texts("solo")`."""
    is_texts = isinstance(node, ast.Call) and name_of(node.func) == "Texts"
    return node.args[0].value if is_texts and isinstance(node.args[0], ast.Constant) else None


def lookups(tree):
    """Each `Message(code)`, `text(code, language)` and `t(name)`, with the codes that it spells."""
    areas = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            pairs = zip(
                *(getattr(side, "elts", [side]) for side in (node.targets[0], node.value)), strict=False
            )
            areas |= {name_of(target): area_of(value) for target, value in pairs if area_of(value)}
    for call in calls(tree):
        called = ast.unparse(call.func).removeprefix("i18n.").removesuffix(".md")
        if called == "Message" or (called == "text" and len(call.args) == 2):
            yield call, literals(call.args[0])
        elif area := areas.get(called) or area_of(call.func):
            yield call, [f"{area}.{name}" for name in literals(call.args[0])]


def faults_of_codes(tree):
    """A computed code checks all the texts that fit it; a page's computed name only has to fit one."""
    for call, patterns in lookups(tree):
        given = {keyword.arg for keyword in call.keywords}
        for pattern in patterns:
            if not (codes := matching(TEXTS, pattern)):
                yield f"{call.lineno}: no text {pattern}"
            vague = "*" in pattern and name_of(call.func) not in ("Message", "text")
            for code in () if vague or None in given else codes:
                plural = "|" in "".join(TEXTS[code].values())
                if missing := (fields(TEXTS[code]["en"]) | ({"n"} if plural else set())) - given:
                    yield f"{call.lineno}: {code} needs {sorted(missing)}"


def enum_values():
    """A verdict or a level reaches a screen without being spelt there."""
    for node in CLASSES:
        for line in node.body if "StrEnum" in map(name_of, node.bases) else ():
            if isinstance(line, ast.Assign):
                yield from literals(line.value) or [name_of(line.targets[0]).lower()]


def used_codes():
    """A name counts in the folders that mention its area, scripts included; a whole code counts anywhere."""
    folders, values = defaultdict(set), {*enum_values(), *OUTCOMES}
    for file, tree in SOURCES.items():
        strings = (node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.JoinedStr))
        folders[file.parent] |= {literal for node in strings for literal in literals(node)}
    for file in ROOT.rglob("*.js"):
        script = re.sub(r"\$\{[^}]*\}(?=_)|(?<=_)\$\{[^}]*\}", "*", file.read_text(encoding="utf-8"))
        folders[file.parent.relative_to(ROOT)] |= {"common", *re.findall(r"[\w*]+", script)}
    for words in folders.values():
        areas = AREAS & {word.split(".")[0] for word in words}
        for code in words | {f"{area}.{word}" for area in areas for word in words | values}:
            if "*" not in code:
                yield code
            elif re.fullmatch(r"\w+\.[\w*]*(\*_|_\*)[\w*]*", code):
                yield from matching(TEXTS, code)


def plain_messages(tree):
    """The lines where an error, a warning, a widget's label or a field of a message is in English."""
    for call in calls(tree):
        called = ast.unparse(call.func)
        if name_of(call.func) in ERRORS or called.endswith(("warn", "warnings.append")):
            if any(map(literals, call.args)):
                yield call.lineno
        elif called.startswith(("st.", "menus.")):
            labels = [*call.args[:1], *(k.value for k in call.keywords if k.arg in ("help", "placeholder"))]
            if any(re.match("[A-Z][a-z]", literal) for label in labels for literal in literals(label)):
                yield call.lineno
        elif name_of(call.func) == "Message":
            values = (keyword.value for keyword in call.keywords if keyword.arg != "english")
            spelt = [literal for value in values for literal in literals(value)]
            if any(" " in literal and any(map(str.isalpha, literal)) for literal in spelt):
                yield call.lineno


def folder_of(file):
    return ".".join(file.parent.parts) or file.stem


@pytest.mark.parametrize("area", sorted(AREAS))
def test_every_text_is_in_three_languages_with_the_same_fields(area):
    for name, text in catalogue(area).items():
        assert set(text) == set(LANGUAGES), name
        assert all(text.values()), name
        assert fields(text["fr"]) == fields(text["es"]) == fields(text["en"]) - {"english"}, name
        assert all(form.count("|") <= 1 for form in text.values()), name


def test_every_text_is_used():
    unused = set(TEXTS) - set(used_codes())
    assert sorted(code for code in unused if code.split(".")[0] not in TABLES) == []


@pytest.mark.parametrize("area", NEUTRAL)
def test_shared_french_says_neither_tu_nor_vous(area):
    address = re.compile(r"\b(tu|toi|ton|ta|tes|vous|votre|vos|\w{3,}(?<!ass)ez)\b", re.IGNORECASE)
    texts = {name: text["fr"] for name, text in catalogue(area).items() if name != "you"}  # a column's name
    assert [name for name, french in texts.items() if address.search(french)] == []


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
        't, other = Texts("common", language), 1; t.md("turn_of", turn=1)',
        'Texts("common")("absent")',
        'st.button("Play")',
        'raise FileError(f"{name} is odd.")',
        "raise GameError(str(error))",
        'words.warnings.append("Odd." if odd else other)',
    ],
)
def test_the_walk_finds_each_kind_of_fault(source):
    assert [*faults_of_codes(ast.parse(source)), *plain_messages(ast.parse(source))]
