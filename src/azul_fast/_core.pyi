from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, Literal, SupportsIndex, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

from ._game.board import Board, DuelBoard, GardenBoard, PavilionBoard, SintraBoard
from ._game.entries import ScoreEntry
from ._game.rules import Rules

@type_check_only
class VariantFacts:
    edition: str
    title: str  # the edition's
    fewest_players: int
    most_players: int
    lowest_score: int
    outcomes: tuple[str, ...]  # of a single draw
    headings: tuple[str, ...]  # the columns that every round's score sheet has
    move_help: dict[str, str]  # a move of each kind, and what it does
    tie_break: str  # follows "wins on"
    hides: bool  # whether a seat may not see all of a position
    weights: str  # the variant whose shipped weights serve this one
    kinds: tuple[str, ...]  # of evaluation

VARIANTS: dict[str, VariantFacts]
OBSERVATION_VERSION: int
END_REASONS: tuple[str, ...]
END_PHRASES: tuple[str, ...]
MAX_POSITION_BYTES: int

# The next three are described in csrc/game/view.hpp, and the fourth in explanation.hpp beside it.
@type_check_only
class Space:
    piece: str
    printed: str
    color: str
    value: int | None
    count: int
    note: str
    chosen: bool

@type_check_only
class Zone:
    kind: str
    number: int
    form: Literal["spaces", "plate", "tray", "piles"]
    label: str
    spaces: tuple[Space, ...]
    note: str
    idle: bool

@type_check_only
class View:
    table: dict[str, Zone]
    boards: tuple[dict[str, Zone], ...]
    marker_holder: int | None
    task: str
    request: str
    starter: int | None

@type_check_only
class MoveAccount:
    kind: str
    words: str
    color: str
    touches: tuple[tuple[str, int | None], ...]
    parts: dict[str, Any]

class State:
    """A position. Immutable, hashable and picklable; it holds no random generator."""

    @property
    def rules(self) -> Rules: ...
    @property
    def round(self) -> int:
        """From 1. Between rounds, the one about to start."""
    @property
    def to_move(self) -> int | None:
        """The seat to move, or None while a deal is awaited and at the end."""
    @property
    def next_starter(self) -> int:
        """The seat that starts the next round, as things stand."""
    @property
    def needs_deal(self) -> bool: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the end."""
    @property
    def end_reason(self) -> Literal["row", "no-tiles", "round-limit", "last-round"] | None: ...
    @property
    def factories(self) -> tuple[str, ...]:
        """Each factory's tiles, such as "BBYR"; an empty one is ""."""
    @property
    def center(self) -> str:
        """The center's tiles, without the marker."""
    @property
    def marker_in_center(self) -> bool: ...
    @property
    def bag(self) -> tuple[int, ...]:
        """Tiles by color, in the order BYRKW, or for Summer Pavilion PGOYBR."""
    @property
    def lid(self) -> tuple[int, ...]:
        """The discarded tiles by color. Floor tiles count here."""
    @property
    def boards(self) -> tuple[Any, ...]:
        """A `Board` for each seat, or for Summer Pavilion a `PavilionBoard`."""
    def legal_actions(self) -> list[int]:
        """Ascending action numbers; empty while a deal is awaited and at the end."""
    def legal_mask(self) -> NDArray[np.bool_]:
        """A new array of `rules.num_actions` flags."""
    def play(self, action: SupportsIndex | str) -> State:
        """The position after a move, given as text or as an action number."""
    def deal(self, factories: str) -> State:
        """The position after a deal such as "BBYR/KKWW/BYRK/YYRW/BRKW"."""
    def sample_deal(self, seed: SupportsIndex | None = None) -> str:
        """A random deal for `deal`. Each deal of a game draws differently from the same seed."""
    @property
    def can_top_up(self) -> bool:
        """Whether `deal` takes tiles for a short supply, although no refill is awaited."""
    def sample_top_up(self, seed: SupportsIndex | None = None) -> str:
        """A random top-up for `deal`."""
    def format_action(self, action: SupportsIndex) -> str:
        """An action number as text, whether or not it is legal here."""
    def parse_action(self, text: str) -> int:
        """A move's action number, whether or not it is legal here."""
    def explain(self, event: SupportsIndex | str) -> tuple[ScoreEntry, ...]:
        """The score entries of a move or a deal. They sum to each seat's change of score."""
    def seen_by(self, seat: int) -> State:
        """The position with all that a seat has not seen still to be dealt."""
    def to_dict(self) -> dict[str, Any]:
        """The position in JSON's types, for `position_from_dict`."""
    def _account(self, move: SupportsIndex | str) -> MoveAccount: ...
    def _reason(self, line: Sequence[int]) -> str: ...
    def _bag_remark(self) -> str: ...
    def _view(self) -> View: ...
    def _dealt(self, text: str) -> tuple[State, str]:
        """The position after a deal, and the deal's canonical text."""
    def _draw(self, outcomes: Sequence[int]) -> tuple[list[int], str]:
        """The weights of the draw after these, by outcome; or, once there is none, the deal."""
    def _first_twin(self, action: int) -> int:
        """The one that stands for all the moves that are the same as this."""
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class ClassicState(State):
    @property
    def boards(self) -> tuple[Board, ...]: ...

@final
class PavilionState(State):
    @property
    def boards(self) -> tuple[PavilionBoard, ...]: ...
    @property
    def supply(self) -> str: ...
    @property
    def wild(self) -> str: ...
    @property
    def phase(
        self,
    ) -> Literal["deal", "draft", "place", "pay", "bonus", "keep", "refill", "end"]: ...
    @property
    def pending(self) -> int | None:
        """The action number of the placement to be paid for."""
    @property
    def owed(self) -> int:
        """The bonus tiles that the mover has still to take."""

@final
class SintraState(State):
    @property
    def boards(self) -> tuple[SintraBoard, ...]: ...
    @property
    def phase(self) -> Literal["draft", "joker", "keep", "strips", "bonus", "deal", "end"]: ...

@final
class DuelState(State):
    @property
    def boards(self) -> tuple[DuelBoard, ...]: ...
    @property
    def phase(
        self,
    ) -> Literal["draft", "stack", "draw", "keep", "set", "under", "tile", "deal", "end"]: ...

@final
class GardenState(State):
    @property
    def boards(self) -> tuple[GardenBoard, ...]: ...
    @property
    def supply(self) -> int: ...
    @property
    def phase(self) -> Literal["act", "from", "at", "pay", "discard", "deal", "face", "end"]: ...

@type_check_only
class Batch(TypedDict):
    scores: NDArray[np.int16]  # games x players
    won: NDArray[np.bool_]  # games x players
    rounds: NDArray[np.uint8]  # the round in which each game ended
    moves: NDArray[np.int16]  # moves from the start position, wall placements included
    end_reasons: NDArray[np.uint8]  # indexes into END_REASONS
    events: list[str]  # each game's events, one a line; empty unless asked for
    score_counts: NDArray[np.int64]  # games by seat, and by final score from the lowest
    winner_counts: NDArray[np.int64]  # games by set of winners (bit n is seat n)
    end_counts: NDArray[np.int64]  # games by end reason
    total_rounds: int
    total_moves: int

def initial_state(variant: str, players: int) -> State: ...
def position_from_dict(fields: dict[str, Any]) -> State: ...
def dict_of_text(text: str) -> dict[str, Any]:
    """The dict of position text that reads, whatever rules it breaks."""

def parse_position(text: str) -> State:
    """Read position text."""

def perft(state: State, depth: int) -> int: ...
def simulate(
    start: State,
    games: int,
    policy: object,
    seed: int,
    first_game: int,
    threads: int,
    events: bool = False,
    cpu: str | None = None,
) -> Batch:
    """Play whole games. `cpu` is one of `cpus()`, or "scalar" for one game at a time."""

def is_compiled_policy(object: object) -> bool: ...

@final
class Environment:
    """`out` is the eight arrays of a `Step`."""

    def __init__(self, starts: list[State], size: int, reward: str, threads: int) -> None: ...
    def reset(self, seed: int | None, out: tuple[NDArray[Any], ...]) -> None:
        """With a seed, start its first games; without, the next ones."""
    def step(self, actions: NDArray[np.int64], out: tuple[NDArray[Any], ...]) -> None: ...
    def states(self) -> list[State]: ...
    def episodes(self) -> list[int]: ...
    def restore(self, seed: int, states: list[State], episodes: list[int]) -> None: ...

def observe(state: State, seat: int) -> NDArray[np.uint8]: ...
def observation_layout(state: State) -> list[tuple[str, list[int], int]]:
    """Each field's name, shape and highest value."""

def guided_search(
    roots: list[State],
    evaluate: Callable[..., tuple[NDArray[np.float32], NDArray[np.float32]]],
    simulations: int,
    exploration: float,
    seed: int,
    memory_bytes: int,
    evaluation: Evaluation | None = None,
) -> tuple[NDArray[np.int64], NDArray[np.int32], NDArray[np.float32]]:
    """The best actions, the visits and the values."""

def cpu() -> str:
    """The instruction set in use: "avx512", "avx2" or "baseline". AZUL_FAST_CPU caps it."""

def cpus() -> tuple[str, ...]:
    """The instruction sets that this machine can run, slowest first."""

def simulation_path(start: State, policy: object) -> str:
    """The code that `simulate` runs for these games: `cpu()` on the lanes, else "scalar"."""

def check_may_end(state: State) -> None: ...
def may_end(state: State) -> bool:
    """False where no play can end the game in this round."""

def solve(
    state: State,
    seconds: float | None,
    nodes: int | None,
    goal: str,
    every_move: bool,
    threads: int,
    memory_bytes: int,
    progress: Callable[[list[dict[str, Any]]], object] | None,
) -> list[dict[str, Any]]:
    """The fields of one `Solution`, or of each move's. `progress` is called every 50 ms or so."""

def solve_deals(
    state: State,
    seconds: float | None,
    nodes: int | None,
    evaluation: Evaluation,
    seed: int,
    threads: int,
    memory_bytes: int,
    progress: Callable[[dict[str, Any]], object] | None,
) -> dict[str, Any]:
    """The fields of `DealOdds`, but for its seconds."""

@final
class Evaluation:
    """Estimates positions for a search. Immutable, so searches can share one."""

    def __init__(
        self, like: State, kind: str, arrays: dict[str, NDArray[np.int32]], cpu: str | None = None
    ) -> None: ...
    def evaluate(self, states: Sequence[State]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Each seat's share of the win, and each seat's margin, with a row for each state."""

def array_specs(like: State, kind: str) -> dict[str, tuple[int, int, int, int]]:
    """Each array's copies, rows and width, and the integer that stands for a weight of 1."""

@type_check_only
class Candidate(TypedDict):
    action: int
    win_chance: float  # the mover's share of the win
    margin: float  # the mover's final score less the best rival's
    pv: tuple[int, ...]  # starts with `action`
    proven: Literal["win", "draw", "loss"] | None
    exact: bool
    why: str

@type_check_only
class Report(TypedDict):
    moves: list[Candidate]  # best first, and none before a deal; equal factories appear once
    nodes: int  # positions visited, or iterations of a tree search
    rollouts: int
    depth: int
    win_chances: tuple[float, ...]
    margins: tuple[float, ...]

LEVELS: int

POLL: ContextVar[Callable[[], object] | None]
"""Called now and then while a Player searches. It interrupts by raising."""

@final
class Stop:
    def __init__(self) -> None: ...
    def set(self, delay: float = 0) -> None: ...
    @property
    def heeded(self) -> bool:
        """Whether it has ended a search."""

STOP: ContextVar[Stop | None]
"""Once it is set, a move, an analysis or a solve returns the best that it has found."""

@final
class Player:
    """For positions of the same rules as `like`.

    `engine` is "best", "alphabeta" or "mcts". `leaves` is an Evaluation, or a policy for rollouts.
    """

    def __init__(
        self,
        like: State,
        engine: str,
        leaves: object,
        rollouts: int | None = None,
        exploration: float | None = None,
        threads: int = 1,
        memory_bytes: int | None = None,
        level: int = 0,
    ) -> None: ...
    def reset(self, seed: int) -> None: ...
    def choose(self, state: State, seconds: float | None, nodes: int | None) -> int: ...
    def analyze(
        self,
        state: State,
        seconds: float | None,
        nodes: int | None,
        top: int,
        only: Sequence[int] = (),
        progress: Callable[[Report], object] | None = None,
    ) -> Report:
        """It may rank more than `top` moves."""
    def review(
        self,
        game: dict[str, Any],
        seconds: float | None,
        nodes: int | None,
        seed: int,
        progress: Callable[[int], object],
    ) -> dict[str, Any]:
        """A game, here and below, is its first `position` and its `events`."""

def review_totals(review: dict[str, Any], players: int) -> dict[str, Any]: ...
def summary_of(games: list[dict[str, Any]]) -> list[dict[str, Any]]: ...
def puzzles_of_game(game: dict[str, Any], evaluation: Evaluation) -> list[dict[str, Any]]: ...
def puzzles_of_self_play(
    start: State, evaluation: Evaluation, seed: int, game: int
) -> list[dict[str, Any]]: ...
def unseen_names(state: State, seen: State) -> list[str]: ...

MAX_REQUEST_BYTES: int

def page_answer(route: str, request: dict[str, Any]) -> bytes:
    """The browser board's routes answer in JSON."""

def page_search(
    route: str, request: dict[str, Any], evaluation: Evaluation, send: Callable[[bytes], object]
) -> bytes: ...

SKILLED_PER_LOGIT: int

def skilled_prior(like: State) -> list[int]:
    """The weights from which a fit of `skilled` starts."""

def skilled_terms(state: State) -> tuple[list[int], NDArray[np.uint16]]:
    """The moves that `skilled` rates, and their terms, padded with 0."""

@final
class Chooser:
    """A policy that needs no search, for one set of rules."""

    def __init__(self, like: State, policy: object) -> None: ...
    def choose(self, state: State, seed: int) -> int: ...

def self_play(
    evaluation: Evaluation,
    starts: list[State],
    games: int,
    nodes: int,
    ending_nodes: int,
    horizon: float,
    seed: int,
    first_game: int,
    threads: int,
) -> dict[str, NDArray[Any]]:
    """Game n starts from `starts[n % len]`. `_training/games.py` describes the arrays."""

def add_gradient(
    kind: str,
    starts: list[State],
    played: NDArray[np.uint16],
    batch: dict[str, NDArray[Any]],
    weights: dict[str, NDArray[np.float32]],
    gradient: dict[str, NDArray[np.float32]],
    cpu: str | None = None,
) -> tuple[float, float]:
    """Add to `gradient`, and return a batch's summed loss: of the values, and of the policy."""
