import pytest

from trainer import AnswerKey, WordspotError
from trainer.words import load_lexicon
from trainer.words.offensive import INSULTS
from trainer.words.wordnet import senses


@pytest.mark.parametrize(
    "name",
    "negro,old negro,negro.n.01,squaw,squaw.n.01,Eskimo,gypsies,gypsy.n.01,mulatto,Jewess,redneck,golliwog,"  # noqa: SIM905
    "cripple,midget,retard,spastic,lunatic,fatso,homo,slut,sissy,bimbo".split(","),
)
def test_a_slur_makes_no_key(name):
    with pytest.raises(WordspotError):
        AnswerKey.from_names([name])


def test_no_insult_leads_to_a_person_through_wordnet():
    found = (load_lexicon().get(id_) for insult in INSULTS for id_ in senses(insult))
    assert [concept.id for concept in found if concept and "person.n.01" in concept.kinds] == []


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("bridesmaid", "bridesmaid"),
        ("apprentice", "apprentice"),
        ("Frenchman", "Frenchman"),
        ("patient", "patient"),
        ("fairy", "fairy"),
        ("chick", "chick"),
        ("hag", "hagfish"),
    ],
)
def test_other_people_and_other_senses_remain(name, word):
    assert AnswerKey.from_names([name]).things[0].word == word
