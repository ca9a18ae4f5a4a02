from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.samples import BOXES, colour_at, crowded_key, room_image, room_key, thing
from trainer.printing.labels import place_labels
from trainer.printing.marking import lay_out, marked_picture, thumbnail


def assert_apart_and_inside(rects, size):
    for a, b in combinations(rects, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    assert all(min(r) > -1e-6 and r[2] < size[0] + 1e-6 and r[3] < size[1] + 1e-6 for r in rects)


@pytest.mark.parametrize("size", [(2400, 1600), (300, 200), (3000, 60), (1, 1)])
def test_150_labels_never_overlap_and_stay_readable(size):
    drawn, text_size, marks = lay_out(size, crowded_key().things, "fr")
    assert len(marks) == 150 and text_size >= 14
    assert_apart_and_inside([mark.label.rect for mark in marks], drawn)


def test_labels_of_things_in_one_place_do_not_overlap():
    heap = [each.replace(boxes=[(0.0, 0.0, 0.02, 0.02)]) for each in crowded_key().things[:60]]
    drawn, _, marks = lay_out((1200, 800), heap, "en")
    assert_apart_and_inside([mark.label.rect for mark in marks], drawn)


@given(st.lists(st.tuples(*[st.floats(0, 100)] * 4), max_size=12))
def test_each_label_points_into_its_own_box(corners):
    boxes = [(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in corners]
    labels = place_labels(boxes, [(6, 6)] * len(boxes), (100, 100))
    assert_apart_and_inside([label.rect for label in labels], (100, 100))
    for box, label in zip(boxes, labels, strict=True):
        assert box[0] <= label.anchor[0] <= box[2] and box[1] <= label.anchor[1] <= box[3]


def test_a_table_is_not_pointed_at_through_the_cup_on_it():
    [label] = place_labels([(10, 10, 90, 90)], [(6, 6)], (100, 100), others=[(40, 40, 60, 60)])
    assert not all(40 <= value <= 60 for value in label.anchor)


def test_unsure_things_get_a_question_mark_and_rejected_ones_nothing():
    things = [thing("cat"), thing("apple", status="maybe"), thing("egg", status="rejected")]
    assert [mark.text for mark in lay_out((600, 400), things, "fr")[2]] == ["chat", "pomme?"]


def test_an_unsure_thing_is_marked_at_its_best_place_only():
    twice = [(0.1, 0.1, 0.2, 0.2), (0.6, 0.6, 0.7, 0.7)]
    things = [thing("cat").replace(boxes=twice), thing("apple", status="maybe").replace(boxes=twice)]
    assert [mark.text for mark in lay_out((600, 400), things, "en")[2]] == ["cat", "cat", "apple?"]


def test_marking_draws_on_a_copy_of_the_same_size():
    image = room_image()
    marked = marked_picture(image, room_key().things)
    assert marked.size == image.size
    assert marked.tobytes() != image.tobytes() == room_image().tobytes()
    assert marked_picture(image, []).tobytes() == image.tobytes()


@pytest.mark.parametrize("name", BOXES)
def test_a_thumbnail_shows_its_thing(name):
    crop = thumbnail(room_image(), BOXES[name], 64)
    assert (crop.size, colour_at(crop)) == ((64, 64), name)


def test_a_box_with_no_area_in_a_corner_still_has_a_thumbnail():
    assert thumbnail(room_image(), (1, 1, 1, 1), 32).size == (32, 32)
