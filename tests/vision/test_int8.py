import pytest
import torch
from timm.layers.activations import QuickGELU
from timm.models.vision_transformer import Block

from tools.models.ranges import Recorder
from trainer.vision.models import int8

pytestmark = pytest.mark.skipif(not int8.weight_levels(), reason="this CPU has no 8-bit kernels")


def block_and_tokens(**options):
    torch.manual_seed(0)
    return Block(96, 3, qkv_bias=True, **options).eval().requires_grad_(False), torch.randn(8, 30, 96)


def in_integers(block, tokens, levels=None):
    recorder = Recorder(torch.device("cpu"), torch.float32)
    recorder.lower(torch.nn.Sequential(block), "tower")
    block(tokens)
    ranges = {layer: recorder.ranges["tower"][f"0.{layer}"] for layer in int8.LAYERS}
    return int8.Int8Block(block, ranges, levels or int8.weight_levels())


def error(block, quantized, tokens):
    """As a share of what the block adds."""
    exact = block(tokens)
    return (quantized(tokens) - exact).norm() / (exact - tokens).norm()


@pytest.mark.parametrize("levels", [None, 63])
@pytest.mark.parametrize("options", [{}, {"act_layer": QuickGELU}, {"init_values": 0.3}])
def test_a_block_in_integers_does_what_it_did(options, levels):
    block, tokens = block_and_tokens(**options)
    assert 0 < error(block, in_integers(block, tokens, levels), tokens) < 0.03


def test_a_huge_neuron_does_not_flatten_the_others():
    block, tokens = block_and_tokens()
    block.mlp.fc1.weight[7] *= 200
    block.mlp.fc2.weight[:, 7] /= 200
    assert error(block, in_integers(block, tokens), tokens) < 0.25  # 0.7 with one step for all


def test_a_value_beyond_its_range_is_cut_off_and_does_not_wrap_round():
    block, tokens = block_and_tokens()
    quantized, unseen = in_integers(block, tokens), tokens.clone()
    unseen[..., 5] = 5.5
    assert error(block, quantized, unseen) < 0.5


def test_a_crop_s_vector_does_not_depend_on_its_batch_and_the_input_is_left_alone():
    block, tokens = block_and_tokens()
    quantized, before = in_integers(block, tokens), tokens.clone()
    torch.testing.assert_close(quantized(tokens)[:1], quantized(tokens[:1]), atol=0.01, rtol=0)
    assert torch.equal(tokens, before)
