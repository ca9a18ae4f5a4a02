import codecs
import json

import pytest

from trainer import AnswerKey, WordspotError
from trainer.boards.bundled import bundled_boards
from trainer.key import Inscription, Source, Status, Thing
from trainer.words import load_lexicon


def thing(word, source, **fields):
    return Thing.of(load_lexicon().resolve(word), source=source, boxes=[(0.1, 0.2, 0.3, 0.4)], **fields)


def test_names_take_their_everyday_sense_and_ids_their_own():
    key = AnswerKey.from_names(["tiger", "computer mouse", "crane.n.05", "tiger"], inscriptions=["BAKERY"])
    assert [thing.concept for thing in key.things] == ["tiger.n.02", "mouse.n.04", "crane.n.05"]
    assert [inscription.text for inscription in key.inscriptions] == ["BAKERY"]


def test_things_are_sorted_best_first():
    things = [
        thing("cat", Source.MODEL, status=Status.MAYBE, confidence=0.4),
        thing("dog", Source.MODEL, confidence=0.7),
        thing("cow", Source.MODEL, confidence=0.9),
    ]
    assert [thing.word for thing in AnswerKey(things=things).things] == ["cow", "dog", "cat"]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"", "cp1252")],
)
def test_a_key_reads_the_same_however_an_editor_saved_it(tmp_path, mark, encoding):
    key = AnswerKey.from_names(["elephant", "egg"]).in_language("fr")
    (tmp_path / "key.json").write_bytes(mark + key.to_json().replace("\n", "\r\n").encode(encoding))
    assert AnswerKey.load(tmp_path / "key.json") == key


def test_fields_that_another_program_added_are_kept(tmp_path):
    document = json.loads(AnswerKey.from_names(["cat"]).to_json())
    document["things"][0]["colour"] = "ginger"
    AnswerKey.from_json(json.dumps({**document, "class": "3B"})).save(tmp_path / "key.json")
    again = json.loads((tmp_path / "key.json").read_text())
    assert (again["class"], again["things"][0]["colour"]) == ("3B", "ginger")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{"format": 1,\n"things": [', "breaks at line 2"),
        ("[]", "no format number"),
        ('{"format": 99, "things": []}', "newer Wordspot"),
        (
            '{"format": 1, "things": [{"concept": "a", "word": "a", "boxes": [[0, 0, 9, 9]]}]}',
            r"things\[0\].boxes",
        ),
    ],
)
def test_a_bad_key_names_its_fault(text, cause):
    with pytest.raises(WordspotError, match=cause):
        AnswerKey.from_json(text)


def test_a_new_model_changes_what_was_seen_and_never_the_drawn_truth():
    board = AnswerKey(
        things=[thing("cat", Source.DRAWN)], inscriptions=[Inscription(text="A", source=Source.DRAWN)]
    )
    refreshed = board.refreshed(AnswerKey(model="better", things=[thing("dog", Source.MODEL)]))
    assert (refreshed.things, refreshed.inscriptions) == (board.things, board.inscriptions)
    assert (refreshed.model, [thing.word for thing in refreshed.model_things]) == ("better", ["dog"])


def test_a_boards_fields_are_written_only_where_they_say_something():
    drawn = {"role", "objects", "loose", "lacks", "titles"}
    document = json.loads(AnswerKey.from_names(["cat"]).in_language("fr").to_json())
    assert not drawn & {*document, *document["things"][0]}
    for board in bundled_boards():
        assert board.load_key().to_json() == board.key.read_text("utf-8")


def test_a_key_opens_though_another_program_used_those_fields_names():
    thing = {"concept": "a", "word": "a", "role": "hero", "objects": [], "loose": "yes", "lacks": 3}
    key = AnswerKey.from_json(json.dumps({"format": 1, "things": [thing], "titles": ["A"]}))
    assert key == AnswerKey(things=[{"concept": "a", "word": "a"}])
