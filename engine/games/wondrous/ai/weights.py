"""The numbers that the evaluation weighs a position with."""

import msgspec


class Weights(msgspec.Struct, frozen=True):
    """In VP, unless they are shares or turns. `tools.wondrous_tune` fits them by self-play."""

    game_turns: float = 29.0
    """The turns that a player expects to have in a game."""
    turns_per_trophy: float = 1.2
    """Turns, by all players together, that each trophy left stands for."""
    fade_turns: float = 3.8
    """With fewer turns left than this, supplies and cards in hand lose worth."""
    lead: float = 0.43
    """For each VP of lead, once the last trophy has gone."""
    action: float = 3.6
    """For still having this turn's basic action."""
    resource: float = 1.1
    surplus: float = 0.34
    """Taken off each resource past the third of its kind."""
    net: float = 2.5
    egg: float = 0.39
    """For each unhatched egg."""
    track: float = 0.4
    """For each VP towards the score track's next reward."""
    crew: float = 0.57
    """For each piece at home."""
    captain: float = 0.22
    """The share of turns in which the captain's ability is used."""
    captain_home: float = 0.43
    """The share of the captain's worth that counts while it is at home."""
    recharge: float = 0.12
    """The share of turns in which a Recharge card runs."""
    trigger: float = 0.62
    """Scales how often a Continuous card is set off."""
    energy: float = 1.1
    """Scales the worth of an energy's effect."""
    end_card_growth: float = 0.2
    """What an End card's score gains each turn."""
    played_card: float = 0.17
    in_hand: float = 0.62
    """The share of a card's gain that counts while it is in hand."""
    any_card_in_hand: float = 0.85
    price: float = 1.6
    """For each resource that a card costs."""
    lacking: float = 0.45
    """How fast a card in hand loses worth with each resource lacking."""
    icon: float = 1.0
    """For a played card's species icon."""
    claim_chance: float = 0.36
    """The share of a slot's worth that counts once the player qualifies."""
    claim_bonus: float = 4.2
    """For a claim's marker and trophy."""
    gap: float = 0.27
    """With `gap_squared`, how fast a slot loses worth with each icon lacking."""
    gap_squared: float = 0.06
    gap_turns: float = 2.1
    """The turns that it takes to gain one lacking icon."""
    hand_icons: float = 0.42
    """The share of an icon that counts while its card is in hand."""
    denial: float = 0.25
    """The share added to a slot's VP because no rival can then have it. Not used in solo."""
    rival_speed: float = 0.22
    """Half the icons that a rival gains towards an achievement each turn."""
    solo_turns: float = 15.0
    """`game_turns` in a solo game."""
    special_in_reach: float = 0.29
    """For crew next to a valuable special effect, and again for each net."""
    beast: float = 2.2
    """Scales the worth of a Beast's power."""
    beast_gap: float = 0.31
    """How fast a dormant Beast loses worth with each step to go."""
    beast_eggs: float = 0.21
    """For each unhatched egg towards gaining a Beast."""
