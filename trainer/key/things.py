"""The entries of a key: things and lettering, each with its place."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    ValidationError,
    WrapValidator,
    model_serializer,
)
from pydantic_core import PydanticUseDefault

from trainer.words import LANGUAGES, Concept, Language, load_lexicon

OWN_PREFIX = "own:"


def _checked(box: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    left, top, right, bottom = box
    if not (0 <= left <= right <= 1 and 0 <= top <= bottom <= 1):
        raise ValueError("a box is left, top, right, bottom, as fractions between 0 and 1")
    return round(left, 4), round(top, 4), round(right, 4), round(bottom, 4)


def _or_default(value: object, validate: Callable[[object], object]) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


Box = Annotated[tuple[float, float, float, float], AfterValidator(_checked)]
# Format 1 lets another program use these fields' names for its own ends, and such a key must still open.
Lenient = WrapValidator(_or_default)


class Source(StrEnum):
    MODEL = "model"
    DRAWN = "drawn"
    PERSON = "person"


class Status(StrEnum):
    SURE = "sure"
    MAYBE = "maybe"
    REJECTED = "rejected"


class Record(BaseModel):
    """An immutable part of a key. Fields that another program added are kept."""

    model_config = ConfigDict(frozen=True, extra="allow")

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed, checked like a new one."""
        return self.model_validate({**dict(self), **changes})

    @model_serializer(mode="wrap")
    def _written(self, write: Callable[[Self], dict[str, Any]]) -> dict[str, Any]:
        unsaid = self._unsaid()
        return {name: value for name, value in write(self).items() if name not in unsaid}

    def _unsaid(self) -> set[str]:
        """The optional fields that have nothing to say, which files leave out."""
        return set()


class Thing(Record):
    """One meaning in the picture, however many times it is drawn."""

    concept: str = Field(min_length=1)
    word: str = Field(min_length=1)
    synonyms: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    source: Source = Source.PERSON
    status: Status = Status.SURE
    confidence: float = Field(default=1.0, ge=0, le=1)
    boxes: tuple[Box, ...] = ()
    # What a person calls it, per language. These come before the lexicon's names.
    names: dict[Language, tuple[str, ...]] = Field(default_factory=dict)
    # The rest is for drawn boards. `objects` counts the first boxes that hold a whole object each.
    role: Annotated[Literal["object", "scenery", "detail"], Lenient] = "object"
    objects: Annotated[int | None, Lenient] = None
    # A look-alike: it counts, but is never suggested and gives no parts.
    loose: Annotated[StrictBool, Lenient] = False
    # The ids of usual parts that this drawing does not show (K15).
    lacks: Annotated[tuple[str, ...], Lenient] = ()

    @classmethod
    def of(cls, concept: Concept, language: Language = "en", **fields: Any) -> Self:
        """A thing of the lexicon, with its words spelt out for readers of the key file."""
        return cls(concept=concept.id, **{**_spelt_out(concept, language), **fields})

    @classmethod
    def own(cls, word: str, language: Language = "en", **fields: Any) -> Self:
        """A thing that the lexicon does not have."""
        word = " ".join(word.split())
        return cls(
            concept=OWN_PREFIX + word.casefold(), word=word, **{"names": {language: (word,)}, **fields}
        )

    def name(self, language: Language = "en") -> str:
        """What to call it: a person's name for it, else the lexicon's, else the word in the file."""
        if given := self.names.get(language):
            return given[0]
        concept = load_lexicon().get(self.concept)
        return concept.word(language) if concept else self.word

    def in_language(self, language: Language) -> Self:
        """Its words spelt out again. Synonyms, kinds and parts that were added by hand stay."""
        concept = load_lexicon().get(self.concept)
        words = _spelt_out(concept, language) if concept else {}
        if concept and self.source is not Source.DRAWN:
            quoted = {word for spoken in LANGUAGES for word in _quoted(concept, spoken)}
            quoted |= {name for names in self.names.values() for name in names}
            for name in ("synonyms", "kinds", "parts"):
                words[name] += tuple(word for word in getattr(self, name) if word not in quoted)
        return self.replace(**{**words, "word": self.name(language)})

    def _unsaid(self) -> set[str]:
        counted = self.objects is not None
        said = {
            "role": counted or self.role != "object",
            "objects": counted,
            "loose": self.loose,
            "lacks": self.lacks,
        }
        return {name for name, value in said.items() if not value}


class Inscription(Record):
    """Lettering in the picture."""

    text: str
    box: Box | None = None
    source: Source = Source.MODEL


def best_first(things: Iterable[Thing]) -> tuple[Thing, ...]:
    order = list(Status)
    return tuple(sorted(things, key=lambda thing: (order.index(thing.status), -thing.confidence)))


def _quoted(concept: Concept, language: Language) -> tuple[str, ...]:
    words = _spelt_out(concept, language)
    return words["word"], *words["synonyms"], *words["kinds"], *words["parts"]


def _spelt_out(concept: Concept, language: Language) -> dict[str, Any]:
    lexicon = load_lexicon()

    def words(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(lexicon[id_].word(language) for id_ in ids))

    return {
        "word": concept.word(language),
        "synonyms": tuple(name.text for name in concept.names.get(language, ())[1:]),
        "kinds": words(concept.kinds),
        "parts": words(concept.parts),
    }
