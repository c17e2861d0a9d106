"""What a training run is for, and what each of its generations did."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Subject:
    """Fixed for the life of a run."""

    kind: str
    variants: tuple[str, ...]
    players: int
    seed: int


@dataclass(frozen=True)
class Effort:
    """What one generation spends. It may change when a run is resumed."""

    games: int = 4000
    nodes: int = 500
    window: int = 4
    passes: float = 4.0
    learning_rate: float = 0.002
    gate_games: int = 400


@dataclass(frozen=True)
class Generation:
    number: int
    effort: Effort
    samples: int
    fresh_loss: float
    """On this generation's games, before fitting to them."""
    loss: float
    score: float
    """The new weights' share of the wins against the kept ones."""
    kept: bool
    cpu_seconds: float

    def elo_gain(self, players: int) -> float:
        """The logistic Elo by which the match puts the new weights ahead."""
        edge = 0.5 / max(self.effort.gate_games, players)
        score = min(max(self.score, edge), 1 - edge)
        return 400 * math.log10((players - 1) * score / (1 - score))


def commands(subject: Subject, generations: list[Generation]) -> list[str]:
    """The commands that would make these generations: one for each change of effort."""
    variants = "".join(f" --variant {variant}" for variant in subject.variants)
    first = f"--kind {subject.kind}{variants} --players {subject.players} --seed {subject.seed}"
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
