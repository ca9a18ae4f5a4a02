import doctest
import re
from pathlib import Path

from tools import command_help

ROOT = Path(__file__).resolve().parents[1]


def test_the_readmes_examples_run():
    examples = "\n".join(
        re.findall(r"```pycon\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    )
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "README", None, 0))
    assert result.attempted
    assert not result.failed


def test_the_commands_page_has_every_command_and_option():
    def names(text):  # not the layout, which changes with typer
        return set(re.findall(r"^## .*|--[a-z-]+", text, re.MULTILINE))

    assert names(command_help.PAGE.read_text("utf-8")) == names(command_help.page())


def test_every_link_between_pages_leads_somewhere():
    folders = ("docs", "images", "models", "tools")
    for page in (ROOT / "README.md", *(page for folder in folders for page in (ROOT / folder).rglob("*.md"))):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
