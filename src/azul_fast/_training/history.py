"""What a training run is for, and what each of its generations did."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

from msgspec import Meta

from .._arena.statistics import elo_of
from .._base.checks import MAX_SEED, one_of, shown, whole_number
from .._base.errors import AzulError
from .._game.rules import Rules
from .._storage.weights import KINDS, array_specs

MAX_GENERATIONS = 9999
_MAX_NODES = 100_000

_Finite = Annotated[float, Meta(gt=-1e100, lt=1e100)]


@dataclass(frozen=True)
class Subject:
    """Fixed for the life of a run."""

    kind: str
    variants: tuple[str, ...]
    players: int
    seed: int

    @classmethod
    def checked(cls, kind: Any, variants: Any, players: Any, seed: Any) -> Self:
        if not isinstance(variants, list | tuple) or not variants:
            raise AzulError(f"the variants must be a list of names, not {shown(variants)}")
        rules = [Rules(name, players) for name in variants]
        if len({each.edition for each in rules}) > 1:
            raise AzulError("one run cannot train variants of different editions")
        kind = one_of("kind", kind, KINDS)
        array_specs(rules[0], kind)  # refuses a kind that the rules lack
        names = tuple(each.variant for each in rules)
        return cls(kind, names, rules[0].players, whole_number("seed", seed, 0, MAX_SEED))


@dataclass(frozen=True)
class Effort:
    """What one generation spends. It may change when a run is resumed."""

    games: int = 4000
    nodes: int = 500
    window: int = 4
    passes: float = 4.0
    learning_rate: float = 0.002
    gate_games: int = 400
    ending_nodes: int = 0
    horizon: int = 12

    def __post_init__(self) -> None:
        whole_number("games", self.games, 1, 10**6)
        whole_number("nodes", self.nodes, 0, _MAX_NODES)
        whole_number("ending nodes", self.ending_nodes, 0, _MAX_NODES)
        whole_number("horizon", self.horizon, 1, 1000)
        whole_number("window", self.window, 1, 1000)
        whole_number("gate games", self.gate_games, 1, 10**5)
        for name, value, most in (
            ("passes", self.passes, 1000),
            ("the learning rate", self.learning_rate, 1),
        ):
            if not 0 < value <= most:
                raise AzulError(f"{name} must be above 0 and at most {most}, not {shown(value)}")


@dataclass(frozen=True)
class Generation:
    number: int
    effort: Effort
    samples: int
    fresh_loss: _Finite
    """On this generation's games, before fitting to them."""
    loss: _Finite
    score: _Finite
    """The new weights' share of the wins against the kept ones."""
    kept: bool
    cpu_seconds: _Finite

    def elo_gain(self, players: int) -> float:
        """The logistic Elo by which the match puts the new weights ahead."""
        edge = 0.5 / max(self.effort.gate_games, players)
        return elo_of(min(max(self.score, edge), 1 - edge), players)


def commands(subject: Subject, generations: list[Generation], has_start: bool) -> list[str]:
    """The commands that would make these generations: one for each change of effort."""
    variants = "".join(f" --variant {variant}" for variant in subject.variants)
    first = f"--kind {subject.kind}{variants} --players {subject.players} --seed {subject.seed}"
    first += " --start FILE" * has_start
    lines: list[str] = []
    for generation, following in zip(generations, [*generations[1:], None], strict=True):
        if following is None or following.effort != generation.effort:
            effort = " ".join(
                f"--{name.replace('_', '-')} {value}"
                for name, value in vars(generation.effort).items()
            )
            lines.append(
                f"azul-fast train FOLDER {'--resume' if lines else first} "
                f"--generations {generation.number} {effort}"
            )
    return lines
