from statistics import mean

import pytest

from tests.game.playing import NAMES, key_of, new_game, played, started, things
from trainer.game import GameError, Level, Player, Reason, Verdict
from trainer.key import AnswerKey, Source, Status


def turn(level, seed=1, key=None, lists=None, **options):
    game = new_game("Ana", Player(name="AI", ai=level), seed=seed, **options)
    return played(game, key=key, **(lists or {}))


def entries(level, **options):
    return [turn(level, seed, **options).entries("AI") for seed in range(20)]


def test_k5_the_ais_list_does_not_depend_on_anyone_elses():
    alone = turn(Level.EXPERT).words("AI")
    assert alone
    assert turn(Level.EXPERT, lists={"Ana": ", ".join(alone)}).words("AI") == alone


def test_the_ais_list_does_not_depend_on_the_drawn_truth():
    seen = "bee, bus, bear, book"
    one, other = key_of(NAMES, seen), key_of("banana, boat, bell, bottle, broom, bucket", seen)
    assert turn(Level.EXPERT, key=one).words("AI") == turn(Level.EXPERT, key=other).words("AI")


def test_the_ai_writes_nothing_when_the_model_was_sure_of_nothing():
    key = AnswerKey(things=things(NAMES), seen=things("bee", Source.MODEL, status=Status.MAYBE))
    assert turn(Level.EXPERT, key=key).words("AI") == ()


def test_the_same_referee_refuses_what_the_model_got_wrong():
    game = turn(Level.EXPERT, key=key_of(NAMES, seen="bee, boat"))
    verdicts = {entry.word: entry.ruling.verdict for entry in game.entries("AI")}
    assert (verdicts["bee"], verdicts["boat"]) == (Verdict.ACCEPTED, Verdict.NOT_IN_PICTURE)


def test_each_level_writes_more_than_the_one_below_and_none_more_than_a_person_could():
    lists = [entries(level) for level in Level]
    sizes = [mean(map(len, written)) for written in lists]
    assert sizes == sorted(set(sizes))
    assert max(map(len, lists[-1])) <= 15


def test_more_time_gives_a_longer_list():
    assert sum(map(len, entries(Level.CASUAL, seconds=120))) > sum(map(len, entries(Level.CASUAL)))


def test_finishing_early_does_not_cut_the_ai_short():
    game = started(new_game("Ana", Player(name="AI", ai=Level.EXPERT)))
    assert game.stop(now=1).read_lists(key_of()).words("AI") == turn(Level.EXPERT).words("AI")


def test_everyday_names_come_first_and_higher_levels_hunt_rarer_words():
    def rare(level):
        return [[entry.ruling.reason is not Reason.PICTURED for entry in sheet] for sheet in entries(level)]

    assert not any(sheet[0] for sheet in rare(Level.EXPERT))
    assert sum(map(sum, rare(Level.EXPERT))) > 3 * sum(map(sum, rare(Level.BEGINNER)))


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_with_a_perfect_model_the_ai_is_never_refused(language):
    written = [entry for sheet in entries(Level.EXPERT, language=language) for entry in sheet]
    assert written
    assert [entry.word for entry in written if not entry.accepted] == []


def test_nobody_writes_for_the_ai():
    with pytest.raises(GameError, match="its own moves"):
        started(new_game("Ana", Player(name="AI", ai=Level.CASUAL))).write("AI", ["bee"], now=1)


def test_the_ai_writes_one_name_for_one_idea():
    key = key_of("musical note, pet shop")
    for seed in range(5):
        words = set(turn(Level.EXPERT, seed, key, round="list", seconds=3600).words("AI"))
        for twins in ({"musical note", "music note"}, {"pet shop", "pet store"}):
            assert len(words & twins) == 1
