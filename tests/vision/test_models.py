import json
from concurrent.futures import ThreadPoolExecutor

import open_clip
import pytest
import torch
from PIL import Image
from safetensors.torch import save_file

from trainer.vision import ModelError, presets
from trainer.vision.errors import ModelUnavailableError
from trainer.vision.hub import SIGLIP, HubFiles
from trainer.vision.models import clip, devices, int8
from trainer.vision.models.base import Word
from trainer.vision.models.clip import TEMPLATES, Clip
from trainer.vision.models.devices import Hardware, choose_hardware, in_batches
from trainer.vision.presets import ClipFiles, choose_preset
from trainer.vision.regions import Kind, Regions

CPU = Hardware(torch.device("cpu"), torch.float32)
TINY = {
    "embed_dim": 16,
    "vision_cfg": {"image_size": 32, "layers": 1, "width": 64, "patch_size": 16},
    "text_cfg": {"context_length": 77, "vocab_size": 49408, "width": 16, "heads": 2, "layers": 2},
}
WORDS = [Word("cat", ("a cat", "a kitten")), Word("sky", ("sky", "sky"))]
WHITE, ALL = Image.new("RGB", (32, 32), "white"), Regions.of(Kind.WHOLE, [0, 0, 32, 32])


def choose(name, warnings=None):
    return choose_preset(name, (warnings if warnings is not None else []).append, lambda done: None)


@pytest.fixture(autouse=True)
def refused(monkeypatch):
    """No file is at hand, and the hub refuses those that a test puts in this list."""
    refused = []

    def download(sources, on_bytes):
        if any(files in refused for files in sources):
            raise ModelUnavailableError("Cannot download it.")

    monkeypatch.delenv("WORDSPOT_MODEL", raising=False)
    monkeypatch.delenv("WORDSPOT_PRECISION", raising=False)
    monkeypatch.setattr(presets, "_unreachable", {})
    monkeypatch.setattr(presets, "download", download)
    monkeypatch.setattr(HubFiles, "missing", lambda files: list(files.required))
    return refused


def model_folder(folder, custom_text=False):
    torch.manual_seed(0)
    model = (open_clip.CustomTextCLIP if custom_text else open_clip.CLIP)(**TINY).eval()
    config = {
        "model_cfg": {**TINY, "custom_text": custom_text},
        "preprocess_cfg": {"mean": [0.5] * 3, "std": [0.2] * 3},
    }
    (folder / "open_clip_config.json").write_text(json.dumps(config))
    save_file(model.state_dict(), folder / "open_clip_model.safetensors")
    return model


def test_auto_falls_back_to_pocket_and_says_so(refused):
    refused.append(SIGLIP)
    warnings = []
    assert choose("auto", warnings).models == ("pocket",)
    assert warnings == ["Using the smaller pocket model in place of standard. Cannot download it."]
    assert [model.name for model in presets.available_models() if model.in_use] == ["pocket"]


def test_a_named_model_never_falls_back(refused):
    refused.append(SIGLIP)
    with pytest.raises(ModelError, match="Cannot download"):
        choose("standard")


def test_auto_is_the_three_models_together_with_a_shipped_calibration():
    preset = choose("auto")
    assert (preset.name, preset.models) == ("standard", ("siglip2", "owlvit", "pocket"))
    assert preset.calibration_file.is_file()


def test_another_clip_takes_siglips_place_and_calibrates_itself(tmp_path):
    model_folder(tmp_path)
    preset = choose(tmp_path)
    assert preset.models == (ClipFiles(tmp_path), "owlvit", "pocket")
    assert (preset.name, preset.calibration_file) == (tmp_path.name, None)
    (tmp_path / "open_clip_model.safetensors").write_bytes(b"retrained")
    assert choose(tmp_path).revision != preset.revision


def test_large_is_fetched_from_where_open_clip_keeps_it():
    address = open_clip.get_pretrained_cfg("PE-Core-L-14-336", "meta")["hf_hub"]
    assert address == presets._listed()["large"]["models"][0] + "/"


def test_a_tag_that_needs_quick_gelu_gets_it(tmp_path, monkeypatch):
    (tmp_path / "open_clip_model.safetensors").touch()
    given = {}
    monkeypatch.setattr(
        open_clip,
        "create_model_from_pretrained",
        lambda name, **options: given.update(options) or torch.nn.Identity(),
    )
    assert Clip(ClipFiles(tmp_path, "ViT-B-32", "openai"), CPU).network
    assert given["force_quick_gelu"] is True
    assert given["pretrained"] == str(tmp_path / "open_clip_model.safetensors")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pockett", "no model 'pockett'"),
        ("ViT-B-32", "NAME/TAG"),
        ("ViT-B-32/nope", "tags are"),
        ("No/such", "no model"),
    ],
)
def test_a_misspelt_model_is_refused_not_given_random_weights(name, cause):
    with pytest.raises(ModelError, match=cause):
        choose(name)


def test_a_folder_with_missing_or_damaged_weights_is_refused(tmp_path):
    model_folder(tmp_path)
    weights = tmp_path / "open_clip_model.safetensors"
    save_file({"logit_scale": torch.tensor(1.0)}, weights)
    with pytest.raises(ModelError, match="Cannot load"):
        Clip(ClipFiles(tmp_path), CPU).encode_words(WORDS)
    weights.write_bytes(b"cut off")
    with pytest.raises(ModelError, match="Cannot load"):
        Clip(ClipFiles(tmp_path), CPU).encode_words(WORDS)
    weights.unlink()
    with pytest.raises(ModelError, match="no weights"):
        choose(tmp_path)


@pytest.mark.parametrize("custom_text", [False, True])
@torch.no_grad()
def test_a_folder_gives_the_vectors_of_plain_open_clip(tmp_path, custom_text):
    plain, ours = model_folder(tmp_path, custom_text), Clip(ClipFiles(tmp_path), CPU)
    prompts = [TEMPLATES[0].format("a cat"), TEMPLATES[1].format("a kitten")]
    both = plain.encode_text(open_clip.tokenize(prompts), normalize=True).mean(dim=0)
    torch.testing.assert_close(ours.encode_words(WORDS)[0], both / both.norm(), atol=1e-5, rtol=0)
    white = plain.encode_image(torch.full((1, 3, 32, 32), 2.5), normalize=True)
    torch.testing.assert_close(ours.encode_regions(WHITE, ALL) / 100, white, atol=1e-5, rtol=0)
    assert not ours.encode_words([Word("own:chat", ("chat", "chat"), "fr")]).any()


def test_a_lower_precision_gives_nearly_the_same_vectors(tmp_path):
    model_folder(tmp_path)
    exact, lower = (
        Clip(ClipFiles(tmp_path), Hardware(CPU.device, dtype)) for dtype in (torch.float32, torch.bfloat16)
    )
    difference = (exact.encode_regions(WHITE, ALL) - lower.encode_regions(WHITE, ALL)).norm() / 100
    assert 0 < difference < 0.05


def test_weights_and_inputs_go_to_the_chosen_device(tmp_path, monkeypatch):
    """torch's meta device stands in for a GPU: it too refuses to mix with tensors on the CPU."""
    model_folder(tmp_path)
    outputs = []
    monkeypatch.setattr(Hardware, "running", lambda hardware: torch.inference_mode())
    monkeypatch.setattr(clip, "finite", lambda vectors: outputs.append(vectors) or torch.ones(vectors.shape))
    model = Clip(ClipFiles(tmp_path), Hardware(torch.device("meta"), torch.float16))
    model.encode_regions(WHITE, ALL)
    model.encode_words(WORDS)
    assert [(out.device.type, out.shape) for out in outputs] == [("meta", (1, 16)), ("meta", (4, 16))]


@pytest.mark.parametrize(
    ("cuda", "mps", "instructions", "precision", "expected"),
    [
        (True, True, "amx_tile", None, "float16 on cuda"),
        (True, True, "", "float32", "float32 on cuda"),
        (False, True, "amx_tile", None, "float16 on mps"),
        (False, False, "amx_tile vnni avx512", None, "bfloat16 on cpu"),
        (False, False, "amx_tile vnni avx512", "int8", "8-bit integers on cpu"),
        (False, False, "vnni avx512", None, "8-bit integers on cpu"),
        (False, False, "vnni avx512", "float32", "float32 on cpu"),
        (False, False, "avx512", None, "float32 on cpu"),
    ],
)
def test_auto_takes_the_best_device_and_its_precision(
    monkeypatch, cuda, mps, instructions, precision, expected
):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    monkeypatch.setattr(devices, "_try_out", lambda hardware: None)
    monkeypatch.setattr(devices, "_cpu_has", instructions.split().__contains__)
    monkeypatch.setattr(int8, "weight_levels", lambda: 127)
    if precision:
        monkeypatch.setenv("WORDSPOT_PRECISION", precision)
    assert str(choose_hardware()).startswith(expected)


def test_a_gpu_that_torch_cannot_run_gives_way_to_the_cpu_with_a_message(monkeypatch):
    def try_out(hardware):
        raise RuntimeError("CUDA error: no kernel image is available\nCompile with...")

    warnings = []
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(devices, "_try_out", try_out)
    assert choose_hardware("auto", warnings.append).device.type == "cpu"
    assert warnings == [
        "This build of torch cannot run on the cuda device (CUDA error: no kernel image is available), "
        "so the CPU is used."
    ]


@pytest.mark.parametrize("name", ["cuda", "tpu"])
def test_a_missing_device_is_an_error(monkeypatch, name):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(ModelError, match=name):
        choose_hardware(name)


def test_running_out_of_memory_halves_the_batch_and_loses_nothing():
    def run(batch, most=3):
        if len(batch) > most:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return torch.tensor(batch)

    assert in_batches(list(range(20)), 16, run).tolist() == list(range(20))
    with pytest.raises(ModelError, match="out of memory"):
        in_batches([1, 2], 2, lambda batch: run(batch, most=0))


@pytest.fixture
def two_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(2)
    yield
    torch.set_num_threads(before)


@pytest.mark.parametrize(("count", "shared"), [(1, 0), (4, 0), (5, 2), (20, 17)])
def test_work_spread_over_the_cores_comes_back_whole_and_in_order(two_threads, count, shared):
    def run(batch):
        return torch.tensor([(item, torch.get_num_threads()) for item in batch])

    items, threads = CPU.spread(range(count), 3, run).T.tolist()
    assert items == list(range(count))
    assert threads.count(1) == shared


def test_a_failure_in_spread_work_is_raised_and_later_threads_have_every_core(two_threads):
    with pytest.raises(ZeroDivisionError):
        CPU.spread([3, 2, 1, 0], 1, lambda batch: torch.tensor([1 / batch[0]]))
    with ThreadPoolExecutor(1) as later:
        assert later.submit(torch.get_num_threads).result() == 2


def test_models_lists_the_presets_and_marks_one(wordspot):
    lines = wordspot("models")[1].splitlines()[:3]
    assert [(line.split()[0], "in use" in line) for line in lines] == [
        ("standard", True),
        ("large", False),
        ("pocket", False),
    ]
