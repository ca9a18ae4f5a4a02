"""The referee's decision on one word."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from trainer.key import Box


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_LETTER = "wrong_letter"
    REPEAT = "repeat"
    INSCRIPTION = "inscription"
    NOT_IN_PICTURE = "not_in_picture"
    UNKNOWN_WORD = "unknown_word"


class Reason(StrEnum):
    """Why. Each reason belongs to one verdict."""

    PICTURED = "pictured"
    SYNONYM = "synonym"
    KIND = "kind"
    PART = "part"
    MATERIAL = "material"
    SLIP = "slip"
    SECOND_LOOK = "second_look"
    WRONG_LETTER = "wrong_letter"
    PADDING = "padding"
    WRONG_THEME = "wrong_theme"
    NOT_ON_LIST = "not_on_list"
    REPEAT = "repeat"
    INSCRIPTION = "inscription"
    ABSENT = "absent"
    UNSURE = "unsure"
    TOO_GENERAL = "too_general"
    MISSPELT = "misspelt"
    NOT_A_WORD = "not_a_word"
    EMPTY = "empty"
    TOO_LONG = "too_long"

    @property
    def verdict(self) -> Verdict:
        return _REFUSALS.get(self, Verdict.ACCEPTED)


_REFUSALS = {
    Reason.WRONG_LETTER: Verdict.WRONG_LETTER,
    Reason.PADDING: Verdict.WRONG_LETTER,
    Reason.WRONG_THEME: Verdict.WRONG_LETTER,
    Reason.NOT_ON_LIST: Verdict.WRONG_LETTER,
    Reason.REPEAT: Verdict.REPEAT,
    Reason.INSCRIPTION: Verdict.INSCRIPTION,
    Reason.ABSENT: Verdict.NOT_IN_PICTURE,
    Reason.UNSURE: Verdict.NOT_IN_PICTURE,
    Reason.TOO_GENERAL: Verdict.NOT_IN_PICTURE,
    Reason.MISSPELT: Verdict.UNKNOWN_WORD,
    Reason.NOT_A_WORD: Verdict.UNKNOWN_WORD,
    Reason.EMPTY: Verdict.UNKNOWN_WORD,
    Reason.TOO_LONG: Verdict.UNKNOWN_WORD,
}


class Ruling(BaseModel):
    model_config = ConfigDict(frozen=True)

    # As it was typed.
    word: str
    verdict: Verdict
    reason: Reason
    # For a child to read, in the game's language. It may quote what was typed: show it as plain text.
    explanation: str = ""
    # The id of the meaning that the word names ("tail.n.01"), and of the key's thing that shows it.
    concept: str | None = None
    thing: str | None = None
    # Equal for "the same word" of K9: cat and cats, tyre and tire.
    lemma: str = ""
    boxes: tuple[Box, ...] = ()
    theme: str | None = None

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def places_to_show(self) -> tuple[Box, ...]:
        """A part is shown only where it is plainest: its other wholes may be turned away, or tiny."""
        return self.boxes[:1] if self.reason in (Reason.PART, Reason.MATERIAL) else self.boxes
