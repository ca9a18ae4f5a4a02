import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.vision.fakes import COLOURS, painting
from trainer import Referee, WordspotError, build_key
from trainer.key import edits
from trainer.vision import second_look
from trainer.vision.cache import cache_folder
from trainer.vision.regions import is_featureless


def sure_words(key):
    return {thing.word for thing in key.sure_things}


def outcomes(key):
    return {request.word: request.outcome.value for request in key.requests}


def test_a_key_has_each_thing_once_at_its_place(use_model, picture):
    use_model()
    key = build_key(picture)
    assert sure_words(key) == {"tomato", "banana", "poodle"}
    assert edits.find(key, "tomato").boxes == (pytest.approx((0.1, 0.1, 0.2333, 0.3), abs=1e-3),)
    assert (key.model, key.picture.width, key.picture.height) == ("colours", 600, 400)
    assert Referee(key, "fr").judge("C", ["chien"])[0].accepted


def test_a_limited_model_abstains_on_words_it_never_learnt(use_model, picture):
    use_model()
    key = build_key(picture, words=["Tomatoes", "dog", "frog", "tail", "harp", "zorb"])
    assert outcomes(key) == {
        "Tomatoes": "found",
        "dog": "found",
        "frog": "not_found",
        "tail": "unsure",
        "harp": "unknown_to_model",
        "zorb": "unknown_to_model",
    }


def test_an_open_model_looks_for_words_outside_the_lexicon(use_model, picture):
    use_model(limited=False)
    key = build_key(picture, words=["zorb", "harp"])
    assert outcomes(key) == {"zorb": "found", "harp": "not_found"}
    assert edits.find(key, "zorb").boxes[0][:2] == (0.1, 0.7)


def test_words_may_be_asked_and_answered_in_spanish(use_model, picture):
    use_model()
    key = build_key(picture, words=["el plátano", "rana"], language="es")
    assert outcomes(key) == {"el plátano": "found", "rana": "not_found"}
    assert "tomate" in sure_words(key)


def test_the_same_content_comes_from_the_cache_under_any_name(use_model, picture):
    first = use_model()
    key = build_key(picture)
    second = use_model()
    assert build_key(picture.rename(picture.with_name("copy.png"))) == key
    assert first.crops_seen
    assert second.crops_seen == 0


def test_another_model_or_a_damaged_cache_means_a_fresh_look(use_model, picture):
    use_model()
    key = build_key(picture)
    for file in cache_folder("").glob("*/*"):
        file.write_bytes(file.read_bytes()[:20])
    again = use_model()
    assert build_key(picture) == key
    assert again.crops_seen
    use_model(limited=False)
    assert build_key(picture).model == "open-colours"


def test_another_precision_or_revision_of_the_weights_means_a_fresh_look(use_model, picture, monkeypatch):
    monkeypatch.delenv("WORDSPOT_PRECISION", raising=False)
    use_model()
    build_key(picture)
    retrained = use_model(revision="next")
    build_key(picture)
    assert retrained.crops_seen
    exact = use_model()
    monkeypatch.setenv("WORDSPOT_PRECISION", "float32")
    build_key(picture)
    assert exact.crops_seen


def test_corrections_survive_a_rebuild(use_model, picture):
    use_model()
    corrected = edits.add(edits.reject(build_key(picture), "banana.n.02"), "cat", (0, 0, 0.1, 0.1))
    assert sure_words(build_key(picture, previous=corrected)) == {"tomato", "poodle", "cat"}


def test_lettering_is_read_and_hidden_from_the_model_k18(use_model, tmp_path):
    use_model(lettering=True)
    image = painting(banana=(60, 40))
    font = ImageFont.load_default(70)
    ImageDraw.Draw(image).text((200, 250), "TOMATO", COLOURS["tomato"], font, stroke_width=4)
    image.save(tmp_path / "sign.png")
    key = build_key(tmp_path / "sign.png")
    assert [inscription.text for inscription in key.inscriptions] == ["TOMATO"]
    assert [thing.word for thing in key.things] == ["banana"]


def test_a_second_look_goes_by_the_place_k20(use_model, picture):
    use_model()
    assert second_look(picture, "tomato", (0.15, 0.2)).seen
    assert second_look(picture, "queue", (0.8, 0.7, 0.93, 0.9), language="fr").seen
    assert not second_look(picture, "tomato", (0.55, 0.5)).seen
    assert not second_look(picture, "harp", (0.15, 0.2)).known
    with pytest.raises(WordspotError, match="fractions"):
        second_look(picture, "tomato", (90, 80))


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (2000, 2)])
def test_a_sliver_of_a_picture_gives_an_empty_key(use_model, tmp_path, size):
    use_model(lettering=True)
    Image.new("RGB", size, "red").save(tmp_path / "sliver.png")
    assert build_key(tmp_path / "sliver.png", words=["frog"]).things == ()


def test_blank_washed_and_noisy_pictures_are_featureless_but_one_small_thing_is_not():
    noise = np.random.default_rng(0).integers(0, 256, (300, 400, 3), dtype=np.uint8)
    page = Image.new("RGB", (2400, 1600), "skyblue")
    assert is_featureless(page)
    assert is_featureless(Image.fromarray(noise))
    assert is_featureless(Image.linear_gradient("L").convert("RGB"))
    ImageDraw.Draw(page).ellipse((900, 700, 960, 760), "white")
    assert not is_featureless(page)


def test_a_bad_picture_is_refused_before_any_model_is_fetched(tmp_path):
    (tmp_path / "empty.png").touch()
    with pytest.raises(WordspotError, match="is empty"):
        build_key(tmp_path / "empty.png", "no-such-model")


def test_the_package_imports_without_torch():
    script = "import sys, trainer.vision as v; v.available_models(); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
