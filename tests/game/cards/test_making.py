import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.game import (
    Card,
    CardError,
    Costume,
    Effect,
    Piece,
    cards_to_text,
    default_deck,
    generate_cards,
    parse_cards,
)
from trainer.game.cards.wording import caption
from trainer.words import LANGUAGES, THEMES

LIMITS = {"costume": 1, "mask": 5, "move": 9, "treat": 4, "trick": 5, "draw": 3}
FILE = "# Ours\nFête: +2 treats, -1 mask\n\n2 x draw 1\nblank\n"
DECK = (
    Card(title="Fête", effects=[Effect(piece=Piece.TREAT, amount=2), Effect(piece=Piece.MASK, amount=-1)]),
    *[Card(effects=[Effect(piece=Piece.DRAW, amount=1)])] * 2,
    Card(),
)


@pytest.mark.parametrize(
    "line",
    [
        "+1 mask, +1 mask, +1 mask, +1 mask",
        "draw 1, draw 2",
        "draw -1",
        "+2 unicorns",
        "+1 mask +1 treat",
        "Oops:",
    ],
)
def test_s1_a_faulty_card_is_refused_by_name_and_rule(line):
    with pytest.raises(CardError) as refusal:
        parse_cards(f"+1 treat\n\n{line}", "ours.txt")
    assert str(refusal.value).startswith(f"ours.txt, line 3, card '{line}': S1:")


@pytest.mark.parametrize(("piece", "largest"), LIMITS.items())
def test_s2_amounts_have_limits(piece, largest):
    assert parse_cards(f"{piece} {largest}")[0].effects == (Effect(piece=piece, amount=largest),)
    for amount in (0, largest + 1):
        with pytest.raises(CardError, match=r"line 1, card 'Big: .*S2:"):
            parse_cards(f"Big: {piece} {amount}")


def test_s15_the_generator_makes_different_lawful_cards_from_a_seed():
    cards = generate_cards(900, seed=7)
    assert len(set(cards)) == 900
    assert generate_cards(20, seed=7) == cards[:20] != generate_cards(20, seed=8)
    for card in cards:
        assert 1 <= len(card.effects) <= 3
        assert sum(effect.is_special for effect in card.effects) <= 1
        assert all(1 <= abs(effect.amount) <= LIMITS[effect.piece] for effect in card.effects)


def test_the_default_deck_has_every_kind_of_gain_and_loss():
    kinds = {(effect.piece, effect.is_loss) for card in default_deck() for effect in card.effects}
    assert len(kinds) == 11


def test_every_costume_has_a_theme_of_the_lexicon():
    assert {costume.theme for costume in Costume} <= set(THEMES)


@pytest.mark.parametrize(
    "saved",
    [
        FILE,
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("\n", "\r\n").encode("cp1252"),
        FILE.replace("\n", "\r").replace(" ", "\u00a0"),
        FILE.replace("ê", "e\u0302").replace("-", "–").replace(",", ";"),
        '"Fête: +2 treats, -1 mask",\n,\ndraw 1,\ndraw 1,\nblank,',
        "1. Fête : Gagne 2 tickets bonbon\tperds un masque.\n2. PIOCHE 1\n3) roba 1 carta\n4. En blanco",
    ],
)
def test_s15_a_card_file_reads_the_same_however_it_was_saved(saved):
    assert parse_cards(saved) == DECK


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deck_written_out_reads_back_in_each_language(language):
    deck = (*DECK, *generate_cards(200, seed=1))
    assert parse_cards(cards_to_text(deck, language)) == deck


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "has no cards"),
        (b"PK\3\4\0\0", "not plain text"),
        (b"500 x blank\n500 x blank", "limit of 900 cards"),
        (b"#" * 1_100_000, "limit of 1 MB"),
        (b"9" * 5000 + b" masks", "at most 500 characters"),
    ],
    ids=["empty", "zip", "many", "large", "long"],
)
def test_a_file_that_is_no_deck_is_refused_with_its_cause(data, cause):
    with pytest.raises(CardError, match=cause):
        parse_cards(data)


@given(st.binary() | st.text())
def test_any_file_gives_cards_or_a_one_line_error(data):
    try:
        assert parse_cards(data)
    except CardError as error:
        assert len(str(error).splitlines()) == 1


def test_captions_agree_in_number():
    lose, back = Effect(piece=Piece.COSTUME, amount=-1), Effect(piece=Piece.MOVE, amount=-3)
    assert [caption(lose, language) for language in LANGUAGES] == [
        "Lose 1 costume",
        "Perdez 1 costume",
        "Pierde 1 disfraz",
    ]
    assert caption(back, "fr") == "Reculez de 3 cases"
