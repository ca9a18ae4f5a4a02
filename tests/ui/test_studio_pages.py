import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from streamlit.testing.v1 import AppTest

from tests.store.lesson_samples import kept_lesson, own_picture
from trainer import vision
from trainer.errors import WordspotError
from trainer.game import Round
from trainer.i18n import catalogue, say
from trainer.lessons import EXPORT_FORMATS, SHEETS, Lesson, export_warnings, import_key
from trainer.picture import decode_picture
from trainer.store import lessons
from trainer.store.lessons import Selection
from trainer.ui import studio
from trainer.ui.studio import looking
from trainer.ui.studio.page import STEPS
from trainer.ui.studio.parts import file_stem
from trainer.words import parse_word_list


def run(**query):
    app = AppTest.from_string("from trainer.ui.studio.page import show\nshow()", default_timeout=90)
    app.query_params.update(query)
    app.run()
    assert not app.exception and not app.error
    return app


@pytest.fixture(autouse=True)
def _no_components(monkeypatch):
    """AppTest runs no JavaScript, and each of its apps has a register of components of its own."""
    monkeypatch.setattr("trainer.ui.component.Component.show", lambda *_, **__: None)


def test_a_lesson_cannot_be_made_before_a_picture_is_chosen():
    (make,) = run().button
    assert (make.label, make.disabled) == ("Make the lesson", True)


def test_a_stale_address_leads_to_a_new_lesson():
    assert "no lesson at this address" in run(lesson="gone", step="print").warning[0].value


@pytest.mark.parametrize("step", ["present", "play", "print"])
def test_a_lesson_with_nothing_to_teach_says_where_to_go(step):
    unlabelled, filtered = kept_lesson(picture=own_picture("pink")), kept_lesson()
    lessons.select(filtered.id, Selection(letters=("Z",)))
    assert "Check the key" in [button.label for button in run(lesson=unlabelled.id, step=step).button]
    assert "Choose the words" in [button.label for button in run(lesson=filtered.id, step=step).button]


def test_a_download_shows_megabytes_done_of_the_total(monkeypatch):
    model = SimpleNamespace(name="standard", megabytes=2200, downloaded=False)
    monkeypatch.setitem(vars(vision), "available_models", lambda: [model])
    monkeypatch.setattr(
        looking, "running", lambda _: looking.ModelRun("standard", ["a"], 0, "download", 0.25)
    )
    (bar,) = run(lesson=kept_lesson().id).get("progress")
    assert bar.proto.text == "**Downloading the model** · 550 of 2,200 MB"


def test_every_export_and_sheet_is_on_offer():
    app = run(lesson=kept_lesson().id, step="print")
    offered = " ".join(button.proto.id for button in app.get("download_button"))
    assert all(f"studio-export-{format}" in offered for format in (*EXPORT_FORMATS, "lesson"))
    assert len(app.checkbox) == len(SHEETS)


def test_remarks_on_lists_and_exports_reach_a_french_teacher_in_french():
    words = parse_word_list(
        "Farm words\nword;translation;x;y\ncow;vache;a;b\n;rien\ncow;vache\nzorb;", language="es"
    )
    lesson = kept_lesson(["zorb"], "fr")
    remarks = [*(row.why for row in words.skipped), *words.warnings]
    remarks += [warning for format in EXPORT_FORMATS for warning in export_warnings(lesson, format)]
    assert len(remarks) >= 8
    assert [remark for remark in remarks if say(remark, "fr") == remark] == []


@pytest.mark.parametrize(
    ("read", "data", "message"),
    [
        (parse_word_list, b" ", "x est vide"),
        (parse_word_list, b"mot,traduction", "écartée\xa0: elle nomme les colonnes."),
        (parse_word_list, b"%PDF-1.7", "x est un PDF"),
        (parse_word_list, b"{\\rtf1", "texte enrichi"),
        (parse_word_list, b"\xd0\xcf\x11\xe0", "fichier Office ancien"),
        (parse_word_list, b"PK\x03\x04", "classeur tronqué"),
        (parse_word_list, b"\x01\x02\x03", "pas un fichier texte"),
        (decode_picture, b"words", "pas une image"),
        (decode_picture, b"\x89PNG\r\n\x1a\n", "tronqué ou abîmé"),
        (import_key, b"word,status\ncat,perhaps", "x, ligne 2\xa0: «\xa0perhaps\xa0» n’est pas un statut"),
        (Lesson.from_bytes, b"words", "pas une leçon Wordspot"),
        (Lesson.from_bytes, b"PK", "leçon abîmée\xa0: elle est tronquée."),
    ],
)
def test_a_refused_file_is_explained_to_a_french_teacher_in_french(read, data, message):
    with pytest.raises(WordspotError) as refusal:
        read(data, "x")
    assert message in say(refusal.value, "fr")


@pytest.mark.parametrize(
    ("title", "stem"), [("Été: 1/2", "Été 1 2"), ("../..", "wordspot"), ("L’œuf", "L’œuf")]
)
def test_a_title_makes_a_safe_file_name(title, stem):
    assert file_stem(title) == stem


@pytest.mark.parametrize(
    ("scripts", "page"),
    [
        ("check*", "studio_check"),
        ("words", "studio_words"),
        ("word-list", "studio"),
        ("present", "studio_teach"),
    ],
)
def test_every_text_that_a_script_names_exists(scripts, page):
    source = "".join(file.read_text("utf-8") for file in Path(studio.__file__).parent.glob(f"{scripts}.js"))
    assert set(re.findall(r"\btexts\.(\w+)", source)) - {*catalogue("common"), *catalogue(page)} == set()


def test_every_step_round_and_sheet_has_its_text():
    assert {f"step_{step}" for step in STEPS} <= set(catalogue("studio"))
    assert {f"round_{kind}{end}" for kind in Round for end in ("", "_hint")} <= set(catalogue("studio_teach"))
    assert {f"sheet_{sheet}" for sheet in SHEETS} <= set(catalogue("studio_export"))
