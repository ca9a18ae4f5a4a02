from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.word_coverage import is_accepted, rows_of
from trainer import AnswerKey, Referee, WordspotError
from trainer.words import LANGUAGES, THEMES, Lexicon, initial, load_lexicon, theme_name, with_article
from trainer.words.grammar import plural_of


def test_every_concept_is_complete():
    lexicon = load_lexicon()
    assert len(lexicon) >= 3000
    for concept in lexicon:
        assert concept.theme in THEMES
        assert 1 <= concept.difficulty <= 5
        assert all(concept.names[language] for language in LANGUAGES)
        assert all(name.gender for name in concept.names["fr"] + concept.names["es"])
        assert all(id_ in lexicon and id_ != concept.id for id_ in concept.kinds + concept.parts)


@pytest.mark.parametrize(
    ("name", "id_"),
    [
        ("tiger", "tiger.n.02"),
        ("bat", "bat.n.01"),
        (" The Mice ", "mouse.n.01"),
        ("computer mouse", "mouse.n.04"),
        ("computer_mouse.n.01", "mouse.n.04"),
        ("crane.n.05", "crane.n.05"),
        ("glasses", "spectacles.n.01"),
        ("cactuses", "cactus.n.01"),
        ("wooden table", "table.n.02"),
        ("aardwolf", "aardwolf.n.01"),
        ("happiness.n.01", "happiness.n.01"),
    ],
)
def test_a_name_or_id_resolves_to_its_everyday_picturable_sense(name, id_):
    assert load_lexicon().resolve(name).id == id_


@pytest.mark.parametrize(
    ("name", "message"),
    [("elephnt", "Did you mean 'elephant'"), ("dog.n.99", "not the id"), ("", "not an English noun")],
)
def test_an_unknown_name_is_an_error_that_says_why(name, message):
    with pytest.raises(WordspotError, match=message):
        AnswerKey.from_names([name])


def test_wordnets_slurs_are_no_concepts():
    assert load_lexicon().get("kraut.n.01") is None


def test_a_wordnet_double_of_a_curated_concept_borrows_its_names():
    assert load_lexicon()["stained-glass_window.n.01"].word("fr") == "vitrail"


@pytest.mark.parametrize(
    ("text", "language", "english"),
    [
        ("LES SOURIS", "fr", "mouse"),
        ("l’oeuf", "fr", "egg"),
        ("four", "fr", "oven"),
        ("la papa", "es", "potato"),
        ("el papá", "es", "father"),
        ("peces", "es", "fish"),
    ],
)
def test_lookup_ignores_case_plural_and_article(text, language, english):
    assert load_lexicon().lookup(text, language)[0].word() == english


def test_kinds_come_nearest_first_and_parts_are_inherited():
    poodle = load_lexicon().resolve("poodle")
    assert poodle.kinds[0] == "dog.n.01"
    assert poodle.kinds.index("mammal.n.01") < poodle.kinds.index("animal.n.01")
    assert "tail.n.01" in poodle.parts


def test_difficulty_follows_frequency():
    house, penguin, axolotl = (
        load_lexicon().resolve(name).difficulty for name in ("house", "penguin", "axolotl")
    )
    assert house == 1 < penguin < axolotl == 5


def test_threads_that_meet_a_new_lexicon_at_once_agree():
    lexicon = Lexicon(load_lexicon())
    with ThreadPoolExecutor(8) as pool:
        found = set(pool.map(lambda _: lexicon.lookup("chats", "fr"), range(8)))
    assert found == {load_lexicon().lookup("chat", "fr")}


@pytest.mark.parametrize(
    ("text", "language", "letter"),
    [
        ("the éclair", "en", "E"),
        ("l'Œil", "fr", "O"),
        ("el ñu", "es", "Ñ"),
        ("ñu", "fr", "N"),
        ("?!", "en", ""),
    ],
)
def test_k12_initial(text, language, letter):
    assert initial(text, language) == letter


@pytest.mark.parametrize(
    ("name", "french", "spanish"),
    [
        ("apple", "la pomme", "la manzana"),
        ("eagle", "l'aigle", "el águila"),
        ("hedgehog", "le hérisson", "el erizo"),
        ("helicopter", "l'hélicoptère", "el helicóptero"),
        ("scissors", "les ciseaux", "las tijeras"),
        ("yogurt", "le yaourt", "el yogur"),
        ("bee", "l'abeille", "la abeja"),
        ("axe", "la hache", "el hacha"),
    ],
)
def test_articles(name, french, spanish):
    concept = load_lexicon().resolve(name)
    assert [with_article(concept, language) for language in LANGUAGES] == [concept.word(), french, spanish]


@pytest.mark.parametrize(
    ("language", "singulars", "plurals"),
    [
        ("en", "fox,puppy,key,wolf,fireman,human", "foxes,puppies,keys,wolves,firemen,humans"),
        ("en", "bird of prey,ice cream,baker's", "birds of prey,ice creams,baker's"),
        ("fr", "cheval,genou,pneu,nez,vitrail", "chevaux,genoux,pneus,nez,vitraux"),
        ("fr", "pomme de terre,chou-fleur,jeu vidéo", "pommes de terre,choux-fleurs,jeux vidéo"),
        ("es", "pez,camión,rey,paraguas,mes,joven", "peces,camiones,reyes,paraguas,meses,jóvenes"),
        ("es", "oso polar,estrella de mar", "osos polares,estrellas de mar"),
    ],
)
def test_regular_plurals(language, singulars, plurals):
    assert [plural_of(text, language) for text in singulars.split(",")] == plurals.split(",")


def test_themes_have_names_in_each_language():
    assert [theme_name("animals", language) for language in LANGUAGES] == ["Animals", "Animaux", "Animales"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_that_people_give_to_drawings_are_accepted(shared_data, language):
    rows = [row for row in rows_of(shared_data / "picture-names.csv") if row[language]]
    assert sum(is_accepted(row["en"], row[language], language) for row in rows) >= 0.97 * len(rows)


@pytest.mark.parametrize("language", LANGUAGES)
def test_jobs_body_house_nature_and_places_are_known_by_their_everyday_names(language):
    rows = rows_of(Path(__file__).with_name("everyday-names.csv"))  # model-labelled
    assert [row[language] for row in rows if not is_accepted(row["en"], row[language], language)] == []


class TestUserWords:
    def accepts(self, name, language, word):
        return Referee(AnswerKey.from_names([name]), language).judge(None, [word])[0].accepted

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    def test_a_synonym_counts_as_soon_as_it_is_saved(self, home, encoding):
        assert not self.accepts("sofa", "fr", "méridiennes")
        (home / "words.txt").write_text("# ours\r\n\r\nsofa | squab | méridienne f\r\n", encoding=encoding)
        assert self.accepts("sofa", "fr", "méridiennes")
        assert self.accepts("sofa", "en", "squab")
        assert load_lexicon().resolve("sofa").word() == "sofa"

    def test_a_new_word_takes_its_theme_and_parts_from_its_kind(self, home):
        (home / "words.txt").write_text("quokka | | quokka m | cuoca m | marsupial | pouch.n.03\nblorp\n")
        quokka = load_lexicon().resolve("quokkas")
        assert (quokka.id, quokka.theme, with_article(quokka, "es")) == ("own:quokka", "animals", "el cuoca")
        assert all(self.accepts("quokka", "fr", word) for word in ("animal", "queue", "poche"))
        assert self.accepts("blorp", "en", "blorps")

    def test_a_part_added_to_a_kind_reaches_everything_of_that_kind(self, home):
        (home / "words.txt").write_text("dog | | | | | leash")
        assert self.accepts("poodle", "en", "leash")

    @pytest.mark.parametrize(
        ("line", "message"),
        [
            ("sofa, squab", "write it as"),
            ("dog.n.99 | x", "not an id"),
            ("quokka | | | | zzz", "'zzz' is not"),
        ],
    )
    def test_a_bad_line_is_named(self, home, line, message):
        (home / "words.txt").write_text(f"cat | moggy\n{line}\n")
        with pytest.raises(WordspotError, match=f"words.txt, line 2: .*{message}"):
            load_lexicon()
