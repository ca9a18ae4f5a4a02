"""`wordspot lesson`: from pictures and a word list to a lesson file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.cli.options import Device, Model
from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.files import read_limited
from trainer.i18n import Language

if TYPE_CHECKING:
    from trainer.cli.inputs import PicturePage
    from trainer.key import AnswerKey
    from trainer.lessons import Lesson


def lesson(
    pictures: Annotated[
        list[Path],
        typer.Argument(
            metavar="PICTURE...", help="Pictures, PDFs, folders of them, or names of bundled boards."
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .wordspot file to write.")],
    words: Annotated[
        Path | None,
        typer.Option(help="Your word list: .txt, .csv, .tsv or .xlsx. Default: all that is found."),
    ] = None,
    lang: Annotated[Language, typer.Option(case_sensitive=False, help="The language to teach.")] = "en",
    model: Model = "auto",
    device: Device = "auto",
    key: Annotated[
        list[Path] | None,
        typer.Option(
            help="A checked key (JSON, CSV or XLSX) to use instead of a model; one per picture or page."
        ),
    ] = None,
    title: Annotated[str | None, typer.Option(help="Default: the first picture's name.")] = None,
    translate: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="Fill in translations into this language."),
    ] = None,
    letter: Annotated[str, typer.Option(help="Keep only words that start with these letters.")] = "",
    theme: Annotated[list[str] | None, typer.Option(help="Keep only this theme; may be repeated.")] = None,
    difficulty: Annotated[
        int, typer.Option(min=1, max=5, help="Keep words up to this level, from 1 (everyday) to 5 (rare).")
    ] = 5,
) -> None:
    """Make a lesson: one file with the pictures, their keys and the words."""
    import trainer.words
    from trainer.cli.inputs import pictures_in, words_in
    from trainer.lessons import LessonPicture, make_lesson
    from trainer.lessons.file import MAX_PICTURES
    from trainer.picture import decode_picture

    themes = [name.strip().lower() for names in theme or () for name in names.split(",")]
    if unknown := [name for name in themes if name not in trainer.words.THEMES]:
        choices = ", ".join(trainer.words.THEMES)
        raise typer.BadParameter(f"{unknown[0]!r} is not one of {choices}.", param_hint="--theme")
    pages = pictures_in(pictures)
    if len(pages) > MAX_PICTURES:
        raise WordspotError(f"A lesson has at most {MAX_PICTURES} pictures, not {len(pages)}. Choose fewer.")
    if key and len(key) != len(pages):
        raise typer.BadParameter(f"give one for each of the {len(pages)} pictures.", param_hint="--key")
    _refuse_to_overwrite(output, [*(page.file for page in pages), *(key or ()), *([words] if words else ())])
    entries = words_in(words, lang)
    for page in pages:  # a bad last picture should not cost the wait for all the others
        decode_picture(page.read(), str(page.file), longest_side=64)

    shown = []
    for index, page in enumerate(pages):
        data = page.read()
        ready, name = _ready_key(page, data, key[index] if key else None, lang)
        found = ready or _built_key(page, model, device, [entry.word for entry in entries], lang)
        shown.append(LessonPicture.of(data, found, name))
    whole = make_lesson(
        title or shown[0].title.removesuffix(pages[0].called("")),
        shown,
        lang,
        entries=entries,
        translation_language=translate,
    )
    made = whole.filtered(letter, themes, range(1, difficulty + 1))
    if not made.words:
        raise WordspotError(
            "No word passes the filters. Loosen --letter, --theme or --difficulty."
            if whole.words
            else "Nothing was found for sure. Give --words or --key, or draw boxes in the app."
        )
    made.save(output)
    _report(made, whole, len(entries), output)


def _refuse_to_overwrite(output: Path, inputs: list[Path]) -> None:
    if output.is_dir():
        raise WordspotError(f"{output} is a folder. Give a file name, such as {output / 'lesson.wordspot'}.")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise WordspotError(f"{output} is one of the files to read. Choose another name for the lesson.")


def _ready_key(
    page: "PicturePage", data: bytes, checked: Path | None, language: Language
) -> "tuple[AnswerKey | None, str]":
    """A key that needs no model, if there is one, and the picture's title."""
    from trainer.boards.bundled import board_of
    from trainer.key.answer_key import MAX_MEGABYTES
    from trainer.key.tables.reading import import_key

    board = board_of(data)
    key = board.load_key() if board else None
    if checked:
        key = import_key(read_limited(checked, MAX_MEGABYTES), str(checked), key)
    return key, board.title(language) if board else page.called(page.file.stem)


def _built_key(
    page: "PicturePage", model: str, device: str, words: list[str], language: Language
) -> "AnswerKey":
    import trainer.vision
    from trainer.cli.progress import Bar

    with Bar(1) as bar:
        bar.start(page.called(page.file.name))
        return trainer.vision.build_key(
            page.file, model, device=device, words=words, language=language, progress=bar.stage, **page.choice
        )


def _report(made: "Lesson", whole: "Lesson", listed: int, output: Path) -> None:
    from trainer.key import Outcome, Status

    keys = [picture.key for picture in made.pictures]
    unsure = {thing.concept for key in keys for thing in key.things if thing.status is Status.MAYBE}
    unknown = {r.concept for key in keys for r in key.requests if r.outcome is Outcome.UNKNOWN}
    groups: dict[str, list[str]] = {}
    for word in made.unpictured:
        missing = "Unknown to this model" if word.concept in unknown else "Not found"
        why = "Unsure" if word.concept in unsure else missing
        groups.setdefault(why, []).append(word.text)
    for why, texts in groups.items():
        tell(f"{why}: {', '.join(texts)}.")
    if groups:
        tell("These stay on the word list, with no place in a picture. Place them in the app, or with --key.")
    if listed > len(whole.words):
        tell(f"Words that repeat another's meaning, and are in its note: {listed - len(whole.words)}.")
    if len(whole.words) > len(made.words):
        tell(f"Words left out by the filters: {len(whole.words) - len(made.words)}.")
    pictures, words = len(made.pictures), len(made.words)
    tell(f"Wrote {words} word{'s' * (words != 1)} and {pictures} picture{'s' * (pictures != 1)} to {output}.")
