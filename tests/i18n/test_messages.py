import copy
import errno
import pickle

import pytest

from trainer import AnswerKey, WordspotError, i18n
from trainer.files import FileError, cause, read_limited
from trainer.i18n import Message, say, text


def test_an_error_is_english_and_has_a_code_fields_and_translations(tmp_path):
    with pytest.raises(FileError) as caught:
        read_limited(file := tmp_path / "{n}|x", 1)
    error = caught.value
    assert str(error) == f"{file} does not exist. Check the name and the folder."
    assert (error.code, error.fields) == ("files.missing", {"name": file})
    assert say(error, "es") == f"{file} no existe. Revisa el nombre y la carpeta."


def test_an_error_of_plain_text_stays_as_it_is():
    error = WordspotError("Plain {text}.")
    assert (str(error), say(error, "fr"), error.code, error.fields) == (*["Plain {text}."] * 2, None, {})


def test_a_field_may_be_a_message_an_error_or_a_list_of_them():
    full = cause(OSError(errno.ENOSPC, "No space left on device"))
    message = Message("files.cannot_write", name=["a", Message("common.words", n=2)], why=FileError(full))
    assert message == "Cannot write a, 2 words: No space left on device."
    assert say(message, "es") == "No se puede escribir a, 2 palabras: el disco está lleno."


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda error: pickle.loads(pickle.dumps(error))])
def test_a_copy_can_still_be_translated(copied):
    assert say(copied(FileError(Message("common.words", n=0))), "fr") == "0 mot"


def test_thousands_are_grouped_as_the_language_does(monkeypatch):
    monkeypatch.setattr(i18n, "catalogue", lambda _: {"rows": dict.fromkeys(i18n.LANGUAGES, "{n:,}")})
    assert [text("any.rows", language, n=20_000) for language in ("en", "fr")] == ["20,000", "20\xa0000"]


def test_a_librarys_english_stays_out_of_a_translation():
    with pytest.raises(WordspotError, match="at things: Field required") as caught:
        AnswerKey.from_json('{"format": 1}', "x")
    assert say(caught.value, "es").endswith(": things falta o no es válido.")
