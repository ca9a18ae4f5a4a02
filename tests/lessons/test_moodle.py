import base64
import io
import random
import re
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.lessons.samples import BOXES, colour_at, crowded_key, id_of, room_key, room_lesson, thing
from trainer.key import AnswerKey, edits
from trainer.lessons import LessonError, export_lesson


class Question:
    """Read by the paths that Moodle's importer uses, and graded by the rules of its ddmarker type."""

    def __init__(self, element):
        assert element.findtext("name/text") and element.findtext("questiontext/text")
        self.image = Image.open(io.BytesIO(base64.b64decode(element.findtext("file[@name]"))))
        drags = {drag.findtext("no"): drag for drag in element.iter("drag")}
        self.markers = [
            drag.findtext("text") for drag in drags.values() for _ in range(int(drag.findtext("noofdrags")))
        ]
        self.zones = []
        for number, drop in enumerate(element.iter("drop"), 1):
            assert drop.findtext("no") == str(number)
            coords = drop.findtext("coords")
            assert re.fullmatch(r"\d+,\d+(;\d+,\d+)+", coords)
            points = [tuple(map(int, point.split(","))) for point in coords.split(";")]
            if drop.findtext("shape") == "rectangle":
                (x, y), (width, height) = points
                points = [(x, y), (x + width, y + height)]
            else:
                assert drop.findtext("shape") == "polygon" and len(points) > 2
                assert all(a != b for a, b in pairwise(points))
            assert all(x <= self.image.width and y <= self.image.height for x, y in points)
            self.zones.append((drags[drop.findtext("choice")].findtext("text"), points))

    def grade(self, placed):
        """`placed` gives each word one point, in shares of the picture."""
        width, height = self.image.size
        pixels = {word: (round(x * width), round(y * height)) for word, (x, y) in placed.items()}
        hit = {word for word, points in self.zones if word in pixels and inside(points, *pixels[word])}
        return len(hit) / max(len(self.zones), len(placed))

    def model_answer(self):
        """What "Fill in correct responses" gives: the middle of each zone's extent."""
        return {
            word: tuple(
                (min(axis) + max(axis) + 1) // 2 / side
                for axis, side in zip(zip(*points, strict=True), self.image.size, strict=True)
            )
            for word, points in self.zones
        }


def inside(points, x, y):
    if len(points) == 2:
        return points[0][0] < x < points[1][0] and points[0][1] < y < points[1][1]
    windings = 0
    for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
        side = (x1 - x0) * (y - y0) - (x - x0) * (y1 - y0)
        falls, rises = y0 <= y <= y1, y1 <= y < y0  # as uneven as in Moodle
        if (falls or rises) and side == 0:
            return True
        windings += (falls and side > 0) - (rises and side < 0)
    return windings != 0


def questions(lesson):
    quiz = ElementTree.fromstring(export_lesson(lesson, "moodle"))
    return [Question(element) for element in quiz.findall("question[@type='ddmarker']")]


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def test_zones_lie_on_the_things_that_their_markers_name():
    [question] = questions(room_lesson())
    shown = [(word, colour_at(question.image, *point)) for word, point in question.model_answer().items()]
    assert shown == [(name, name) for name in BOXES]


def test_a_word_placed_once_on_any_of_its_things_gets_full_marks():
    [question] = questions(room_lesson(entries=["animal", "sofa"]))
    sofa = {"sofa": middle(BOXES["sofa"])}
    grades = {name: question.grade(sofa | {"animal": middle(box)}) for name, box in BOXES.items()}
    assert grades == {"cat": 1, "dalmatian": 1, "apple": 0.5, "egg": 0.5, "sofa": 0.5}
    assert sorted(question.markers) == ["animal", "sofa"]


def test_a_word_with_a_box_of_its_own_is_right_on_its_kinds_too():
    [question] = questions(
        room_lesson(key=edits.add(room_key(), "dog", (0.4, 0.3, 0.5, 0.5)), entries=["dog"])
    )
    assert [question.grade({"dog": middle(BOXES[name])}) for name in ("dalmatian", "cat")] == [1, 0]


def test_synonyms_share_a_marker():
    [question] = questions(room_lesson(entries=["sofa", "couch"]))
    assert question.grade({"sofa / couch": middle(BOXES["sofa"])}) == 1


def test_a_speck_in_a_corner_can_be_hit():
    [question] = questions(room_lesson(key=edits.add(room_key(), "cat", (0.99, 0.99, 1, 1)), entries=["cat"]))
    assert question.grade({"cat": (0.98, 0.97)}) == 1


@pytest.mark.parametrize("count", [2, 7, 59])
def test_a_zone_covers_all_of_its_boxes_and_little_between_them(count):
    chance = random.Random(count)
    corners = [(chance.uniform(0, 0.9), chance.uniform(0, 0.9)) for _ in range(count)]
    boxes = [(x, y, x + chance.uniform(0.03, 0.1), y + chance.uniform(0.05, 0.1)) for x, y in corners]
    [question] = questions(room_lesson(key=AnswerKey(things=(thing("cat", boxes=boxes),))))
    on, off = [], []
    for x, y in ((chance.random(), chance.random()) for _ in range(3000)):
        gap = min(max(left - x, top - y, x - right, y - bottom) for left, top, right, bottom in boxes)
        if not -0.002 < gap < 0.025:
            (on if gap < 0 else off).append(question.grade({"cat": (x, y)}))
    assert set(on) == {1}
    assert sum(off) / len(off) < min(0.1, count / 200)
    assert question.grade(question.model_answer()) == 1


def test_questions_have_ten_words_at_most_and_each_can_get_full_marks():
    asked = questions(room_lesson(key=crowded_key()))
    assert [len(question.markers) for question in asked] == [10] * 15
    assert {question.grade(question.model_answer()) for question in asked} == {1}


def test_users_text_stays_text():
    lesson = room_lesson(entries=["cat"]).edit_word(id_of("cat"), text="<script>x</script> & [sound:x]\x07")
    lesson = replace(lesson, title="a/b ]]>")
    assert questions(lesson)[0].markers == ["&lt;script&gt;x&lt;/script&gt; &amp; [sound:x]"]
    assert b"Wordspot/a//b" in export_lesson(lesson, "moodle")


def test_with_no_placed_word_it_says_so():
    with pytest.raises(LessonError, match="has a place"):
        export_lesson(room_lesson(entries=["horse"]), "moodle")
