"""A game's pictures, as the solo and table screens both offer them."""

import streamlit as st

from trainer.game import Game, Phase
from trainer.store import library
from trainer.store.games import SavedGame
from trainer.store.library import LibraryPicture
from trainer.ui import launch, menus
from trainer.ui.launch import Material
from trainer.ui.media import thumbnail_url
from trainer.ui.pages import go
from trainer.ui.solo.own_picture import wait_for_key
from trainer.ui.translations import Texts, language

t = Texts("solo")
common = Texts("common")


def choose(material: Material | None) -> list[LibraryPicture]:
    """Those chosen in a menu or, with none chosen, all that are ready to play."""
    offered = [library.get(picture) for picture in material.pictures] if material else library.pictures()
    titles = menus.distinct((picture.id, picture.title(language())) for picture in offered)

    def menu(before: list[str], key: str) -> list[str]:
        kept = [picture for picture in before if picture in titles]
        return st.multiselect(
            common("pictures"),
            list(titles),
            kept,
            titles.__getitem__,
            key,
            placeholder=common("all_pictures"),
        )

    ids = menus.kept("pictures", list[str](), menu)
    ready = [picture for picture in offered if material or picture.has_key]
    return [picture for picture in offered if picture.id in ids] or ready


def choices(game: Game) -> list[dict[str, str]]:
    return [
        {"id": picture.id, "title": picture.title(language()), "url": thumbnail_url(picture)}
        for picture in library.pictures()
        if picture.id in game.available_pictures
    ]


def stand_in(saved: SavedGame) -> bool:
    """Shows a screen of its own if the turn's picture has no key yet, or has left the library."""
    picture, looking = library.find(saved.game.turn.picture), saved.game.phase is Phase.LOOKING
    if picture and (picture.has_key or picture.id in saved.own_keys()):
        return False
    if picture:
        wait_for_key(picture, saved.mode)
        return True
    if looking and (others := choices(saved.game)):
        launch.adopt(saved, saved.game.choose_picture(others[0]["id"]))
    st.warning(t("picture_gone"), icon=":material/hide_image:")
    if st.button(t("new_game"), type="primary"):
        go(saved.mode)
    return True
