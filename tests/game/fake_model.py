"""A model whose key lacks some of what it can find when asked."""

from tests.game.playing import things
from trainer.key import AnswerKey, Outcome, Request, Source, Status, Thing
from trainer.words import load_lexicon

SURE = "bear, bee, bus, banana, book, cat, car, cow, carrot, crab"
HIDDEN = {"bison", "bell", "beagle", "bridge", "dog", "animal", "blue", "brave bison", "object"}
PLACE = (0.6, 0.6, 0.8, 0.9)


def unchecked_key(sure=SURE, **fields):
    unsure = things("bell, bucket", Source.MODEL, 20, status=Status.MAYBE)
    return AnswerKey(**{"model": "pocket", "things": (*things(sure, Source.MODEL), *unsure), **fields})


class FakeModel:
    """Stands for `build_key`. It is unsure of a bucket, and remembers what it was asked."""

    def __init__(self, sure=SURE):
        self.sure, self.asked, self.models = sure, [], []

    def __call__(self, path=None, model="auto", *, words=(), language="en", device="auto", progress=None):
        self.asked.append(list(words))
        self.models.append(model)
        requests, found = [], []
        for word in words:
            senses = load_lexicon().lookup(word, language)
            thing = Thing.of(senses[0], boxes=[PLACE]) if senses else Thing.own(word, boxes=[PLACE])
            otherwise = Outcome.UNSURE if word == "bucket" else Outcome.NOT_FOUND
            outcome = Outcome.FOUND if thing.word in HIDDEN else otherwise
            requests.append(Request(word=word, concept=thing.concept, outcome=outcome))
            found.append(thing)
        return AnswerKey(things=found, requests=requests) if words else unchecked_key(self.sure)
