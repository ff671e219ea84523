"""The numbers behind the computer players' judgement, fitted by self-play."""

WEIGHTS = {
    # Points for 1 of a resource drawn each turn, and the amount at which more is worth half.
    "leaf": 1.4,
    "water": 1.6,
    "fruit": 1.3,
    "currency": 1.5,
    "leaf_glut": 14.0,
    "water_glut": 14.0,
    "fruit_glut": 38.0,
    "currency_glut": 18.0,
    # Turns before a new token pays, and before more Currency does.
    "delay": 1.5,
    "currency_delay": 6.0,
    "unspent": 0.4,
    "stored": 0.22,
    "storage": 0.3,
    "seed": 0.4,
    "power": 0.5,
    "scenery_slot": 1.5,
    "patience": 5.0,
    "small_hope": 0.6,
    "large_hope": 0.6,
    "growth": 0.8,
    "hexes_a_turn": 2.0,
    "room": 0.8,
    "largest": 0.4,
    "company": 0.02,
    "groves": 0.03,
    "plant": 0.5,
    "tile_step": 0.8,
}
