"""From scores to things, with a model whose logit for each word in each region is given."""

from itertools import repeat

import pytest
import torch
from PIL import Image, ImageDraw

from tests.vision.fakes import LEVELS, STYLE
from trainer.key import PictureInfo
from trainer.vision.calibration import Calibration, Curve
from trainer.vision.features import Features
from trainer.vision.pipeline import Pipeline
from trainer.vision.regions import Kind, Regions, backdrop, squares
from trainer.vision.safety import NEVER_GUESSED
from trainer.words import load_lexicon

FRUIT = ("apple", "pear", "plum", "peach", "lemon", "melon", "cherry", "banana", "mango", "fig", "kiwi")
KINDS = ("bicycle", "tandem", "mountain bike", "vase", "amphora", "flamingo")
WORDS = ("gorilla", "farmer", "priest", *KINDS, *FRUIT)
IDS = [*(load_lexicon().resolve(word).id for word in WORDS), "own:swindler", "a plain background"]
NAMES = (*WORDS, "swindler", "background")


class Told:
    role = "pocket"

    def encode_words(self, words):
        return torch.tensor([[float(word.id == id_) for id_ in IDS] for word in words])


def key_of(*places, words=(), boxes=None, kinds=None, levels=LEVELS):
    boxes = boxes or [(n * 100, 0, n * 100 + 90, 90) for n in range(len(places))]
    found = map(Regions.of, kinds or repeat(Kind.FOUND), boxes, repeat(0.9))
    regions = sum(found, Regions.none()) + Regions.of(Kind.WHOLE, [0, 0, 1000, 100])
    logits = torch.tensor(
        [[place.get(name, 0.0) for name in NAMES] for place in (*places, {"background": 20})]
    )
    features = Features(
        PictureInfo(sha256="0", width=1000, height=100), (1000, 100), (), regions, {"pocket": logits}
    )
    return Pipeline("told", [Told()], levels).key(features, words)


def statuses(*places, **options):
    return {thing.word: thing.status.value for thing in key_of(*places, **options).things}


def outcome(word, *places):
    return key_of(*places, words=[word]).requests[0].outcome.value


def test_where_the_exact_kind_is_in_doubt_the_broader_word_is_given():
    assert statuses({"tandem": 12, "mountain bike": 12, "bicycle": 10}) == {"bicycle": "sure"}
    assert statuses({"tandem": 18, "mountain bike": 9, "bicycle": 10}) == {"tandem": "sure"}


def test_a_hard_word_for_a_rare_thing_is_followed_by_the_ordinary_one():
    exact, ordinary = key_of({"amphora": 18, "vase": 9}).things
    assert (exact.word, ordinary.word, ordinary.status.value) == ("amphora", "vase", "sure")
    assert ordinary.boxes == exact.boxes
    assert statuses({"amphora": 12, "pear": 12}) == {}
    assert statuses({"flamingo": 18}) == {"flamingo": "sure"}  # "bird" says too little


def test_a_place_has_one_sure_word_and_a_word_has_all_its_places():
    nearly_the_same = [(0, 0, 90, 90), (2, 2, 90, 90)]
    assert statuses({"pear": 14}, {"apple": 8}, boxes=nearly_the_same) == {"pear": "sure", "apple": "maybe"}
    pear = key_of({"pear": 8}, {"apple": 12}, {"pear": 9}).thing(load_lexicon().resolve("pear").id)
    assert [box[0] for box in pear.boxes] == [0.2, 0]


def test_a_lone_drawing_gets_its_best_guess_however_weak():
    doubtful = {"pear": 10.2, "fig": 10, "plum": 10, "background": 11}
    assert statuses(doubtful) == {}
    assert statuses(doubtful, kinds=[Kind.SUBJECT]) == {"pear": "maybe"}


def test_a_lone_drawing_is_named_before_its_details():
    places, boxes = ({"farmer": 14}, {"apple": 16}), [(0, 0, 500, 100), (0, 0, 50, 50)]
    assert list(statuses(*places, boxes=boxes)) == ["apple", "farmer"]
    assert list(statuses(*places, boxes=boxes, kinds=[Kind.SUBJECT, Kind.FOUND])) == ["farmer", "apple"]


def test_a_word_is_likelier_among_others_of_its_theme():
    curve = Curve(weights={"theme_share": 1, "bias": 2}, level=0.5)
    style = STYLE.model_copy(update={"suggested": curve})

    def confidence(*others):
        key = key_of({"pear": 20}, *others, levels=Calibration(drawing=style, photograph=style))
        return key.thing(load_lexicon().resolve("pear").id).confidence

    assert confidence({"fig": 20}, {"plum": 20}) > 0.5 > confidence({"tandem": 20}, {"farmer": 20})


def test_what_could_be_a_person_is_never_called_an_ape():
    assert statuses({"gorilla": 20, "farmer": 9}) == {"farmer": "sure"}
    assert outcome("gorilla", {"gorilla": 20, "farmer": 9}) == "not_found"
    assert statuses({"gorilla": 20, "farmer": -1}) == {"gorilla": "sure"}


def test_no_ape_is_found_on_a_part_of_a_person():
    places = {"farmer": 20}, {"gorilla": 20, "farmer": -1}
    assert "gorilla" not in statuses(*places, boxes=[(0, 0, 50, 90), (10, 5, 30, 25)])
    assert "gorilla" in statuses(*places, boxes=[(0, 0, 50, 90), (60, 5, 80, 25)])


def test_an_ape_is_not_offered_as_a_guess():
    assert statuses({"gorilla": 13.5, "apple": 12, "farmer": -1}) == {}
    assert statuses({"pear": 13.5, "apple": 12, "farmer": -1}) == {"pear": "maybe"}


def test_faith_and_character_are_never_guessed():
    assert [concept for concept in NEVER_GUESSED if concept not in load_lexicon()] == []
    assert statuses({"priest": 20, "farmer": 9}) == {"farmer": "sure"}
    assert outcome("priest", {"priest": 20, "farmer": 9}) == "unknown_to_model"


def test_a_word_from_outside_the_lexicon_is_never_found_on_a_person():
    assert outcome("swindler", {"swindler": 20, "farmer": 9}) == "not_found"
    assert outcome("swindler", {"swindler": 20, "pear": 9}) == "found"


def test_one_drawing_on_a_page_is_a_region_and_its_paper_is_no_scenery():
    page = Image.new("RGB", (640, 640), "white")
    ImageDraw.Draw(page).ellipse((100, 200, 500, 400), outline="black", width=4)
    regions = backdrop(page)
    assert regions.kinds.tolist() == [Kind.WHOLE, Kind.SUBJECT]
    assert regions.boxes[1].tolist() == pytest.approx([100, 200, 500, 400], abs=6)
    assert (
        backdrop(Image.radial_gradient("L").convert("RGB").crop((0, 0, 128, 128))).kinds == Kind.TILE
    ).any()


@pytest.mark.parametrize("size", [(2400, 1600), (50, 50), (3000, 40)])
def test_tiles_reach_every_edge_of_any_shape_of_picture(size):
    boxes = torch.tensor(squares(size, 300))
    assert boxes.amin(dim=0)[:2].tolist() == [0, 0]
    assert boxes.amax(dim=0)[2:].round().tolist() == list(size)
