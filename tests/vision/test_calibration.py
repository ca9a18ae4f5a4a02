import torch
from PIL import Image
from torch.nn.functional import normalize

from trainer.key import AnswerKey, Source, Status, Thing
from trainer.vision.calibration import calibrate
from trainer.vision.evidence import Evidence
from trainer.vision.findings import findings_in
from trainer.vision.regions import GridFinder, Proposals, scenery_tiles
from trainer.vision.survey import Survey
from trainer.vision.truth import Truth
from trainer.vision.vocabulary import Vocabulary, lexicon_phrases
from trainer.words import load_lexicon

COUNT = 150


def simulated(signal, seed, offset=0.0):
    """A board of things in a row, as a model of this skill would see it, and the model's vocabulary."""
    concepts = tuple(lexicon_phrases())[::8][:400]
    words = normalize(torch.randn(len(concepts) + 1, 64, generator=torch.Generator().manual_seed(0)), dim=1)
    generator = torch.Generator().manual_seed(seed)
    rows = torch.randperm(len(concepts), generator=generator)[:COUNT]
    vectors = normalize(
        signal * words[rows] + torch.randn(COUNT, 64, generator=generator) / 8 + offset, dim=1
    )
    boxes = torch.tensor([(n * 10.0, 0, n * 10 + 9, 9) for n in range(COUNT)])
    objectness = torch.rand(COUNT, generator=generator) / 2 + 0.3
    survey = Survey(
        (10 * COUNT, 10), (), Proposals(boxes, objectness), vectors, torch.zeros(0, 4), torch.zeros(0)
    )
    things = [
        Thing.of(
            load_lexicon()[concepts[row]], source=Source.DRAWN, boxes=[(n / COUNT, 0, (n + 1) / COUNT, 1)]
        )
        for n, row in enumerate(rows.tolist())
    ]
    return survey, Truth(AnswerKey(things=things)), Vocabulary(concepts, words)


def sure_on_a_new_board(signal, scale, offset=0.0):
    *known, (survey, truth, vocabulary) = (simulated(signal, seed, offset) for seed in (1, 2, 3))
    calibration = calibrate([board[:2] for board in known], vocabulary, scale)
    found = findings_in(Evidence(survey, vocabulary, calibration.lens), calibration)
    return [bool(truth.named(finding.concept)) for finding in found if finding.status is Status.SURE]


def test_models_with_different_score_ranges_reach_the_same_precision():
    for scale, offset in ((20, 0.0), (100, 0.0), (100, 0.15)):
        sure = sure_on_a_new_board(0.45, scale, offset)
        assert len(sure) > COUNT / 4
        assert sum(sure) / len(sure) > 0.8


def test_a_model_that_sees_nothing_is_sure_of_nothing():
    assert sure_on_a_new_board(0.0, 100) == []


def test_tiles_and_the_fallback_grid_cover_any_shape_of_picture():
    for size in ((2400, 1600), (50, 50), (3000, 40)):
        for boxes in (
            torch.tensor(scenery_tiles(size)[1:]),
            GridFinder().propose(Image.new("L", size)).boxes,
        ):
            assert boxes.amin(dim=0)[:2].tolist() == [0, 0]
            assert boxes.amax(dim=0)[2:].round().tolist() == list(size)
