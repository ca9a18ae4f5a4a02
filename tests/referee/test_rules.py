import pytest

from trainer import AnswerKey, Referee, WordspotError
from trainer.game.ruling import Reason


def judge(picture, letter, words, language="en", inscriptions=(), **options):
    key = AnswerKey.from_names(picture.split(", "), inscriptions=inscriptions)
    return Referee(key, language, **options).judge(letter, words.split(", "))


def verdicts(*arguments, **options):
    return " ".join(ruling.verdict.value for ruling in judge(*arguments, **options))


@pytest.mark.parametrize(
    ("language", "picture", "letter", "words", "expected"),
    [
        ("en", "cat, cup", "c", "  CAT!, 2 cups", "accepted accepted"),
        ("en", "acorn, corn", "A", "a corn, an acorn", "wrong_letter accepted"),
        ("en", "scissors", "S", "a pair of scissors", "accepted"),
        ("en", "table", "W", "wooden table", "wrong_letter"),
        ("en", "cat", "C", "black cat", "wrong_letter"),
        ("en", "dog, cup", "DC", "dog running, cup of tea, dog, cup", "accepted accepted repeat repeat"),
        ("en", "bear", "B", "brown bear, bear", "accepted repeat"),
        ("fr", "thimble", "D", "des a coudre", "accepted"),
        ("fr", "wool, weapon", "L", "l'aine, laine", "wrong_letter accepted"),
        ("fr", "egg", "Œ", "ŒUF", "accepted"),
        ("fr", "tree", "M", "magnifique arbre", "wrong_letter"),
        ("es", "gnu, cloud", "N", "ñu, nube", "wrong_letter accepted"),
        ("es", "gnu", "Ñ", "n\u0303u", "accepted"),
    ],
)
def test_k12_the_noun_as_typed_supplies_the_letter(language, picture, letter, words, expected):
    assert verdicts(picture, letter, words, language) == expected


@pytest.mark.parametrize("letters", ["BC", ["B", "c"], ("b", "C")])
def test_k12_a_round_may_have_several_letters(letters):
    rulings = judge("cat, ball, dog", letters, "cat, ball, dog")
    assert [ruling.accepted for ruling in rulings] == [True, True, False]
    assert rulings[2].explanation == "This word does not start with B or C."


@pytest.mark.parametrize("letter", ["", "7", "?", []])
def test_a_letter_that_is_none_is_an_error(letter):
    with pytest.raises(WordspotError, match="is not a letter"):
        judge("cat", letter, "cat")


def test_an_unknown_language_is_an_error():
    with pytest.raises(WordspotError, match="use en, fr or es"):
        judge("cat", "C", "cat", "de")


@pytest.mark.parametrize(
    ("language", "picture", "words"),
    [
        ("en", "dog", "dog food, hot dog, sea dog, dogma"),
        ("en", "cow, horse", "sea cow, sea horse"),
        ("fr", "apple", "pomme de terre, pomme de pin"),
        ("fr", "bag", "sac à dos"),
        ("es", "potato", "papá"),
    ],
)
def test_k13_a_word_for_something_else_is_not_in_the_picture(language, picture, words):
    assert {ruling.reason for ruling in judge(picture, None, words, language)} == {Reason.ABSENT}


def test_k13_a_real_word_is_told_from_a_non_word():
    for language, words in {"en": "justice, jstqe", "fr": "liberté, lbrtq", "es": "verdad, vrdq"}.items():
        assert verdicts("cat", None, words, language) == "not_in_picture unknown_word"


def test_k14_general_names_count_but_specific_ones_must_be_true():
    assert verdicts("convertible", None, "convertible, car, vehicle") == "accepted accepted accepted"
    assert verdicts("car, dog", None, "convertible, dalmatian") == "not_in_picture not_in_picture"
    assert verdicts("fish", None, "poisson rouge", "fr") == "not_in_picture"


def test_k14_a_loose_name_does_not_pass_to_every_kind():
    assert verdicts("boat", "B", "barque", "fr") == "accepted"
    assert verdicts("foal", None, "stallion, horse") == "not_in_picture accepted"
    assert verdicts("submarine", "B", "barque, bateau", "fr") == "not_in_picture accepted"


def test_k14_someone_named_by_their_job_is_a_man_or_a_woman():
    assert verdicts("doctor", "W", "woman") == "accepted"
    assert verdicts("king", None, "woman, man") == "not_in_picture accepted"


@pytest.mark.parametrize(("language", "words"), [("en", "entity, things"), ("fr", "objet"), ("es", "cosa")])
def test_k14_words_true_of_anything_never_count(language, words):
    assert {ruling.reason for ruling in judge("cat, table", None, words, language)} == {Reason.TOO_GENERAL}


def test_k15_visible_parts_and_materials_count():
    tail, lace, liver = judge("dog, bridal veil", None, "tail, lace, liver")
    assert (tail.reason, tail.concept, tail.thing) == (Reason.PART, "tail.n.01", "dog.n.01")
    assert (lace.reason, liver.reason) == (Reason.MATERIAL, Reason.ABSENT)
    assert verdicts("snake, tail", None, "leg, dog") == "not_in_picture not_in_picture"


def test_k15_a_part_may_be_named_with_its_whole():
    assert verdicts("car", "C", "car wheel, car wheels") == "accepted repeat"
    assert verdicts("dog", "Q", "queue du chien, queue", "fr") == "accepted repeat"


@pytest.mark.parametrize(
    ("language", "picture", "words"),
    [
        ("en", "tyre", "tyres, tire"),
        ("en", "cactus", "cacti, cactuses"),
        ("en", "sand", "sand, sands"),
        ("en", "scissors", "scissor, scissors"),
        ("fr", "video game", "jeux vidéo, jeu video"),
        ("fr", "rainbow", "arc-en-ciels, arcs-en-ciel"),
        ("es", "scissors", "tijera, tijeras"),
        ("es", "house", "casita, casas"),
    ],
)
def test_k16_forms_of_one_word_count_once_and_share_a_lemma(language, picture, words):
    first, second = judge(picture, None, words, language)
    assert (first.verdict.value, second.verdict.value) == ("accepted", "repeat")
    assert first.lemma == second.lemma


def test_k16_one_object_gives_several_words():
    rulings = judge("sofa", None, "sofa, settee, seat, furniture")
    assert all(ruling.accepted for ruling in rulings)
    assert len({ruling.lemma for ruling in rulings}) == 4


def test_k16_a_refused_word_repeats_too_but_a_wrong_letter_uses_nothing_up():
    assert verdicts("cat", "Z", "zebra, zebras, zealots, zealot") == (
        "not_in_picture repeat not_in_picture repeat"
    )
    assert verdicts("eye", "O", "yeux, œil", "fr") == "wrong_letter accepted"


def test_k17_a_word_counts_once_for_each_meaning_in_the_same_order_for_everyone():
    twice = judge("baseball bat, bat", "B", "bat, bats, bat")
    assert [ruling.verdict.value for ruling in twice] == ["accepted", "accepted", "repeat"]
    assert twice[0].concept != twice[1].concept
    assert judge("baseball bat, bat", "B", "bats")[0].concept == twice[0].concept
    assert verdicts("Earth, soil", "E", "earth, earth") == "accepted accepted"
    assert verdicts("elephant, tree", "T", "trunk, trunk") == "accepted accepted"


@pytest.mark.parametrize(
    ("language", "picture", "word"),
    [
        ("en", "dalmatian, poodle, dog", "dog"),
        ("en", "man, cat", "foot"),
        ("en", "drinking glass", "glass"),
        ("en", "rock, castle", "rock"),
        ("en", "doorknob, mug", "handle"),
        ("fr", "turtle, tortoise", "tortue"),
        ("es", "boy, child", "niño"),
    ],
)
def test_k17_one_meaning_is_not_counted_twice(language, picture, word):
    assert verdicts(picture, None, f"{word}, {word}", language) == "accepted repeat"


def test_k18_lettering_is_refused_unless_the_thing_is_drawn():
    signs = ["Fresh ice-cream & cakes", "MICE", "Zorbly's"]
    assert verdicts("cake", None, "ice creams, mouse, fresh, zorbly, cake", inscriptions=signs) == (
        "inscription inscription inscription inscription accepted"
    )
    assert verdicts("cake", None, "car", inscriptions=["WHO CARES"]) == "not_in_picture"


@pytest.mark.parametrize("slip", ["girafe", "girraffe", "girafef", "giraffee", "giraffr"])
def test_k19_one_edit_from_a_pictured_word_counts(slip):
    (ruling,) = judge("giraffe", "G", slip)
    assert (ruling.reason, ruling.lemma) == (Reason.SLIP, "giraffe")


@pytest.mark.parametrize(
    ("language", "picture", "word", "expected"),
    [
        ("en", "giraffe", "grafe", "unknown_word"),
        ("en", "giraffe", "jiraffe", "unknown_word"),
        ("en", "cat, car", "cax", "unknown_word"),
        ("en", "horse", "house", "not_in_picture"),
        ("en", "desert", "dessert", "not_in_picture"),
        ("en", "ice cream", "ice dream", "not_in_picture"),
        ("en", "ice cream", "ice creem", "accepted"),
        ("fr", "fish", "poison", "not_in_picture"),
        ("fr", "cat", "dog", "unknown_word"),
        ("es", "pineapple", "pina", "accepted"),
        ("es", "chignon.n.01", "mono", "not_in_picture"),
    ],
)
def test_k19_only_an_obvious_slip_is_corrected(language, picture, word, expected):
    assert verdicts(picture, None, word, language) == expected


def test_k19_strict_spelling_refuses_a_slip_and_leaves_the_word_free():
    slip, right = judge("tomato", "T", "tomatos, tomatoes", strict_spelling=True)
    assert (slip.verdict.value, slip.explanation) == ("unknown_word", "Nearly! It is written “tomatoes”.")
    assert right.accepted


@pytest.mark.parametrize(
    ("language", "picture", "words", "explanation"),
    [
        ("en", "dog", "tail", "A tail is part of the dog."),
        ("en", "mouse", "mouse, mice", "Same word as “mouse”."),
        ("en", "scissors", "tool", "The scissors are a kind of tool."),
        ("en", "doctor", "stethoscope", "The stethoscope is there with the doctor."),
        ("fr", "dog", "queue", "La queue est une partie du chien."),
        ("fr", "owl", "oiseau", "Le hibou est une sorte d'oiseau."),
        ("fr", "tree", "bois", "Le bois est une matière de l'arbre."),
        ("es", "eagle", "ala", "El ala es parte del águila."),
        ("es", "house", "casa", "En la imagen hay una casa."),
        ("en", "Saturn", "saturn", "Saturn is in the picture."),
        ("en", "Santa Claus", "beard", "A beard is part of Santa Claus."),
        ("fr", "Saturn", "anneau", "L'anneau est une partie de Saturne."),
        ("fr", "Africa", "afrique", "L'Afrique est sur l'image."),
        ("es", "Saturn", "saturno", "Saturno está en la imagen."),
    ],
)
def test_the_reason_is_a_plain_sentence_in_the_games_language(language, picture, words, explanation):
    assert judge(picture, None, words, language)[-1].explanation == explanation
