"""A composed picture before it is painted, and the painting of it with its key."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from PIL import Image

from trainer.boards.art import Drawing, Place
from trainer.boards.composing.cutouts import BODY_WORDS, cutout, in_scene
from trainer.boards.composing.items import Item
from trainer.boards.engine.keying import drawn_key
from trainer.boards.engine.paint import definitions
from trainer.boards.engine.placement import Area
from trainer.boards.engine.raster import HEIGHT, WIDTH, Patch, Rasteriser
from trainer.boards.engine.render import Role, Sighting, render
from trainer.boards.engine.scene import Appearance, Pose, Scene, Shown, Sprite
from trainer.boards.engine.shapes import Art, split_words
from trainer.i18n import LANGUAGES, Language, Message, say
from trainer.key import AnswerKey, Box, Source, Status, Thing
from trainer.picture.pixels import jpeg
from trainer.words import load_lexicon

GUESSER = "siglip2"  # the model whose guesses the library stores
_SURE = 0.25  # a guess shares its confidence with the whole vocabulary: from here up, most are right
_BACKDROP = 0.6  # its resolution: a soft distance sets off the things, and takes a third of the time


@dataclass(frozen=True)
class ComposedBoard:
    """A JPEG of 2400 x 1600 pixels, and its complete key."""

    picture: bytes = field(repr=False)
    key: AnswerKey = field(repr=False)

    def title(self, language: Language = "en") -> str:
        return self.key.titles[language]


class Page:
    """Whatever is added later lies in front. A `mirrored` page swaps left and right in all it is given.

    On a `diagram`, each named part of the scenery is a thing to teach.
    """

    def __init__(
        self, title: Message, backdrop: Art, *, mirrored: bool = False, diagram: bool = False
    ) -> None:
        self.mirrored, self._diagram = mirrored, diagram
        self._scene = Scene(*(say(title, language) for language in LANGUAGES))
        self._backdrop = self._turned(backdrop)
        self._scene.add(self._backdrop)
        self.things: list[tuple[Item, Area]] = []
        self._plain: list[bool] = []
        self._pointed: list[Sighting] = []
        self._own: list[Thing] = []

    @property
    def pointed_out(self) -> set[str]:
        return {one.word for one in self._pointed if one.role is Role.OBJECT}

    def add(self, *drawings: Art) -> None:
        self._scene.add(*map(self._turned, drawings))

    def show(self, item: Item, pose: Pose, box: Area, *, flip: bool = False, plain: bool = False) -> None:
        """As large as fits the box. A `plain` drawing gets no legs, and keeps its strip of sea."""
        left, top, right, bottom = box = self._moved(box)
        art, name = item.drawing, str(len(self.things))
        y = {"stand": bottom, "float": bottom, "hang": top}.get(pose, (top + bottom) / 2)
        worn = BODY_WORDS if art.place is Place.BUST and not plain else ()
        words = dict.fromkeys((item.concept.id, art.concept, *art.stands_for, *art.shows, *worn))
        self.things.append((item, box))
        self._plain.append(plain)
        side = max(right - left, bottom - top)
        entry = Shown(item.concept.id, tuple(words)[1:])
        # Without its shadow, a blue fish would be lost in blue water.
        look: Appearance = {"flip": flip, "shadow": pose != "fly" or art.place is Place.SWIMS}
        self._scene.layers.append(Sprite(name, pose, (left + right) / 2, y, side, look, entry))

    def point_out(self, concept: str, area: Area) -> None:
        """This part of the scenery is the best place to see the word."""
        self._pointed.append(_whole_sighting(concept, Role.OBJECT, self._moved(area)))

    def name_whole(self, words: str, area: Area) -> None:
        self._pointed += (
            _whole_sighting(word, Role.SCENERY, self._moved(area)) for word in split_words(words)
        )

    def name_own(self, thing: Thing, area: Area) -> None:
        """Something that the lexicon has no concept for."""
        self._own.append(thing.replace(source=Source.DRAWN, boxes=[_fractions(self._moved(area))], objects=1))

    def painted(self) -> ComposedBoard:
        shown = enumerate(zip(self.things, self._plain, strict=True))
        images = {str(n): _fitted(item.drawing, box, plain) for n, ((item, box), plain) in shown}
        self._scene.layers = [
            replace(layer, size=max(images[layer.name].size)) if isinstance(layer, Sprite) else layer
            for layer in self._scene.layers
        ]
        rendering = render(self._scene, lambda name, _: images[name], _Quick(self._backdrop))
        picture = jpeg(rendering.image, quality=90)
        found = [replace(one, role=Role.OBJECT) if self._diagram else one for one in rendering.sightings]
        key = drawn_key(self._scene.titles, (*self._pointed, *found), picture)
        seen = _guessed((item.drawing, box) for item, box in self.things)
        return ComposedBoard(picture, key.replace(things=[*key.things, *self._own], model=GUESSER, seen=seen))

    def _turned(self, art: Art) -> Art:
        return art.at(WIDTH, 0, flip=True) if self.mirrored else art

    def _moved(self, area: Area) -> Area:
        left, top, right, bottom = area
        return (WIDTH - right, top, WIDTH - left, bottom) if self.mirrored else area


class _Quick(Rasteriser):
    def __init__(self, backdrop: Art) -> None:
        super().__init__()
        self._backdrop = backdrop.svg

    def drawing(self, svg: str) -> Patch:
        if svg != self._backdrop:
            return super().drawing(svg)
        small = self.render(f"<defs>{definitions(svg)}</defs>{svg}", (0, 0, WIDTH, HEIGHT), _BACKDROP)
        return Patch(
            small.convert("RGB").resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC).convert("RGBA"), 0, 0
        )


def _fitted(art: Drawing, box: Area, plain: bool) -> Image.Image:
    """The box was measured roughly, so the pixels are made to keep inside it."""
    width, height = box[2] - box[0], box[3] - box[1]
    image = (cutout if plain else in_scene)(art, max(width, height))
    scale = min(width / image.width, height / image.height)
    size = (max(1, math.floor(image.width * scale)), max(1, math.floor(image.height * scale)))
    return image if 1 <= scale < 1.02 else image.resize(size, Image.Resampling.LANCZOS)


def _guessed(shown: Iterable[tuple[Drawing, Area]]) -> list[Thing]:
    """What the model took each drawing for when the library was built. The truth is never consulted."""
    lexicon = load_lexicon()
    guesses = sorted(((art.guess, box) for art, box in shown if art.guess), key=lambda g: -g[0].confidence)
    things: dict[str, Thing] = {}
    for guess, box in guesses:
        if earlier := things.get(guess.concept):
            things[guess.concept] = earlier.replace(boxes=[*earlier.boxes, _fractions(box)])
        elif concept := lexicon.get(guess.concept):
            things[guess.concept] = Thing.of(
                concept,
                source=Source.MODEL,
                status=Status.SURE if guess.confidence >= _SURE else Status.MAYBE,
                confidence=guess.confidence,
                boxes=[_fractions(box)],
            )
    return list(things.values())


def _whole_sighting(word: str, role: Role, area: Area) -> Sighting:
    left, top, right, bottom = map(round, area)
    return Sighting(word, role, (left, top, right, bottom), (right - left) * (bottom - top), 1)


def _fractions(area: Area) -> Box:
    left, top, right, bottom = area
    return left / WIDTH, top / HEIGHT, right / WIDTH, bottom / HEIGHT
