"""The five payment rules, and the payments that are offered."""

from itertools import product

import pytest

from engine.chance import Chance
from engine.errors import IllegalMove
from engine.games.amazonia.components.pieces import TOKEN_COPIES
from engine.games.amazonia.market.payment import Terms, most_payable, terms_met
from engine.games.amazonia.market.payment_search import ways_to_pay
from engine.kit.tuples import without
from engine.run import Run
from engine.suggest import suggest
from tests.engine.games.amazonia.positions import (
    GAME,
    lives,
    offered,
    position,
    show,
    tokens_of,
    typed,
)


def test_a_tamarin_is_paid_with_two_tokens_that_go_to_the_boat():
    state = position(play="3f 2f 1c")
    typed(state, "tamarin 3f+2f a1")
    me = state.players[0]
    assert (me.play, me.boat, lives(state)) == (("1c",), ("2f", "3f"), {"a1": "tamarin"})


def test_one_four_water_token_plants_two_flowers_and_gives_no_change():
    state = position(play="4w")
    run = typed(state, "flower and flower 4w b1 skip b2")
    assert (lives(state), state.players[0].tracks["flower"]) == (
        {"b1": "flower", "b2": "flower"},
        2,
    )
    assert run.picked[-1].token == "end"


def test_one_payment_cannot_buy_both_a_tile_and_a_tree():
    state = position(play="4l 2l", tracks={"tree": 1})
    with pytest.raises(IllegalMove, match="one type of action"):
        typed(state, "tile and-tree")
    typed(state, "tile 4l t1 1 r1 tree 2l a1")
    assert (state.players[0].play, state.players[0].tracks["tile"]) == ((), 1)
    assert lives(state) == {"a1": "tree"}


def test_any_two_tokens_pay_the_water_for_a_frog():
    run = typed(position(play="3f 1c 2c"), "frog")
    assert run.tokens == ("frog", "3f+2c+1c")


def test_the_whole_cost_is_paid_before_any_bonus_arrives():
    # The second Tree's Seed would pay for a third, but only in a new payment.
    run = typed(position(play="4l"), "tree and tree")
    assert run.tokens == ("tree", "and-tree", "4l")


def test_a_bought_token_goes_from_the_vault_to_the_boat():
    state = position(play="1c 3c")
    typed(state, "buy 2f 3c 1c")
    assert (state.players[0].boat, state.vault["2f"]) == (tokens_of("1c 3c 2f"), 18 - 2 - 1)


def test_a_sold_out_token_is_not_for_sale():
    state = position(play="4c 4c")
    state.vault.update({"2f": 1, "3f": 0})
    assert "buy-3f" not in offered(typed(state))
    assert "and-buy-2f" not in offered(typed(state, "buy 2f"))


def test_nine_currency_buys_relocate_and_compost_but_eight_never_two_relocates():
    art = "Ftr F.. F.."
    assert "and-relocate" not in offered(typed(position(art, "4c 4c"), "relocate"))
    state = position(art, "4c 3c 2c 2c 2c")
    run = typed(state, "relocate and compost 4c+3c+2c a1 a3 boat-4c")
    assert (lives(state), state.players[0].boat) == ({"a3": "tree"}, tokens_of("2c 3c"))
    assert "special" in offered(run) and "relocate" not in offered(run)


def test_scenery_and_insects_share_a_payment():
    state = show(show(position(play="4w 2w"), "insect", "bumblebee"), "scenery", "flora")
    typed(state, "bumblebee and flora 4w+2w")
    assert (state.players[0].seeds, state.players[0].scenery) == (1, ("flora",))


def test_seeds_pay_one_each_and_do_not_go_to_the_boat():
    state = position(play="3f", seeds=3)
    typed(state, "tamarin 3f+s+s a1")
    assert (state.players[0].seeds, state.players[0].boat) == (1, ("3f",))


def test_the_exact_payment_comes_first_and_none_has_a_token_to_spare():
    run = typed(position(play="4f 3f 2f 1c 1l", seeds=1), "tamarin")
    listed = [token for token in offered(run) if not token.startswith("and")]
    assert listed[:3] == ["3f+2f", "4f+2f", "4f+1l+1c"]
    assert set(listed[3:]) == {"4f+3f", "4f+s", "3f+1l+1c+s"}


@pytest.mark.parametrize("payment", ["1c 3f s 1l", "s+1l+1c+3f", "1L3FS1C"])
def test_a_payment_is_typed_in_any_order(payment):
    run = typed(position(play="4f 3f 2f 1c 1l", seeds=1), f"tamarin {payment}")
    assert run.tokens == ("tamarin", "3f+1l+1c+s")


@pytest.mark.parametrize("begun", ["1c", "1c 3", "1l 3f 1"])
def test_a_payment_begun_in_any_order_is_suggested(begun):
    state = position(play="4f 3f 2f 1c 1l", seeds=1)
    lines = {
        each.line for each in suggest(Run(GAME, GAME.copy(state), 0), state, f"tamarin {begun}")
    }
    also = {"tamarin 4f+1l+1c"} if begun == "1c" else set()
    assert lines == {"tamarin 3f+1l+1c+s", *also}


def test_a_big_hand_can_be_counted_out_token_by_token():
    state = position(play="1c 2c 3c 4c 1w 2w 3w 2f 3f", seeds=1, tracks={"tree": 1})
    assert offered(typed(state, "tree"))[-2:] == ["other", "and-tree"]
    typed(state, "tree other 3f seed 4c a1")
    assert state.players[0].boat == tokens_of("3f 4c")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("2f", "not enough"),
        ("4f+2f", "You have 1C 2F 3F and 2 Seeds"),
        ("3f+2f+1c", "waste no token"),
    ],
)
def test_a_wrong_payment_is_explained(word, reason):
    run = typed(position(play="3f 2f 1c", seeds=2), "tamarin")
    with pytest.raises(IllegalMove, match=reason):
        run.find(word.replace("+", ""))


def covers(tokens, seeds, cost):
    """Try each token both on its own resource and in a pair."""
    for direct in product((True, False), repeat=len(tokens)):
        paid = [0] * 4
        for token in (token for token, is_direct in zip(tokens, direct, strict=True) if is_direct):
            paid["clwf".index(token[1])] += int(token[0])
        short = sum(max(0, owed - given) for owed, given in zip(cost, paid, strict=True))
        if short <= seeds + direct.count(False) // 2:
            return True
    return False


def test_payments_are_exactly_those_that_cover_the_cost_with_nothing_to_spare():
    chance, seen = Chance(5), 0
    for _ in range(120):
        hand = tuple(sorted(chance.pick(list(TOKEN_COPIES)) for _ in range(5)))
        seeds, cost = (
            chance.below(3),
            chance.pick([(0, 1, 0, 3), (0, 0, 2, 5), (4, 0, 0, 0), (0, 2, 0, 0)]),
        )
        parts = {
            tuple(t for t, on in zip(hand, used, strict=True) if on)
            for used in product((0, 1), repeat=5)
        }
        enough = {(part, n) for part in parts for n in range(seeds + 1) if covers(part, n, cost)}
        lean = {
            (part, n)
            for part, n in enough
            if (part, n - 1) not in enough
            and all((without(part, t), n) not in enough for t in part)
        }
        found, complete = ways_to_pay(hand, seeds, [Terms(cost)])
        assert bool(terms_met(hand, seeds, [Terms(cost)])) == bool(enough)
        assert {(paid.tokens, paid.seeds) for paid in found} == lean or not complete
        most = most_payable(hand)[3]
        assert covers(hand, 0, (0, 0, 0, most)) and not covers(hand, 0, (0, 0, 0, most + 1))
        seen += len(lean) * complete
    assert seen > 200
