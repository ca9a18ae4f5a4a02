"""The puzzles are solved from what is drawn on their pages, as a pupil would, and compared with the key."""

import io
import random
import re
import unicodedata
from collections import defaultdict
from itertools import product

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.lessons.samples import BOXES, colour_at, crowded_key, room_lesson, saved
from trainer.lessons import LessonError, LessonPicture, export_lesson, export_warnings, make_lesson
from trainer.lessons.exports import possible_sheets
from trainer.lessons.exports.printout import Printout
from trainer.lessons.exports.puzzles.bingo import deal
from trainer.lessons.exports.puzzles.crossword import cross_words
from trainer.lessons.exports.puzzles.grids import ACROSS, DOWN, letters_in, letters_of
from trainer.lessons.exports.puzzles.word_search import hide_words
from trainer.lessons.illustrations import NOTHING, with_illustration
from trainer.words import Entry, load_lexicon

ALL_WAYS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


@pytest.fixture
def drawn(monkeypatch):
    """By method and page, the arguments of what is drawn."""
    calls = {name: defaultdict(list) for name in ("put", "closeup", "rect", "line")}
    for name, log in calls.items():
        real = getattr(Printout, name)

        def spy(pdf, *arguments, real=real, log=log, **options):
            log[pdf.page].append(arguments)
            return real(pdf, *arguments, **options)

        monkeypatch.setattr(Printout, name, spy)
    return calls


def texts(lesson, *sheets, **options):
    pages = PdfReader(io.BytesIO(export_lesson(lesson, "pdf", sheets=sheets, **options))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def shown(closeups):
    return [colour_at(Image.open(io.BytesIO(picture))) for picture, *_ in closeups]


def random_words(seed):
    chance, language = random.Random(seed), ("en", "fr", "es")[seed % 3]
    concepts = chance.sample(list(load_lexicon()), chance.randint(1, 12))
    return list(dict.fromkeys(filter(None, (letters_of(concept.word(language)) for concept in concepts))))


def places_of(word, letters, steps):
    return [
        cells
        for (x, y), (across, down) in product(letters, steps)
        if letters[x, y] == word[0]
        for cells in [{(x + n * across, y + n * down): letter for n, letter in enumerate(word)}]
        if cells.items() <= letters.items()
    ]


def as_grid(puts):
    """The single letters among these texts, by column and row."""
    single = {
        (round(x, 2), round(y, 2)): text for x, y, _, text, *_ in puts if re.fullmatch(r"[^\W\d]", text)
    }
    xs, ys = (sorted(set(axis)) for axis in zip(*single, strict=True))
    return {(xs.index(x), ys.index(y)): letter for (x, y), letter in single.items()}


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Pomme de terre", "p o m m e d e t e r r e"),
        (unicodedata.normalize("NFD", "año-bebé"), "a ñ o b e b é"),
        ("hors-d’œuvre", "h o r s d o e u v r e"),
        ("Straße", "s t r a ß e"),
        ("ami(e) / copain", "a m i"),
        ("किताब", "कि ता ब"),
        ("à", ""),
        ("z" * 21, ""),
    ],
)
def test_a_cell_holds_one_letter_with_its_accent(text, cells):
    assert letters_of(text) == tuple(cells.split())


@pytest.mark.parametrize("seed", range(24))
def test_each_hidden_word_is_in_the_grid_once_and_where_the_key_says(seed):
    words, diagonals = random_words(seed), bool(seed % 2)
    search = hide_words(words, diagonals=diagonals)
    assert sorted(run.letters for run in search.runs) == sorted(words)
    for run in search.runs:
        assert run.step in ((ACROSS, DOWN, (1, 1), (1, -1)) if diagonals else (ACROSS, DOWN))
        found = [set(cells) for cells in places_of(run.letters, search.letters, ALL_WAYS)]
        assert set(run.cells) in found
        assert all(cells <= letters_in(search.runs).keys() for cells in found)
    assert set(search.letters.values()) == set().union(*words)


def test_the_filler_spells_nothing_rude_even_from_the_right_letters():
    for extra in ("cat", "tap", "pat", "tea", "sat", "pea"):
        search = hide_words([tuple(word) for word in ("stamp", "soup", extra)])
        for rude in ("ass", "puta", "pute"):
            found = places_of(rude, search.letters, ALL_WAYS)
            assert all(cells.keys() <= letters_in(search.runs).keys() for cells in found)


def test_words_that_allow_no_filler_still_get_a_grid():
    assert len(hide_words([("a", "a"), ("a",) * 20]).letters) >= 160


@pytest.mark.parametrize("seed", range(24))
def test_a_crossword_spells_its_words_and_nothing_else(seed):
    words = random_words(seed)
    letters = letters_in(cross_words(words))
    spelt = []
    for (x, y), (across, down) in product(letters, (ACROSS, DOWN)):
        if (x - across, y - down) not in letters:
            line = "".join(letters.get((x + n * across, y + n * down), " ") for n in range(25))
            spelt.append(line.split()[0])
    assert sorted(word for word in spelt if len(word) > 1) == sorted(map("".join, words))


def test_words_cross_only_on_the_same_letter_and_accent():
    def cells(*words):
        return len(letters_in(cross_words([tuple(word) for word in words])))

    assert (cells("año", "niñez"), cells("año", "nuez"), cells("clé", "mer")) == (7, 7, 6)


def test_short_words_that_can_all_join_make_one_crossword():
    words = ["cow", "horse", "pig", "sheep", "goat", "donkey", "dog", "cat", "rabbit", "rooster"]
    runs = [set(run.cells) for run in cross_words(list(map(tuple, words)))]
    joined = runs[0]
    for _ in runs:
        joined = joined.union(*(run for run in runs if run & joined))
    assert joined == set().union(*runs)


def test_matching_answers_join_each_picture_to_its_word(drawn):
    sheet, key = texts(room_lesson(), "matching", "key")
    pictures, column = shown(drawn["closeup"][1]), dict(re.findall(r"\b([A-E]) ([a-z]+)", sheet))
    answers = re.findall(r"(\d) ([A-E]) ([a-z]+)", key)
    assert [(pictures[int(n) - 1], column[letter]) for n, letter, _ in answers] == [
        (w, w) for *_, w in answers
    ]
    assert sorted(pictures) == sorted(BOXES)
    assert all(picture != word for picture, word in zip(pictures, column.values(), strict=True))


def test_synonyms_are_matched_together_and_hidden_apart():
    matching, search = texts(room_lesson(entries=["sofa", "couch", "cat"]), "matching", "wordsearch")
    assert "sofa / couch" in matching and search.endswith("sofa couch cat")


def test_on_a_grey_copy_a_colour_is_asked_by_its_translation():
    lesson = room_lesson("fr", entries=[Entry("rouge", "red"), "chat"])
    assert ["red" in texts(lesson, "matching", grey=grey)[0] for grey in (False, True)] == [False, True]
    bare = room_lesson("fr", entries=["rouge"])
    assert export_warnings(bare, "pdf", sheets=["matching"]) == []
    assert "rouge" in export_warnings(bare, "pdf", sheets=["matching"], grey=True)[0]


def test_the_printed_word_search_holds_accents_and_words_with_spaces(drawn):
    lesson = room_lesson("es", entries=["araña", "sofá", "molino de viento", "pingüino"])
    sheet, _ = texts(lesson, "wordsearch", "key")
    grid = as_grid(drawn["put"][1])
    assert all(places_of(word, grid, ALL_WAYS) for word in ("araña", "sofá", "molinodeviento", "pingüino"))
    assert "el molino de viento" in sheet and "No hay espacios" in sheet
    assert as_grid(drawn["put"][2]) == grid and len(drawn["line"][2]) == 4


def test_a_script_that_is_read_from_the_right_runs_from_the_right(drawn):
    texts(room_lesson(entries=["שלום"]), "wordsearch", young=True)
    assert len(places_of("שלום", as_grid(drawn["put"][1]), [(-1, 0)])) == 1


def test_each_crossword_picture_names_the_word_at_its_number(drawn):
    sheet, _ = texts(room_lesson(), "crossword", "key")
    clues = re.findall(r"(\d) ?([→↓]) ?\((\d)\)", sheet)
    boxes = sorted(drawn["rect"][2][1:], key=lambda box: (round(box[1], 2), box[0]))
    left, top, side = min(box[0] for box in boxes), boxes[0][1], boxes[0][2]
    written = [
        ((int((x - left) / side + 0.01), int((y - top) / side)), text)
        for x, y, _, text, *_ in drawn["put"][2]
        if len(text) == 1 and top < y < boxes[-1][1] + side
    ]
    letters = {cell: text for cell, text in written if text.isalpha()}
    starts = {text: cell for cell, text in written if text.isdigit()}
    for (number, arrow, length), word in zip(clues, shown(drawn["closeup"][1]), strict=True):
        found = places_of(word, letters, [ACROSS if arrow == "→" else DOWN])
        assert (min(found[0]), int(length)) == (starts[number], len(word))
    assert len(clues) == len(BOXES) and not any(
        len(put[3]) == 1 and put[3] in "aeio" for put in drawn["put"][1]
    )


def test_a_space_in_a_crossword_word_is_a_thick_line(drawn):
    lesson = room_lesson("fr", entries=[Entry("pomme de terre", "potato")])
    [sheet] = texts(with_illustration(lesson, lesson.words[0].id, NOTHING), "crossword")
    boxes = sorted(x for x, _, width, height, *_ in drawn["rect"][1] if width == height < 20)
    bars = [x + width / 2 for x, _, width, _, *filled in drawn["rect"][1] if filled == ["F"] and width < 5]
    assert len(boxes) == 12 and bars == pytest.approx([boxes[5], boxes[7]])
    assert "(5, 2, 5)" in sheet and "potato" in sheet and "pomme" not in sheet


def test_a_definition_as_a_clue_does_not_give_its_word_away():
    lesson = room_lesson(entries=[Entry("zorblet", definition="Zorblets grow on a zorblet bush.")])
    [sheet] = texts(lesson, "crossword")
    assert "bush" in sheet and "zorblet" not in sheet.lower()


@pytest.mark.parametrize(("words", "size", "sets"), [(6, 6, 1), (7, 6, 7), (11, 9, 55), (24, 16, 200)])
def test_bingo_cards_all_differ_and_in_their_words_where_they_can(words, size, sets):
    cards = deal([f"word {n}" for n in range(words)], size, 200)
    assert len(set(cards)) == 200 and {len(set(card)) for card in cards} == {size}
    assert len(set(map(frozenset, cards[:sets]))) == sets


def test_the_bingo_key_gives_each_cards_pictures_by_the_callers_numbers(drawn):
    lesson = room_lesson(entries=[*BOXES, "zorblet"])
    caller, *cards, key = texts(lesson, "bingo", "key", pupils=5)
    called = {number: word for word, number in re.findall(r"([a-z]+) (\d)\b", caller)}
    assert sorted(called.values()) == sorted([*BOXES, "zorblet"]) and len(cards) == 3
    expected = [called[n] for card in re.findall(r"Card \d((?: \d){6})", key) for n in card.split()]
    pictures = [name for page in (2, 3, 4) for name in shown(drawn["closeup"][page])]
    assert pictures == [word for word in expected if word != "zorblet"] and len(expected) == 30


def test_each_bingo_card_credits_its_drawings():
    _, cards = texts(room_lesson(entries=[*BOXES, "lion"]), "bingo", pupils=2)
    assert cards.count("Fluent") == 2


def test_bingo_says_what_it_lacks():
    assert "bingo" not in possible_sheets(room_lesson())
    assert len(texts(room_lesson(), "bingo", "words")) == 1
    assert "at least 6 words" in export_warnings(room_lesson(), "pdf", sheets=["bingo", "words"])[0]
    with pytest.raises(LessonError, match="at least 6 words"):
        texts(room_lesson(), "bingo")
    with pytest.raises(LessonError, match="1 to 200"):
        texts(room_lesson(key=crowded_key()), "bingo", pupils=201)


def test_what_a_puzzle_leaves_out_is_named():
    lesson = room_lesson(entries=["cat", "zorblet", Entry("z" * 21, "long")])
    [clueless] = export_warnings(lesson, "pdf", sheets=["matching"])
    [unfit] = export_warnings(lesson, "pdf", sheets=["wordsearch"])
    assert clueless.endswith(": zorblet.") and unfit.endswith(f": {'z' * 21}.")
    assert "40 of the 150" in export_warnings(room_lesson(key=crowded_key()), "pdf", sheets=["bingo"])[0]


def test_a_list_with_no_pictures_still_makes_puzzles():
    lesson = room_lesson(entries=[Entry(f"zorb{letter}", f"meaning {letter}") for letter in "abcdef"])
    sheets = possible_sheets(lesson)
    assert {"matching", "wordsearch", "crossword", "bingo", "key"} <= set(sheets) and "blanks" not in sheets
    assert "zorba" in texts(lesson, "matching", "key")[1]


@pytest.mark.parametrize("young", [False, True])
def test_a_long_lesson_loses_no_word_and_stays_on_letter_paper(young, drawn):
    noise = Image.frombytes("RGB", (150, 100), random.Random(0).randbytes(45000))  # no two close-ups alike
    lesson = make_lesson("Long", [LessonPicture.of(saved(noise), crowded_key(30))], "fr")
    for sheet in ("matching", "wordsearch"):
        printed = " ".join(texts(lesson, sheet, paper="letter", young=young))
        assert [word.label for word in lesson.words if word.label not in printed] == []
    texts(lesson, "crossword", "bingo", "key", paper="letter", young=young)
    boxes = [box[:4] for page in drawn["rect"].values() for box in page]
    boxes += [(x, y, side, side) for page in drawn["closeup"].values() for _, x, y, side in page]
    assert all(x > 13 and y > 13 and x + width < 203 and y + height < 267 for x, y, width, height in boxes)


def test_the_same_lesson_gives_the_same_puzzles_and_answers_only_with_the_key():
    sheets = ("matching", "wordsearch", "crossword")
    *with_key, key = texts(room_lesson("fr"), *sheets, "key")
    assert texts(room_lesson("fr"), *sheets) == with_key and "Corrigé" in key
