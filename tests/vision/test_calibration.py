import tomllib

import torch
from torch.nn.functional import normalize

from trainer.files import bundled
from trainer.key import AnswerKey, PictureInfo, Source, Thing
from trainer.vision.calibration import Calibration
from trainer.vision.features import Features
from trainer.vision.fitting.curves import Examples, adapted
from trainer.vision.fitting.truth import Truth
from trainer.vision.models.base import shipped_vectors
from trainer.vision.pipeline import Pipeline
from trainer.vision.regions import Kind, Regions
from trainer.vision.vocabulary import BACKGROUND, STYLES, Vocabulary, lexicon_words
from trainer.words import load_lexicon

COUNT = 150
CONCEPTS = [
    c.id for c in load_lexicon() if c.theme in ("food", "tools", "toys") and not (c.general or c.adult)
]
WORDS = normalize(torch.randn(len(CONCEPTS), 64, generator=torch.Generator().manual_seed(0)))


class RandomClip:
    role = "clip"

    def encode_words(self, words):
        vectors = dict(zip(CONCEPTS, WORDS, strict=True))
        return torch.stack([vectors.get(word.id, torch.zeros(64)) for word in words])


def simulated(signal, seed, scale, offset):
    """A board of things in a row, as a CLIP of this skill would see it."""
    generator = torch.Generator().manual_seed(seed)
    rows = torch.randperm(len(CONCEPTS), generator=generator)[: COUNT + 1]
    vectors = scale * normalize(
        signal * WORDS[rows] + torch.randn(COUNT + 1, 64, generator=generator) / 8 + offset
    )
    boxes = [(n * 100, 0, n * 100 + 90, 90) for n in range(COUNT)]
    size = (100 * COUNT, 100)
    regions = Regions.of(Kind.FOUND, boxes, 0.8) + Regions.of(Kind.WHOLE, [0, 0, *size])
    things = [
        Thing.of(
            load_lexicon()[CONCEPTS[row]], source=Source.DRAWN, boxes=[(n / COUNT, 0, (n + 1) / COUNT, 1)]
        )
        for n, row in enumerate(rows[:COUNT].tolist())
    ]
    features = Features(
        PictureInfo(sha256="0", width=size[0], height=size[1]), size, (), regions, {"clip": vectors}
    )
    return features, Truth(AnswerKey(things=things))


def sure_on_a_new_board(signal, scale, offset=0.0):
    *known, (features, truth) = (simulated(signal, seed, scale, offset) for seed in (1, 2, 3))
    start = Calibration.model_validate_json((bundled("models") / "calibrations/standard.json").read_bytes())
    calibration = adapted(start, known, Vocabulary(load_lexicon(), [RandomClip()]))
    key = Pipeline("random", [RandomClip()], calibration).key(features)
    return [truth.fills(thing.concept, thing.boxes[0]) for thing in key.sure_things]


def test_models_with_different_score_ranges_reach_the_same_precision():
    for scale, offset in ((20, 0.0), (100, 0.0), (100, 0.15)):
        sure = sure_on_a_new_board(0.6, scale, offset)
        assert len(sure) > COUNT / 4
        assert sum(sure) / len(sure) > 0.8


def test_a_model_that_sees_nothing_is_sure_of_nothing():
    assert sure_on_a_new_board(0.0, 100) == []


def test_a_common_word_that_is_absent_counts_for_more_than_a_rare_one():
    examples = Examples(
        {"commonness": torch.tensor([1.5, 0, 0, 1])}, torch.tensor([True, True, False, False])
    )
    torch.testing.assert_close(examples.even_odds(), torch.tensor([0.5, 0.5, 0.2, 0.8]))


def test_the_shipped_vectors_cover_the_lexicon():
    """If not, run `python -m tools.models.vectors`: every user would have to wait for a text tower."""
    words = [*lexicon_words(load_lexicon()), *BACKGROUND]
    assert {word.phrases for word in words} == set(shipped_vectors("owlvit"))
    assert {word.phrases for word in (*words, *STYLES)} == set(shipped_vectors("siglip2"))


def test_every_common_word_is_a_whole_name_in_the_lexicon():
    tiers, lexicon = tomllib.loads((bundled("models") / "commonness.toml").read_text("utf-8")), load_lexicon()
    words = [word.strip() for tier in tiers.values() for word in tier.split(",")]
    assert [word for word in words if word not in lexicon and not lexicon.lookup(word)] == []
    vocabulary = Vocabulary(lexicon, [RandomClip()])
    columns = [
        vocabulary.columns[lexicon.resolve(word).id] for word in ("emperor", "zebra", "lamppost", "sky")
    ]
    assert vocabulary.traits["commonness"][columns].tolist() == [0, 1, 2, 3]


def test_pocket_knows_2000_concepts_with_people_and_scenery_and_stays_small():
    known = shipped_vectors("pocket")
    words = {concept.word() for concept in load_lexicon() if concept.id in known}
    assert len(words) >= 1900
    assert {"man", "woman", "sky", "tree", "building", "chair", "table"} <= words
    assert sum(file.stat().st_size for file in bundled("models").rglob("*.safetensors")) < 35e6
