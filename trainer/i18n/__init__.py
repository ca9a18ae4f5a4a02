"""The one catalogue of texts. The code "files.missing" names the entry `missing` of texts/files.toml."""

import tomllib
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, Self

Language = Literal["en", "fr", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "fr", "es")
FOLDER = Path(__file__).with_name("texts")
_THOUSANDS = {"en": ",", "fr": "\N{NO-BREAK SPACE}", "es": "\N{NO-BREAK SPACE}"}


class Message(str):
    """An English text that remembers its code and fields, so that `say` can give it in any language.

    Joining or formatting it gives a plain string: to build on a message, make it a field of another.
    """

    code: str
    fields: dict[str, object]

    def __new__(cls, code: str, /, **fields: object) -> Self:
        message = super().__new__(cls, text(code, "en", **fields))
        message.code, message.fields = code, fields
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.code, **self.fields), ()


def say(value: object, language: Language) -> str:
    """A message, an error that carries one, or a list of them, translated. Other text stays as it is."""
    if isinstance(value, Exception) and len(value.args) == 1 and isinstance(value.args[0], Message):
        value = value.args[0]
    if isinstance(value, list | tuple):
        return ", ".join(say(item, language) for item in value)
    words = value if isinstance(value, Message) else str(value)  # a `__str__` may return a message
    return text(words.code, language, **words.fields) if isinstance(words, Message) else words


def text(code: str, language: Language, /, **fields: object) -> str:
    """The text with its `{fields}` filled. Of "one|many", the field `n` chooses."""
    area, name = code.split(".", 1)
    forms = catalogue(area)[name][language].split("|")
    singular = str(fields.get("n")) in (("0", "1") if language == "fr" else ("1",))
    form = forms[0 if singular else -1]
    for field, value in fields.items():
        if isinstance(value, Message | Exception | list | tuple):
            fields[field] = say(value, language)
        elif f"{{{field}:,}}" in form:
            form = form.replace(f"{{{field}:,}}", f"{value:,}".replace(",", _THOUSANDS[language]))
    return form.format(**fields)


@cache
def catalogue(area: str) -> dict[str, dict[str, str]]:
    """Each text of an area, by name and then by language."""
    return tomllib.loads((FOLDER / f"{area}.toml").read_text(encoding="utf-8"))
