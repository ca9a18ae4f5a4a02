"""Ways to run an image tower faster, and the check that a model bears them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
from open_clip.transformer import VisionTransformer
from PIL import Image
from timm.models.vision_transformer import VisionTransformer as TimmTransformer

from trainer.boards.bundled import bundled_boards
from trainer.picture import load_picture
from trainer.vision.crops import square_crop

Encode = Callable[[Sequence[Image.Image]], torch.Tensor]

_SAMPLE_BOARD, _SAMPLE_CROPS = "farm", 12
# As a share of the distance between different things. At 0.06, pocket still meets its aims for accuracy.
_MOST_DRIFT = 0.1


@contextmanager
def class_token_only(visual: Any) -> Iterator[None]:
    """Where only the class token is read, the last block need not think about the others."""
    trunk: Any = getattr(visual, "trunk", None)
    if trunk and type(trunk) is TimmTransformer and trunk.global_pool == "token":
        last = getattr(trunk.blocks[-1], "mlp", None)
    elif type(visual) is VisionTransformer and visual.pool_type == "tok" and visual.attn_pool is None:
        last = visual.transformer.resblocks[-1].mlp
    else:
        last = None
    with last.register_forward_pre_hook(lambda _, inputs: inputs[0][:, :1]) if last else nullcontext():
        yield


def agree(exact: Encode, quick: Encode, side: int) -> bool:
    """Whether the quick way gives nearly the same vectors for some things on a bundled board."""
    board = next(board for board in bundled_boards() if board.name == _SAMPLE_BOARD)
    image = load_picture(board.picture)
    boxes = [thing.boxes[0] for thing in board.load_key().sure_things if thing.boxes]
    regions = torch.tensor(boxes[:: len(boxes) // _SAMPLE_CROPS]) * torch.tensor(image.size * 2)
    crops = [square_crop(image, region, side) for region in regions[:_SAMPLE_CROPS].tolist()]
    wanted = exact(crops)
    drift, spread = ((wanted - other).norm(dim=1).mean() for other in (quick(crops), wanted.mean(dim=0)))
    return bool(drift <= _MOST_DRIFT * spread)
