"""The places that a scene can be set in. Their word lists are model-labelled."""

from trainer.boards.composing.settings import country, home, indoors, town, water

SETTINGS = {
    setting.name: setting for module in (home, indoors, town, country, water) for setting in module.SETTINGS
}
