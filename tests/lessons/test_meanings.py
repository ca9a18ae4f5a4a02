"""The teacher's words are the lesson."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.lessons.samples import BOXES, id_of, room_lesson
from trainer.boards.bundled import bundled_boards
from trainer.lessons import Lesson, LessonError, LessonPicture, export_lesson, make_lesson
from trainer.lessons.cautions import cautions, list_cautions
from trainer.lessons.listing import words_of_list, words_to_find
from trainer.words import Entry, load_lexicon, parse_word_list

CASES = json.loads(Path(__file__).with_name("meanings.json").read_text("utf-8"))


@cache
def board(name):
    [found] = [each for each in bundled_boards() if each.name == name]
    return LessonPicture.of(found.picture.read_bytes(), found.load_key(), name)


def listed(*lines, language="fr", **options):
    return room_lesson(language, entries=parse_word_list("\n".join(lines)), **options)


def rows(lesson):
    return [(word.label, word.translation) for word in lesson.words]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["lines"][0])
def test_each_line_keeps_its_row_and_never_gets_the_wrong_meaning(case):
    entries = parse_word_list("\n".join(case["lines"]))
    lesson = make_lesson("", [board(case["board"])], case["lang"], entries=entries)
    assert [" = ".join(row) for row in rows(lesson)] == case["lines"]
    for word in lesson.words:
        if (never := case["never"].get(word.text)) and (concept := load_lexicon().get(word.concept)):
            assert never not in [name.text for name in concept.names["en"]]
            assert word.translation.split()[-1] in " ".join(name.text for name in concept.names["en"])


def test_a_word_that_no_sense_of_fits_her_translation_borrows_nothing():
    lesson = listed("chat = online talk", "pomme = apple", translation_language="en")
    chat = lesson.words[0]
    assert (chat.label, chat.definition, lesson.locate(chat.id)) == ("chat", "", None)
    assert [caution.code for caution in cautions(chat, lesson.languages)] == ["cautions.no_sense"]
    assert words_to_find(lesson.words, lesson.languages) == ["pomme"]


def test_the_rest_of_the_list_picks_the_sense_and_a_real_doubt_is_flagged():
    among = {
        "mouse.n.04": ["ratón", "teclado", "pantalla", "ordenador"],
        "mouse.n.01": ["ratón", "gato", "perro"],
    }
    for concept, words in among.items():
        assert words_of_list(words, "es")[0].concept == concept
        assert not [caution for caution in list_cautions(words, "es") if "ratón" in caution]
    assert [caution.code for caution in list_cautions(["ratón", "camisa"], "es")] == ["cautions.doubt"]


@pytest.mark.parametrize("word", ["mayor", "accident", "professor"])
def test_a_name_that_only_a_game_would_let_pass_gives_no_meaning(word):
    [only] = words_of_list([word])
    assert (only.concept, only.definition) == (f"own:{word}", "") and only.rivals


def test_colours_numbers_verbs_adjectives_and_prepositions_are_no_nouns():
    words = listed("jaune", "vingt-deux", "manger", "petit", "sous", "bavarder = to chat").words
    assert [word.word_class for word in words] == [
        "colour",
        "number",
        "verb",
        "adjective",
        "preposition",
        "verb",
    ]
    assert {(word.article, word.definition, word.plural) for word in words} == {("", "", "")}
    assert [bool(word.swatch) for word in words] == [True, *[False] * 5]


def test_german_is_found_by_its_translation_and_printed_with_its_article():
    lesson = listed("die Katze = cat", "der Apfel = apple", "rot = red", language="en")
    assert lesson.taught_language == "de"
    assert [(place.label, place.boxes[0]) for place in lesson.places()] == [
        ("der Apfel", BOXES["apple"]),
        ("die Katze", BOXES["cat"]),
    ]
    assert export_lesson(lesson, "quizlet").decode().splitlines()[0] == "die Katze\tcat"
    assert words_to_find(lesson.words, lesson.languages) == ["cat", "apple"]


def test_a_language_that_cannot_be_told_is_named_later_and_one_with_no_list_is_refused():
    lesson = listed("kissa = cat", "omena = apple", "sohva = sofa", language="en")
    assert (lesson.taught_language, len(lesson.places())) == ("und", 3)
    assert (lesson.in_language("fi").taught_language, rows(lesson.in_language("fi"))) == ("fi", rows(lesson))
    with pytest.raises(LessonError, match="give a word list"):
        room_lesson("fi")


@pytest.mark.parametrize(
    ("language", "line", "warned"),
    [
        ("fr", "le table", True),
        ("fr", "la école", True),
        ("fr", "une table", False),
        ("es", "el agua", False),
    ],
)
def test_an_article_that_contradicts_the_lexicon_is_kept_with_a_warning(language, line, warned):
    lesson = listed(line, language=language)
    codes = [caution.code for caution in cautions(lesson.words[0], lesson.languages)]
    assert (lesson.words[0].label, "cautions.article" in codes) == (line, warned)


def test_the_small_print_has_the_plural_the_hidden_gender_and_her_other_forms():
    words = listed("l'école", "le cheval", "le fermier/la fermière").words
    assert [word.forms for word in words] == [
        "f. · pl. les écoles",
        "pl. les chevaux",
        "la fermière · pl. les fermiers",
    ]


def test_retyping_a_word_brings_its_article_definition_and_picture_and_keeps_its_row():
    lesson = listed("le chat", translation_language="en")
    [cat] = lesson.words
    lesson = lesson.edit_word(cat.id, text="pomme")
    [apple] = lesson.words
    assert (apple.id, apple.label, apple.translation) == (cat.id, "la pomme", "apple")
    assert apple.definition == load_lexicon()[id_of("apple")].definition
    assert lesson.locate(cat.id) == (0, BOXES["apple"])


def test_a_word_and_then_its_translation_can_be_retyped():
    lesson = listed("le chat = cat")
    name = lesson.words[0].id
    lesson = lesson.edit_word(name, text="pomme")
    assert lesson.locate(name) is None
    lesson = lesson.edit_word(name, translation="apple")
    assert (rows(lesson), lesson.locate(name)) == ([("la pomme", "apple")], (0, BOXES["apple"]))


def test_choosing_another_meaning_keeps_her_article():
    lesson = listed("une souris")
    [word] = lesson.with_meaning(lesson.words[0].id, "mouse.n.04").words
    assert (word.label, word.concept, word.rivals) == ("une souris", "mouse.n.04", ())


@pytest.mark.parametrize("through", [["en"], ["es"], ["en", "es"], ["es", "en"]])
@pytest.mark.parametrize(
    "lines",
    [
        ["une bicyclette = bicycle", "le vélo = bike", "la zorblette = thingy", "sous = under", "le table"],
        ["die Katze = cat", "das Sofa = sofa", "die Couch = couch", "die Angst = fear"],
    ],
)
def test_changing_the_language_and_back_loses_nothing(lines, through):
    changed = lesson = listed(*lines, translation_language="en")
    for language in through:
        changed = Lesson.from_bytes(changed.in_language(language).to_bytes())
        assert len(changed.words) == len(lines)
    back = changed.in_language(lesson.taught_language)
    hers = [row for row, line in zip(rows(back), lines, strict=True) if "=" in line]
    assert [" = ".join(row) for row in hers] == [line for line in lines if "=" in line]
    assert [word.label for word in back.words] == [word.label for word in lesson.words]
    assert back.concepts == lesson.concepts


def test_a_translation_of_hers_stays_though_it_is_the_lexicons_too():
    lesson = room_lesson("fr", entries=[Entry("pomme", "apple"), "chat"], translation_language="en")
    assert [word.translation for word in lesson.translated("es").words] == ["apple", "el gato"]


def test_the_playing_key_goes_by_her_words():
    key = listed("divan", "le minou = kitty", "fruits", language="fr").playing_key()
    assert key.thing(id_of("sofa")).name("fr") == "divan"
    assert key.thing("edible_fruit.n.01").boxes == (BOXES["apple"],)


def test_the_picture_does_not_give_a_word_its_less_usual_sense():
    assert make_lesson("", [board("street")], entries=["bike"]).concepts == (id_of("bicycle"),)


def test_the_lexicons_translation_and_plural_fit_the_form_that_she_listed():
    words = words_of_list(["apples", "trousers", "donut", "noodles"], "en", "fr")
    assert [word.translation for word in words[:2]] == ["les pommes", "le pantalon"]
    assert (words[2].plural, words[3].translation) == ("donuts", "les nouilles")


def test_a_list_raises_a_doubt_but_does_not_turn_a_word_into_a_longer_one():
    screen, *_ = words_of_list(["screen", "sofa", "bed", "lamp", "chair", "rug"])
    assert (screen.concept, screen.rivals) == ("screen.n.03", ("folding_screen.x.01",))
    assert words_of_list(["chicken", "rice", "bread", "soup"])[0].theme == "food"


def test_the_everyday_name_of_a_translation_outweighs_the_rest_of_the_list():
    snail, *_ = words_of_list([Entry("caracol", "snail"), "pan", "queso", "leche", "arroz"], "es")
    assert snail.concept == id_of("snail")
