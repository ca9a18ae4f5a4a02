"""The part of a key that answers one letter."""

from trainer.key.answer_key import AnswerKey
from trainer.words import initial


def starting_with(key: AnswerKey, letter: str) -> AnswerKey:
    """The things that have a name with this letter, each going by that name."""
    language, things = key.language, []
    for thing in key.things:
        names = (thing.word, *thing.synonyms)
        name = next((name for name in names if initial(name, language) == letter), None)
        if name == thing.word:
            things.append(thing)
        elif name:
            others = [other for other in names if other != name]
            things.append(thing.replace(word=name, synonyms=others, names={language: (name,)}))
    return key.replace(
        things=things, requests=[r for r in key.requests if initial(r.word, language) == letter]
    )


def refreshed_at(letter: str, earlier: AnswerKey, fresh: AnswerKey) -> AnswerKey:
    """`earlier`, with this letter's things brought up to date. None is removed or renamed."""
    part = earlier.refreshed(starting_with(fresh, letter))
    things = {thing.concept: thing for thing in earlier.things}
    for new in part.things:
        old = things.get(new.concept, new)
        things[new.concept] = old.replace(status=new.status, confidence=new.confidence, boxes=new.boxes)
    requests = {request.word: request for request in (*earlier.requests, *part.requests)}
    return part.replace(things=[*things.values()], requests=[*requests.values()], seen=fresh.model_things)
