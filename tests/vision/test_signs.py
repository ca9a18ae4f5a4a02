import json

import pytest
import torch

from trainer import Referee, build_key
from trainer.files import bundled
from trainer.key import edits
from trainer.vision import signs
from trainer.vision.signs import all_signs, signs_of
from trainer.vision.tact import is_monkey
from trainer.vision.vocabulary import Vocabulary
from trainer.words import load_lexicon


@pytest.fixture
def few_signs(monkeypatch):
    table = {
        "greenhouse": ("frog", "tomato"),
        "swamp": ("frog",),
        "lounge": ("sofa", "lamp"),
        "sofa": ("tomato",),
        "market": ("tomato", "banana", "frog"),
        "garden": ("tomato", "frog"),
    }
    resolve = load_lexicon().resolve
    ids = {resolve(word).id: tuple(resolve(sign).id for sign in listed) for word, listed in table.items()}
    monkeypatch.setattr(signs, "all_signs", lambda: ids)
    monkeypatch.setattr(signs, "needing_two", lambda: {resolve("market").id, resolve("garden").id})


def outcome(picture, word):
    return build_key(picture, words=[word]).requests[0].outcome.value


def test_a_sign_gives_a_place_to_check_but_never_an_answer(use_model, picture, few_signs):
    use_model()
    key = build_key(picture, words=["greenhouse", "tomato"])
    assert [request.outcome.value for request in key.requests] == ["unsure", "found"]
    assert edits.find(key, "greenhouse").boxes == edits.find(key, "tomato").boxes
    assert not Referee(key).judge("G", ["greenhouse"])[0].accepted


def test_a_word_is_ruled_out_only_by_a_model_that_knows_all_its_signs(use_model, picture, few_signs):
    use_model()
    assert (outcome(picture, "swamp"), outcome(picture, "lounge")) == ("not_found", "unknown_to_model")


def test_a_model_that_knows_the_word_needs_no_signs(use_model, picture, few_signs):
    use_model()
    assert outcome(picture, "sofa") == "not_found"
    use_model(limited=False)
    assert outcome(picture, "greenhouse") == "not_found"


def test_a_word_learnt_from_icons_alone_keeps_its_signs(use_model, picture, few_signs):
    use_model(sketchy=["sofa"])
    assert outcome(picture, "sofa") == "unsure"


def test_some_words_need_two_signs(use_model, picture, few_signs):
    use_model()
    assert (outcome(picture, "market"), outcome(picture, "garden")) == ("unsure", "not_found")


def test_every_line_of_the_table_is_of_use_to_pocket():
    listed = json.loads((bundled("models") / "pocket/wordspot_vocabulary.json").read_text())
    pocket = Vocabulary(tuple(listed["concepts"]), torch.zeros(0), frozenset(listed["sketchy"]))
    assert [word for word in all_signs() if word not in load_lexicon() or not signs_of(word, pocket)] == []


def test_a_monkey_is_a_sign_of_monkeys_only():
    assert [w for w, listed in all_signs().items() if any(map(is_monkey, listed)) and not is_monkey(w)] == []


def test_the_table_says_which_words_need_two_signs():
    zoo, tuna = (load_lexicon().resolve(word).id for word in ("zoo", "tuna"))
    assert (signs.signs_needed(zoo), signs.signs_needed(tuna)) == (2, 1)
    assert all(sign in load_lexicon() for listed in all_signs().values() for sign in listed)
