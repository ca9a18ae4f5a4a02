import threading
import time
from dataclasses import replace

from tests.lessons.test_corrections import BOX, act, texts
from tests.store.lesson_samples import concept, kept_lesson, model_key, own_picture
from trainer import vision
from trainer.key import edits
from trainer.store import lessons
from trainer.ui.studio import looking
from trainer.ui.studio.history import History
from trainer.words import parse_word_list


def look(lesson):
    looking.start(lesson.id, "fake", lesson.pictures)
    while looking.running(lesson.id):
        time.sleep(0.01)
    return looking.finished(lesson.id)


def test_a_listed_word_takes_the_meaning_that_the_model_first_sees(monkeypatch):
    second = edits.meanings("bat")[1].id
    monkeypatch.setattr(vision, "build_key", lambda *_, **__: model_key([second]))
    lesson = kept_lesson(["bat"], picture=own_picture())
    look(lesson)
    assert lessons.load(lesson.id).concepts == (second,)


def test_the_model_does_not_overrule_the_meaning_that_a_translation_gave(monkeypatch):
    monkeypatch.setattr(vision, "build_key", lambda *_, **__: model_key(["avocado"]))
    lesson = kept_lesson(parse_word_list("avocat = lawyer"), "fr", picture=own_picture())
    look(lesson)
    assert lessons.load(lesson.id).concepts == (concept("lawyer"),)


def test_corrections_survive_a_rebuild_with_another_model(monkeypatch):
    lesson = kept_lesson()
    lessons.update(
        lesson.id, lambda now: act(act(now, "reject", ids=[concept("bus")]), "add", word="zorb", box=BOX)
    )
    monkeypatch.setattr(vision, "build_key", lambda *_, **__: model_key(["bus", "dog"], "other"))
    assert look(lesson).problem is None
    assert texts(lessons.load(lesson.id)) == ["dog", "zorb"]


def test_a_model_that_cannot_be_had_gives_its_reason_and_no_key(monkeypatch):
    def build_key(*_, **__):
        raise vision.ModelError("No network.")

    monkeypatch.setattr(vision, "build_key", build_key)
    lesson = kept_lesson(["cat"], picture=own_picture())
    assert look(lesson).problem == "No network."
    assert lessons.load(lesson.id) == lesson


def test_a_look_that_is_called_off_changes_nothing(monkeypatch):
    begun, stopped, workers = threading.Event(), threading.Event(), []

    def build_key(*_, **__):
        workers.append(threading.current_thread())
        begun.set()
        stopped.wait()
        return model_key()

    monkeypatch.setattr(vision, "build_key", build_key)
    lesson = kept_lesson(picture=own_picture())
    looking.start(lesson.id, "fake", lesson.pictures)
    begun.wait()
    looking.call_off(lesson.id)
    stopped.set()
    workers[0].join()
    assert lessons.load(lesson.id) == lesson


def test_undo_and_redo_are_saved_and_stop_at_another_tabs_change():
    lesson = kept_lesson()
    history = History(lesson)
    history.change(lambda now: act(now, "reject", ids=[concept("bus")]))
    history.undo()
    history.undo()
    assert lessons.load(lesson.id) == lesson
    history.redo()
    assert "bus" not in texts(lessons.load(lesson.id))
    elsewhere = lessons.update(lesson.id, lambda now: replace(now, title="Another tab"))
    history.undo()
    assert lessons.load(lesson.id) == elsewhere
