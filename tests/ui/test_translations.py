import pytest

from trainer.game import Letters, Level, Verdict
from trainer.i18n import catalogue
from trainer.ui.solo.disputes import Sight
from trainer.ui.translations import Texts, as_language


def test_every_level_verdict_and_vote_has_its_text():
    assert {f"level_{level}" for level in Level} <= set(catalogue("common"))
    assert {f"letters_{letters}" for letters in Letters} <= set(catalogue("common"))
    refusals = {f"verdict_{verdict}" for verdict in Verdict if verdict is not Verdict.ACCEPTED}
    assert refusals | set(Sight) <= set(catalogue("results"))


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", ["0 words", "1 word", "2 words"]), ("fr", ["0 mot", "1 mot", "2 mots"])],
)
def test_plurals_follow_the_language(language, expected):
    assert [Texts("common", language)("words", n=n) for n in range(3)] == expected


def test_a_users_text_is_neither_a_field_nor_a_plural():
    assert Texts("common", "en")("remove", word="{n}|x") == "Remove {n}|x"


@pytest.mark.parametrize(("code", "expected"), [("fr-CA", "fr"), ("ES", "es"), ("de", None), (None, None)])
def test_a_browsers_locale_gives_its_language(code, expected):
    assert as_language(code) == expected
