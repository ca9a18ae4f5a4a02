"""`wordspot lesson`: from pictures and a word list to a lesson file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from trainer.errors import WordspotError
from trainer.files import read_limited

if TYPE_CHECKING:
    from trainer.key import AnswerKey
    from trainer.lessons import Lesson
    from trainer.words import Language


def register(app: typer.Typer) -> None:
    app.command()(lesson)


def lesson(
    pictures: Annotated[
        list[Path],
        typer.Argument(metavar="PICTURE...", help="Pictures, folders of them, or names of bundled boards."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .wordspot file to write.")],
    words: Annotated[
        Path | None,
        typer.Option(help="Your word list: .txt, .csv, .tsv or .xlsx. Default: all that is found."),
    ] = None,
    lang: Annotated[
        Literal["en", "fr", "es"], typer.Option(case_sensitive=False, help="The language to teach.")
    ] = "en",
    model: Annotated[str, typer.Option(help="The model that looks at the pictures.")] = "auto",
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or mps.")] = "auto",
    key: Annotated[
        list[Path] | None,
        typer.Option(help="A checked key (JSON, CSV or XLSX) to use instead of a model; one per picture."),
    ] = None,
    title: Annotated[str | None, typer.Option(help="Default: the first picture's name.")] = None,
    translate: Annotated[
        Literal["en", "fr", "es"] | None,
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
    from trainer.cli.picture_files import pictures_in
    from trainer.lessons import LessonPicture, make_lesson
    from trainer.lessons.file import MAX_PICTURES
    from trainer.picture import decode_picture, read_picture_file

    themes = [name.strip().lower() for names in theme or () for name in names.split(",")]
    if unknown := [name for name in themes if name not in trainer.words.THEMES]:
        choices = ", ".join(trainer.words.THEMES)
        raise typer.BadParameter(f"{unknown[0]!r} is not one of {choices}.", param_hint="--theme")
    files = pictures_in(pictures)
    if len(files) > MAX_PICTURES:
        raise WordspotError(f"A lesson has at most {MAX_PICTURES} pictures, not {len(files)}. Choose fewer.")
    if key and len(key) != len(files):
        raise typer.BadParameter(f"give one for each of the {len(files)} pictures.", param_hint="--key")
    _refuse_to_overwrite(output, [*files, *(key or ()), *([words] if words else ())])
    entries = trainer.words.read_word_list(words, language=lang) if words else None
    if entries is not None:
        for remark in (*entries.skipped, *entries.warnings):
            _say(f"{words}: {remark}")
    for file in files:  # a bad last picture should not cost the wait for all the others
        decode_picture(read_picture_file(file), str(file), longest_side=64)

    shown = []
    for index, file in enumerate(files):
        data = read_picture_file(file)
        ready, name = _ready_key(file, data, key[index] if key else None, lang)
        found = ready or _built_key(file, model, device, [entry.word for entry in entries or ()], lang)
        shown.append(LessonPicture.of(data, found, name))
    whole = make_lesson(
        title or shown[0].title, shown, lang, entries=entries or (), translation_language=translate
    )
    made = whole.filtered(letter, themes, range(1, difficulty + 1))
    if not made.words:
        raise WordspotError(
            "No word passes the filters. Loosen --letter, --theme or --difficulty."
            if whole.words
            else "Nothing was found for sure. Give --words or --key, or draw boxes in the app."
        )
    made.save(output)
    _report(made, whole, len(entries or ()), output)


def _refuse_to_overwrite(output: Path, inputs: list[Path]) -> None:
    if output.is_dir():
        raise WordspotError(f"{output} is a folder. Give a file name, such as {output / 'lesson.wordspot'}.")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise WordspotError(f"{output} is one of the files to read. Choose another name for the lesson.")


def _ready_key(
    file: Path, data: bytes, checked: Path | None, language: "Language"
) -> "tuple[AnswerKey | None, str]":
    """A key that needs no model, if there is one, and the picture's title."""
    from trainer.boards.bundled import bundled_boards
    from trainer.key.answer_key import MAX_MEGABYTES
    from trainer.key.tables.reading import import_key

    same_size = (board for board in bundled_boards() if board.picture.stat().st_size == len(data))
    board = next((board for board in same_size if board.picture.read_bytes() == data), None)
    key = board.load_key() if board else None
    if checked:
        key = import_key(read_limited(checked, MAX_MEGABYTES), str(checked), key)
    return key, board.title(language) if board else file.stem.encode(errors="replace").decode()


def _built_key(file: Path, model: str, device: str, words: list[str], language: "Language") -> "AnswerKey":
    import trainer.vision
    from trainer.cli.progress import Bar

    with Bar(1) as bar:
        bar.start(file.name)
        return trainer.vision.build_key(
            file, model, device=device, words=words, language=language, progress=bar.stage
        )


def _report(made: "Lesson", whole: "Lesson", listed: int, output: Path) -> None:
    from trainer.key import Outcome, Status

    keys = [picture.key for picture in made.pictures]
    unsure = {thing.concept for key in keys for thing in key.things if thing.status is Status.MAYBE}
    unknown = {r.concept for key in keys for r in key.requests if r.outcome is Outcome.UNKNOWN}
    groups: dict[str, list[str]] = {}
    for word in made.unpictured:
        why = (
            "Unsure"
            if word.concept in unsure
            else "Unknown to this model"
            if word.concept in unknown
            else "Not found"
        )
        groups.setdefault(why, []).append(word.text)
    for why, texts in groups.items():
        _say(f"{why}: {', '.join(texts)}.")
    if groups:
        _say("These stay on the word list, with no place in a picture. Place them in the app, or with --key.")
    if listed > len(whole.words):
        _say(f"Words that repeat another's meaning, and are in its note: {listed - len(whole.words)}.")
    if len(whole.words) > len(made.words):
        _say(f"Words left out by the filters: {len(whole.words) - len(made.words)}.")
    pictures, words = len(made.pictures), len(made.words)
    _say(f"Wrote {words} word{'s' * (words != 1)} and {pictures} picture{'s' * (pictures != 1)} to {output}.")


def _say(line: str) -> None:
    typer.echo(line, err=True)
