"""Words that are true of a thing only somewhere, or only of some of its kind."""

import pytest

from trainer import AnswerKey, Referee
from trainer.words import load_lexicon


def accepted(picture, word, language):
    return Referee(AnswerKey.from_names([picture]), language).judge(None, [word])[0].accepted


@pytest.mark.parametrize(
    ("language", "picture", "word", "usual"),
    [
        ("es", "chin", "pera", "pear"),
        ("es", "man", "peras", "pear"),
        ("es", "car", "goma", "eraser"),
        ("es", "hoodie", "canguro", "kangaroo"),
        ("es", "marshmallow", "nube", "cloud"),
        ("es", "hopscotch", "avión", "plane"),
        ("es", "shower", "alcachofa", "artichoke"),
        ("fr", "hoodie", "kangourou", "kangaroo"),
        ("fr", "binder", "cartable", "satchel"),
        ("fr", "bucket", "chaudière", "boiler"),
        ("en", "cress", "rocket", "rocket"),
    ],
)
def test_a_rare_regional_sense_lets_in_no_absent_thing(language, picture, word, usual):
    assert (accepted(picture, word, language), accepted(usual, word, language)) == (False, True)


@pytest.mark.parametrize(
    ("language", "picture", "word"),
    [
        ("es", "potato", "papa"),
        ("es", "car", "carro"),
        ("es", "bus", "camión"),
        ("es", "car", "llanta"),
        ("es", "sink", "llave"),
        ("fr", "car", "char"),
        ("fr", "breakfast", "déjeuner"),
        ("en", "car", "hood"),
    ],
)
def test_a_regions_ordinary_word_counts(language, picture, word):
    assert accepted(picture, word, language)


def test_the_pear_is_not_suggested_for_a_face_and_still_translates_chin():
    answers = Referee(AnswerKey.from_names(["chin"]), "es").answers()
    assert {"barbilla", "pera"} & {answer.word for answer in answers} == {"barbilla"}
    assert "chin" in [concept.word() for concept in load_lexicon().lookup("pera", "es")]


@pytest.mark.parametrize(
    ("language", "picture", "true", "false"),
    [
        ("fr", "chick", "oisillon", "poule"),
        ("fr", "duckling", "oisillon", "cane"),
        ("fr", "rooster", "poulet", "poule"),
        ("fr", "hen", "poule", "poussin"),
        ("es", "chick", "polluelo", "gallina"),
        ("en", "chick", "baby bird", "hen"),
        ("es", "boy", "niño", "niña"),
        ("es", "father", "persona", "madre"),
        ("es", "grandfather", "jubilado", "abuela"),
        ("fr", "king", "souverain", "souveraine"),
        ("fr", "queen", "souveraine", "roi"),
    ],
)
def test_a_word_for_one_age_or_sex_does_not_name_another(language, picture, true, false):
    assert (accepted(picture, true, language), accepted(picture, false, language)) == (True, False)
