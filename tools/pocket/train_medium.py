"""Fits the line between photographs and drawings: python -m tools.pocket.train_medium ART_FOLDER"""

import argparse
from pathlib import Path
from random import Random

import torch
from PIL import Image
from safetensors.torch import save_file

from tools.pocket.art import EMOJI_SETS, Art, load_photos, load_sprites
from tools.pocket.backdrops import SIDE, Backdrop
from tools.pocket.restyle import restyled
from tools.pocket.scenes import worn
from trainer.files import bundled
from trainer.vision.dino import dino_tower
from trainer.vision.finder_net import DEPTH, TILE, overall_look


def drawing(sprites: list[Image.Image], photos: list[Art], random: Random) -> Image.Image:
    while (backdrop := Backdrop(random, photos)).textured:
        pass
    page = backdrop.image if random.random() < 0.85 else Image.new("RGB", (SIDE, SIDE), "white")
    size = random.choice((24, 32, 48, 90, 250))
    for _ in range(round(random.uniform(0.2, 0.6) * (SIDE / size) ** 2)):
        sprite = random.choice(sprites)
        sprite = sprite.resize([max(4, side * size // max(sprite.size)) for side in sprite.size])
        sprite = restyled(sprite, random) if min(sprite.size) > 20 else sprite
        page.paste(sprite, (random.randint(0, SIDE - size), random.randint(0, SIDE - size)), sprite)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", type=Path)
    folder, random = parser.parse_args().art, Random(0)
    sprites = [
        art.image for art in load_sprites(folder) if art.source in (*EMOJI_SETS, "art4apps", "openclipart")
    ]
    photos, tower = load_photos(folder), dino_tower(TILE, DEPTH)
    taken = [photo.image for photo in photos if photo.source != "texture"]
    drawn = [drawing(sprites, photos, random) for _ in taken]
    with torch.no_grad():
        looks = torch.stack([overall_look(tower, worn(image, random)) for image in (*taken, *drawn)])
    sides, centre = torch.tensor([1.0] * len(taken) + [-1.0] * len(drawn)), looks.mean(dim=0)
    scatter = (looks - centre).T @ (looks - centre)
    weight = torch.linalg.solve(
        scatter + 5 * scatter.diag().mean() * torch.eye(len(centre)), (looks - centre).T @ sides
    )
    save_file({"weight": weight, "bias": -weight @ centre}, bundled("models") / "medium.safetensors")


if __name__ == "__main__":
    main()
