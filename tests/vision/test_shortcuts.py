import open_clip
import pytest
import torch
from PIL import Image
from torch.nn import functional

from tests.vision.fakes import painting
from trainer.vision import clip as clip_module
from trainer.vision import devices
from trainer.vision.catalogue import ModelChoice
from trainer.vision.clip import Clip
from trainer.vision.devices import Hardware, choose_hardware
from trainer.vision.integers import IntegerProducts, cpu_has_integer_products
from trainer.vision.shortcuts import agree, class_token_only

needs_integers = pytest.mark.skipif(not cpu_has_integer_products(), reason="this CPU has no AVX2")
OWN = {"image_size": 32, "layers": 2, "width": 64, "patch_size": 8}
TIMM = {"image_size": 160, "timm_model_name": "test_vit", "timm_pool": "token"}
CROPS = [painting(tomato=(x, 40)).crop((0, 0, 300, 300)).resize((32, 32)) for x in (0, 100, 200)]


def tiny_model(vision=OWN):
    torch.manual_seed(0)
    text = {"context_length": 8, "vocab_size": 10, "width": 16, "heads": 2, "layers": 1}
    model = open_clip.CLIP(16, vision, text).eval()
    open_clip.set_model_preprocess_cfg(model, {"size": 32, "mean": [0.5] * 3, "std": [0.2] * 3})
    return model


def tiny_clip(integers):
    hardware = Hardware(torch.device("cpu"), torch.float32, integers)
    return Clip(ModelChoice("tiny", "tiny", None, "tiny"), tiny_model(), open_clip.tokenize, hardware)


@needs_integers
@pytest.mark.parametrize("bias", [False, True])
@torch.no_grad()
def test_integer_products_stay_close_beside_a_huge_token_and_an_empty_one(bias):
    torch.manual_seed(0)
    layer, tokens = torch.nn.Linear(384, 96, bias), torch.randn(2, 5, 384)
    tokens[0, 0] *= 1000
    tokens[1, 0] = 0
    with IntegerProducts():
        quick = layer(tokens)
    exact = layer(tokens)
    assert not quick.equal(exact)
    assert ((quick - exact).norm(dim=-1) <= 0.02 * exact.norm(dim=-1) + 1e-6).all()


@needs_integers
@pytest.mark.parametrize("sign", [1, -1])
@torch.no_grad()
def test_the_largest_products_do_not_overflow(sign):
    weight = torch.nn.Parameter(torch.full((8, 3072), float(sign)))
    with IntegerProducts():
        product = functional.linear(torch.ones(4, 3072), weight)
    torch.testing.assert_close(product, torch.full((4, 8), sign * 3072.0), atol=0.1, rtol=0)


@needs_integers
@pytest.mark.parametrize("bears", [True, False])
def test_a_model_runs_in_integers_only_if_it_bears_them_and_is_asked_once(monkeypatch, bears):
    checks = []
    monkeypatch.setattr(clip_module, "agree", lambda *_: checks.append(1) or bears)
    tiny_clip(integers=True)
    clip = tiny_clip(integers=True)
    assert (clip.hardware.integers, len(checks)) == (bears, 1)
    assert clip.encode_crops(CROPS).equal(tiny_clip(integers=False).encode_crops(CROPS)) is not bears


@pytest.mark.parametrize(("blur", "expected"), [(0.02, True), (0.5, False)])
def test_two_ways_agree_if_they_differ_far_less_than_things_do(blur, expected):
    def colours(crops):
        return (
            torch.tensor([crop.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) for crop in crops]) / 255
        )

    assert agree(colours, lambda crops: colours(crops).lerp(colours(crops).mean(dim=0), blur), 32) is expected


@pytest.mark.parametrize(
    ("vision", "tokens"),
    [(OWN, 1), (TIMM, 1), ({**OWN, "pool_type": "avg"}, 17), ({**TIMM, "timm_pool": "avg"}, 101)],
)
@torch.no_grad()
def test_the_last_block_skips_only_tokens_that_are_never_read(vision, tokens):
    model, pixels = tiny_model(vision), torch.randn(2, 3, vision["image_size"], vision["image_size"])
    *_, last = (module for name, module in model.visual.named_modules() if name.endswith(".mlp"))
    seen = []
    last.register_forward_hook(lambda _, inputs, output: seen.append(output.shape[1]))
    with class_token_only(model.visual):
        quick = model.encode_image(pixels)
    torch.testing.assert_close(quick, model.encode_image(pixels))
    assert seen[0] == tokens
    assert seen[1] > 1


@pytest.mark.parametrize(
    ("instructions", "kernels", "precision", "expected"),
    [
        ("avx2", True, "", True),
        ("avx2", False, "", False),
        ("avx2", True, "float32", False),
        ("avx512", True, "", False),
        ("avx512", True, "int8", True),
        ("avx512 vnni", True, "", True),
        ("avx512 vnni avx512_bf16", True, "", False),
        ("avx512 vnni avx512_bf16", True, "int8", True),
        ("avx512 vnni avx512_bf16", False, "int8", False),
    ],
)
def test_integers_are_for_a_cpu_that_gains_from_them(monkeypatch, instructions, kernels, precision, expected):
    monkeypatch.setattr(devices, "_cpu_has", lambda name: name in instructions.split())
    monkeypatch.setattr(devices, "cpu_has_integer_products", lambda: kernels)
    monkeypatch.setenv("WORDSPOT_PRECISION", precision)
    assert choose_hardware("cpu").integers is expected
