from trainer.lessons.composed import hardest, hunt_for
from trainer.lessons.practice import Flashcard, Memory, Recall
from trainer.words import load_lexicon


def card(word, language="en"):
    concept = load_lexicon().lookup(word, language)
    return Flashcard(language, concept[0].id if concept else f"own:{word}", word, word, "", "", (0, 0, 1, 1))


def test_the_hunt_is_for_drawable_words_of_one_language_the_most_forgotten_first():
    known, forgotten = (Memory.after(None, recall, 0) for recall in (Recall.RIGHT, Recall.WRONG))
    cards = [(card("cat"), known), (card("zorb"), forgotten), (card("vache", "fr"), forgotten)]
    cards += [(card("apple"), None), (card("hammer"), forgotten)]
    assert [chosen.word for chosen in hardest(cards)] == ["hammer", "apple", "cat"]


def test_the_hunt_hides_every_word_among_many_other_things():
    hunt = hunt_for([card(word, "fr") for word in ("chat", "pomme", "marteau")], 1, "Mes mots")
    assert (hunt.language, hunt.unpictured) == ("fr", ())
    assert sum(thing.role == "object" for thing in hunt.pictures[0].key.things) > 50
