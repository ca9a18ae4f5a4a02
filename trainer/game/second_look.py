"""On a key that nobody has checked, the model is asked about the words that it lacks (K23).

A found word is laid over the referee's ruling and never joins the key. So it brings no kinds, parts or
slips with it, changes no other ruling, and teaches the AI nothing.
"""

from collections.abc import Iterable, Mapping

from trainer.game.referee.phrases import explain
from trainer.game.ruling import Reason, Ruling, Verdict
from trainer.key import AnswerKey, Outcome, Source, Status, Thing, edits
from trainer.words import Language, load_lexicon
from trainer.words.padding import PLAIN_ADJECTIVES
from trainer.words.tables import in_dictionary

# By the lemma of each word asked: what the model found, if anything.
Findings = Mapping[str, Thing | None]
_LACKING = (Reason.ABSENT, Reason.UNSURE)


def is_open(key: AnswerKey, of_lesson: bool = False) -> bool:
    """A model's key, until a person has ruled on all that it was sure of, or on anything in a lesson."""
    corrected = any(thing.source is Source.PERSON for thing in key.things)
    if key.model is None or key.is_drawn or (of_lesson and corrected):
        return False
    guessed = any(thing.status is Status.SURE for thing in key.model_things)
    return not guessed or any(thing.source is Source.MODEL for thing in key.sure_things)


def words_to_ask(key: AnswerKey, rulings: Iterable[Ruling], language: Language) -> list[str]:
    def is_fair(ruling: Ruling) -> bool:
        if thing := edits.find(key, ruling.lemma, language):
            return thing.status is not Status.REJECTED
        # "Blue" names nothing, and "brave zebra" would be a way to get a B (K12).
        is_one_word = " " not in ruling.lemma or in_dictionary(ruling.lemma, language)
        return bool(ruling.concept) or (is_one_word and ruling.lemma not in PLAIN_ADJECTIVES[language])

    return sorted({ruling.lemma for ruling in rulings if ruling.reason in _LACKING and is_fair(ruling)})


def findings(key: AnswerKey, words: Iterable[str], answer: AnswerKey) -> Findings:
    """`answer` is the key that the model built when asked about the words."""
    found = {r.word: answer.thing(r.concept) for r in answer.requests if r.outcome is Outcome.FOUND}
    rejected = [thing for thing in key.things if thing.status is Status.REJECTED]
    allowed = {word: t for word, t in found.items() if t and not any(_revives(t, old) for old in rejected)}
    return {word: allowed.get(word) for word in words}


def reconsidered(ruling: Ruling, found: Findings, language: Language) -> Ruling:
    thing = found.get(ruling.lemma)
    if thing is None or ruling.reason not in _LACKING:
        return ruling
    concept = load_lexicon().get(thing.concept)
    return Ruling(
        word=ruling.word,
        verdict=Verdict.ACCEPTED,
        reason=Reason.SECOND_LOOK,
        explanation=explain(Reason.SECOND_LOOK, language),
        concept=thing.concept,
        thing=thing.concept,
        lemma=ruling.lemma,
        boxes=thing.boxes,
        theme=concept.theme if concept else None,
    )


def _revives(found: Thing, rejected: Thing) -> bool:
    """Where a person said "no dog", there is no dalmatian, and no animal at the dog's place."""
    new, old = (load_lexicon().get(thing.concept) for thing in (found, rejected))
    if rejected.concept in (found.concept, *(new.kinds if new else ())):
        return True
    at_its_place = bool(found.boxes) and set(found.boxes) <= set(rejected.boxes)
    return at_its_place and old is not None and found.concept in (*old.kinds, *old.parts)
