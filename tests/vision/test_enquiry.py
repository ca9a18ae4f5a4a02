from types import SimpleNamespace

import pytest
from PIL import ImageDraw, ImageFont

from tests.vision.fakes import COLOURS, painting
from trainer import build_key
from trainer.key import edits
from trainer.vision.writing import IN_EVERY_LINE, NUMERALS
from trainer.words import load_lexicon


def outcomes(picture, *words):
    return [request.outcome.value for request in build_key(picture, words=words).requests]


@pytest.fixture
def tiny_frog(tmp_path):
    image = painting(banana=(60, 40))
    ImageDraw.Draw(image).rectangle((300, 200, 313, 213), COLOURS["frog"])
    image.save(tmp_path / "pond.png")
    return tmp_path / "pond.png"


def test_an_asked_word_gets_a_closer_search(use_model, tiny_frog):
    use_model()
    assert [thing.word for thing in build_key(tiny_frog).things] == ["banana"]
    frog = edits.find(build_key(tiny_frog, words=["frog"]), "frog")
    assert frog.status.value == "sure"
    assert frog.boxes[0][:2] == (0.5, 0.5)


def test_the_search_cuts_out_only_new_places_and_serves_later_lists(use_model, tiny_frog):
    encoder = use_model()
    build_key(tiny_frog)
    first_look = encoder.crops_seen
    assert outcomes(tiny_frog, "sofa") == ["not_found"]
    assert outcomes(tiny_frog, "frog") == ["found"]
    assert encoder.crops_seen == first_look + 1


def test_a_list_does_not_change_what_else_is_suggested(use_model, tiny_frog):
    use_model()
    assert build_key(tiny_frog, words=["sofa"]).things == build_key(tiny_frog).things


def test_the_progress_of_a_search_never_goes_back(use_model, tiny_frog):
    use_model()
    heard = []
    build_key(tiny_frog, words=["frog"], progress=lambda stage, done: heard.append(done))
    assert heard == sorted(heard)
    assert heard[-1] == 1


def test_words_about_writing_are_answered_by_the_lettering(use_model, picture, tmp_path):
    use_model(lettering=True)
    image = painting(banana=(60, 40))
    ImageDraw.Draw(image).text((200, 250), "ROOM 10", "black", ImageFont.load_default(70))
    image.save(tmp_path / "door.png")
    assert outcomes(tmp_path / "door.png", "word", "writing", "ten", "number") == ["found"] * 4
    assert outcomes(tmp_path / "door.png", "one") != ["found"]
    assert outcomes(picture, "word", "writing") == ["not_found"] * 2


def test_the_words_about_writing_are_in_the_lexicon():
    assert [concept for concept in (*NUMERALS, *IN_EVERY_LINE) if concept not in load_lexicon()] == []


def test_in_a_photograph_the_detector_can_rule_out_its_own_words(use_model, picture):
    use_model(detector=SimpleNamespace(concepts={0: "kite.n.03"}, detect=lambda image, regions: []))
    assert outcomes(picture, "kite", "harp") == ["not_found", "unknown_to_model"]
