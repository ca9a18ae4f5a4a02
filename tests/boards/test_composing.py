import io
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

import trainer
from tools.boards.checks import playable_letters
from trainer.boards.art import Guess, drawing, drawn_concepts
from trainer.boards.composing import MAX_WORDS, SETTINGS, ComposeError, compose_board
from trainer.boards.composing.arranging import SMALLEST_LISTED
from trainer.boards.composing.extras import BUILT_IN, ON_RAILS, UNASKED
from trainer.boards.composing.figure import figure_parts
from trainer.boards.composing.items import Item
from trainer.boards.composing.page import Page
from trainer.boards.composing.paging import pages_for
from trainer.boards.composing.scenes import stage_scene
from trainer.boards.composing.stage import Stage
from trainer.boards.engine.keying import meanings
from trainer.boards.engine.shapes import Art, split_words
from trainer.game import Referee
from trainer.i18n import LANGUAGES, Message
from trainer.key import Source
from trainer.words import THEMES, Entry, load_lexicon

LEXICON = load_lexicon()
DRAWN = sorted(id_ for id_ in drawn_concepts() - figure_parts() if meanings(id_))
FOOD = "apple, banana, bread, cheese, carrot, egg, lemon, pizza"


def pixels(box):
    return [edge * side for edge, side in zip(box, (2400, 1600, 2400, 1600), strict=True)]


def meet(one, other):
    return min(one[2], other[2]) > max(one[0], other[0]) and min(one[3], other[3]) > max(one[1], other[1])


def own_box(board, word):
    (concept,) = (request.concept for request in board.key.requests if request.word == word)
    return pixels(board.key.thing(concept).boxes[0])


@pytest.fixture(scope="module")
def food():
    return compose_board([*split_words(FOOD), "happiness", "zorblette"], seed=3)


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(1, 45), st.sampled_from(["calm", "busy", "crowded"]))
def test_every_word_with_art_is_placed_once_in_a_box_that_nothing_else_touches(seed, count, crowd):
    concepts = [LEXICON[id_] for id_ in Random(seed).sample(DRAWN, count)]
    pages = list(pages_for(concepts, list(SETTINGS.values()), crowd, seed))
    placed = [item.concept for page in pages for item, _ in page.things if item.listed]
    pointed = {id_ for page in pages for id_ in page.pointed_out}
    assert len(placed) == len(set(placed))
    assert {concept.id for concept in placed} | pointed >= {concept.id for concept in concepts}
    for page in pages:
        assert not any(meet(one, other) for (_, one), (_, other) in combinations(page.things, 2))
        for item, (left, top, right, bottom) in page.things:
            assert 0 <= left < right <= 2400 and 0 <= top < bottom <= 1600
            assert not item.listed or max(right - left, bottom - top) >= SMALLEST_LISTED


@pytest.mark.parametrize("name", SETTINGS)
def test_in_every_setting_each_listed_word_is_keyed_and_wholly_in_view(name, monkeypatch):
    # Plain blocks are quick to paint, and any pixel of theirs that is hidden shows in the picture.
    monkeypatch.setattr(
        "trainer.boards.composing.page._fitted",
        lambda _, box, __: Image.new("RGBA", (int(box[2] - box[0]), int(box[3] - box[1])), "#ff00ff"),
    )
    items = [Item(LEXICON[id_], drawing(id_), listed=True) for id_ in Random(name).sample(DRAWN, 14)]
    page = stage_scene(SETTINGS[name], items, (), "busy", name).page
    board = page.painted()
    painted = np.asarray(Image.open(io.BytesIO(board.picture))).astype(int)
    listed = [(item, box) for item, box in page.things if item.listed]
    assert listed
    for item, box in listed:
        thing = board.key.thing(item.concept.id)
        assert thing.role == "object"
        assert any(pixels(keyed) == pytest.approx(box, abs=2) for keyed in thing.boxes[: thing.objects])
        left, top, right, bottom = map(int, box)
        block = painted[top + 4 : bottom - 4, left + 4 : right - 4]
        assert (np.abs(block - (255, 0, 255)).sum(axis=2) < 90).mean() > 0.95, item.concept.id
    assert not board.key.inscriptions


@pytest.mark.parametrize("name", SETTINGS)
def test_every_word_of_a_setting_is_in_the_lexicon(name):
    setting, stage = SETTINGS[name], Stage(Random(0), 0.7)
    setting.draw(stage)
    fixtures = [*stage.fixtures, *stage.spares]
    homes = [*stage.zones, *(row for fixture in fixtures for row in fixture.rows)]
    lists = [setting.staples, setting.usual, setting.welcome, setting.words, UNASKED, BUILT_IN, ON_RAILS]
    words = {
        *split_words(",".join([*lists, *stage.offers, *(home.likes for home in homes)])),
        *figure_parts(),
    }
    words |= {w for art in (stage.backdrop, *(f.art for f in fixtures)) for p in art.parts for w in p.words}
    assert [word for word in words if not (meanings(word) if word[0] != "*" else word[1:] in THEMES)] == []


@pytest.mark.parametrize("name", [name for name, setting in SETTINGS.items() if setting.full_board])
def test_a_board_to_play_has_a_hundred_different_things(name):
    page = stage_scene(SETTINGS[name], (), (), "crowded", name).page
    assert len({item.concept for item, _ in page.things}) >= 100


def test_a_new_board_is_playable_in_every_language():
    (board,) = trainer.compose_board(seed=5, language="fr").boards
    assert sum(thing.role == "object" for thing in board.key.things) >= 100
    assert any(thing.role == "scenery" for thing in board.key.things)
    assert all(len(playable_letters(board.key, language)) >= 14 for language in LANGUAGES)
    assert board.key.language == "fr" and board.title("fr") != board.title("en")


def test_a_list_gets_a_setting_that_suits_it_and_words_with_no_art_are_named(food):
    (board,) = food.boards
    assert board.title() in ("The kitchen", "The shop")
    assert food.missing == ("happiness", "zorblette")
    assert [request.word for request in board.key.requests] == list(split_words(FOOD))
    assert all(ruling.accepted for ruling in Referee(board.key).judge(None, [*split_words(FOOD), "floor"]))


def test_the_same_list_and_seed_give_the_same_picture_in_another_process_without_torch(food):
    words = [*split_words(FOOD), "happiness", "zorblette"]
    code = f"import sys, trainer; key = trainer.compose_board({words}, 3).keys[0]"
    code += "; print(key.picture.sha256, 'torch' in sys.modules)"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert said.split() == [food.keys[0].picture.sha256, "False"]


def test_another_seed_moves_things_and_a_crowd_adds_more():
    concepts = [LEXICON.resolve(word) for word in split_words(FOOD)]

    def things(crowd, seed):
        (page,) = pages_for(concepts, [SETTINGS["kitchen"]], crowd, seed)
        return page.things

    assert things("calm", 0) == things("calm", 0) != things("calm", 1)
    assert len(things("calm", 0)) < len(things("busy", 0)) < len(things("crowded", 0))


def test_the_ai_sees_the_models_guesses_and_never_the_truth():
    cat, dog, cow = (LEXICON.resolve(word) for word in ("cat", "dog", "cow"))
    page = Page(Message("settings.chart"), Art())
    page.show(Item(cat, replace(drawing(cat.id), guess=Guess(dog.id, 0.8))), "put", (100, 100, 300, 300))
    page.show(Item(cow, replace(drawing(cow.id), guess=None)), "put", (500, 100, 700, 300))
    key = page.painted().key
    (seen,) = key.model_things
    assert (seen.concept, seen.source, seen.confidence) == (dog.id, Source.MODEL, 0.8)
    assert pixels(seen.boxes[0]) == pytest.approx([100, 100, 300, 300], abs=1)
    assert key.thing(cat.id) and key.thing(cow.id) and not key.thing(dog.id)


def test_each_part_of_the_body_has_its_own_box_on_the_figure():
    made = compose_board(sorted(figure_parts()))
    (board,) = made.boards
    assert made.missing == ()
    assert len({board.key.thing(part).boxes[0] for part in figure_parts()}) == len(figure_parts())
    hair, eye, nose, mouth, chin = (own_box(board, word) for word in ("hair", "eye", "nose", "mouth", "chin"))
    assert hair[1] < eye[1] < nose[1] < mouth[1] < chin[1] and not meet(eye, nose) and not meet(nose, mouth)


def test_colours_and_prepositions_get_simple_pictures():
    (board,) = compose_board(["rouge", "vert", "orange", "bleu", "sur", "sous"], language="fr").boards
    picture = Image.open(io.BytesIO(board.picture))
    left, top, right, bottom = own_box(board, "orange")
    middle = picture.getpixel(((left + right) // 2, (top + bottom) // 2))
    assert middle == pytest.approx(ImageColor.getrgb("#f98012"), abs=8)
    balls = [pixels(box) for box in board.key.thing(LEXICON.resolve("ball").id).boxes]
    cards = [own_box(board, word) for word in ("sur", "sous")]
    on, under = (next(ball[1] - card[1] for ball in balls if meet(ball, card)) for card in cards)
    assert on < under


def test_a_translation_chooses_the_drawing_and_a_general_word_gets_an_example():
    words = [Entry("avocat", "avocado"), "pomme", "fruit"]
    (board,) = compose_board(words, language="fr", style="chart").boards
    assert board.key.requests[0].concept == "avocado.n.01"
    assert not any(
        meet(*pair) for pair in combinations([own_box(board, w) for w in ("avocat", "pomme", "fruit")], 2)
    )


def test_a_list_with_no_art_gets_no_picture():
    made = compose_board(["zorblette", "happiness"])
    assert (made.boards, made.missing) == ((), ("zorblette", "happiness"))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"style": "cubist"}, "scene, chart"),
        ({"setting": "moon"}, "kitchen"),
        ({"language": "de"}, "en, fr, es"),
        ({"style": "chart"}, "needs a word list"),
        ({"words": ["cat"] * (MAX_WORDS + 1)}, "at most 600"),
    ],
)
def test_what_cannot_be_composed_is_refused(options, said):
    with pytest.raises(ComposeError, match=said):
        compose_board(**options)
