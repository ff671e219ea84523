from bot.tables import moves
from tests.bot.driver import ADA


def test_a_typed_turn_that_wastes_tokens_is_warned_before_it_is_played(driver):
    driver.start(ADA, game="amazonia")
    driver.play()
    panel = driver.do(moves.type_move, ADA, "end")
    while panel.prompt:
        panel = driver.do(moves.type_move, ADA, panel.prompt.options[0].token)
    assert "unspent" in " ".join(panel.story) and driver.table().turn == 1
    driver.do(moves.type_move, ADA, "confirm")
    assert driver.table().turn == 2
