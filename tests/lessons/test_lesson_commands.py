import pytest
from pypdf import PdfReader

import trainer.vision
from tests.lessons.samples import crowded_key, room_image, room_key, room_lesson
from trainer.boards.bundled import bundled_boards
from trainer.key import Outcome, Request
from trainer.lessons import EXPORT_FORMATS, Lesson, export_key
from trainer.vision.hub import Downloaded


@pytest.fixture(autouse=True)
def builds(monkeypatch, tmp_path):
    """A folder with a picture and a lesson; gives the calls of a model that always sees the room."""
    calls = []

    def build_key(path, model="auto", *, device="auto", words=(), language="en", progress=None, page=None):
        calls.append((f"{path.name} {page}" if page else path.name, model, words, language))
        progress("download", Downloaded(500, 1000))
        unknown = [Request(word=w, concept=f"own:{w}", outcome=Outcome.UNKNOWN) for w in words if w[0] == "z"]
        return room_key().in_language(language).replace(requests=unknown)

    monkeypatch.setitem(vars(trainer.vision), "build_key", build_key)
    monkeypatch.chdir(tmp_path)
    room_image().save("room.png")
    room_lesson("fr").save("ready.wordspot")
    return calls


def test_a_picture_and_a_list_become_a_lesson_and_every_word_is_accounted_for(wordspot, tmp_path, builds):
    words = ["chat", "chauve-souris", "cheval", "zorblette"]
    (tmp_path / "list.txt").write_text("\n".join(words), encoding="utf-16")
    status, out, err = wordspot(
        *["lesson", "room.png", "--words", "list.txt", "--lang", "fr", "--model", "m", "-o", "a.wordspot"]
    )
    assert (status, out, builds) == (0, "", [("room.png", "m", words, "fr")])
    for line in (
        "Downloading",
        "Unsure: chauve-souris.",
        "Not found: cheval.",
        "Unknown to this model: zorblette.",
    ):
        assert line in err
    assert [word.text for word in Lesson.load("a.wordspot").words] == words


def test_a_folder_is_filtered_and_translated(wordspot, tmp_path):
    room_image().save("second.jpg")
    wordspot(
        "lesson",
        tmp_path,
        *[
            "--letter",
            "c,a",
            "--theme",
            "animals",
            "--translate",
            "es",
            "--title",
            "Pets",
            "-o",
            "a.wordspot",
        ],
    )
    lesson = Lesson.load("a.wordspot")
    assert (lesson.title, [picture.title for picture in lesson.pictures]) == ("Pets", ["room", "second"])
    assert [(word.text, word.translation) for word in lesson.words] == [("cat", "el gato")]


@pytest.mark.parametrize("name", ["book.pdf", "book.tiff"])
def test_every_page_is_a_picture_of_the_lesson(wordspot, builds, name):
    room_image().save(name, save_all=True, append_images=[room_image().rotate(180)])
    assert wordspot("lesson", name, "-o", "a.wordspot")[0] == 0
    lesson = Lesson.load("a.wordspot")
    assert [lesson.title, *(picture.title for picture in lesson.pictures)] == [
        "book",
        "book, p. 1",
        "book, p. 2",
    ]
    assert lesson.pictures[0].data != lesson.pictures[1].data
    assert [call[0] for call in builds] == [f"{name} 1", f"{name} 2"]


def test_a_bundled_board_needs_no_model(wordspot, builds):
    board = bundled_boards()[0]
    for picture in (board.name, board.picture):
        assert wordspot("lesson", picture, "--lang", "es", "-o", "a.wordspot")[0] == 0
        assert Lesson.load("a.wordspot").title == board.title("es")
    assert not builds


def test_a_checked_key_stands_in_for_the_model(wordspot, tmp_path, builds):
    (tmp_path / "key.csv").write_bytes(export_key(room_key(), None, "csv").replace(b"\ncat,", b"\nrabbit,"))
    wordspot("lesson", "room.png", "--key", "key.csv", "-o", "a.wordspot")
    assert "rabbit" in [place.word.text for place in Lesson.load("a.wordspot").places()]
    assert not builds


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_the_format_may_be_named_or_follow_the_output(wordspot, tmp_path, format):
    suffix = EXPORT_FORMATS[format].suffix
    assert wordspot("export", "ready.wordspot", "--format", format, "-o", tmp_path)[:2] == (0, "")
    assert wordspot("export", "ready.wordspot", "-o", f"other{suffix}")[0] == 0
    assert (tmp_path / f"ready{suffix}").read_bytes()[:4] == (tmp_path / f"other{suffix}").read_bytes()[:4]


def test_a_lessons_table_can_have_semicolons(wordspot, tmp_path):
    assert wordspot("export", "ready.wordspot", "--semicolons", "-o", "a.csv")[0] == 0
    assert (tmp_path / "a.csv").read_text("utf-8-sig").startswith("word;translation;")


def test_bingo_has_a_card_for_each_pupil_and_young_ones_get_small_cards(wordspot, tmp_path):
    room_lesson(key=crowded_key(30)).save("long.wordspot")
    _, _, err = wordspot(
        "export", "long.wordspot", "--sheets", "bingo", "--pupils", "3", "--young", "-o", "a.pdf"
    )
    _, *cards = PdfReader(tmp_path / "a.pdf").pages
    assert [page.extract_text().count("Card ") for page in cards] == [2, 1] and "20 of the 30" in err


def test_text_can_go_to_stdout(wordspot):
    assert wordspot("export", "ready.wordspot", "--format", "quizlet", "-o", "-")[1].startswith(
        "le canapé\tsofa\n"
    )


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("lesson absent.png -o a.wordspot", 1, "does not exist"),
        ("lesson room.png ready.wordspot -o a.wordspot", 1, "not a picture"),
        ("lesson room.png -o room.png", 1, "one of the files to read"),
        ("lesson room.png -o .", 1, "is a folder"),
        ("lesson room.png --words absent.txt -o a.wordspot", 1, "does not exist"),
        ("lesson room.png --theme pets -o a.wordspot", 2, "animals"),
        ("lesson room.png --key a --key b -o a.wordspot", 2, "one for each"),
        ("export room.png -o a.pdf", 1, "not a Wordspot lesson"),
        ("export ready.wordspot --format pdf -o ready.wordspot", 1, "the lesson itself"),
        ("export ready.wordspot -o a.docx", 2, "choose one of"),
        ("export ready.wordspot --sheets sudoku -o a.pdf", 2, "flashcards"),
        ("export ready.wordspot --pupils 0 -o a.pdf", 1, "1 to 200"),
    ],
)
def test_a_mistake_is_named_before_any_work_and_nothing_is_lost(
    wordspot, tmp_path, builds, command, status, message
):
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    code, out, err = wordspot(*command.split())
    assert (code, out, builds) == (status, "", []) and message in err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_filters_that_leave_nothing_write_no_lesson(wordspot, tmp_path):
    status, _, err = wordspot("lesson", "room.png", "--letter", "z", "-o", "a.wordspot")
    assert status == 1 and "Loosen" in err and not (tmp_path / "a.wordspot").exists()


def test_a_german_list_is_taught_with_its_doubts_and_the_boards_that_suit_it(wordspot, tmp_path, builds):
    (tmp_path / "list.txt").write_text("die Katze = cat\ndie Kuh = cow\ndie Maus = mouse\nrot = red")
    status, _, err = wordspot("lesson", "room.png", "--words", "list.txt", "--lang", "DE", "-o", "a.wordspot")
    assert (status, builds) == (0, [("room.png", "auto", ["cat", "cow", "mouse"], "en")])
    assert "Not nouns: rot." in err and "show most of the list's 4: farm (3)" in err
    assert [place.label for place in Lesson.load("a.wordspot").places()] == ["die Katze"]
    assert wordspot("lesson", "room.png", "--lang", "de", "-o", "b.wordspot")[0] == 2
