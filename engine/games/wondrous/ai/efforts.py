"""How hard each level of computer player searches."""

from engine.game import Effort

EFFORTS = {
    "greedy": Effort(steps=250),
    "easy": Effort(steps=100, breadth=4, blur=6.0),
    "normal": Effort(steps=300, blur=2.0),
    "hard": Effort(
        steps=1_500,
        width=6,
        finalists=6,
        samples=4,
        stages=3,
        horizon=2,
        trust=2,
        turn_steps=22_000,
    ),
    "playout": Effort(steps=40, breadth=4),
}
