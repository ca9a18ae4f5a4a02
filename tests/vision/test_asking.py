from PIL import ImageDraw, ImageFont

from tests.vision.fakes import painting
from trainer import build_key
from trainer.vision.lettering import IN_EVERY_LINE, NUMERALS
from trainer.words import load_lexicon


def outcomes(picture, *words):
    return [request.outcome.value for request in build_key(picture, words=words).requests]


def test_later_words_are_answered_from_the_cached_regions_k23(use_model, picture):
    use_model()
    build_key(picture)
    later = use_model()
    assert outcomes(picture, "dog", "sofa") == ["found", "not_found"]
    assert later.crops_seen == 0


def test_a_word_that_the_user_adds_to_the_lexicon_is_no_obstacle(use_model, picture, home):
    use_model()
    before = build_key(picture).things
    (home / "words.txt").write_text("quokka | | quokka m | cuoca m | marsupial | tail, fur\n")
    assert build_key(picture).things == before


def test_a_list_does_not_change_what_else_is_suggested(use_model, picture):
    use_model()
    assert build_key(picture, words=["sofa"]).things == build_key(picture).things


def test_the_progress_never_goes_back(use_model, picture):
    use_model()
    heard = []
    build_key(picture, words=["frog"], progress=lambda stage, done: heard.append(done))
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
