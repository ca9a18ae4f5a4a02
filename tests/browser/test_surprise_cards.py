from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.solo_steps import button, row, settle, start_turn, wait_until_saved, write
from tests.browser.table_steps import cell, expect_points
from tests.store.samples import add_picture, solo_game
from tests.store.training_samples import at_scoring, table_game
from trainer.game import Costume, Phase, Pieces, parse_cards
from trainer.store import games

DECK = "<i>Wardrobe</i>: +1 costume, +2 treats, -1 mask\n+5 masks"


def press(page, label):
    """For the buttons whose name ends with their shortcut."""
    page.get_by_role("button", name=label).click()


def card_game(**held):
    """A solo game with an unshuffled pile and a chef's costume next in stock."""
    deck = parse_cards(DECK)
    saved = solo_game(deck=deck)
    stock = saved.game.stock.but(pile=deck, costumes=(Costume.CHEF,))
    game = saved.game.but(stock=stock, held={**saved.game.held, "You": Pieces(**held)})
    return games.update(saved.id, lambda latest: latest.changed(game))


def card_due(**held):
    saved = card_game(**held)
    key = saved.key(saved.game.pictures[0])
    game = saved.game.choose_picture().start_turn(key, 0).write("You", ["bus", "book", "balloon"], 1)
    game = game.stop(1).read_lists(key).finish_turn()
    return games.update(saved.id, lambda latest: latest.changed(game.but(to_draw=game.to_draw[:1])))


def test_a_refresh_mid_draw_neither_loses_nor_repeats_a_card(app, page):
    saved = card_due(costume=Costume.VET, masks=3)
    app.open(page, f"?game={saved.id}")
    page.get_by_role("button", name="Draw a card").dblclick()
    steps = page.locator(".sc-steps li b")
    so_far = ["Lose 1 mask", "Gain 2 treat tickets", "Gain 1 costume"]
    expect(steps).to_have_text(so_far)

    app.restart()
    page.reload()
    expect(steps).to_have_text(so_far)
    expect(page.locator("figure.sc-card header")).to_contain_text("<i>Wardrobe</i>")
    press(page, "Keep: Chef")
    expect(steps).to_have_text([*so_far, "Costume kept"])

    page.reload()
    expect(steps).to_have_text([*so_far, "Costume kept"])
    # Buttons load after the text around them, and a shortcut needs its button.
    page.get_by_role("button", name="Continue").click(trial=True)
    settle(page)
    page.keyboard.press("s")
    expect(button(page, "Start turn")).to_be_visible()
    game = games.find(saved.id).game
    assert game.pieces("You") == Pieces(square=3, treats=2, masks=2, costume=Costume.CHEF)
    assert game.stock.pile == parse_cards(DECK)[::-1]


def test_a_trick_ticket_and_a_mask_are_spent_without_losing_a_word(app, page):
    saved = card_game(tricks=1, masks=1)
    app.open(page, f"?game={saved.id}")
    start_turn(page)
    write(page, "banana")
    wait_until_saved(page)
    press(page, "Spend a trick ticket")
    expect(page.get_by_role("application").get_by_text("?", exact=True)).to_be_visible()
    write(page, "bus")
    button(page, "Finish turn").click()
    button(page, "banana").click()
    expect(page.get_by_text("0 masks left")).to_be_visible()
    button(page, "Read the lists").click()
    expect(row(page, "You", "banana")).to_be_visible()
    game = games.find(saved.id).game
    assert game.phase is Phase.REVIEW
    assert [(entry.word, entry.card_points) for entry in game.entries("You")] == [("banana", 2), ("bus", 0)]
    assert (game.pieces("You"), len(game.hints())) == (Pieces(), 1)


def test_an_own_card_file_is_checked_printed_and_played(app, page):
    add_picture()
    app.open(page)
    page.get_by_text("Surprise cards", exact=True).click()
    page.get_by_text("Your own", exact=True).click()

    def upload(text):
        file = {"name": "ours.txt", "mimeType": "text/plain", "buffer": text.encode()}
        chooser = page.get_by_role("region", name="Your card file").locator("input[type=file]")
        expect(chooser).to_have_count(1)
        settle(page)
        chooser.set_input_files(file)

    upload("Greedy: +9 treats")
    expect(page.get_by_role("alert")).to_contain_text(["cannot start", "S2"])
    expect(button(page, "Play")).to_be_disabled()
    upload("\U00013000: +1 treat")
    expect(page.get_by_text("No font on this computer has \U00013000")).to_be_visible()
    upload(DECK)
    with page.expect_download() as download:
        press(page, "Print 2 cards")
    assert "Gain 5 masks" in PdfReader(Path(download.value.path())).pages[0].extract_text()
    button(page, "Play").click()
    expect(page.get_by_role("img", name="The track")).to_be_visible()
    assert games.recent(mode="solo")[0].game.options.deck == parse_cards(DECK)


def table_with_cards(**owls):
    """Three teams, of which the Owls hold these pieces. The second card brings a chef's costume."""
    deck = parse_cards("+1 costume\n+5 masks")
    saved = table_game(deck=deck)
    stock = saved.game.stock.but(pile=deck[::-1], costumes=(Costume.CHEF,))
    game = saved.game.but(stock=stock, held={**saved.game.held, "Owls": Pieces(**owls)})
    return games.update(saved.id, lambda latest: latest.changed(game))


def test_at_a_table_a_mask_makes_a_shared_word_worth_three(app, page):
    saved = table_with_cards(masks=1)
    app.open(page, f"table?game={saved.id}")
    for name in ("Start turn", "Finish now"):
        button(page, name).click()
    page.get_by_role("textbox").fill("Buses")
    settle(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Buses")).to_be_visible()
    button(page, "Score the lists").click()
    for team in ("Foxes", "Owls"):
        cell(page, "bus", team).click()
    expect_points(page, 1, "1+2", 0)
    game = games.find(saved.id).game
    assert [(standing.side, standing.total) for standing in game.standings()[:2]] == [
        ("Owls", 3),
        ("Foxes", 1),
    ]
    assert game.pieces("Owls").masks == 0


def test_at_a_table_a_trick_ticket_shows_a_place_and_the_clock_runs_on(app, page):
    saved = table_with_cards(tricks=1)
    app.open(page, f"table?game={saved.id}")
    button(page, "Start turn").click()
    press(page, "Owls (1)")
    expect(page.get_by_role("application").get_by_text("?", exact=True)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Owls (1)")).to_have_count(0)
    game = games.find(saved.id).game
    assert (game.phase, game.pieces("Owls").tricks) == (Phase.WRITING, 0)
    assert game.hints() in [
        thing.boxes for thing in saved.key(game.turn.picture).things if thing.word[0] == "b"
    ]
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()


def test_at_a_table_a_team_chooses_its_costume_before_the_next_one_draws_s13(app, page):
    saved = at_scoring(table_with_cards(costume=Costume.VET))
    app.open(page, f"table?game={saved.id}")
    button(page, "Next turn").click()
    for team in ("Foxes", "Owls"):
        press(page, team)
    expect(page.get_by_role("button", name="Keep: Vet")).to_be_visible()
    expect(page.get_by_role("button", name="Otters")).to_have_count(0)
    press(page, "Keep: Chef")
    expect(page.get_by_role("button", name="Otters")).to_be_visible()
    game = games.find(saved.id).game
    assert (game.pieces("Owls").costume, game.stock.costumes) == (Costume.CHEF, (Costume.VET,))
