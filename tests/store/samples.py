"""A small picture whose key is known, so that tests do not depend on what the boards hold."""

import io

from PIL import Image, ImageDraw

from trainer.game import Game, Level, Options, Player
from trainer.key import AnswerKey, Source, Thing
from trainer.store import games, library
from trainer.words import load_lexicon

DRAWN = ("banana", "bicycle", "book", "bus", "butterfly", "balloon", "cat", "cup")
# The model is right about the banana, wrong about the bear, and unsure of a bell that the key lacks.
SEEN = {"banana": (0.05, 0.1, 0.2, 0.3), "bear": (0.7, 0.75, 0.8, 0.9)}
GLIMPSED = {"bell": (0.45, 0.45, 0.55, 0.55)}


def box_of(name):
    row, column = divmod(DRAWN.index(name), 4)
    return 0.05 + column / 4, 0.1 + row * 0.5, 0.2 + column / 4, 0.3 + row * 0.5


def picture_bytes(colour="skyblue", size=(2400, 1600), format="PNG"):
    image = Image.new("RGB", size, colour)
    for name in DRAWN:
        box = [side * size[index % 2] for index, side in enumerate(box_of(name))]
        ImageDraw.Draw(image).ellipse(box, "orange")
    stream = io.BytesIO()
    image.save(stream, format)
    return stream.getvalue()


def sample_key():
    def thing(name, box, **fields):
        return Thing.of(load_lexicon().resolve(name), boxes=[box], **fields)

    return AnswerKey(
        things=[thing(name, box_of(name), source=Source.DRAWN) for name in DRAWN],
        seen=[
            *(thing(name, box, source=Source.MODEL) for name, box in SEEN.items()),
            *(thing(name, box, source=Source.MODEL, status="maybe") for name, box in GLIMPSED.items()),
        ],
    )


def add_picture(title="Sample", colour="skyblue"):
    picture = library.add(picture_bytes(colour), "sample.png", title=title)
    library.save_key(picture.id, sample_key())
    return picture


def solo_game(pictures=None, **options):
    """A saved game against the expert AI, whose letters are B and then C."""
    players = [Player(name="You"), Player(name="AI", ai=Level.EXPERT)]
    options = Options(**{"turns": 2, "seconds": 600, "letters": "all", **options})
    game = Game.new(players, pictures or [add_picture().id], 1, options)
    return games.create(game.but(undealt=("B", "C")), "solo")
