"""Rebuild boards: python -m tools.boards ICONS_JSON [NAME...]"""

import argparse
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

from tools.boards import checks, scenes
from tools.boards.emoji import Artwork, SceneError
from tools.boards.output import write_board, write_proofs
from tools.boards.scene import Scene
from trainer.errors import WordspotError
from trainer.files import bundled


def scene_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(scenes.__path__))


def load_scene(name: str) -> Scene:
    if name not in scene_names():
        raise SceneError(f"There is no scene called {name!r}. There are: {', '.join(scene_names())}.")
    scene: Scene = import_module(f"{scenes.__name__}.{name}").compose()
    return scene


def build(name: str, artwork: Artwork, options: argparse.Namespace) -> bool:
    """Write one board and report on it. False when it falls short."""
    scene = load_scene(name)
    rendering = scene.render(artwork, options.cache)
    if options.proofs:
        write_proofs(name, rendering.image, options.proofs)
    key = write_board(name, scene.titles, rendering, options.out)
    faults = list(checks.shortfalls(key))
    if unknown := checks.unknown_words(rendering.sightings, rendering.absent):
        faults.append(f"the lexicon lacks: {', '.join(unknown)}")
    notes = list(checks.hard_to_see(rendering.sightings))
    if options.senses:
        notes += checks.ambiguous_words(rendering.sightings)
    if key.seen is None:
        notes.append("no model has looked at this picture yet: run `wordspot key` on it")
    print(f"{name}: {len(key.things)} things, {checks.count_objects(key)} of them objects")
    for message in [*(f"note: {note}" for note in notes), *(f"FAULT: {fault}" for fault in faults)]:
        print(f"  {message}", file=sys.stderr)
    return not faults


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.boards", description="Rebuild boards and their keys."
    )
    parser.add_argument("icons", type=Path, help="icons.json of the npm package @iconify-json/fluent-emoji")
    parser.add_argument("names", nargs="*", help="the boards to build (default: all)")
    parser.add_argument("--out", type=Path, default=bundled("images"), help="default: images/")
    parser.add_argument("--proofs", type=Path, help="a folder for zoomed quarters and a grid of coordinates")
    parser.add_argument("--senses", action="store_true", help="show the meaning taken for ambiguous words")
    parser.add_argument(
        "--cache", type=Path, default=user_cache_path("wordspot-boards"), help="kept renderings"
    )
    options = parser.parse_intermixed_args(arguments)
    try:
        artwork = Artwork(options.icons)
        passed = [build(name, artwork, options) for name in options.names or scene_names()]
    except WordspotError as error:
        print(error, file=sys.stderr)
        return 1
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
