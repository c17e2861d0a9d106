"""Playing games in parallel.

Workers are processes, so that no lock in Python makes one game wait on another's clock. They are
started afresh, not forked, which is safe in a program with threads and needs no main guard. Over
its pipes a worker gets the setup and then game numbers, and answers each with one pickled value.
"""

import itertools
import os
import pickle
import selectors
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from typing import IO

from .._base.children import STOP_SIGNALS, Child, python_command
from .._base.errors import AzulError
from .games import PlayedGame
from .referee import Referee, Setup

_CLOSING_SECONDS = 10.0
_MAX_AHEAD = 5000  # games begun after one that is not over; they wait in memory to be counted


def play_games(
    setup: Setup, games: Iterator[int], workers: int
) -> Generator[PlayedGame, None, None]:
    """Yield games as they finish. Closing the generator ends every process that it started."""
    if workers == 1 and all(entrant.built_in for entrant in setup.entrants):
        with Referee(setup) as referee:
            referee.prepare()
            yield from map(referee.play, games)
        return

    with ExitStack() as stack, selectors.PollSelector() as selector:
        children: list[Child] = []
        stack.callback(dismiss, children)
        for _ in range(workers):
            children.append(start_worker())
        for child in children:
            tell(child, setup)
            selector.register(child.output, selectors.EVENT_READ, child)
        begun, idle = 0, []
        busy = dict.fromkeys(children, begun)  # how many games began before each one's
        while busy:
            for key, _ in selector.select():
                played = hear(key.data)
                del busy[key.data]
                idle.append(key.data)
                room = min(busy.values(), default=begun) + _MAX_AHEAD - begun
                for game in itertools.islice(games, min(len(idle), room)):
                    child = idle.pop()
                    busy[child], begun = begun, begun + 1
                    tell(child, game)
                if played is not None:
                    yield played


def start_worker() -> Child:
    return Child(python_command(__name__))


def dismiss(children: list[Child]) -> None:
    with ExitStack() as stack:
        for child in children:
            stack.callback(child.stop, _CLOSING_SECONDS)
            child.terminate()


def tell(worker: Child, message: object) -> None:
    with suppress(BrokenPipeError):  # hear reports its death
        _send(worker.input, message)


def hear(worker: Child) -> PlayedGame | None:
    try:
        answer: PlayedGame | AzulError | None = pickle.load(worker.output)
    except (EOFError, pickle.UnpicklingError):
        worker.stop(_CLOSING_SECONDS)
        raise ChildProcessError(f"a worker process {worker.ending()}") from None
    if isinstance(answer, AzulError):
        raise answer
    return answer


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _leave(*_: object) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: None)  # SIG_IGN would warn of one already pending
    raise SystemExit


def main() -> None:
    """A worker's life. It ends on a signal, after closing its bots."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    for number in STOP_SIGNALS:
        signal.signal(number, _leave)
    with suppress(SystemExit, EOFError, BrokenPipeError), Referee(pickle.load(requests)) as referee:
        try:
            referee.prepare()
            _send(answers, None)
            while True:
                _send(answers, referee.play(pickle.load(requests)))
        except AzulError as error:
            _send(answers, error)
            requests.read()
    os._exit(0)  # nothing is left to flush, and there may be nobody to flush it to
