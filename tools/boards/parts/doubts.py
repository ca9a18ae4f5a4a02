"""How much SigLIP 2 doubts that a crop shows a part."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import torch
from PIL import Image
from safetensors.torch import load_file, save

from tools.boards.parts.claims import Claim
from trainer.boards.bundled import Board
from trainer.files import write_atomically
from trainer.key import Box
from trainer.vision.models.devices import choose_hardware
from trainer.vision.models.siglip import Siglip
from trainer.vision.regions import Kind, Regions
from trainer.vision.vocabulary import lexicon_words
from trainer.words import load_lexicon


def doubts(claims: Sequence[Claim], cache: Path) -> dict[Claim, float]:
    """By how many deviations the part's word fits this crop worse than it fits the others."""
    model = Siglip(choose_hardware())
    crops: dict[tuple[Board, Box], torch.Tensor] = {}
    for board in dict.fromkeys(claim.board for claim in claims):
        boxes = list(dict.fromkeys(claim.boxes[0] for claim in claims if claim.board == board))
        crops |= zip(((board, box) for box in boxes), _vectors(model, board, boxes, cache), strict=True)
    parts = {claim.part for claim in claims}
    words = [word for word in lexicon_words(load_lexicon()) if word.id in parts]
    fits = torch.stack(list(crops.values())) @ model.encode_words(words).T
    misfits = (fits.mean(dim=0) - fits) / fits.std(dim=0)
    rows, columns = {crop: at for at, crop in enumerate(crops)}, {w.id: at for at, w in enumerate(words)}
    return {claim: float(misfits[rows[claim.board, claim.boxes[0]], columns[claim.part]]) for claim in claims}


def _vectors(model: Siglip, board: Board, boxes: list[Box], cache: Path) -> list[torch.Tensor]:
    file = cache / f"{hashlib.sha256(board.picture.read_bytes()).hexdigest()}.safetensors"
    kept = load_file(file) if file.exists() else {}
    if new := [box for box in boxes if str(box) not in kept]:
        with Image.open(board.picture) as image:
            regions = Regions.of(Kind.FOUND, torch.tensor(new) * torch.tensor(image.size * 2))
            vectors = model.encode_regions(image, regions)
        kept |= {str(box): vector.clone() for box, vector in zip(new, vectors, strict=True)}
        write_atomically(file, save(kept))
    return [kept[str(box)] for box in boxes]
