"""How hard each computer player searches."""

from engine.game import Effort

EFFORTS = {
    "greedy": Effort(steps=900),
    "easy": Effort(steps=300, blur=8.0),
    "normal": Effort(steps=900, blur=4.0),
    "hard": Effort(steps=12_000, width=12, turn_steps=24_000),
}
