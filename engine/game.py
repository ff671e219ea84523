"""The one interface that every game implements, and all that the bot knows of any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

import msgspec

from engine.chance import Chance
from engine.errors import BadFile
from engine.question import Question, plain_question
from engine.turn import Option, Prompt, Steps, Story

S = TypeVar("S")
V = TypeVar("V")

# Every game has the sheets BOARD and PLAYER. If a seat has a private sheet, it is named HAND.
BOARD, PLAYER, HAND = "board", "player", "hand"


class Setting(msgspec.Struct, frozen=True):
    """A lobby option, typed as `name=value`."""

    name: str
    about: str
    choices: Mapping[str, str]
    """Each value, with a few words on it. Switches use `false` and `true`."""
    default: str = ""
    """Empty if the other settings decide it: for example, a Hutan Scenario fixes the layout."""


class Setup(msgspec.Struct, frozen=True):
    """Everything that decides how a game begins."""

    players: int
    seed: int
    settings: dict[str, str] = {}
    """Every setting, spelled as in its choices, or at its default."""
    values: dict[str, Any] = {}
    """The whole table from `Game.values`."""
    rules_version: int = 1
    """The rules that this game is played by. `Game.begin` copies it into the state."""


class Score(msgspec.Struct, frozen=True):
    """A seat's column of the score pad. Every seat has the same lines."""

    lines: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.lines)

    def changes_since(self, earlier: "Score") -> list[tuple[str, int]]:
        """Return each line that differs from an earlier score, and by how much."""
        before = dict(earlier.lines)
        changes = [(name, points - before.get(name, 0)) for name, points in self.lines]
        return [(name, change) for name, change in changes if change]


class Opponent(msgspec.Struct, frozen=True):
    """A solo opponent that scores but has no seat."""

    name: str
    score: Score
    """Its lines may differ from the seat's."""
    holdings: str
    """What it has collected, in a sentence or two."""


class Outcome(msgspec.Struct, frozen=True):
    """How a game ended."""

    placings: tuple[int, ...]
    """By seat: 1 is first, and ties share (1, 1, 3). Losing to a solo opponent is 2."""
    note: str = ""
    """The tie-break that decided it, or the solo rank, medal or opponent's score."""


class Topic(msgspec.Struct, frozen=True):
    """A card or term for `/rules`, in our own words."""

    title: str
    text: str
    aliases: tuple[str, ...] = ()
    """Other words and symbols that find it, such as `1C` or `*`."""
    card: str = ""
    """If it is about a card, the name by which `Painter.card` draws that."""


class Sheet(msgspec.Struct, frozen=True):
    """A picture with a text version, such as the market, beside the board and the close-ups."""

    name: str
    label: str
    private: bool = False
    """It shows the asker's own seat with its secrets, so spectators cannot open it."""


class Achievement(msgspec.Struct, frozen=True):
    """Something that a person ticks off across games."""

    key: str
    kind: str
    """A plural heading: "Scenarios"."""
    mark: str
    """One to three characters for the progress picture."""
    text: str
    chosen: bool = False
    """A game ticks only one of the `chosen` achievements that it earned; the player picks."""

    @property
    def title(self) -> str:
        return f"{self.kind.removesuffix('s')} {self.mark}: {self.text}"


class ScorePad(msgspec.Struct, frozen=True):
    """`canopy score GAME FILE`, for people at a real table."""

    about: str
    flags: tuple[tuple[str, str, bool], ...]
    """Name, help, and whether it is required."""
    score: Callable[[str, Mapping[str, str]], tuple[dict[str, Any], Score]]
    """Takes the file's text and the flags given. Returns the `--json` output and the score."""


class Planning(msgspec.Struct, frozen=True):
    """How a waiting seat's next turn may be tried. `engine.plans` does the rest."""

    make_due: Callable[[Any, int], None]
    """Makes it the seat's turn in a state, or raises `CannotPlan` with the reason."""
    pieces: Callable[[Any, int], Mapping[str, int]]
    """Counts, by name, all that the seat's turn may place, spend or gain: {"Seeds": 2}.

    A plan holds while it changes these by the same amounts. It is also called in mid-turn.
    """


class StandingOrder(msgspec.Struct, frozen=True):
    """A rule by which a person may have their obvious turns played."""

    text: str
    choose: Callable[[Any, int, Prompt], Option | None]
    """Takes a state, the seat and its prompt. Returns None if there is a real choice."""


class Prospect(msgspec.Struct, frozen=True):
    """Something about a seat's position that the computer weighs, for explaining a turn."""

    kind: Literal["completes", "sets up", "avoids"]
    """The verb that `text` follows. What a good turn avoids is bad to have."""
    text: str
    """Such as "a tiger at C3, 2 Flowers away"."""
    topic: str = ""
    """Names what is measured, if `text` changes with the amount."""
    amount: float = 0

    def exceeds(self, others: Sequence["Prospect"]) -> bool:
        """Tell whether another position's prospects lack this one, or have less of it."""
        key = (self.kind, self.topic or self.text)
        same = [each for each in others if (each.kind, each.topic or each.text) == key]
        return all(self.amount > each.amount for each in same)


class Effort(msgspec.Struct, frozen=True):
    """How hard the search works. Counted in steps, so a seed gives the same game everywhere."""

    steps: int
    """How many options one search may play, replays included. After that it branches less."""
    width: int = 1
    """How many partial turns are kept at each settled prompt."""
    breadth: int = 100
    """Options tried at a prompt, from the front of `Game.shortlist`."""
    blur: float = 0.0
    """The size of the random error added to each evaluation, in points."""
    finalists: int = 0
    """How many of the best whole turns are then compared by simulating the turns after them."""
    samples: int = 0
    """Simulations of each finalist in a stage, each with a new guess at what is hidden."""
    horizon: int = 1
    """How many of the seat's later turns a simulation plays."""
    stages: int = 1
    """Rounds of up to `samples` simulations, which share the steps equally. The worse half of the
    finalists drops out after each."""
    trust: float = 0.0
    """A finalist's own evaluation counts as this many simulations, to steady a small sample."""
    turn_steps: int = 8_000
    """The limit for a whole turn: every search in it, and their simulations. One search may use
    half of what is left. With none left, the turn goes on by the shortlist's first options."""
    fewest_turns: int = 0
    """A simulation plays at least this many turns in all, so a solo game is seen further ahead."""

    def is_far_enough(self, movers: Sequence[int], seat: int) -> bool:
        """Tell whether a seat's simulation may stop, after a turn by each of these movers."""
        return movers.count(seat) >= self.horizon and len(movers) >= self.fewest_turns


class Game(ABC, Generic[S, V]):
    """A game's rules, over a state `S` and a view `V`, both msgspec data.

    A view may be the state's own type with the secrets blanked. All text is plain, and names
    seats with `who`; only `how_to_play` and topics may use Discord's markdown.
    """

    id: str
    title: str
    emoji: str
    blurb: str
    """One sentence for the lobby."""
    players: range
    usual_turns: int
    """About how many turns each player has: the mean in 30 games of three `easy` players."""
    state_type: type[S]
    how_to_play: str
    """Up to 3,500 characters. Typed moves have a topic of their own, titled `topics.TYPING`."""
    rules_version = 1
    """The version that new games get. Raise it when a fix would change how a record plays."""
    settings: tuple[Setting, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    achievements: tuple[Achievement, ...] = ()
    daily: Mapping[str, str] | None = None
    """The settings of the daily solo, if the game has one."""
    score_pad: ScorePad | None = None
    planning: Planning | None = None
    standing_order: StandingOrder | None = None
    least_mistake = 2.0
    """A review ignores a loss of up to this many points, since `evaluate` is not that precise."""
    efforts: Mapping[str, Effort] = {
        "greedy": Effort(steps=3_000),
        "easy": Effort(steps=2_000, blur=4.0),
        "normal": Effort(steps=6_000, width=2, blur=1.5),
        "hard": Effort(steps=30_000, width=12),
    }

    def check(self, players: int, settings: Mapping[str, str]) -> None:
        """Raise `BadSetting`, with the reason, if these cannot go together."""
        return

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        """Return the component values with a host's overrides, or raise `BadFile`."""
        if overrides:
            raise BadFile(f"{self.title} has no values to override.")
        return {}

    @abstractmethod
    def begin(self, setup: Setup) -> S:
        """Set the game up, with all its randomness from `Chance(setup.seed)` kept in the state."""

    @abstractmethod
    def due(self, state: S) -> tuple[int, ...]:
        """Return the seats that may move now: none once the game is over.

        Turns of seats due together must not change each other's options.
        """

    def first_player(self, state: S) -> int:
        """Return who goes first in a new game. Override this if several seats are due at first."""
        return self.due(state)[0]

    @abstractmethod
    def turn(self, state: S, seat: int, story: Story) -> Steps[None]:
        """Play a due seat's turn on the state, up to the point where the next seat is due."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """Return what a seat (None: the public) may know.

        It shares nothing mutable with the state. It is also called in the middle of a turn.
        """

    @abstractmethod
    def disguise(self, state: S, seat: int | None, chance: Chance) -> None:
        """Replace everything that the seat cannot see with a random guess, in place.

        That includes the random stream. The result must depend only on the seat's view and
        `chance`, so sort before shuffling. A turn may be under way: if it refers to one of the
        state's lists, change that list rather than replacing it.
        """

    @abstractmethod
    def scores(self, view: V) -> Sequence[Score]:
        """Score each seat as if the game ended now."""

    def opponent(self, view: V) -> Opponent | None:
        """Return the opponent that has no seat, if this game has one, scored as in `scores`."""
        return None

    @abstractmethod
    def outcome(self, view: V) -> Outcome:
        """Place the seats of a finished game."""

    @abstractmethod
    def status(self, view: V) -> str:
        """Say in one short line where the game stands: "Round 3 of 9"."""

    @abstractmethod
    def describe(self, view: V, sheet: str, seat: int) -> str:
        """Put a sheet into words, most important first, in up to 3,800 characters.

        It serves screen readers, alt text and failed pictures. `BOARD` ignores the seat.
        """

    @abstractmethod
    def topics(self, view: V | None) -> Sequence[Topic]:
        """List every card and term, with the values of the game in view if there is one."""

    def question(self, state: S, seat: int, prompt: Prompt) -> Question:
        """Word a prompt for a person, and arrange its controls. Show nothing hidden from them."""
        return plain_question(prompt)

    def caption(self, view: V, sheet: str, seat: int) -> str:
        """Give the words that go with a sheet's picture, such as its cards' texts and prices.

        Up to 3,500 characters.
        """
        return ""

    def highlights(self, then: V, now: V, seat: int) -> Sequence[str]:
        """Say what others did between two of a seat's views that touches it: a photo stolen."""
        return ()

    def prospects(self, view: V, seat: int) -> Sequence[Prospect]:
        """List what a seat has completed, set up or put at risk, most important first."""
        return ()

    def earned(self, view: V, seat: int) -> Sequence[str]:
        """Return the keys of the achievements that a finished game earned the seat."""
        return ()

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """Guess how well the seat stands, in points, at a settled prompt or between turns."""

    def shortlist(self, state: S, seat: int, prompt: Prompt) -> Sequence[Option]:
        """Return the options worth searching, most promising first; at least one."""
        return prompt.options

    def copy(self, state: S) -> S:
        """Copy a state. The search does this for every line, so a game may do it faster."""
        return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=self.state_type)

    def save(self, state: S) -> bytes:
        """Write a state as JSON."""
        return msgspec.json.encode(state)

    def load(self, saved: bytes) -> S:
        """Read what `save` wrote. A field added after a release needs a default."""
        return msgspec.json.decode(saved, type=self.state_type)


AnyGame: TypeAlias = Game[Any, Any]


def placings(ranks: Sequence[Any]) -> tuple[int, ...]:
    """Place seats by comparable ranks, highest first: [7, 9, 9] gives (3, 1, 1)."""
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
