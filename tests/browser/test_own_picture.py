import sys

import pytest
from playwright.sync_api import expect

from tests.browser.solo_steps import button, finish, game_of, row, settle, start_turn, write
from tests.browser.table_steps import cell, expect_points, play_turn
from tests.game.fake_model import unchecked_key
from tests.store.samples import picture_bytes
from tests.store.training_samples import table_game
from tests.test_picture_pages import BLUE, RED, pdf_of
from trainer.store import games, library


@pytest.fixture(autouse=True)
def fake_model(app):
    app.command = [sys.executable, "-m", "tests.browser.fake_model_app"]


def drop(page, name, data):
    expect(button(page, "Play")).to_be_visible()
    settle(page)
    with page.expect_file_chooser() as chooser:
        page.get_by_test_id("stFileUploaderDropzone").click()
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


def test_a_dropped_picture_is_played_and_its_words_get_a_second_look_k23(app, page, home):
    app.open(page)
    drop(page, "notes.txt", b"no picture")
    expect(page.get_by_text("Drop a picture or a PDF")).to_be_visible()
    drop(page, "*cut*.png", picture_bytes()[:200])
    expect(page.get_by_test_id("stAlert")).to_contain_text("*cut*.png")
    drop(page, "garden.png", picture_bytes())
    expect(button(page, "Download 2,000 MB and play")).to_be_visible()
    for name in ("hold", "fail"):
        (home / name).touch()
    button(page, "Download 2,000 MB and play").click()
    expect(page.get_by_text("500 of 2,000 MB")).to_be_visible()
    page.reload()
    expect(page.get_by_text("500 of 2,000 MB")).to_be_visible()
    (home / "hold").unlink()
    expect(page.get_by_text("could not look at this picture. No network.")).to_be_visible()
    (home / "fail").unlink()
    button(page, "Try again").click()

    expect(button(page, "Start turn")).to_be_visible()
    games.update(game_of(page).id, lambda saved: saved.changed(saved.game.but(undealt=("B", "C"))))
    start_turn(page)
    write(page, "bison", "boat")
    finish(page)
    expect(row(page, "You", "bison")).to_have_text("bisonOnly you · Found by a second look3")
    expect(row(page, "You", "boat")).to_have_text("boatNot in the picture0")
    (home / "fail").touch()
    page.reload()
    expect(row(page, "You", "bison")).to_contain_text("Found by a second look")
    assert game_of(page).key() == unchecked_key()

    button(page, "Next turn").click()
    start_turn(page)
    write(page, "cup")
    finish(page)
    expect(page.get_by_text("judged by the key alone. No network.")).to_be_visible()


def test_typing_at_a_table_goes_on_while_the_model_looks_k23(app, page, home):
    saved = table_game()
    library.save_key(saved.game.pictures[0], unchecked_key())
    for name in ("downloaded", "slow"):
        (home / name).touch()
    app.open(page, f"table?game={saved.id}")
    play_turn(page)
    button(page, "Typed lists").click()
    write(page, "bison")
    expect(page.get_by_text("takes a second look")).to_be_visible()
    page.keyboard.type("bri")
    expect(page.get_by_role("list", name="Words of Foxes")).to_contain_text("bison")
    page.keyboard.type("dge")
    button(page, "Next turn").click()
    expect(button(page, "Start turn")).to_be_visible()
    assert game_of(page).game.turn_points(0)["Foxes"] == 6


def test_words_read_out_at_a_table_get_a_second_look_k23(app, page, home):
    saved = table_game()
    library.save_key(saved.game.pictures[0], unchecked_key())
    (home / "downloaded").touch()
    app.open(page, f"table?game={saved.id}")
    play_turn(page)
    write(page, "bison")
    cell(page, "bison", "Owls").click()
    expect_points(page, 0, 3, 0)
    expect(page.get_by_role("status").filter(has_text="Found by a second look")).to_be_visible()

    # With a model still to download, the table can go on without it.
    (home / "downloaded").unlink()
    (home / "hold").touch()
    page.get_by_placeholder("Find or add a word").fill("bridge")
    page.keyboard.press("Enter")
    expect(page.get_by_text("downloads a model (2000 MB)")).to_be_visible()
    button(page, "Judge by the key alone").click()
    expect(page.get_by_text("words are judged by the key alone")).to_be_visible()
    expect_points(page, 0, 3, 0)


def test_each_page_of_a_dropped_pdf_is_a_picture_of_the_game(app, page, home):
    (home / "downloaded").touch()
    app.open(page)
    drop(page, "scan.pdf", pdf_of(RED, BLUE))
    expect(button(page, "Start turn")).to_be_visible()
    game = game_of(page).game
    assert [library.get(picture).title() for picture in game.pictures] == ["scan, p. 1", "scan, p. 2"]
    assert [picture for picture in game.pictures if library.get(picture).has_key] == [game.turn.picture]
