"""How hard each level of computer player searches."""

from engine.game import Effort

EFFORTS = {
    "greedy": Effort(steps=250),
    "easy": Effort(steps=100, breadth=4, blur=6.0),
    "normal": Effort(steps=300, blur=2.0),
    "hard": Effort(
        steps=3_000,
        width=12,
        finalists=10,
        samples=8,
        stages=3,
        horizon=2,
        fewest_turns=4,
        trust=1.0,
        turn_steps=38_000,
    ),
    "playout": Effort(steps=40, breadth=4),
}
