"""Versioned JSON: the one loader of keys, lessons and saved games."""

import json
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from trainer.documents.decoding import NotTextError, decode_text
from trainer.errors import WordspotError
from trainer.i18n import Message

Model = TypeVar("Model", bound=BaseModel)


def load_document(
    model: type[Model],
    data: str | bytes,
    *,
    kind: Literal["key", "lesson", "game"],
    newest: int,
    error: type[WordspotError],
    name: str = "",
) -> Model:
    """The document, if its `format` is from 1 to `newest`. Any fault is raised as `error`."""

    def unreadable(why: Message) -> WordspotError:
        return error(Message(f"documents.{kind}_unreadable", name=name, why=why))

    try:
        document = json.loads(
            data.removeprefix("\ufeff") if isinstance(data, str) else decode_text(data, name)
        )
    except (ValueError, RecursionError, NotTextError) as fault:
        if isinstance(fault, json.JSONDecodeError) and data.strip():
            raise unreadable(Message("documents.breaks", line=fault.lineno)) from None
        raise unreadable(Message("documents.not_json")) from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise unreadable(Message("documents.no_format"))
    if version > newest:
        raise error(Message(f"documents.{kind}_newer", name=name, format=version))
    try:
        return model.model_validate(document)
    except ValidationError as fault:
        where, why = first_fault(fault)
        raise error(Message(f"documents.{kind}_damaged", name=name, where=where, english=why)) from None


def first_fault(error: ValidationError) -> tuple[str, str]:
    """Where it is, such as `things[0].boxes`, and pydantic's English for what is wrong there."""
    fault = error.errors()[0]
    where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    return where.lstrip("."), fault["msg"].removeprefix("Value error, ")
