"""These run real weights. They check that the parts fit; accuracy is measured in benchmarks/."""

import os
import socket
import subprocess
import sys
from random import Random

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw, ImageFont

from tests.vision.test_models import CPU, model_folder
from trainer import build_key, load_picture
from trainer.boards.bundled import bundled_boards
from trainer.vision import available_models, second_look
from trainer.vision.evaluation.bench import TUNING_BOARDS
from trainer.vision.evaluation.metrics import pointed_claims, precision, recall
from trainer.vision.fitting.truth import Truth
from trainer.vision.hub import DINO, OWL_VIT
from trainer.vision.models import owlvit
from trainer.vision.models.base import shipped_vectors
from trainer.vision.models.crops import as_batch
from trainer.vision.models.devices import Hardware
from trainer.vision.models.dino import DEVIATION, MEAN, dino_tower
from trainer.vision.models.int8 import weight_levels
from trainer.vision.models.owlvit import OwlVit
from trainer.vision.models.pocket import Pocket
from trainer.vision.models.siglip import Siglip
from trainer.vision.vocabulary import lexicon_words
from trainer.words import load_lexicon

pytestmark = pytest.mark.model
needs_standard = pytest.mark.skipif(
    not next(model.downloaded for model in available_models() if model.name == "standard"),
    reason="standard is not downloaded: `wordspot models --download standard` fetches it, if the hub allows",
)
PRESETS = ["pocket", pytest.param("standard", marks=[pytest.mark.standard, needs_standard])]


@pytest.fixture
def board():
    return next(board for board in bundled_boards() if board.name not in TUNING_BOARDS)


@pytest.fixture(scope="module", params=PRESETS)
def model(request):
    return request.param


def test_the_model_finds_the_things_of_a_board_that_it_was_not_calibrated_on_k20(board, model):
    key, truth = build_key(board.picture, model), Truth(board.load_key())
    right, found = precision(key.things, truth), recall(key.things, truth)
    assert key.model == model
    assert right.right >= 0.8 * right.out_of
    assert found.right >= 0.55 * found.out_of
    assert {line.text for line in key.inscriptions} & {line.text for line in board.load_key().inscriptions}
    true, false = pointed_claims(
        truth, Random(0), lambda *claim: second_look(board.picture, *claim, model).seen, 12
    )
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
def test_a_picture_of_nothing_has_no_sure_thing(tmp_path, image, model):
    image.save(tmp_path / "nothing.png")
    assert build_key(tmp_path / "nothing.png", model, words=["apple", "dog", "cat", "sky"]).sure_things == ()


@needs_standard
@pytest.mark.standard
def test_standard_names_a_photograph_and_a_lone_drawing(shared_data):
    assert "bus" in {
        thing.word
        for thing in build_key(shared_data / "photos/coco_000000001584.jpg", "standard").sure_things
    }
    drawing = shared_data / "clip-art/mulberry_0035.png"
    key = build_key(drawing, "standard", words=["camion de pompiers", "neige"], language="fr")
    assert key.things[0].word == "ambulance"
    assert key.requests[1].outcome == "not_found"


@needs_standard
@pytest.mark.standard
def test_once_downloaded_standard_asks_nothing_of_the_network(board, tmp_path):
    """Even for a word outside the lexicon, which needs the text towers and their tokenizers."""
    load_picture(board.picture).crop((900, 700, 1300, 1000)).save(tmp_path / "corner.png")
    call = "trainer.build_key(sys.argv[1], 'standard', words=['zorb'])"
    script = f"import sys, trainer; print({call}.requests[0].outcome)"
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        settings = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        settings |= {"HTTPS_PROXY": address, "HTTP_PROXY": address}
        command = [sys.executable, "-c", script, tmp_path / "corner.png"]
        done = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=300, check=True)
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
    assert (done.stdout, done.stderr) == ("not_found\n", "")


@needs_standard
@pytest.mark.standard
@pytest.mark.parametrize(("name", "tower"), [("siglip2", Siglip), ("owlvit", OwlVit)])
def test_the_shipped_vectors_are_those_of_the_text_towers(name, tower):
    words, shipped = lexicon_words(load_lexicon())[::900], shipped_vectors(name)
    fresh = tower(CPU).run_text_tower(words)
    assert (fresh * torch.stack([shipped[word.phrases] for word in words])).sum(dim=1).min() > 0.995


@needs_standard
@pytest.mark.standard
@pytest.mark.parametrize("tower", [Siglip, OwlVit, Pocket])
@pytest.mark.parametrize(
    "lower",
    [Hardware(CPU.device, torch.float32, True), Hardware(CPU.device, torch.bfloat16)],
    ids=["int8", "bfloat16"],
)
def test_a_lower_precision_gives_nearly_the_same_vectors(board, tower, lower):
    if lower.integers and not weight_levels():
        pytest.skip("this CPU has no 8-bit kernels")
    image = load_picture(board.picture).crop((800, 600, 1500, 1300))
    regions = Pocket(CPU).propose(image)[:6]
    exact, rough = (tower(hardware).encode_regions(image, regions) for hardware in (CPU, lower))
    assert 0 < (exact - rough).norm() / exact.norm() < 0.2


@needs_standard
@pytest.mark.standard
@torch.no_grad()
def test_owl_vit_in_timm_s_blocks_gives_the_boxes_of_transformers(board):
    from transformers import OwlViTForObjectDetection

    square = load_picture(board.picture).crop((800, 600, 1568, 1368))
    theirs = OwlViTForObjectDetection.from_pretrained(OWL_VIT.folder())
    grid = theirs.image_embedder(as_batch([square], owlvit._MEAN, owlvit._DEVIATION))[0]
    boxes = theirs.box_predictor(grid.flatten(1, 2), grid)[0]
    torch.testing.assert_close(OwlVit(CPU)._run([square])[0, :, :4], boxes, atol=2e-3, rtol=0)


@needs_standard
@pytest.mark.standard
@torch.no_grad()
def test_the_quick_pool_gives_the_vectors_of_timm_s():
    siglip, tokens = Siglip(CPU), torch.randn(3, 49, 768, generator=torch.Generator().manual_seed(0))
    theirs = torch.nn.functional.normalize(siglip._image_tower.attn_pool(tokens))
    torch.testing.assert_close(siglip._pool.vectors(siglip._pool.attended(tokens)), theirs, atol=1e-5, rtol=0)


@needs_standard
@pytest.mark.standard
def test_an_untrained_clip_calibrates_itself_and_is_not_believed(board, tmp_path):
    model_folder(tmp_path)
    stages = set()
    key = build_key(board.picture, tmp_path, progress=lambda stage, done: stages.add(stage))
    right = precision(key.things, Truth(board.load_key()))
    assert "calibrate" in stages
    assert right.right >= max(20, 0.75 * right.out_of)  # the other two models carry it


@torch.no_grad()
def test_the_renamed_image_tower_gives_the_vectors_of_transformers(board):
    from safetensors.torch import load_file
    from transformers import Dinov2Config, Dinov2Model

    config = Dinov2Config(hidden_size=384, num_attention_heads=6, image_size=518, patch_size=14)
    theirs = Dinov2Model.from_pretrained(
        None, config=config, state_dict=load_file(DINO.folder() / "model.safetensors")
    )
    pixels = as_batch([load_picture(board.picture).crop((900, 700, 1418, 1218))], MEAN, DEVIATION)
    torch.testing.assert_close(dino_tower(518)(pixels), theirs(pixels).pooler_output, atol=2e-3, rtol=0)
