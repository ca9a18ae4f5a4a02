"""The AI opponent. It plays from what the model saw, and is given nobody's list (K5)."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from trainer.game.cards.pieces import Costume
from trainer.game.in_play import KeyInPlay, Spot, points_at
from trainer.game.options import Level
from trainer.game.ruling import Reason, Ruling
from trainer.game.turn import Prompt
from trainer.key import Box
from trainer.words import Lexicon, load_lexicon


@dataclass(frozen=True)
class Skill:
    words_a_minute: float
    # The odds of noticing a thing that the model saw, within one minute.
    notices: float
    # The rarest words it knows, on the lexicon's scale of 1 to 5.
    vocabulary: int
    # The odds of thinking of each kind, part or synonym of a thing it has noticed.
    digs: float


SKILLS = {
    Level.BEGINNER: Skill(words_a_minute=3, notices=0.55, vocabulary=3, digs=0.1),
    Level.CASUAL: Skill(words_a_minute=5, notices=0.7, vocabulary=4, digs=0.25),
    Level.SKILLED: Skill(words_a_minute=8, notices=0.85, vocabulary=5, digs=0.55),
    Level.EXPERT: Skill(words_a_minute=12, notices=1.0, vocabulary=5, digs=0.95),
}

# The second minute of a hunt yields less than the first.
_TIRING = 0.7
_LONGEST_LIST = 40
# Two names of one thing that share this many first letters are a single idea.
_STEM = 4


@dataclass(frozen=True)
class Find:
    word: str
    place: Box | None


def write_list(seen: KeyInPlay, prompt: Prompt, level: Level, seconds: float, random: Random) -> list[Find]:
    """A list of human size: everyday names first, then the rarer words that others may miss."""
    skill, effort = SKILLS[level], (seconds / 60) ** _TIRING
    room = min(_LONGEST_LIST, max(1, round(skill.words_a_minute * effort * (0.8 + 0.4 * random.random()))))
    noticed = {thing.concept for thing in seen.key.things if random.random() < _within(skill.notices, effort)}
    ideas, lexicon = [], load_lexicon()
    for ruling in seen.answers(prompt):
        difficulty, everyday = _difficulty(ruling, lexicon), _is_everyday_name(ruling)
        if ruling.thing not in noticed or difficulty > skill.vocabulary:
            continue
        if everyday or random.random() < _within(skill.digs, effort):
            doubt = 1 - seen.confidences[ruling.thing]
            ideas.append((not everyday, difficulty / 5 + 2 * doubt + 0.5 * random.random(), ruling))
    ideas.sort(key=lambda idea: idea[:2])
    # Nobody writes both "pet shop" and "pet store".
    distinct: dict[tuple[str | None, str], tuple[bool, Ruling]] = {}
    for rare, _, ruling in ideas:
        distinct.setdefault((ruling.concept, ruling.lemma[:_STEM]), (rare, ruling))
    plain = [ruling for rare, ruling in distinct.values() if not rare]
    rarer = [ruling for rare, ruling in distinct.values() if rare]
    kept_for_rarer = min(len(rarer), int(room * skill.digs / 2))
    return [_find(ruling) for ruling in (plain[: room - kept_for_rarer] + rarer)[:room]]


def look_at(glimpsed: KeyInPlay, prompt: Prompt, hint: Box, written: Collection[str]) -> Find | None:
    """What a trick ticket brings the AI: a new word, if the model saw one at the place shown."""
    there = [
        (ruling, box)
        for ruling in glimpsed.answers(prompt)
        for box in ruling.boxes
        if ruling.word not in written and points_at(box, [hint])
    ]
    if not there:
        return None
    ruling, box = min(there, key=lambda found: -glimpsed.confidences[found[0].thing])
    return Find(ruling.word, box)


def words_to_mask(seen: KeyInPlay, prompt: Prompt, words: Sequence[str], last_turn: bool) -> list[str]:
    """Best first: the words that others are likeliest to have. On the last turn, any will do."""
    rulings = [ruling for ruling in seen.judge(prompt, words) if ruling.accepted]
    lexicon = load_lexicon()
    rulings.sort(key=lambda ruling: (not _is_everyday_name(ruling), _difficulty(ruling, lexicon)))
    return [ruling.word for ruling in rulings if last_turn or _is_everyday_name(ruling)]


def better_costume(pair: tuple[Costume, Costume], own_words: Sequence[Ruling]) -> Costume:
    """The one whose theme it has written more words of so far."""
    themes = Counter(ruling.theme for ruling in own_words)
    return max(pair, key=lambda costume: themes[costume.theme])


def sees(glimpsed: KeyInPlay, word: str, place: Spot) -> bool:
    """The AI's vote (K22). It is told neither whose word this is nor the score."""
    return any(points_at(place, meant.boxes) for meant in glimpsed.meanings(word))


def _within(odds_a_minute: float, effort: float) -> float:
    return float(1 - (1 - odds_a_minute) ** effort)


def _find(ruling: Ruling) -> Find:
    return Find(ruling.word, ruling.boxes[0] if ruling.boxes else None)


def _difficulty(ruling: Ruling, lexicon: Lexicon) -> int:
    concept = lexicon.get(ruling.concept or "")
    return concept.difficulty if concept else 3


def _is_everyday_name(ruling: Ruling) -> bool:
    return ruling.reason is Reason.PICTURED
