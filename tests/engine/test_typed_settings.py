import pytest

from engine.errors import BadSetting
from engine.games import find_game
from engine.settings import read_settings
from engine.suggest import suggest_settings

HUTAN = find_game("hutan")


@pytest.mark.parametrize(
    ("game", "text", "chosen"),
    [
        ("hutan", "Scenario A", {"scenario": "A"}),
        (
            "hutan",
            "variant advanced and modification 3",
            {"variant": "advanced", "modification": "3"},
        ),
        ("hutan", "variant=family layout=first", {"variant": "family", "layout": "first"}),
        ("hutan", "the family variant, first layout", {"variant": "family", "layout": "first"}),
        ("hutan", "advanced scenario b", {"variant": "advanced", "scenario": "B"}),
        ("thornberrys", "advanced off", {"advanced": "false"}),
        ("thornberrys", "advanced", {"advanced": "true"}),
    ],
)
def test_a_name_and_its_value_need_no_equals_sign(game, text, chosen):
    assert read_settings(find_game(game).settings, text) == chosen


@pytest.mark.parametrize(
    ("text", "why"), [("scenario", "scenario needs a value"), ("scenario z", "can't be “z”")]
)
def test_a_missing_or_wrong_value_is_named(text, why):
    with pytest.raises(BadSetting, match=why):
        read_settings(HUTAN.settings, text)


def test_a_value_is_suggested_after_its_name():
    assert [each.line for each in suggest_settings(HUTAN, "variant fa")] == ["variant=family"]
    assert suggest_settings(HUTAN, "scenario ")[0].line == "scenario=A"
