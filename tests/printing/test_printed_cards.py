from io import BytesIO

import pytest
from pypdf import PdfReader

from trainer.game import default_deck, generate_cards, parse_cards
from trainer.game.cards.wording import caption
from trainer.printing.cards.art import illustration
from trainer.printing.cards.pages import cards_pdf
from trainer.words import LANGUAGES


def texts(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("language", LANGUAGES)
def test_s16_every_card_has_its_mark_and_caption_on_numbered_pages(language):
    deck = default_deck()[:18]
    *fronts, blanks, track = pages = texts(cards_pdf(deck, language))
    for place, card in enumerate(deck):
        assert all(caption(effect, language) in fronts[place // 9] for effect in card.effects)
    assert [page.count("S!") for page in (*fronts, blanks)] == [9, 9, 9]
    word = {"en": "of", "fr": "sur", "es": "de"}[language]
    assert all(f"{number} {word} 4" in page for number, page in enumerate(pages, 1))
    assert "60" in track
    assert not any("…" in page for page in pages)


def test_s16_the_sheet_says_how_many_pages_a_game_needs():
    assert (
        "solo game needs 2 pages of cards, and a standard game 4" in texts(cards_pdf(default_deck()[:1]))[0]
    )


def test_s16_pages_are_a4_and_uncoloured():
    for page in PdfReader(BytesIO(cards_pdf(default_deck()))).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
        colours = [values for values, name in page.get_contents().operations if name in (b"rg", b"RG")]
        assert all(len(set(colour)) == 1 for colour in colours)


def test_s16_each_gain_loss_and_special_has_its_own_illustration():
    assert len({illustration(card) for card in generate_cards(300, seed=1)}) == 11


def test_the_command_prints_different_pages_from_a_seed(wordspot, tmp_path):
    status, out, _ = wordspot("cards", "--pages", 3, "--seed", 4, "-o", tmp_path / "cards.pdf")
    pages = texts((tmp_path / "cards.pdf").read_bytes())
    assert (status, out) == (0, "")
    assert pages == texts(cards_pdf(generate_cards(27, seed=4)))
    assert len({page.split("S!", 1)[1] for page in pages}) == 5


def test_the_command_writes_the_default_deck_as_a_file_to_edit(wordspot, tmp_path):
    wordspot("cards", "--lang", "es", "-o", tmp_path / "ours.txt")
    assert parse_cards((tmp_path / "ours.txt").read_bytes()) == default_deck()


def test_the_command_prints_peoples_own_cards(wordspot, tmp_path):
    (tmp_path / "ours.txt").write_text("Cœur **de** piña: +2 treats", encoding="utf-8")
    wordspot("cards", "--cards", tmp_path / "ours.txt", "-o", tmp_path / "ours.pdf")
    assert "Cœur **de** piña" in texts((tmp_path / "ours.pdf").read_bytes())[0]


@pytest.mark.parametrize(("name", "warned"), [("ours.pdf", True), ("copy.txt", False)])
def test_the_command_warns_of_a_title_that_no_font_can_print(wordspot, tmp_path, name, warned):
    (tmp_path / "ours.txt").write_text("Удача \U00013000: +2 treats", encoding="utf-8")
    status, _, error = wordspot("cards", "--cards", tmp_path / "ours.txt", "-o", tmp_path / name)
    assert (status, "has \U00013000; each prints as □" in error) == (0, warned)


def test_the_command_refuses_a_faulty_card_in_one_line_and_writes_nothing(wordspot, tmp_path):
    (tmp_path / "ours.txt").write_text("Greedy: +9 treats")
    status, _, error = wordspot("cards", "--cards", tmp_path / "ours.txt", "-o", tmp_path / "ours.pdf")
    assert (status, len(error.splitlines())) == (1, 1)
    assert "Greedy" in error and "S2" in error
    assert not (tmp_path / "ours.pdf").exists()


def test_the_command_never_overwrites_the_card_file(wordspot, tmp_path):
    (tmp_path / "ours.txt").write_text("# Mine\n+1 treat")
    assert wordspot("cards", "--cards", tmp_path / "ours.txt", "-o", tmp_path / "ours.txt")[0] == 2
    assert (tmp_path / "ours.txt").read_text() == "# Mine\n+1 treat"
