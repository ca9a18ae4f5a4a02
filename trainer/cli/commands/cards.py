"""`wordspot cards`: print the surprise cards."""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.reporting import tell
from trainer.files import read_limited, write_atomically
from trainer.i18n import Language


def cards(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", help="The PDF to write. A name ending in .txt gives a card file to edit."
        ),
    ],
    pages: Annotated[
        int | None, typer.Option(min=1, max=100, help="Pages of nine cards. The default deck has 4.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Make new cards from this number.")] = None,
    own: Annotated[Path | None, typer.Option("--cards", help="Print your own card file instead.")] = None,
    lang: Annotated[Language, typer.Option(case_sensitive=False, help="The language of the cards.")] = "en",
) -> None:
    """Print the surprise cards, with a page of blanks and the track."""
    from trainer.game.cards import card_file, generator
    from trainer.printing.cards.pages import CARDS_PER_PAGE, cards_pdf, lacking_characters
    from trainer.printing.fonts import MISSING

    if own is None:
        count = generator.DEFAULT_SIZE if pages is None else pages * CARDS_PER_PAGE
        deck = generator.generate_cards(count, generator.DEFAULT_SEED if seed is None else seed)
    elif pages is not None or seed is not None:
        raise typer.BadParameter(
            "it prints the file as it is, so leave out --pages and --seed.", param_hint="--cards"
        )
    else:
        deck = card_file.parse_cards(read_limited(own, card_file.MAX_MEGABYTES), str(own))
        if output.exists() and output.samefile(own):
            raise typer.BadParameter(
                "that is the card file itself. Choose another name.", param_hint="--output"
            )
    as_text = output.suffix.lower() == ".txt"
    write_atomically(
        output, card_file.cards_to_text(deck, lang).encode() if as_text else cards_pdf(deck, lang)
    )
    if not as_text and (lacking := lacking_characters(deck)):
        tell(f"No font on this computer has {lacking}; each prints as {MISSING}.")
    tell(f"Wrote {len(deck)} card{'s' * (len(deck) != 1)} to {output}.")
