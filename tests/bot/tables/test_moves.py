from bot.tables import moves
from tests.bot.driver import ADA


def test_a_typed_turn_that_wastes_tokens_is_warned_before_it_is_played(club):
    club.start(ADA, game="amazonia")
    club.play()
    panel = club.do(moves.type_move, ADA, "end")
    while panel.prompt:
        panel = club.do(moves.type_move, ADA, panel.prompt.options[0].token)
    assert "unspent" in " ".join(panel.story) and club.table().turn == 1
    club.do(moves.type_move, ADA, "confirm")
    assert club.table().turn == 2
