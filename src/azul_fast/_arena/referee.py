"""Playing a match's games, one after another."""

import socket
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from .._agents.base import BotError, NamedAgent
from .._base.stopwatch import Stopwatch
from .._game.events import apply_deal
from .._game.records import Record
from .bots import Bot
from .entrants import Entrant
from .fingerprints import ENGINE, Fingerprint, of_engine
from .games import KEY, PlayedGame
from .schedule import Schedule


@dataclass(frozen=True)
class Setup:
    """Everything that a process needs to play any game of a match."""

    schedule: Schedule
    entrants: Sequence[Entrant]
    timeout: float | None
    home: str = field(default_factory=socket.gethostname)


class Referee(ExitStack):
    """Keeps an agent for each seat that an entrant can fill at once, and closes them on exit."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self._machine = "" if socket.gethostname() == setup.home else socket.gethostname()
        self._engine = of_engine(self._machine)
        self._agents: dict[tuple[int, int], NamedAgent] = {}
        self._fingerprints: dict[int, Fingerprint] = {}  # what cannot change once it is prepared
        self._watch = Stopwatch()

    def prepare(self) -> None:
        """Start every agent, so that one that cannot start is an error and not a forfeit."""
        schedule, machine = self._setup.schedule, self._machine
        for key in sorted({key for table in schedule.tables for key in _copies(table)}):
            entrant = self._setup.entrants[key[0]]
            agent = self._agents[key] = entrant.build(self._setup.timeout, machine)
            self.callback(agent.close)
            agent.prepare(schedule.rules)
            self._fingerprints[key[0]] = entrant.fingerprint | entrant.policy_fingerprint(machine)
        if schedule.limit.seconds is not None:
            self.enter_context(self._watch.ticking())

    def play(self, game: int) -> PlayedGame:
        schedule = self._setup.schedule
        played = PlayedGame.of(self._record(game), schedule)
        loaded = [(ENGINE, self._engine)]
        for key in _copies(schedule.seating(game)):
            agent = self._agents[key]
            files = agent.fingerprint() if isinstance(agent, Bot) else {}
            loaded.append((schedule.names[key[0]], self._fingerprints[key[0]] | files))
        return replace(played, loaded=loaded)

    def _record(self, game: int) -> Record:
        schedule = self._setup.schedule
        seating, deal_seed = schedule.seating(game), schedule.deal_seed(game)
        agents = [self._agents[key] for key in _copies(seating)]
        for seat, agent in enumerate(agents):
            agent.reset(schedule.agent_seed(game, seat))

        # The seed is text because JSON readers round large numbers.
        notes: dict[str, object] = {"game": game, "seed": str(schedule.seed)}
        timed = schedule.limit.seconds is not None
        times: list[list[float]] = [[] for _ in agents]
        start = schedule.start(game)
        state, events = start or schedule.rules.initial_state(), []
        while not state.is_over:
            if (mover := state.to_move) is None:
                state, event = apply_deal(state, state.sample_deal(deal_seed))
                events.append(event)
                continue
            began = self._watch.read() if timed else 0.0
            try:
                action = agents[mover].choose(state, schedule.limit)
            except BotError as error:
                notes["forfeit"] = {"seat": mover, "reason": error.fault, "detail": error.detail}
                break
            if timed:
                times[mover].append(self._watch.read() - began)
            events.append(state.format_action(action))
            state = state.play(action)

        if timed:  # other matches' records repeat byte for byte
            notes["move_seconds"] = [round(sum(t) / len(t), 6) if t else None for t in times]
        return Record(
            schedule.rules.variant,
            schedule.rules.players,
            events,
            start=start,
            names=[schedule.names[agent] for agent in seating],
            scores=state.scores,
            extra={KEY: notes},
        )


def _copies(seating: Sequence[int]) -> list[tuple[int, int]]:
    """Each seat's entrant, and how many earlier seats have the same one."""
    return [(agent, seating[:seat].count(agent)) for seat, agent in enumerate(seating)]
