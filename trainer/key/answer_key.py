"""The key of one picture, and its file."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, field_validator

from trainer.documents import load_document
from trainer.errors import WordspotError
from trainer.files import StrPath, read_limited, write_atomically
from trainer.i18n import Message
from trainer.key.things import Inscription, Lenient, Record, Source, Status, Thing, best_first
from trainer.picture import A_FILE
from trainer.words import Language, load_lexicon

FORMAT = 1
MAX_MEGABYTES = 50


class KeyFileError(WordspotError):
    """A file cannot be read as an answer key."""


class Outcome(StrEnum):
    """What the model made of a word that the user asked about."""

    FOUND = "found"
    UNSURE = "unsure"
    NOT_FOUND = "not_found"
    UNKNOWN = "unknown_to_model"


class Request(Record):
    """A word of the user's own list, as they spelt it."""

    word: str
    concept: str
    outcome: Outcome


class PictureInfo(Record):
    sha256: str
    width: int = Field(gt=0)
    height: int = Field(gt=0)

    def fits(self, width: int, height: int) -> bool:
        """Whether a picture of that size could be this one, reduced or enlarged."""
        return abs(self.width / self.height * height / width - 1) <= 0.02


class AnswerKey(Record):
    """What is in a picture. The referee reads `things`; the AI opponent reads only `model_things`."""

    format: int = FORMAT
    model: str | None = None
    language: Language = "en"
    picture: PictureInfo | None = None
    things: tuple[Thing, ...]
    inscriptions: tuple[Inscription, ...] = ()
    requests: tuple[Request, ...] = ()
    # The model's own findings, kept apart once `things` holds anything else.
    seen: tuple[Thing, ...] | None = None
    # Once a person has corrected the lettering, a rebuild leaves it alone.
    inscriptions_edited: bool = False
    # A board's title, by language.
    titles: Annotated[dict[str, str], Lenient] = Field(default_factory=dict)

    @field_validator("things")
    @classmethod
    def _sorted(cls, things: tuple[Thing, ...]) -> tuple[Thing, ...]:
        return best_first(things)

    @classmethod
    def from_names(cls, names: Iterable[str], inscriptions: Iterable[str] = ()) -> Self:
        """A key with no picture, from everyday English names or WordNet 3.0 ids."""
        lexicon = load_lexicon()
        concepts = {concept.id: concept for concept in map(lexicon.resolve, names)}
        return cls(
            things=tuple(Thing.of(concept) for concept in concepts.values()),
            inscriptions=tuple(Inscription(text=text, source=Source.PERSON) for text in inscriptions),
        )

    @property
    def sure_things(self) -> tuple[Thing, ...]:
        return tuple(thing for thing in self.things if thing.status is Status.SURE)

    @property
    def model_things(self) -> tuple[Thing, ...]:
        """What the model saw, untouched by the drawn truth or anyone's edits."""
        if self.seen is not None:
            return self.seen
        return tuple(thing for thing in self.things if thing.source is Source.MODEL)

    @property
    def is_drawn(self) -> bool:
        """A drawn board's key is complete, so a model has nothing to add."""
        return any(thing.source is Source.DRAWN for thing in self.things)

    def thing(self, concept: str) -> Thing | None:
        return next((thing for thing in self.things if thing.concept == concept), None)

    def in_language(self, language: Language) -> Self:
        """The same key with its words spelt out in another language."""
        if language == self.language:
            return self
        return self.replace(language=language, things=[thing.in_language(language) for thing in self.things])

    def refreshed(self, fresh: "AnswerKey") -> Self:
        """This key after a new run of a model. The drawn truth and people's edits stay."""
        kept = [thing for thing in self.things if thing.source is not Source.MODEL]
        settled = {thing.concept for thing in kept}
        found = [] if self.is_drawn else fresh.in_language(self.language).things
        lettered = self.is_drawn or self.inscriptions_edited
        return self.replace(
            model=fresh.model,
            picture=fresh.picture,
            things=[*kept, *(thing for thing in found if thing.concept not in settled)],
            seen=fresh.model_things if kept else None,
            inscriptions=self.inscriptions if lettered else _merged(self, fresh),
            requests=fresh.requests or self.requests,
        )

    def _unsaid(self) -> set[str]:
        return set() if self.titles else {"titles"}

    def to_json(self) -> str:
        """The key file's text: one line per thing, so that it reads and diffs well."""
        document = self.model_dump(mode="json", exclude={"seen"} if self.seen is None else None)
        lines = []
        for field, value in document.items():
            if isinstance(value, list) and value:
                entries = ",\n".join(f"  {json.dumps(entry, ensure_ascii=False)}" for entry in value)
                lines.append(f" {json.dumps(field)}: [\n{entries}\n ]")
            else:
                lines.append(f" {json.dumps(field)}: {json.dumps(value, ensure_ascii=False)}")
        return "{\n" + ",\n".join(lines) + "\n}\n"

    @classmethod
    def from_json(cls, data: str | bytes, name: str = A_FILE) -> Self:
        if not data.strip():
            raise KeyFileError(Message("key.empty", name=name))
        return load_document(cls, data, kind="key", newest=FORMAT, error=KeyFileError, name=name)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        return cls.from_json(read_limited(path, MAX_MEGABYTES), str(path))

    def save(self, path: StrPath) -> None:
        write_atomically(path, self.to_json().encode())


def _merged(old: AnswerKey, fresh: AnswerKey) -> list[Inscription]:
    kept = [inscription for inscription in old.inscriptions if inscription.source is not Source.MODEL]
    texts = {inscription.text.casefold() for inscription in kept}
    return [*kept, *(read for read in fresh.inscriptions if read.text.casefold() not in texts)]
