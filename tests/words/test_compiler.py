import json

import pytest

from tools.lexicon.__main__ import CURATED
from tools.lexicon.compiler import compile_concepts
from tools.lexicon.unsuitable import UNSUITABLE
from trainer.words import Name, load_lexicon
from trainer.words.notation import parse_names
from trainer.words.packing import unpacked
from trainer.words.tables import DATA

ANIMALS = """\
animal.n.01 | animal | animal m | animal m | = | leg.n.01 | general
leg.n.01 | leg | patte f | pata f | = | | part
dog.n.01 | dog; mutt | chien m | perro m
snake.n.01 | snake | serpent m | serpiente f | | -leg.n.01
cobra.n.01 | cobra | cobra m | cobra f | -animal.n.01 | | | a hooded snake
"""


def compiled(folder, text):
    (folder / "animals.txt").write_text(text, encoding="utf-8")
    rows, problems = compile_concepts(folder)
    return {row[0]: unpacked(row) for row in json.loads(rows)}, problems


def test_the_shipped_lexicon_is_what_the_curated_files_compile_to():
    text, problems = compile_concepts(CURATED)
    assert problems == []
    up_to_date = text == (DATA / "concepts.json").read_text(encoding="utf-8")
    assert up_to_date, "run python -m tools.lexicon"


def test_kinds_come_from_wordnet_and_both_kinds_and_parts_can_be_removed(tmp_path):
    concepts, problems = compiled(tmp_path, ANIMALS)
    dog, cobra = concepts["dog.n.01"], concepts["cobra.n.01"]
    assert problems == []
    assert (dog.kinds, dog.parts, dog.rare_names["en"][0].text) == (("animal.n.01",), ("leg.n.01",), "mutt")
    assert (cobra.kinds, cobra.parts, cobra.definition) == (("snake.n.01",), (), "a hooded snake")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("cat.n.01 | cat | chat m | gato m | pet.n.01", "pet.n.01 is not in the lexicon"),
        ("cat.n.99 | cat | chat m | gato m", "is not a WordNet noun"),
        ("cat.n.01 | cat | chat | gato m", "chat has no gender"),
        ("cat.n.01 | cat | chat m", "three languages"),
        ("cat.n.01 | cat | chat m | gato m | | | big", "unknown flags: big"),
        ("dog.n.01 | dog | chien m | perro m", "already at animals.txt:3"),
        ("cat.n.01 | cat | chat m | gato m | cat.n.01", "kinds of each other"),
    ],
)
def test_a_faulty_line_is_reported_with_its_place(tmp_path, line, problem):
    _, (reported,) = compiled(tmp_path, ANIMALS + line)
    assert reported.startswith("animals.txt:6: ")
    assert problem in reported


def test_the_notation_of_names():
    assert parse_names("*clé/clef f, ciseaux m pl, sable m mass, char m (chars) @CA, sac à main m", "fr") == (
        Name("clé", "f", "clés", ("clef",), main=True),
        Name("ciseaux", "m", "ciseaux", plural_only=True),
        Name("sable", "m", None),
        Name("char", "m", "chars", region="CA"),
        Name("sac à main", "m", "sacs à main"),
    )


def test_wordnet_lends_no_definition(tmp_path):
    concepts, _ = compiled(tmp_path, ANIMALS)
    assert concepts["dog.n.01"].definition == load_lexicon()["aardwolf.n.01"].definition == ""


def test_every_everyday_concept_has_a_definition():
    assert [c.id for c in load_lexicon() if c.difficulty <= 3 and not (c.definition or c.adult)] == []


def test_definitions_are_short_and_suitable():
    unfit = [c.id for c in load_lexicon() if len(c.definition) > 72 or UNSUITABLE.search(c.definition)]
    assert unfit == []
