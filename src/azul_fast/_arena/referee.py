"""Playing a match's games, one after another."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from .._agents.base import BotError, NamedAgent
from .._events import apply_deal
from .._records import Record
from .entrants import Entrant
from .games import KEY
from .schedule import Schedule


@dataclass(frozen=True)
class Setup:
    """Everything that a process needs to play any game of a match."""

    schedule: Schedule
    entrants: Sequence[Entrant]
    timeout: float | None


class Referee(ExitStack):
    """Keeps an agent for each seat that an entrant can fill at once, and closes them on exit."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self._agents: dict[tuple[int, int], NamedAgent] = {}

    def prepare(self) -> None:
        """Start every agent, so that one that cannot start is an error and not a forfeit."""
        rules = self._setup.schedule.rules
        for table in self._setup.schedule.tables:
            for key in _copies(table):
                if key not in self._agents:
                    agent = self._setup.entrants[key[0]].build(rules, self._setup.timeout)
                    self.callback(agent.close)
                    agent.prepare(rules)
                    self._agents[key] = agent

    def play(self, game: int) -> Record:
        schedule = self._setup.schedule
        seating, deal_seed = schedule.seating(game), schedule.deal_seed(game)
        agents = [self._agents[key] for key in _copies(seating)]
        for seat, agent in enumerate(agents):
            agent.reset(schedule.agent_seed(game, seat))

        # The seed is text because JSON readers round large numbers.
        notes: dict[str, object] = {"game": game, "seed": str(schedule.seed)}
        times: list[list[float]] = [[] for _ in agents]
        state, events = schedule.rules.initial_state(), []
        while not state.is_over:
            if (mover := state.to_move) is None:
                state, event = apply_deal(state, state.sample_deal(deal_seed))
                events.append(event)
                continue
            began = time.perf_counter()
            try:
                action = agents[mover].choose(state, schedule.limit)
            except BotError as error:
                notes["forfeit"] = {"seat": mover, "reason": error.fault, "detail": error.detail}
                break
            times[mover].append(time.perf_counter() - began)
            events.append(state.format_action(action))
            state = state.play(action)

        if schedule.limit.seconds is not None:  # other matches' records repeat byte for byte
            notes["move_seconds"] = [round(sum(t) / len(t), 6) if t else None for t in times]
        return Record(
            schedule.rules.variant,
            schedule.rules.players,
            events,
            names=[schedule.names[agent] for agent in seating],
            scores=state.scores,
            extra={KEY: notes},
        )


def _copies(seating: Sequence[int]) -> list[tuple[int, int]]:
    """Each seat's entrant, and how many earlier seats have the same one."""
    return [(agent, seating[:seat].count(agent)) for seat, agent in enumerate(seating)]
