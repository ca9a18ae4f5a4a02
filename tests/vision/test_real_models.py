"""These run real weights. They check that the parts fit; accuracy is measured in benchmarks/."""

import json
from random import Random

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw, ImageFont

from benchmarks.subjects import untrained_standard
from trainer import build_key, load_picture
from trainer.boards.bundled import bundled_boards
from trainer.files import bundled
from trainer.picture import Picture
from trainer.vision import second_look
from trainer.vision.building import spotter_named
from trainer.vision.calibration import CALIBRATION_BOARDS
from trainer.vision.crops import as_batch
from trainer.vision.dino import DEVIATION, MEAN, dino_tower
from trainer.vision.errors import ModelUnavailableError
from trainer.vision.hub import DINO
from trainer.vision.scoring import pointed_claims, precision, recall
from trainer.vision.spotter import unreported
from trainer.vision.truth import Truth
from trainer.words import load_lexicon

pytestmark = pytest.mark.model


@pytest.fixture
def board():
    return next(board for board in bundled_boards() if board.name not in CALIBRATION_BOARDS)


@pytest.mark.parametrize("model", ["pocket", pytest.param("standard", marks=pytest.mark.standard)])
def test_the_model_finds_the_things_of_a_board_that_it_was_not_calibrated_on(board, model):
    try:
        key = build_key(board.picture, model)
    except ModelUnavailableError as error:
        if model == "pocket":
            raise
        pytest.skip(f"the standard model's weights cannot be had here: {error}")
    truth = Truth(board.load_key())
    right, found = precision(key.things, truth), recall(key.things, truth)
    assert key.model == model
    assert right.right >= 0.6 * right.out_of
    assert found.right >= 0.3 * found.out_of
    assert {line.text for line in key.inscriptions} & {line.text for line in board.load_key().inscriptions}


def test_a_second_look_tells_true_claims_from_false_ones_k20(board):
    def accepts(word, place):
        return second_look(board.picture, word, place, "pocket").seen

    true, false = pointed_claims(Truth(board.load_key()), Random(0), accepts, 12)
    assert true.right >= 7
    assert false.right <= 2


def written(text, size):
    page = Image.new("RGB", (900, 600), "white")
    ImageDraw.Draw(page).text((40, 40), text, "black", ImageFont.load_default(size), spacing=size / 2)
    return page


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(Image.new("RGB", (900, 600), "skyblue"), id="blank"),
        pytest.param(
            Image.fromarray(np.random.default_rng(0).integers(0, 256, (600, 900, 3), np.uint8)), id="noise"
        ),
        pytest.param(written("APPLE\nDOG  7\nX", 110), id="words"),
        pytest.param(written("1    2    3\n4    5    8", 170), id="numerals"),
        pytest.param(
            written("The cat sat on the table and looked at a bird in the tree.\n" * 12, 28), id="page"
        ),
    ],
)
def test_a_picture_of_nothing_has_no_sure_thing(tmp_path, image):
    image.save(tmp_path / "nothing.png")
    assert (
        build_key(tmp_path / "nothing.png", "pocket", words=["apple", "dog", "cat", "sky"]).sure_things == ()
    )


def test_a_photograph_gets_the_detectors_opinion(shared_data):
    key = build_key(shared_data / "photos/coco_000000001584.jpg", "pocket")
    assert "bus" in {thing.word for thing in key.sure_things}


def test_the_detectors_words_are_in_the_lexicon_in_the_right_sense():
    concepts = set(spotter_named("pocket", "cpu", unreported).detector.concepts.values())
    assert len(concepts) == 80
    assert {"mouse.n.04", "orange.n.01", "bear.n.01", "kite.n.03"} <= concepts


def test_pocket_knows_900_concepts_with_people_and_scenery_and_stays_small():
    known = json.loads((bundled("models") / "pocket/wordspot_vocabulary.json").read_text())["concepts"]
    words = {concept.word() for concept in load_lexicon() if concept.id in known}
    assert len(words) >= 900
    assert len(set(known.values())) == len(known)  # two concepts with one prompt would share a vector
    assert {"man", "woman", "sky", "tree", "building", "chair", "table"} <= words
    assert sum(file.stat().st_size for file in bundled("models").rglob("*.safetensors")) < 25e6


@torch.no_grad()
def test_the_renamed_image_tower_gives_the_vectors_of_transformers(board):
    from safetensors.torch import load_file
    from transformers import Dinov2Config, Dinov2Model

    config = Dinov2Config(hidden_size=384, num_attention_heads=6, image_size=518, patch_size=14)
    theirs = Dinov2Model.from_pretrained(
        None, config=config, state_dict=load_file(DINO.fetch() / "model.safetensors")
    )
    pixels = as_batch([load_picture(board.picture).crop((900, 700, 1418, 1218))], MEAN, DEVIATION)
    torch.testing.assert_close(dino_tower(518)(pixels), theirs(pixels).pooler_output, atol=2e-3, rtol=0)


def test_the_standard_architecture_runs_end_to_end_untrained(board):
    spotter, _ = untrained_standard(words=20)
    corner = load_picture(board.picture).crop((900, 700, 1300, 1000))
    key = spotter.key(Picture(corner, "0" * 64, *corner.size), words=["cat"])
    assert spotter.encoder.encode_crops([corner.resize((256, 256))]).shape == (1, 512)
    assert spotter.vocabulary.vectors.shape == (21, 512)
    assert (key.picture.width, key.sure_things) == (400, ())
