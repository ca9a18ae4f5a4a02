from random import Random

from trainer.boards.bundled import bundled_boards
from trainer.key import AnswerKey, Outcome, Request, Source, Status, Thing
from trainer.vision.evaluation.bench import BoardResult, rows
from trainer.vision.evaluation.metrics import Share, precision, recall, teachers_list
from trainer.vision.fitting.truth import Truth
from trainer.words import load_lexicon

LEFT, RIGHT = (0, 0, 0.4, 1), (0.6, 0, 1, 1)


def thing(word, box, source=Source.MODEL, **fields):
    return Thing.of(load_lexicon().resolve(word), source=source, boxes=[box], **fields)


def test_only_a_sure_exact_word_on_its_object_is_right():
    drawn = [
        thing("donkey", LEFT, Source.DRAWN),
        thing("mule", LEFT, Source.DRAWN, role="detail", loose=True),
        thing("cat", RIGHT, Source.DRAWN),
    ]
    truth = Truth(AnswerKey(things=drawn))
    found = [
        thing("donkey", LEFT),
        thing("mule", LEFT),
        thing("cat", LEFT),
        thing("cat", RIGHT, status=Status.MAYBE),
    ]
    assert (precision(found, truth), recall(found, truth)) == (Share(1, 3), Share(1, 2))
    assert truth.shows(drawn[1].concept)


def test_words_that_are_there_and_absent_ones_are_counted_apart():
    def ask(words):
        outcomes = [Outcome.FOUND] * 9 + [Outcome.UNSURE] + [Outcome.FOUND] * 2 + [Outcome.UNKNOWN] * 8
        pairs = zip(words, outcomes, strict=True)
        return AnswerKey(
            things=(), requests=[Request(word=word, concept=word, outcome=got) for word, got in pairs]
        )

    truth = Truth(bundled_boards()[0].load_key())
    assert teachers_list(truth, Random(0), ask) == (Share(9, 10), Share(2, 10))


def test_boards_used_for_calibration_or_tuning_are_totalled_apart():
    rights = {"farm": 9, "market": 8, "attic": 3, "winter": 5}
    table = rows([BoardResult(name, "m", 1, {"recall": Share(right, 10)}) for name, right in rights.items()])
    assert table[5:] == [["tuning *", "0.85 (17/20)", "1.0"], ["held out", "0.40 (8/20)", "1.0"]]
