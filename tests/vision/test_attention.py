import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention

from trainer.vision import attention
from trainer.vision.attention import PlainAttention
from trainer.vision.devices import Hardware, quickest_products


def operands(batch=2, heads=4, queries=9, keys=9, key_heads=None):
    torch.manual_seed(0)
    shared = (batch, key_heads or heads, keys, 16)
    return torch.randn(batch, heads, queries, 16), torch.randn(shared), torch.randn(shared)


@pytest.fixture
def plain_calls(monkeypatch):
    calls, attend = [], attention._attend
    monkeypatch.setattr(attention, "_attend", lambda *tensors: calls.append(1) or attend(*tensors))
    return calls


@pytest.mark.parametrize(
    ("shape", "options", "plain"),
    [
        ({}, {}, True),
        ({}, {"attn_mask": None, "dropout_p": 0.0, "is_causal": False, "scale": 0.7}, True),
        ({"queries": 1}, {}, True),
        ({"batch": 1, "heads": 3, "queries": 1025, "keys": 1025}, {}, True),
        ({"batch": 1, "heads": 2, "queries": 1500, "keys": 1500}, {}, True),
        ({}, {"is_causal": True}, False),
        ({}, {"attn_mask": torch.eye(9, dtype=torch.bool)}, False),
        ({"key_heads": 2}, {"enable_gqa": True}, False),
        ({"key_heads": 1}, {}, False),
    ],
)
def test_plain_attention_gives_what_the_fused_kernel_gives(plain_calls, shape, options, plain):
    tensors = operands(**shape)
    with PlainAttention():
        ours = scaled_dot_product_attention(*tensors, **options)
    torch.testing.assert_close(ours, scaled_dot_product_attention(*tensors, **options))
    assert bool(plain_calls) is plain


@pytest.mark.parametrize(
    ("dtype", "plain"), [(torch.bfloat16, True), (torch.float32, False), (torch.float16, False)]
)
def test_only_bfloat16_goes_around_the_fused_kernel(plain_calls, dtype, plain):
    with quickest_products(Hardware(torch.device("cpu"), dtype)):
        scaled_dot_product_attention(*operands())
    assert bool(plain_calls) is plain
