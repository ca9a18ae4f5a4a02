"""Every screen of a game, in the order that a player meets them. Each walk yields a screen's name."""

from playwright.sync_api import expect

from tests.browser.solo_steps import button, finish, row, settle, start_turn, wait_until_saved, write
from tests.store.lesson_samples import kept_lesson
from tests.store.training_samples import played
from trainer.boards.bundled import bundled_boards
from trainer.game import Costume, Game, Level, Options, Pieces, Player, parse_cards
from trainer.store import games, profiles
from trainer.ui.studio.page import STEPS

PHONE = {"width": 390, "height": 720}
ABOVE_THE_KEYBOARD = {"width": 390, "height": 400}
PROJECTOR = {"width": 1024, "height": 768}
TEAMS = (
    "Renards",
    "Hiboux",
    "Table du fond",
    "Table de la fenêtre",
    "Loutres",
    "Hérissons",
    "Les Incorruptibles",
    "Pandas",
)
WARDROBE = parse_cards("Wardrobe: +1 costume, +2 treats")


def board_game(mode, players, **options):
    """A saved game of two turns on the boards. The first is in the classroom, with the letter B."""
    options = Options(
        **{"turns": 2, "seconds": 600, "letters": "all", "on_paper": mode == "table", **options}
    )
    game = Game.new(players, [board.name for board in bundled_boards()], 1, options)
    game = game.but(undealt=("B", "C")).choose_picture("classroom")
    if options.deck:
        held = dict.fromkeys(game.sides, Pieces(tricks=1, masks=1, costume=Costume.VET))
        game = game.but(held=held, stock=game.stock.but(costumes=(Costume.CHEF,)))
    return games.create(game, mode)


def against_the_ai(**options):
    return board_game("solo", [Player(name="You"), Player(name="AI", ai=Level.EXPERT)], **options)


def eight_teams(**options):
    return board_game("table", [Player(name=name, group=True) for name in TEAMS], **options)


def solo_screens(app, page):
    app.open(page)
    expect(button(page, "Play")).to_be_visible()
    yield _drawn(page, "set-up")
    app.open(page, f"?game={against_the_ai(turns=1).id}")
    expect(page.locator(".sheet.ready")).to_be_visible()
    yield _drawn(page, "looking")
    start_turn(page)
    write(page, "book", "boy", "ball", "backpack", "bison", "cat")
    wait_until_saved(page)
    yield _drawn(page, "writing")
    page.set_viewport_size(ABOVE_THE_KEYBOARD)
    expect(page.locator(".board.cramped")).to_be_visible()
    yield _drawn(page, "keyboard up")
    page.set_viewport_size(PHONE)
    finish(page)
    expect(page.locator(".sheet.ready")).to_be_visible()
    yield _drawn(page, "results")
    row(page, "You", "bison").click()
    yield _drawn(page, "refused word")
    button(page, "Show where it is").click()
    yield _drawn(page, "pointing")
    button(page, "Cancel").click()
    button(page, "Count it anyway").click()
    expect(button(page, "Remember it in the key")).to_be_visible()
    yield _drawn(page, "counted word")
    row(page, "AI", "").first.click()
    button(page, "Challenge").click()
    yield _drawn(page, "challenge")
    button(page, "Final score").click()
    expect(button(page, "Rematch")).to_be_visible()
    yield _drawn(page, "scoreboard")


def solo_card_screens(app, page):
    app.open(page, f"?game={against_the_ai(deck=WARDROBE).id}")
    start_turn(page)
    write(page, "book", "boy", "ball", "backpack", "bus", "banana")
    wait_until_saved(page)
    yield _drawn(page, "writing with pieces")
    button(page, "Finish turn").click()
    expect(button(page, "Read the lists")).to_be_visible()
    yield _drawn(page, "masks")
    for name in ("Read the lists", "Next turn"):
        button(page, name).click()
    yield from _card_screens(page, "Draw a card")


def table_card_screens(app, page):
    app.open(page, f"table?game={eight_teams(deck=WARDROBE).id}")
    button(page, "Start turn").click()
    expect(button(page, "Pause")).to_be_visible()
    yield _drawn(page, "writing with tickets")
    button(page, "Finish now").click()
    expect(page.get_by_role("textbox")).to_be_visible()
    yield _drawn(page, "masks")
    for name in ("Score the lists", "Next turn"):
        button(page, name).click()
    yield from _card_screens(page, TEAMS[0])


def _card_screens(page, draw):
    expect(page.locator(".sc-back")).to_be_visible()
    yield _drawn(page, "card to draw")
    page.get_by_role("button", name=draw).click()
    expect(page.get_by_role("button", name="Keep: Chef")).to_be_visible()
    yield _drawn(page, "costume choice")


def table_screens(app, page):
    app.open(page, "table")
    page.get_by_text("Classroom", exact=True).click()
    expect(page.get_by_placeholder("Foxes", exact=True)).to_be_visible()
    yield _drawn(page, "set-up")
    app.open(page, f"table?game={eight_teams().id}")
    expect(page.locator(".sheet.ready")).to_be_visible()
    yield _drawn(page, "looking")
    for press, then, name in (
        ("Start turn", "Pause", "writing"),
        ("Pause", "Go on", "paused"),
        ("Finish now", "Score the lists", "time up"),
    ):
        button(page, press).click()
        expect(button(page, then)).to_be_visible()
        yield _drawn(page, name)
    button(page, "Score the lists").click()
    for team in TEAMS:
        page.get_by_role("checkbox", name=f"book, {team}", exact=True).click()
    expect(page.get_by_role("checkbox", name=f"book, {TEAMS[-1]}", exact=True)).to_have_text("1")
    button(page, "Show where").click()
    yield _drawn(page, "grid")
    button(page, "Challenge").click()
    yield _drawn(page, "challenge")
    button(page, f"{TEAMS[3]}: Could not").click()
    expect(page.get_by_text("Not shown when challenged")).to_be_visible()
    yield _drawn(page, "failed challenge")
    button(page, "Vote").click()
    yield _drawn(page, "vote")
    button(page, "Cancel").click()
    button(page, "Typed lists").click()
    yield _drawn(page, "typed lists")
    button(page, "Next turn").click()
    expect(page.get_by_role("list", name="Scores")).to_be_visible()
    yield _drawn(page, "standings")
    for name in ("Start turn", "Finish now", "Score the lists", "Final scores"):
        button(page, name).click()
    expect(button(page, "Rematch")).to_be_visible()
    yield _drawn(page, "scoreboard")


def other_screens(app, page):
    played(profiles.everyone()[0].id, ["bus"], ["cat"])
    lesson = kept_lesson(["banana", "bus", "book"])
    steps = (f"studio?lesson={lesson.id}&step={step}" for step in STEPS)
    for path in ("practice", "progress", "lessons", "studio", *steps):
        app.open(page, path)
        expect(page.get_by_label("Interface language")).to_be_visible()
        settle(page)
        page.wait_for_load_state("networkidle")
        yield _drawn(page, path.rpartition("=")[2])


def _drawn(page, name):
    settle(page)
    return name
