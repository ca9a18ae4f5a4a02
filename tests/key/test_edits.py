import pytest

from tests.lessons.samples import BOXES, id_of, room_key, thing
from trainer import Referee
from trainer.key import AnswerKey, Outcome, Request, Source, Status, edits

BOX = (0.6, 0.3, 0.7, 0.4)


def accepts(key, word, language="en"):
    return Referee(key, language).judge(None, [word])[0].accepted


def test_accepting_and_rejecting_decide_what_the_referee_takes():
    before = room_key()
    key = edits.reject(edits.accept(before, id_of("bat")), id_of("cat"))
    assert accepts(key, "bat") and not accepts(key, "cat")
    assert before == room_key()


def test_edits_survive_a_rebuild_with_another_model():
    key = edits.reject(room_key(), id_of("cat"))
    key = edits.rename(key, id_of("apple"), "tomato")
    key = edits.move_box(key, id_of("egg"), 0, BOX)
    key = edits.remove_inscription(edits.add(key, "zorblet", BOX), 0)
    rebuilt = key.refreshed(room_key().replace(model="other"))
    assert {t.word for t in rebuilt.sure_things} == {t.word for t in key.sure_things}
    assert rebuilt.thing(id_of("egg")).boxes == (BOX,)
    assert rebuilt.inscriptions == ()


def test_edits_never_change_what_the_ai_saw_k5():
    key = edits.add(edits.reject(room_key(), id_of("cat")), "horse", BOX)
    assert key.model_things == room_key().things


def test_another_word_corrects_the_meaning():
    key = edits.rename(room_key(), id_of("cat"), "rabbit")
    assert accepts(key, "lapin", "fr") and not accepts(key, "cat")
    assert key.thing(id_of("rabbit")).boxes == (BOXES["cat"],)


def test_a_synonym_changes_only_the_name():
    key = edits.rename(room_key(), id_of("sofa"), "couch")
    assert key.thing(id_of("sofa")).word == "couch"
    assert len(key.things) == len(room_key().things)


def test_a_name_of_ones_own_can_keep_the_meaning():
    key = edits.rename(room_key(), id_of("cat"), "Zorblet", keep_meaning=True)
    assert accepts(key, "zorblet") and accepts(key, "cat")


def test_renaming_to_a_thing_already_there_joins_their_places():
    key = edits.rename(room_key(), id_of("egg"), "apple")
    assert key.thing(id_of("apple")).boxes == (BOXES["apple"], BOXES["egg"])


def test_an_own_word_can_be_respelt_and_its_old_spelling_added_again():
    key = edits.add(room_key(), "zorblet", BOX)
    key = edits.add(edits.rename(key, "own:zorblet", "zorblat"), "zorblet", BOXES["cat"])
    assert edits.find(key, "zorblat").boxes == (BOX,)
    assert edits.find(key, "zorblet").boxes == (BOXES["cat"],)


def test_picking_a_meaning_keeps_the_word_and_the_place_and_moves_the_request():
    animal, club = (concept.id for concept in edits.meanings("bat")[:2])
    asked = room_key().replace(requests=[Request(word="bat", concept=animal, outcome=Outcome.UNSURE)])
    key = edits.set_meaning(asked, animal, club)
    assert (key.thing(club).word, key.thing(club).boxes) == ("bat", asked.thing(animal).boxes)
    assert key.thing(animal).status is Status.REJECTED
    assert key.requests == (Request(word="bat", concept=club, outcome=Outcome.FOUND),)


def test_a_drawn_box_joins_sure_places_but_replaces_doubtful_ones():
    key = edits.add(edits.add(room_key(), "The Cats", BOX), "bat", BOX)
    assert key.thing(id_of("cat")).boxes == (BOXES["cat"], BOX)
    assert key.thing(id_of("bat")).boxes == (BOX,)


def test_a_word_added_in_french_is_known_in_every_language():
    key = edits.add(room_key(), "les Chevaux", BOX, language="fr")
    horse = key.thing(id_of("horse"))
    assert (horse.word, horse.name("fr"), horse.source) == ("horse", "cheval", Source.PERSON)


def test_a_listed_word_that_the_model_missed_can_be_placed():
    asked = room_key().replace(
        requests=[Request(word="Zorblet", concept="own:zorblet", outcome=Outcome.UNKNOWN)]
    )
    assert edits.own_words(asked)[0][1] is None
    key = edits.add(asked, "zorblet", BOX)
    [(request, placed)] = edits.own_words(key)
    assert (request.outcome, placed.boxes) == (Outcome.FOUND, (BOX,))
    assert edits.suggestions(key) == list(room_key().things)


def test_a_box_may_be_dragged_backwards_and_past_the_edge():
    key = edits.move_box(room_key(), id_of("cat"), 0, (1.2, 0.5, 0.8, -0.1))
    assert key.thing(id_of("cat")).boxes == ((0.8, 0.0, 1.0, 0.5),)
    assert edits.remove_box(key, id_of("cat"), 0).thing(id_of("cat")).boxes == ()


def test_corrected_lettering_is_what_the_referee_refuses_k18():
    key = edits.add_inscription(edits.edit_inscription(room_key(), 0, "HORSE"), " Bakery ")
    rulings = Referee(key).judge(None, ["horse", "bakery"])
    assert [ruling.verdict.value for ruling in rulings] == ["inscription"] * 2


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda key: edits.add(key, "  ", BOX), "empty"),
        (lambda key: edits.add(key, "x" * 201, BOX), "limit"),
        (lambda key: edits.add(key, "cat", (0.5, 0.5, 0.5, 0.5)), "too small"),
        (lambda key: edits.add(key, "cat", (0, 0, float("nan"), 1)), "four numbers"),
        (lambda key: edits.accept(key, "nothing.n.99"), "no thing"),
        (lambda key: edits.set_meaning(key, id_of("cat"), "nothing.n.99"), "not a meaning"),
        (lambda key: edits.move_box(key, id_of("cat"), 1, BOX), "no box number 2"),
        (lambda key: edits.remove_inscription(key, -1), "no inscription"),
    ],
)
def test_an_impossible_edit_names_its_cause(edit, cause):
    with pytest.raises(edits.EditError, match=cause):
        edit(room_key())


def test_words_per_letter_files_accents_with_their_letter_but_not_enye_k12():
    key = AnswerKey(language="es", things=(thing("egg"),))
    for word in ("ñuzo", "órzolo", "nuzo", "ozolo"):
        key = edits.add(key, word)
    letters = edits.words_per_letter(key)
    assert list(letters.items()) == [
        ("H", ["huevo"]),
        ("N", ["nuzo"]),
        ("Ñ", ["ñuzo"]),
        ("O", ["órzolo", "ozolo"]),
    ]
