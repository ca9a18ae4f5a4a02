import io
import quopri
import textwrap
import zipfile
from email.message import EmailMessage

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.homework.pupils import LETTERS, code
from tests.lessons.samples import room_image, room_lesson, saved
from trainer.key.tables.spreadsheet import xlsx_bytes
from trainer.lessons import LessonError
from trainer.lessons.homework import deliveries
from trainer.lessons.homework.codes import find_codes
from trainer.lessons.homework.deliveries import read_delivery

LESSON = room_lesson()
CODE = code(LESSON, "Léa Núñez", "knm-k")


def names(codes):
    return [found.result and found.result.name for found in codes]


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def word_document():
    document, file = docx.Document(), io.BytesIO()
    paragraph = document.add_paragraph(f"Voici {CODE[:2]}")
    paragraph.add_run(CODE[2:]).bold = True
    document.save(file)
    return file.getvalue()


def mail():
    message = EmailMessage()
    message.set_content("Mon devoir est joint.")
    message.add_attachment(f"Léa: {CODE}".encode(), maintype="text", subtype="plain", filename="Léa.txt")
    return bytes(message)


def test_a_code_of_version_1_keeps_its_meaning():
    (found,) = find_codes("WSP1-WFMP6N-W2OHLA-EALLJH-JAARIE-JTB2SY-LMIDRQ-MA6Y")
    assert (found.result.name, found.result.tag, found.result.time) == ("Léa", 513, 1_800_000_000)
    assert (found.result.edition, found.result.done, found.result.given) == ("b158ff36da71d6", 4, 5)
    assert "".join(LETTERS[outcome] for outcome in found.result.outcomes) == "knm-k---"


@pytest.mark.parametrize(
    "text",
    [
        f"Bonjour madame, voici mon code : «{CODE}». Merci",
        f"{CODE}thanks and goodbye",
        CODE.lower(),
        CODE.replace("-", "–"),
        CODE.replace("-", " - "),
        CODE.replace("O", "0").replace("I", "1").replace("B", "8"),
        textwrap.indent(textwrap.fill(CODE, 20, break_on_hyphens=False), "> > ").replace("\n", "\r\n"),
        quopri.encodestring(f"{'x' * 50} {CODE}".encode()).decode(),
        f'2027-01-04 18:02;"{CODE}";5e B',
    ],
)
def test_a_code_survives_mail_chat_and_copying_by_hand(text):
    assert [found.result for found in find_codes(text)] == [next(find_codes(CODE)).result]
    assert names(find_codes(text)) == ["Léa Núñez"]


@given(st.integers(5, len(CODE) - 2), st.sampled_from(["", "Q", "7", "9", "é", "QQ"]))
def test_a_changed_letter_never_gives_another_result(at, letters):
    (found,) = find_codes(CODE[:at] + letters + CODE[at + 1 :])
    assert found.result in (None, next(find_codes(CODE)).result)


def test_a_cut_code_is_placed_and_quoted_and_does_not_spoil_the_next():
    cut, whole = find_codes(f"Hello\n\nTom: {CODE[:30]}\n{CODE}")
    assert (cut.result, cut.line, cut.quote) == (None, 3, f"Tom: {CODE[:18]}")
    assert (whole.line, whole.result.name) == (4, "Léa Núñez")


def test_the_longest_code_is_read_though_it_is_wrapped():
    longest = code(LESSON, "😀" * 40, "m" * 400)
    assert names(find_codes(textwrap.indent(textwrap.fill(longest, 20), "> > "))) == ["😀" * 40]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("notepad.txt", f"Léa : {CODE}\r\n".encode("utf-16")),
        ("old.txt", f"Léa, élève de 5e : {CODE}".encode("cp1252")),
        ("form.xlsx", xlsx_bytes("answers", [["when", "code"], ["Monday", CODE]])),
        ("letter.docx", word_document()),
        ("mail.eml", mail()),
        (
            "moodle.zip",
            zipped({"Léa/onlinetext.html": f"<p>{CODE[:9]}<wbr>{CODE[9:]}</p>", "a.jpg": b"\xff"}),
        ),
        ("mac.zip", zipped({"Léa.txt": CODE, "__MACOSX/._Léa.txt": b"\0\5\x16\7\0\2\1\1"})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_codes_are_found_in_the_files_that_teachers_get(name, data):
    assert names(read_delivery(data, name).codes) == ["Léa Núñez"]


def test_a_screenshot_a_damaged_archive_and_too_much_are_refused_by_name(monkeypatch):
    with pytest.raises(LessonError, match=r"shot\.png is not text"):
        read_delivery(saved(room_image()), "shot.png")
    archive = bytearray(zipped({"a.txt": CODE * 9}))
    archive[50] ^= 0xFF
    with pytest.raises(LessonError, match=r"all\.zip is damaged"):
        read_delivery(bytes(archive), "all.zip")
    with pytest.raises(LessonError, match="more than 5,000 codes"):
        read_delivery("WSP1-, " * 5001, "x")
    monkeypatch.setattr(deliveries, "MAX_MEGABYTES", 1)
    with pytest.raises(LessonError, match="1 MB"):
        read_delivery(zipped({"a.txt": " " * 2_000_000}), "all.zip")
