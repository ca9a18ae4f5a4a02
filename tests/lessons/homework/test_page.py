import io
import random
import re
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.lessons.homework.pupils import data_of, page_data
from tests.lessons.samples import BOXES, crowded_key, room_image, room_key, room_lesson, saved, thing
from trainer.key import AnswerKey
from trainer.lessons import (
    HomeworkOptions,
    LessonError,
    LessonPicture,
    export_lesson,
    export_warnings,
    make_lesson,
)
from trainer.lessons.homework.options import MOST_WORDS
from trainer.lessons.illustrations import credits_of
from trainer.words import Entry, initial


def labels(data, indexes):
    return [data["words"][index]["label"] for index in indexes]


def test_twenty_words_on_the_grainiest_picture_fit_in_3_mb():
    grain = Image.frombytes("RGB", (2400, 2400), random.Random(0).randbytes(3 * 2400 * 2400))
    lesson = make_lesson("Grain", [LessonPicture.of(saved(grain, "JPEG"), crowded_key(20))])
    page = export_lesson(lesson, "html")
    assert sum(bool(word["closeup"]) for word in data_of(page)["words"]) >= 18
    assert len(page) < 3_000_000


def test_the_teachers_text_cannot_break_out_of_the_page_or_the_manifest():
    nasty = "</script><!--<img src=x>&{policy}"
    lesson = replace(room_lesson(entries=[Entry("cat", nasty)]), title=nasty)
    package = zipfile.ZipFile(io.BytesIO(export_lesson(lesson, "scorm")))
    page = package.read("index.html")
    assert page == export_lesson(lesson, "html") and b"<img src=x>" not in page
    assert data_of(page)["title"] == data_of(page)["words"][0]["clue"] == nasty
    assert not re.search(rb"""(src|href)=["']?(https?:)?//""", page)
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    (resource,) = manifest.findall(".//{*}resource")
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert manifest.find(".//{*}item").get("identifierref") == resource.get("identifier")
    assert (resource.get("href"), manifest.findtext(".//{*}item/{*}title")) == ("index.html", nasty)


def test_no_wrong_choice_is_true_of_the_picture():
    key = room_key()
    key = key.replace(things=(*key.things, thing("cushion", (0.55, 0.6, 0.65, 0.7))))
    words = ["dalmatian", "dog", "animal", "sofa", "settee", "cushion", "apple"]
    data = page_data(room_lesson(key=key, entries=words))
    rivals = {word["label"]: set(labels(data, word["rivals"])) for word in data["words"]}
    assert rivals["dalmatian"] == {"sofa", "settee", "cushion", "apple"}
    assert rivals["sofa"] == {"dalmatian", "dog", "animal", "apple"}


def test_any_dog_may_be_pointed_to_and_a_true_name_gets_a_second_try():
    dog = thing("dog", (0.4, 0.3, 0.5, 0.5))
    key = room_key().replace(things=(*room_key().things, dog))
    data = page_data(room_lesson(key=key, entries=["dog"]))
    (word,) = data["words"]
    assert word["boxes"] == [list(dog.boxes[0]), list(BOXES["dalmatian"])]
    assert data["rows"][word["answers"]["~animal"]][0] == "inexact" and "~cat" not in word["answers"]


def test_another_word_of_the_lesson_is_not_a_slip():
    data = page_data(room_lesson("fr", entries=["poule", Entry("moule", "mussel")]))
    answers = data["words"][0]["answers"]
    assert [data["rows"][answers[key]][0] for key in ("~moule", "?oule")] == ["wrong", "spelling"]


def test_a_word_that_no_picture_shows_is_asked_by_its_drawing_which_is_credited():
    lesson = room_lesson(entries=["cat", "giraffe"])
    data = page_data(lesson)
    assert data["words"][1]["closeup"] and data["asked"]["type"] == [0, 1]
    assert credits_of(lesson)[0] in data["credits"]


def test_a_word_with_no_picture_is_asked_by_its_translation_or_is_named_as_left_out():
    lesson = room_lesson("fr", entries=["chat", Entry("hier", "yesterday"), "zorb"])
    data = page_data(lesson)
    assert {name: labels(data, asked) for name, asked in data["asked"].items()} == {
        "explore": ["le chat", "hier", "zorb"],
        "find": ["le chat"],
        "choose": ["le chat", "hier"],
        "type": ["le chat", "hier"],
        "hunt": ["le chat"],
    }
    assert [warning.fields["words"] for warning in export_warnings(lesson, "html")] == [["zorb"]]


def test_an_activity_with_nothing_to_ask_is_left_out_and_said():
    lesson = room_lesson("fr", entries=[Entry("hier", "yesterday")])
    assert page_data(lesson)["activities"] == ["explore", "type"]
    assert "Find it, Choose its name, Hunt against the AI" in export_warnings(lesson, "scorm")[0]
    with pytest.raises(LessonError, match="no word to ask"):
        page_data(lesson, activities=("find",))


def test_the_ai_writes_what_the_model_saw_and_the_referee_refuses_its_mistakes():
    seen = (thing("cat"), thing("horse", BOXES["sofa"]))
    lesson = room_lesson(key=room_key().replace(seen=seen), entries=["cat", "apple", "horse"])
    data = page_data(lesson, level="expert")
    (hunt,) = data["hunts"]
    assert labels(data, (word for word, _ in hunt["words"])) == ["cat", "apple"]
    for written in hunt["lists"]:
        assert {entry["word"]: entry["accepted"] for entry in written} == {0: True, 2: False}


def test_with_no_model_the_ai_has_no_list_and_the_teacher_is_told():
    lesson = room_lesson(key=AnswerKey(things=(thing("cat", source="person"), thing("egg", source="person"))))
    assert not any(page_data(lesson)["hunts"][0]["lists"])
    assert "the AI writes nothing" in export_warnings(lesson, "html")[0]


def test_a_long_list_is_hunted_by_letters_and_every_word_once():
    lesson = make_lesson("Many", [LessonPicture.of(saved(room_image()), crowded_key(80))])
    hunts = page_data(lesson, activities=("hunt",))["hunts"]
    assert len(hunts) == 3
    assert sorted(word for hunt in hunts for word, _ in hunt["words"]) == list(range(len(lesson.words)))
    for hunt in hunts:
        assert {initial(lesson.words[word].text) for word, _ in hunt["words"]} == set(
            hunt["letters"].split(", ")
        )


def test_too_many_words_and_unknown_activities_are_refused():
    lesson = room_lesson()
    many = tuple(lesson.words[0].replace(id=str(n)) for n in range(MOST_WORDS + 1))
    with pytest.raises(LessonError, match="at most 400 words"):
        export_lesson(replace(lesson, words=many), "html")
    assert "at most 400 words" in export_warnings(replace(lesson, words=many), "html")[0]
    with pytest.raises(LessonError, match="explore, find, choose, type, hunt"):
        HomeworkOptions(("sing",))


def test_the_command_takes_the_homeworks_options(wordspot, tmp_path):
    room_lesson("fr").save(file := tmp_path / "a.wordspot")
    page = tmp_path / "a.html"
    assert (
        wordspot("export", file, "-o", page, "--activities", "Type, find", "--articles", "--accents")[0] == 0
    )
    data = data_of(page.read_bytes())
    assert data["activities"] == ["find", "type"]
    assert {"no_article", "wrong_article", "accents"} <= {verdict for row in data["rows"] for verdict in row}
    status, _, error = wordspot("export", file, "-o", page, "--activities", "sing")
    assert status == 2 and "explore" in error
    assert wordspot("export", file, "-o", tmp_path / "a.pdf", "--accents")[0] == 2
