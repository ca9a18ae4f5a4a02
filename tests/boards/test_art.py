import subprocess
import sys
from dataclasses import replace

import pytest

from tools.art.sheet import unknown_concepts
from trainer.boards.art import (
    Place,
    all_drawings,
    alternatives,
    drawing,
    drawing_by_id,
    drawn_concepts,
    library,
)
from trainer.boards.art.sketch import Sketch, SketchError


def test_a_drawing_is_found_by_its_concept():
    cook = drawing("cook.n.01")
    assert cook is drawing_by_id(cook.id)
    assert cook.concept in drawn_concepts()
    assert "Fluent Emoji" in [credit.title for credit in cook.credits]
    assert (drawing("cloud.n.02").place, drawing("cloud.n.02").indoors) == (Place.SKY, False)


def test_a_concept_with_no_art_gets_none():
    assert drawing("democracy.n.01") is None
    assert alternatives("democracy.n.01") == ()
    assert drawing_by_id("a-shop") is None


def test_a_whole_animal_comes_before_its_face():
    assert [one.id for one in alternatives("cow.n.01")][:2] == ["cow", "cow-face"]


@pytest.mark.parametrize("side", [1, 40, 300])
def test_a_rendering_is_cropped_to_its_ink(side):
    image = drawing("giraffe.n.01").render(side)
    assert (image.mode, max(image.size)) == ("RGBA", side)
    assert image.getbbox() == (0, 0, *image.size)


def test_every_concept_is_in_the_lexicon():
    assert list(unknown_concepts(all_drawings())) == []


def test_the_library_is_large_and_light():
    assert len({one.concept for one in all_drawings()}) >= 1500
    assert sum(file.stat().st_size for file in library.FOLDER.parent.rglob("*.*")) <= 25_000_000


def test_each_drawing_is_its_own_and_safe_to_render():
    bodies = {one.id: one.body for one in all_drawings()}
    assert len(set(bodies.values())) == len(bodies)
    # Text would need a font and a language, and resvg panics on arithmetic at rare sizes.
    assert [id_ for id_, body in bodies.items() if "<text" in body or "arithmetic" in body] == []


@pytest.mark.parametrize(
    ("concept", "look_alike"),
    [
        ("squirrel.n.01", "chipmunk"),
        ("jacket.n.01", "coat"),
        ("kimono.n.01", "martial-arts-uniform"),
        ("pumpkin.n.02", "jack-o-lantern"),
        ("barrel.n.02", "oil-drum"),
        ("doll.n.01", "nesting-dolls"),
        ("bottle.n.01", "baby-bottle"),
    ],
)
def test_a_look_alike_is_not_offered(concept, look_alike):
    assert drawing(concept).concept == concept
    assert drawing_by_id(look_alike) not in (None, *alternatives(concept))


def test_a_thick_stroke_is_not_cut_off():
    line = replace(drawing("circle.n.01"), id="line", sources={"line": "line red 40 M30 50H70"})
    assert line.render(200).size == pytest.approx((200, 100), abs=2)


@pytest.mark.parametrize(
    "source", ["rect red 1 2", "rect rouge 1 2 3 4", "spin 3 { }", "mirror { disc red 1 1 1", "use nothing"]
)
def test_a_mistake_in_a_drawing_is_refused(source):
    with pytest.raises(SketchError):
        Sketch({}).svg(source)


def test_colours_are_swapped_in_nested_pieces():
    sources = {"outer": "use inner", "inner": "disc red! 50 50 9"}
    assert 'fill="#010203"' in Sketch(sources).svg("use outer red=#010203")


def test_drawing_imports_no_torch():
    code = "import sys, trainer.boards.art as a; a.all_drawings()[0].render(9); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
