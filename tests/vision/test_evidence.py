import torch
from torch.nn.functional import normalize

from tests.vision.fakes import LEVELS
from trainer.key import Status
from trainer.vision.detector import Detection
from trainer.vision.enquiry import Enquiry
from trainer.vision.evidence import Evidence, Lens
from trainer.vision.findings import Finding, findings_in, with_second_opinion
from trainer.vision.regions import Proposals
from trainer.vision.survey import Survey
from trainer.vision.vocabulary import Vocabulary
from trainer.words import load_lexicon

FRUIT = ("apple", "pear", "plum", "peach", "lemon", "melon", "cherry", "banana", "mango", "fig", "kiwi")
WORDS = ("gorilla", "farmer", *FRUIT)
CONCEPTS = {word: load_lexicon().resolve(word).id for word in WORDS}


def evidence(*places, lens=LEVELS.lens):
    """Each place is given by its likeness to some words."""
    vectors = normalize(torch.tensor([[place.get(word, 0.0) for word in WORDS] for place in places]), dim=1)
    boxes = torch.tensor([(n * 10.0, 0, n * 10 + 9, 9) for n in range(len(places))])
    proposals = Proposals(boxes, torch.full((len(places),), 0.9))
    survey = Survey((10 * len(places), 10), (), proposals, vectors, torch.zeros(0, 4), torch.zeros(0))
    return Evidence(survey, Vocabulary(tuple(CONCEPTS.values()), torch.eye(len(WORDS))), lens)


def words_in(seen):
    return [load_lexicon()[finding.concept].word() for finding in findings_in(seen, LEVELS)]


def test_what_could_be_a_person_is_never_called_an_ape():
    assert words_in(evidence({"gorilla": 1, "farmer": 0.3})) == ["farmer"]
    assert words_in(evidence({"gorilla": 1, "farmer": -0.1})) == ["gorilla"]


def test_an_ape_is_not_offered_as_a_guess():
    assert words_in(evidence({"gorilla": 1, "apple": 0.9, "farmer": -0.1})) == []
    assert words_in(evidence({"pear": 1, "apple": 0.9, "farmer": -0.1})) == ["pear"]


def test_in_a_photograph_no_ape_is_found_on_a_person():
    ape = Finding(CONCEPTS["gorilla"], 0.99, Status.SURE, ((10, 10, 20, 20),))
    for person, kept in (((0, 0, 50, 90), False), ((40, 0, 90, 90), True)):
        found = with_second_opinion([ape], [Detection("person.n.01", person, 0.5)], frozenset(), 0.7)
        assert (ape.concept in {finding.concept for finding in found}) is kept


def test_a_weak_guess_is_left_out_of_a_photograph():
    guesses = [
        Finding(CONCEPTS[word], confidence, Status.MAYBE, ((10, 10, 20, 20),))
        for word, confidence in (("apple", 0.5), ("pear", 0.2))
    ]
    assert [found.concept for found in with_second_opinion(guesses, [], frozenset(), 0.7)] == ["apple.n.01"]


def landscape(*tiles):
    """Each tile is given by its likeness to sky, snow and grass."""
    concepts = tuple(load_lexicon().resolve(word).id for word in ("sky", "snow", "grass"))
    boxes = torch.tensor([(n * 10.0, 0, n * 10 + 10, 10) for n in range(len(tiles))])
    nothing = Proposals(torch.zeros(0, 4), torch.zeros(0))
    survey = Survey((10 * len(tiles), 10), (), nothing, torch.zeros(0), boxes, torch.tensor(tiles))
    return Evidence(survey, Vocabulary(concepts, torch.eye(3)), Lens(1))


HOPEFUL = LEVELS.model_copy(update={"scenery": LEVELS.scenery.model_copy(update={"bias": 1})})


def test_a_tile_gives_one_word_and_not_its_rivals():
    found = findings_in(landscape((1, 0.9, 0), (0, 0.9, 1)), HOPEFUL)
    places = {load_lexicon()[finding.concept].word(): finding.regions for finding in found}
    assert places == {"sky": ((0, 0, 10, 10),), "grass": ((10, 0, 20, 10),)}


def test_scenery_that_is_asked_for_need_not_lead_its_tile():
    seen, snow = landscape((1, 0.9, 0)), load_lexicon().resolve("snow").id
    assert Enquiry(seen, findings_in(seen, HOPEFUL), HOPEFUL).answer(snow).status is Status.SURE


def test_a_style_shared_by_every_place_does_not_name_them_all():
    places = [{word: 1, "apple": 1.1} for word in FRUIT[1:] for _ in range(12)]
    assert words_in(evidence(*places)) == ["apple"]
    assert set(words_in(evidence(*places, lens=Lens(30, centring=1, damping=150)))) == set(FRUIT[1:])


def test_one_thing_alone_in_a_picture_is_not_taken_for_its_style():
    assert words_in(evidence({"pear": 1, "apple": 0.5}, lens=Lens(30, centring=1, damping=150))) == ["pear"]
