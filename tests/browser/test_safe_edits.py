"""Imports that could do harm, and a data folder with damaged things in it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.solo_steps import button, settle, start_turn
from tests.browser.studio_steps import downloaded, drop
from tests.store.lesson_samples import concept, kept_lesson, model_key, own_picture
from tests.store.samples import add_picture
from tests.store.test_damage import cut_off, spoil
from tests.store.training_samples import played
from trainer.key import Status, edits
from trainer.lessons import make_lesson
from trainer.lessons.exports.key import export_picture_key
from trainer.store import games, lesson_pictures, lessons, library


def remove(page, name):
    settle(page)
    page.locator(f"[class*=st-key-ws-damage-{name}]").get_by_role("button", name="Remove").click()
    page.locator(f"[class*=st-key-remove-{name}]").get_by_role("button").click()
    expect(page.locator(f"[class*=st-key-ws-damage-{name}]")).to_have_count(0)


def test_a_table_reaches_its_picture_or_is_refused_and_an_import_is_undone(app, new_page):
    pink, teal = (own_picture(colour, model_key()) for colour in ("pink", "teal"))
    lesson = lessons.add(make_lesson("Two", [lesson_pictures.for_lesson(p, "en") for p in (pink, teal)]))
    library.change_key(teal.id, lambda key: edits.set_boxes(key, concept("bus"), [(0, 0, 0.5, 0.5)]))
    before = [library.load_key(picture.id) for picture in (pink, teal)]
    page = new_page()
    app.open(page, f"studio?lesson={lesson.id}")
    button(page, "Export or import").click()

    drop(page, "key", "other.csv", export_picture_key(kept_lesson(), 0, "csv"))
    expect(page.get_by_role("alert")).to_contain_text("other.csv is the key of another picture, skyblue")

    rows = export_picture_key(lesson, 1, "csv").splitlines()
    drop(page, "key", "older.csv", b"\n".join(row.rpartition(b",")[0] for row in rows[:3]))
    expect(page.get_by_role("dialog")).to_contain_text("take 4 of the key's 6 words out of play")
    button(page, "Cancel").click()
    expect(button(page, "Import anyway")).to_have_count(0)
    assert lessons.load(lesson.id) == lesson

    drop(page, "key", "teal.csv", b"\n".join(rows[:3]))
    button(page, "Import anyway").click()
    expect(page.get_by_text("Imported teal.csv onto teal: 7 entries changed")).to_be_visible()
    assert library.load_key(teal.id).thing(concept("bus")).status is Status.REJECTED
    page.get_by_role("button", name="Undo the import").click()
    expect(page.get_by_text("as it was before the import")).to_be_visible()
    assert lessons.load(lesson.id) == lesson
    assert [library.load_key(picture.id) for picture in (pink, teal)] == before
    memory = page.request.get(f"{app.url}/_stcore/metrics").text()
    assert "cache_memory_bytes" in memory and not re.search(r"UploadedFileManager.*\} [1-9]", memory)

    french = new_page(locale="fr-FR")
    app.open(french, f"studio?lesson={lesson.id}&step=print")
    expect(french.get_by_role("switch", name="points-virgules", checked=True)).to_have_count(2)
    assert downloaded(french, re.compile("CSV"))[1].startswith(b"\xef\xbb\xbfword;status;")
    assert downloaded(french, ".csv")[1].startswith(b"\xef\xbb\xbfword;translation;")
    french.get_by_text("points-virgules").first.click()
    expect(french.get_by_role("switch", name="points-virgules", checked=False)).to_have_count(2)
    drop(french, "key", "teal.csv", b"\n".join(rows[:3]))
    button(french, "Importer quand même").click()
    expect(french.get_by_text("7 entrées modifiées")).to_be_visible()


@pytest.mark.parametrize("locale", ["fr-FR", "es-ES"])
def test_the_steps_keep_to_one_row_on_a_projector(app, new_page, locale):
    page = new_page(locale=locale, viewport={"width": 1024, "height": 768})
    app.open(page, f"studio?lesson={kept_lesson().id}&step=play")
    expect(page.locator(".st-key-ws-next button")).to_be_visible()
    expect(page.locator("#wordspot-style")).to_be_attached()
    settle(page)
    page.evaluate("document.fonts.ready")
    assert page.locator(".st-key-ws-wide-steps").bounding_box()["height"] < 60


def test_studio_in_the_top_bar_leaves_the_lesson(app, page):
    app.open(page, f"studio?lesson={kept_lesson().id}&step=words")
    expect(page.get_by_role("heading", name="Sample")).to_be_visible()
    settle(page)
    page.get_by_role("link", name="Studio").click()
    expect(page.get_by_role("heading", name="New lesson")).to_be_visible()
    expect(page).to_have_url(f"{app.url}/studio")


def test_damaged_things_are_named_and_stop_nothing_else(app, page, home):
    lesson, broken = kept_lesson(["banana", "bus"]), kept_lesson(["book"])
    cut_off(next(home.glob(f"lessons/*{broken.id}/pictures/*")))
    game = played(None, ["bus"]).game
    _, spoilt = (games.create(game, "solo", notes={"lesson": lesson.id}) for _ in range(2))
    spoil(spoilt.id)
    mendable, lost = add_picture("Kitchen", "pink"), add_picture("Garden", "teal")
    for file in (mendable.view, lost.view, lost.path):
        cut_off(file)
    (draft := mendable.path.with_name(".wordspot-0.part")).touch()

    app.open(page)
    expect(page.get_by_text("“Kitchen” is damaged")).to_be_visible()
    assert not draft.exists()
    button(page, "Play").click()
    start_turn(page)

    app.open(page, f"studio?lesson={lesson.id}&step=play")
    expect(page.get_by_role("button", name="Review sheet")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="The game started on")).to_be_visible()
    remove(page, "game")
    assert games.find(spoilt.id) is None

    app.open(page, f"studio?lesson={broken.id}")
    expect(page.get_by_text("“Sample” cannot be opened")).to_be_visible()
    remove(page, "lesson")

    app.open(page, "lessons")
    expect(page.get_by_role("heading", name="Your pictures")).to_be_visible()
    button(page, "Repair").click()
    expect(page.get_by_role("heading", name="Kitchen")).to_be_visible()
    remove(page, "picture")
    assert (lessons.exists(broken.id), lost.path.exists()) == (False, False)
