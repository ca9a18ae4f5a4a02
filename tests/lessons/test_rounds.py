import pytest

from tests.store.lesson_samples import kept_lesson
from trainer.game import Game, Player, Round
from trainer.lessons import Lesson, bundled_lessons, make_lesson
from trainer.lessons.rounds import game_options, pictures_in_play, suited_round
from trainer.words import Entry


@pytest.mark.parametrize("kind", list(Round))
def test_every_kind_of_round_has_answers_on_a_short_list(kind):
    lesson = kept_lesson(["banana", "bus", "book", "horse"])
    options = game_options(lesson, kind)
    key = lesson.playing_key(pictures_in_play(lesson)[0])
    game = Game.new([Player(name="Reds")], ["room"], 1, options).choose_picture().start_turn(key, 0)
    answers = {answer.word for answer in game.stop(1).read_lists(key).answers(key)}
    assert answers and answers <= {"banana", "bus", "book"}


def test_a_short_list_is_asked_for_whole_once_on_each_picture():
    lesson = Lesson.load(bundled_lessons()[0])
    options = game_options(lesson, suited_round(lesson))
    assert (options.round, options.turns, options.word_list) == (Round.LIST, 1, lesson.concepts)
    assert game_options(lesson, Round.LETTER, only_listed=False).word_list == ()


def test_a_game_on_a_german_list_asks_for_her_words_and_takes_her_articles():
    (picture,) = kept_lesson(["bus"]).pictures
    entries = [Entry("das Buch", "book"), Entry("das Fahrzeug", "vehicle"), Entry("die Banane", "banana")]
    lesson = make_lesson("Woche 1", [picture], "de", entries=entries, translation_language="en")
    key = lesson.playing_key()
    game = Game.new([Player(name="Reds")], ["room"], 1, game_options(lesson, Round.LIST))
    game = (
        game.choose_picture()
        .start_turn(key, 0)
        .write("Reds", ["das Buch", "banana"], 1)
        .stop(1)
        .read_lists(key)
    )
    assert [entry.accepted for entry in game.entries("Reds")] == [True, False]
    assert [answer.word for answer in game.missed(key)] == ["Fahrzeug", "Banane"]
