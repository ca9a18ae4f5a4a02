"""`wordspot lesson`: from pictures and a word list to a lesson file."""

import hashlib
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.cli.options import LIST_FORMATS, Columns, Device, Header, Model, Separator, Yes
from trainer.errors import WordspotError
from trainer.i18n import LANGUAGES, Language

if TYPE_CHECKING:
    from trainer.cli.inputs import PicturePage
    from trainer.key import AnswerKey


def lesson(
    output: Annotated[Path, typer.Option("--output", "-o", help="The .wordspot file to write.")],
    pictures: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PICTURE]...",
            help="Pictures, PDFs, folders of them, or names of bundled boards. Default: drawn for --words.",
        ),
    ] = None,
    words: Annotated[
        Path | None,
        typer.Option(help=f"Your word list: {LIST_FORMATS}. Default: all that is found."),
    ] = None,
    lang: Annotated[
        str, typer.Option(help="The language to teach: en, fr, es, or another code with a translated list.")
    ] = "en",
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
    yes: Yes = False,
    seed: Annotated[int, typer.Option(help="With no picture: another number draws other ones.")] = 0,
    separator: Separator = None,
    columns: Columns = None,
    header: Header = None,
) -> None:
    """Make a lesson: one file with the pictures, their keys and the words."""
    import trainer.words
    from trainer.cli.inputs import pictures_in, words_in
    from trainer.cli.lesson_report import report_lesson
    from trainer.lessons import LessonPicture, make_lesson
    from trainer.lessons.composed import compose_lesson
    from trainer.lessons.file import MAX_PICTURES
    from trainer.lessons.listing import listed_words, words_to_find
    from trainer.lessons.wording import Languages
    from trainer.picture import decode_picture

    themes = [name.strip().lower() for names in theme or () for name in names.split(",")]
    if unknown := [name for name in themes if name not in trainer.words.THEMES]:
        choices = ", ".join(trainer.words.THEMES)
        raise typer.BadParameter(f"{unknown[0]!r} is not one of {choices}.", param_hint="--theme")
    lang = _language(lang, listed=words is not None)
    if not (pictures or words):
        raise typer.BadParameter("give a picture, or --words to have one drawn.", param_hint="PICTURE")
    pages = pictures_in(pictures or ())
    if len(pages) > MAX_PICTURES:
        raise WordspotError(f"A lesson has at most {MAX_PICTURES} pictures, not {len(pages)}. Choose fewer.")
    if key and len(key) != len(pages):
        raise typer.BadParameter(f"give one for each of the {len(pages)} pictures.", param_hint="--key")
    _refuse_to_overwrite(output, [*(page.file for page in pages), *(key or ()), *([words] if words else ())])
    spoken = next((known for known in LANGUAGES if known == lang), None)
    entries = words_in(words, spoken, separator, columns, header)
    languages = Languages.of(lang, entries, translate)
    asked = words_to_find(listed_words(entries, languages), languages)
    for page in pages:  # a bad last picture should not cost the wait for all the others
        decode_picture(page.read(), str(page.file), longest_side=64)

    shown = []
    for index, page in enumerate(pages):
        data = page.read()
        ready, name = _ready_key(page, data, key[index] if key else None, languages.language, yes=yes)
        found = ready or _built_key(page, model, device, asked, languages.language)
        shown.append(LessonPicture.of(data, found, name))
    if pages:
        title = title or shown[0].title.removesuffix(pages[0].called(""))
        whole = make_lesson(title, shown, lang, entries=entries, translation_language=translate)
    else:
        whole = compose_lesson(entries, lang, seed, title=title or "", translation_language=translate)
    made = whole.filtered(letter, themes, range(1, difficulty + 1))
    if not made.words:
        raise WordspotError(
            "No word passes the filters. Loosen --letter, --theme or --difficulty."
            if whole.words
            else "Nothing was found for sure. Give --words or --key, or draw boxes in the app."
        )
    made.save(output)
    report_lesson(made, whole, entries, output)


def _language(typed: str, *, listed: bool) -> str:
    from trainer.words.other_languages import TAG

    code, dash, region = typed.replace("_", "-").partition("-")
    if code.lower() in LANGUAGES:
        return code.lower()
    if not listed or not re.fullmatch(TAG, tag := code.lower() + dash + region):
        cure = "Another language takes its code, such as de, and --words with translations."
        raise typer.BadParameter(
            f"{typed!r} is not one of {', '.join(LANGUAGES)}. {cure}", param_hint="--lang"
        )
    return tag


def _refuse_to_overwrite(output: Path, inputs: list[Path]) -> None:
    if output.is_dir():
        raise WordspotError(f"{output} is a folder. Give a file name, such as {output / 'lesson.wordspot'}.")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise WordspotError(f"{output} is one of the files to read. Choose another name for the lesson.")


def _ready_key(
    page: "PicturePage", data: bytes, checked: Path | None, language: Language, *, yes: bool
) -> "tuple[AnswerKey | None, str]":
    """A key that needs no model, if there is one, and the picture's title."""
    from trainer.boards.bundled import board_of
    from trainer.cli.key_import import agreed_import

    board = board_of(data)
    key = board.load_key() if board else None
    if checked:
        key = agreed_import(checked, key, [hashlib.sha256(data).hexdigest()], yes=yes).key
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
