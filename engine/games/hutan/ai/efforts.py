"""How hard each level of computer player searches."""

from engine.game import Effort

EFFORTS = {
    "greedy": Effort(steps=1_000, breadth=3),
    "easy": Effort(steps=1_000, breadth=5, blur=10.0),
    "normal": Effort(steps=1_000, breadth=3, blur=3.5),
    "hard": Effort(
        steps=12_000,
        width=12,
        breadth=8,
        finalists=12,
        samples=32,
        stages=3,
        horizon=2,
        fewest_turns=4,
        trust=2.0,
        turn_steps=60_000,
    ),
    "playout": Effort(steps=200, breadth=2),
}
