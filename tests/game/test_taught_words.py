import pytest

from tests.game.playing import key_of, new_game, played
from trainer.game import Game, Level, Player, Reason, TaughtWord, grid
from trainer.words import load_lexicon

KEY = key_of("bicycle, dog, sofa, refrigerator, skirt, rock")
AI = Player(name="AI", ai=Level.EXPERT)


def taught(**labels):
    """Each English name, with her words for it: "la bicyclette / le vélo"."""
    return tuple(
        TaughtWord(concept=load_lexicon().resolve(name).id, text=text, article=article)
        for name, words in labels.items()
        for article, _, text in (word.rpartition(" ") for word in words.split(" / "))
    )


FRENCH = taught(bicycle="la bicyclette / le vélo", sofa="le sofa", animal="la bestiole", cat="le chat")
GERMAN = taught(
    refrigerator="der Kühlschrank", skirt="der Rock", animal="das Tier", cat="die Katze", bicycle="das Rad"
)
GERMAN += (GERMAN[-1].but(text="Fahrrad", other_form=True),)


def lesson_turn(words, written, *, only_listed=True, letter=None, **options):
    listed = tuple(word.concept for word in words) if only_listed else ()
    kind = {"round": "letter", "letters": "all"} if letter else {"round": "list"}
    game = new_game("Ana", AI, taught=words, word_list=listed, **kind, **options)
    return played(game, letter or "B", KEY, Ana=written)


def test_the_grid_the_missed_words_and_the_ai_use_the_lessons_words():
    game = lesson_turn(FRENCH, "vélo", language="fr", seconds=600)
    words = {"bicyclette", "vélo", "sofa", "bestiole"}
    assert {row.ruling.word for row in grid.rows_of(game, KEY).values()} == words
    assert {answer.word for answer in game.missed(KEY, "Ana")} == words - {"vélo"}
    assert set(game.words("AI")) == words
    assert game.judge(KEY, ["sofa"])[0].explanation == "Le sofa est sur l'image."
    assert Game.from_json(game.to_json()) == game


def test_a_synonym_still_counts_and_stands_in_for_the_lessons_word():
    game = lesson_turn(FRENCH, "canapé", language="fr")
    assert game.entries("Ana")[0].accepted
    assert "sofa" not in [answer.word for answer in game.missed(KEY, "Ana")]


def test_when_any_word_counts_a_taught_thing_is_still_offered_under_her_word_alone():
    words = {answer.word for answer in lesson_turn(FRENCH, "", only_listed=False, language="fr").answers(KEY)}
    assert words >= {"sofa", "chien"}
    assert "canapé" not in words


def test_a_letter_asks_for_the_lessons_words_that_begin_with_it():
    game = lesson_turn(GERMAN, "der Kühlschrank", letter="K", foreign_language="de")
    assert [answer.word for answer in game.answers(KEY)] == ["Kühlschrank"]
    assert game.entries("Ana")[0].accepted


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("der Kühlschrank", Reason.PICTURED),
        ("ein Kühlschrank", Reason.PICTURED),
        ("kuhlschrank", Reason.PICTURED),
        ("Kühlschrenk", Reason.SLIP),
        ("das Tier", Reason.KIND),
        ("Rock", Reason.PICTURED),
        ("das Fahrrad", Reason.SYNONYM),
        ("die Katze", Reason.ABSENT),
        ("fridge", Reason.NOT_ON_LIST),
        ("Hund", Reason.NOT_ON_LIST),
    ],
)
def test_in_a_language_that_the_lexicon_lacks_her_words_count_and_no_others(typed, reason):
    (entry,) = lesson_turn(GERMAN, typed, only_listed=False, foreign_language="de").entries("Ana")
    assert entry.ruling.reason is reason
