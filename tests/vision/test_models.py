import json
from contextlib import nullcontext

import huggingface_hub
import open_clip
import pytest
import torch
from PIL import Image
from safetensors.torch import save_file

from trainer.vision import ModelError, catalogue, devices
from trainer.vision.catalogue import choose_model
from trainer.vision.clip import load_clip
from trainer.vision.devices import Hardware, choose_hardware, in_batches
from trainer.vision.errors import ModelUnavailableError
from trainer.vision.hub import HubFiles

CPU = Hardware(torch.device("cpu"), torch.float32)
TINY = {
    "embed_dim": 16,
    "vision_cfg": {"image_size": 32, "layers": 1, "width": 64, "patch_size": 16},
    "text_cfg": {"context_length": 77, "vocab_size": 49408, "width": 16, "heads": 2, "layers": 2},
}
PROMPTS = ["a photo of a cat.", "a drawing of a crane (bird), standing in the water.", "sky"]


def choose(name, warnings=None):
    return choose_model(name, (warnings if warnings is not None else []).append, lambda: None)


@pytest.fixture
def hub_without_standard(monkeypatch):
    def fetch(files, before_download):
        if "laion" in files.repository:
            raise ModelUnavailableError("Cannot download it.")

    monkeypatch.delenv("WORDSPOT_MODEL", raising=False)
    monkeypatch.setattr(catalogue, "_unreachable", {})
    monkeypatch.setattr(HubFiles, "downloaded", lambda files: False)
    monkeypatch.setattr(HubFiles, "fetch", fetch)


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


def test_auto_falls_back_to_pocket_and_says_so(hub_without_standard):
    warnings = []
    assert choose("auto", warnings).name == "pocket"
    assert warnings == ["Using the smaller pocket model in place of standard. Cannot download it."]


@pytest.mark.parametrize("offered", [True, False])
def test_a_download_is_announced_only_if_the_hub_offers_it(monkeypatch, tmp_path, offered):
    events = []

    def ask(address):
        if not offered:
            raise ConnectionError
        events.append("asked")

    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", ask)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_: events.append("fetched") or tmp_path)
    with nullcontext() if offered else pytest.raises(ModelUnavailableError, match="cannot be reached"):
        HubFiles("example/model", ("weights",)).fetch(lambda: events.append("announced"))
    assert events == (["asked", "announced", "fetched"] if offered else [])


def test_a_named_model_never_falls_back(hub_without_standard):
    with pytest.raises(ModelError, match="Cannot download"):
        choose("standard")


def test_auto_takes_standard_when_it_can_be_had(hub_without_standard, monkeypatch):
    monkeypatch.setattr(HubFiles, "fetch", lambda *_: None)
    choice = choose("auto")
    assert (choice.name, choice.open_clip_name, choice.tag) == (
        "standard",
        "ViT-B-32-256",
        "datacomp_s34b_b86k",
    )


@pytest.mark.parametrize("name", ["standard", "large"])
def test_a_preset_is_fetched_from_where_open_clip_will_look(name):
    preset = catalogue._presets()[name]
    assert (
        open_clip.get_pretrained_cfg(*preset["open_clip"].split("/"))["hf_hub"] == preset["repository"] + "/"
    )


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
        load_clip(choose(name), CPU)


def test_a_folder_with_missing_or_damaged_weights_is_refused(tmp_path):
    model_folder(tmp_path)
    weights = tmp_path / "open_clip_model.safetensors"
    save_file({"logit_scale": torch.tensor(1.0)}, weights)
    with pytest.raises(ModelError, match="Cannot load"):
        load_clip(choose(tmp_path), CPU)
    weights.write_bytes(b"cut off")
    with pytest.raises(ModelError, match="Cannot load"):
        load_clip(choose(tmp_path), CPU)
    weights.unlink()
    with pytest.raises(ModelError, match="no weights"):
        choose(tmp_path)


@pytest.mark.parametrize("custom_text", [False, True])
@torch.no_grad()
def test_a_folder_gives_the_vectors_of_plain_open_clip_with_the_padding_cut_off(tmp_path, custom_text):
    model = model_folder(tmp_path, custom_text)
    clip = load_clip(choose(tmp_path), CPU)
    for _ in range(2):  # the model is left as it was found
        expected = model.encode_text(open_clip.tokenize(PROMPTS), normalize=True)
        torch.testing.assert_close(clip.encode_texts(PROMPTS), expected, atol=1e-5, rtol=0)
    white = model.encode_image(torch.full((1, 3, 32, 32), 2.5), normalize=True)
    torch.testing.assert_close(
        clip.encode_crops([Image.new("RGB", (32, 32), "white")]), white, atol=1e-5, rtol=0
    )


def test_weights_and_inputs_go_to_the_chosen_device_in_its_precision(tmp_path):
    """torch's meta device stands in for a GPU: it too refuses to mix with tensors on the CPU."""
    model_folder(tmp_path)
    clip = load_clip(choose(tmp_path), Hardware(torch.device("meta"), torch.float16))
    outputs = []
    clip._unit = lambda vectors: outputs.append(vectors) or torch.zeros(vectors.shape)
    clip.encode_crops([Image.new("RGB", (32, 32))] * 2)
    clip.encode_texts(PROMPTS)
    assert [(out.device.type, out.dtype, out.shape) for out in outputs] == [
        ("meta", torch.float16, (2, 16)),
        ("meta", torch.float16, (3, 16)),
    ]


@pytest.mark.parametrize(
    ("cuda", "mps", "bfloat16", "expected"),
    [
        (True, True, True, ("cuda", torch.float16)),
        (False, True, True, ("mps", torch.float16)),
        (False, False, True, ("cpu", torch.bfloat16)),
        (False, False, False, ("cpu", torch.float32)),
    ],
)
def test_auto_takes_the_best_device_and_its_precision(monkeypatch, cuda, mps, bfloat16, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    monkeypatch.setattr(devices, "_cpu_has_bfloat16", lambda: bfloat16)
    hardware = choose_hardware()
    assert (hardware.device.type, hardware.dtype) == expected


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


def test_models_lists_the_presets_and_marks_one(wordspot, hub_without_standard):
    lines = wordspot("models")[1].splitlines()[:3]
    assert [(line.split()[0], "in use" in line) for line in lines] == [
        ("standard", True),
        ("large", False),
        ("pocket", False),
    ]
