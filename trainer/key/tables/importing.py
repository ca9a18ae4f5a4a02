"""An import that has not been made yet: what it would change, and the reasons to ask first."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.i18n import Message
from trainer.key import AnswerKey, KeyFileError, Status, Thing
from trainer.key.tables.reading import KeyTable, check_picture, key_of, picture_named

# "Much" of a key is more than this share of its sure things, and more than one.
_MUCH = 0.25
_MOST_NAMED = 6


@dataclass(frozen=True)
class KeyImport:
    """`unproven` means that nothing in the file shows it to be of this picture."""

    name: str
    before: AnswerKey | None
    key: AnswerKey
    unproven: bool

    @property
    def changed(self) -> list[Thing]:
        """As they will be. A thing that a JSON key lacks is as good as rejected."""
        before, after = ({t.concept: t for t in k.things} if k else {} for k in (self.before, self.key))
        gone = (
            thing.replace(status=Status.REJECTED)
            for concept, thing in before.items()
            if concept not in after and thing.status is not Status.REJECTED
        )
        return [*(thing for concept, thing in after.items() if thing != before.get(concept)), *gone]

    @property
    def change_count(self) -> int:
        """Things, and pieces of lettering. One that was retyped is gone and new, and counts once."""
        before, after = (set(map(repr, key.inscriptions if key else ())) for key in (self.before, self.key))
        return len(self.changed) + max(len(before - after), len(after - before))

    @property
    def heavy_loss(self) -> Message | None:
        sure = self.before.sure_things if self.before else ()
        kept = {thing.concept for thing in self.key.sure_things}
        lost = [thing.word for thing in sure if thing.concept not in kept]
        if len(lost) <= max(1, _MUCH * len(sure)):
            return None
        words = [*lost[:_MOST_NAMED], *(["…"] if lost[_MOST_NAMED:] else [])]
        return Message("key_import.heavy_loss", name=self.name, lost=len(lost), sure=len(sure), words=words)

    @property
    def doubts(self) -> list[Message]:
        unproven = Message("key_import.unproven", name=self.name) if self.unproven else None
        return [doubt for doubt in (unproven, self.heavy_loss) if doubt]


def planned(
    read: AnswerKey | KeyTable, name: str, onto: AnswerKey | None, sha256s: Iterable[str]
) -> KeyImport:
    """`sha256s` are what the picture goes by, besides the one in `onto`. Another picture's key is refused."""
    size = onto.picture if onto else None
    ours = [*sha256s, *([size.sha256] if size else [])]
    if isinstance(read, KeyTable):
        if ours:
            check_picture(read, ours)
        key = key_of(read, onto)
    # A JSON key may be of the same picture at another size.
    elif size and read.picture and not read.picture.fits(size.width, size.height):
        raise KeyFileError(Message("key.of_another_picture", name=name))
    else:
        key = read.in_language(onto.language).replace(picture=size or read.picture) if onto else read
    named = picture_named(read)
    return KeyImport(name, onto, key, unproven=bool(ours) and not (named and named.is_of(ours)))
