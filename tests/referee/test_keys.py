"""The referee and what a key can hold: places, doubts, and a person's own words."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from trainer.game.referee import Referee
from trainer.game.ruling import Reason, Ruling, Verdict
from trainer.key import AnswerKey, Inscription, Source, Status, Thing
from trainer.words import LANGUAGES, initial, load_lexicon

LEFT, RIGHT = (0.1, 0.1, 0.3, 0.3), (0.6, 0.6, 0.9, 0.9)


def thing(name, **fields):
    return Thing.of(load_lexicon().resolve(name), **fields)


def accepted(key, language, *words):
    return [ruling.word for ruling in Referee(key, language).judge(None, words) if ruling.accepted]


@cache
def crowded(language):
    concepts = [concept for concept in load_lexicon() if not concept.general][::35]
    return Referee(AnswerKey(things=tuple(map(Thing.of, concepts))), language)


@cache
def answers_for_p(language):
    return crowded(language).answers("P")


def test_k20_a_ruling_gives_every_place_that_shows_the_word():
    key = AnswerKey(
        things=(thing("cat", boxes=[LEFT]), thing("dog", boxes=[RIGHT])),
        inscriptions=(Inscription(text="BAKERY", box=RIGHT),),
    )
    dog, tail, bakery, fish = Referee(key).judge(None, ["dog", "tail", "bakery", "fish"])
    assert (dog.boxes, tail.boxes, bakery.boxes, fish.boxes) == ((RIGHT,), (RIGHT, LEFT), (RIGHT,), ())
    assert (dog.theme, fish.concept, fish.thing) == ("animals", "fish.n.01", None)


def test_k13_only_sure_things_count():
    things = (thing("cat", status=Status.MAYBE), thing("cow", status=Status.REJECTED), thing("car"))
    rulings = Referee(AnswerKey(things=things)).judge("C", ["cat", "cow", "car"])
    assert [ruling.reason for ruling in rulings] == [Reason.UNSURE, Reason.ABSENT, Reason.PICTURED]


def test_rejecting_one_finding_leaves_what_other_things_show():
    key = AnswerKey(things=(thing("dog", status=Status.REJECTED), thing("dalmatian")))
    assert accepted(key, "en", "dog") == ["dog"]


def test_a_thing_outside_the_lexicon_is_judged_by_the_words_given_for_it():
    quokka = Thing.own("quokka", synonyms=["setonix"], kinds=["marsupial"], parts=["whiskerpad"])
    key = AnswerKey(things=(quokka.replace(names={"en": ["quokka"], "fr": ["le wallaby nain"]}),))
    english = ["quokkas", "setonix", "marsupial", "animal", "whiskerpad", "tail"]
    assert accepted(key, "en", *english, "quokka", "wallaby nain") == english
    assert accepted(key, "fr", "wallabys nains", "mammifère", "setonix") == ["wallabys nains", "mammifère"]


def test_a_persons_name_for_a_thing_comes_first_and_the_lexicons_still_count():
    key = AnswerKey(things=(thing("dog", names={"en": ["Rex"]}),))
    assert accepted(key, "en", "rex", "dog") == ["rex", "dog"]
    assert Referee(key).answers()[0].word == "Rex"


def test_words_added_to_a_key_file_count():
    document = json.loads(AnswerKey.from_names(["dog"]).to_json())
    document["things"][0]["synonyms"].append("woofer")
    document["things"][0]["parts"].append("collar")
    key = AnswerKey.from_json(json.dumps(document))
    assert accepted(key, "en", "woofer", "collar") == ["woofer", "collar"]


def test_a_drawn_things_parts_come_from_the_lexicon():
    key = AnswerKey(things=(thing("dog", source=Source.DRAWN, parts=["wing"]),))
    assert accepted(key, "en", "wing", "tail") == ["tail"]


def test_a_key_spelt_out_in_one_language_is_played_in_another():
    key = AnswerKey.from_names(["dog"]).in_language("fr")
    assert accepted(key, "en", "chien", "queue", "dog", "tail") == ["dog", "tail"]


def test_any_wordnet_noun_can_be_in_a_key():
    key = AnswerKey.from_names(["aardwolf.n.01", "carboy"])
    assert accepted(key, "en", "aardwolves", "mammal", "tail", "bottle") == [
        "aardwolves",
        "mammal",
        "tail",
        "bottle",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("letter", [None, "C", "AY"])
def test_the_answers_are_all_accepted_as_one_list(language, letter):
    answers = crowded(language).answers(letter)
    assert len(answers) > 10
    assert all(ruling.accepted for ruling in crowded(language).judge(letter, [a.word for a in answers]))


def test_answers_are_spelt_for_the_letter_and_start_with_everyday_names():
    referee = Referee(AnswerKey.from_names(["kerb", "dog", "eye"]))
    assert "curb" in [answer.word for answer in referee.answers("C")]
    assert [answer.word for answer in referee.answers()[:3]] == ["kerb", "dog", "eye"]
    assert [answer.word for answer in Referee(referee.key, "fr").answers("Y")] == ["yeux"]


def test_adult_and_rare_words_are_accepted_but_never_offered():
    key = AnswerKey.from_names(["cigarette", "rooster"])
    assert accepted(key, "en", "cigarette", "cock") == ["cigarette", "cock"]
    answers = Referee(key).answers()
    assert {answer.thing for answer in answers} == {"cock.n.04"}
    assert "cock" not in [answer.word for answer in answers]


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_of_the_lexicon_are_accepted_under_their_own_letter(language):
    for concept in list(load_lexicon())[::20]:
        referee = Referee(AnswerKey(things=(Thing.of(concept),)), language)
        for name in concept.names[language]:
            for form in filter(None, (name.text, name.plural, *name.spellings)):
                letter = initial(form, language)
                assert referee.judge(letter if letter.isalpha() else None, [form])[0].accepted, form


@given(
    st.lists(st.text(st.characters(exclude_categories=()))),
    st.sampled_from(LANGUAGES),
    st.sampled_from("AÑC"),
)
@example(["\ud800", "\x00", "ß", "ǆ", "İ", "\u0301", "ﷺ" * 100, "a " * 50, "l'", "{word}", "ﬁsh"], "fr", "F")
def test_any_text_gets_a_ruling_that_can_be_saved(words, language, letter):
    for letters in (letter, None):
        rulings = crowded(language).judge(letters, words)
        assert len(rulings) == len(words)
        for ruling in rulings:
            assert ruling.explanation
            assert ruling.verdict is ruling.reason.verdict
            assert Ruling.model_validate_json(ruling.model_dump_json()) == ruling


@given(st.text(" .!", min_size=98, max_size=300))
def test_entries_past_100_characters_are_refused(filler):
    referee = Referee(AnswerKey.from_names(["cat"]))
    (ruling,) = referee.judge("C", [f"cat{filler}"])
    assert (ruling.verdict, ruling.reason) == (Verdict.UNKNOWN_WORD, Reason.TOO_LONG)
    assert referee.judge("C", [f"cat{filler}"[:100]])[0].accepted


@given(st.data(), st.sampled_from(LANGUAGES))
def test_k16_writing_a_list_again_and_again_runs_out_of_words(data, language):
    referee = crowded(language)
    word = data.draw(st.sampled_from(answers_for_p(language))).word
    meanings = [(r.lemma, r.concept) for r in referee.judge("P", [word] * 12) if r.accepted]
    assert 1 <= len(meanings) == len(set(meanings)) < 12


def test_threads_may_share_a_referee():
    words = [answer.word + ending for answer in crowded("fr").answers("C") for ending in ("", "s", "q")]
    shared = Referee(crowded("fr").key, "fr")
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: shared.judge("C", words), range(8)))
    assert results == [crowded("fr").judge("C", words)] * 8
