"""What in the data folder cannot be read: each item by name, with the way to be rid of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from trainer.files import FileError, cause, locked
from trainer.i18n import Message
from trainer.picture import read_all_pages
from trainer.store import checks, games, library
from trainer.store.games import DamagedGameError
from trainer.store.library import LibraryPicture
from trainer.words import Language


@dataclass(frozen=True)
class Damage:
    """`loss` says what `remove` takes away. `mend` is there if the item can be had back whole."""

    id: str
    message: Message
    loss: Message
    remove: Callable[[], object]
    mend: Callable[[], object] | None = None


def in_library(language: Language, *, thorough: bool = False) -> list[Damage]:
    """A `thorough` look also reads the files that only lessons and models need, which takes a while."""
    return [damage for picture in library.entries() for damage in _of_picture(picture, language, thorough)]


def of_game(error: DamagedGameError) -> Damage:
    remove = partial(games.delete, error.game_id)
    return Damage(f"game-{error.game_id}", error.args[0], Message("damaged.game_loss"), remove)


def _of_picture(picture: LibraryPicture, language: Language, thorough: bool) -> Iterator[Damage]:
    title = picture.title(language)
    if not picture.path.parent.is_dir():
        return  # deleted by hand: nothing is left to be damaged
    if not (library.is_whole(picture) if thorough else picture.bundled or checks.view_is_whole(picture.view)):
        yield Damage(
            f"picture-{picture.id}",
            Message("damaged.picture", title=title),
            Message("lessons.remove_warning", title=title),
            partial(library.remove, picture.id),
            partial(_mend, picture) if checks.original_is_whole(picture.path) else None,
        )
    elif picture.key_path.is_file() and not checks.key_is_whole(picture.key_path):
        message = Message("damaged.corrections" if picture.bundled else "damaged.key", title=title)
        yield Damage(f"key-{picture.id}", message, Message("damaged.key_loss"), partial(_drop_key, picture))


def _mend(picture: LibraryPicture) -> None:
    library.add(read_all_pages(picture.path), picture.title(), title=picture.title())


def _drop_key(picture: LibraryPicture) -> None:
    with locked("library"):
        try:
            if not checks.key_is_whole(picture.key_path):  # a good one may have been saved since
                picture.key_path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(Message("files.cannot_write", name=picture.key_path, why=cause(error))) from error
