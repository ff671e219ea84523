"""The numbers behind the computer players' judgement, fitted by self-play."""

WEIGHTS = {
    # Points for 1 of a resource drawn each turn, and the amount at which more is worth half.
    "leaf": 0.9,
    "water": 0.9,
    "fruit": 1.3,
    "currency": 0.9,
    "leaf_glut": 6.0,
    "water_glut": 8.0,
    "fruit_glut": 25.0,
    "currency_glut": 10.0,
    # Turns before a new token pays, and before more Currency does.
    "delay": 1.5,
    "currency_delay": 6.0,
    "unspent": 0.55,
    "stored": 0.35,
    "storage": 0.3,
    "seed": 0.4,
    "power": 0.5,
    "scenery_slot": 4.0,
    "patience": 5.0,
    "small_hope": 0.6,
    "large_hope": 0.6,
    "growth": 0.8,
    "hexes_a_turn": 2.0,
    "room": 1.2,
    "largest": 0.4,
    "company": 0.02,
    "groves": 0.03,
    "plant": 0.5,
    "tile_step": 0.8,
}
