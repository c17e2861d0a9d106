"""The loop of a game: show, ask, move, and save after every change."""

import difflib
import os
import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from ..._agents.analysis import analyze
from ..._base.errors import AzulError, IllegalActionError, NotationError
from ..._base.textfiles import as_path
from ..._core import State
from ..._game.events import is_deal
from ..._game.game import Game
from ..._game.hidden import hides
from ..._game.moves import require_mover
from ..._game.records import Record
from ..._render.terminal import MovesView, TableView
from ..._render.words import outcome, printable, seat_name
from ..output import say, status_line, stdout
from ..running import stop_signals
from . import reports
from .keyboard import Keyboard
from .saves import Saves, Setup
from .seats import Opponent, search_seed
from .swaps import swapped

_HINTS = 3
_SYNONYMS = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "board": "show"}


class Session:
    """``opponents`` has the seats that agents play. People play the others."""

    def __init__(
        self,
        game: Game[State],
        setup: Setup,
        names: Sequence[str],
        opponents: Mapping[int, Opponent],
        saves: Saves,
    ) -> None:
        self._game, self._setup, self._names = game, setup, names
        self._opponents, self._saves = opponents, saves
        guesses = setup.deal == "manual" and hides(game.state)
        self._commands = reports.COMMANDS | (reports.SWAP if guesses else {})
        self._warned = False  # that no file can be written
        self._console, self._keyboard = stdout(), Keyboard()
        self._drawn: State | None = None
        self._no_top_up = False  # the table has said so, for the agent's next move
        self._finished = False  # the game is saved, or the user said not to

    def run(self) -> int:
        """Play until the user leaves, and return the exit status."""
        with stop_signals() as stop:
            try:
                self._say(f"Seed {self._setup.seed}. Type help for the moves and commands.", "dim")
                with suppress(EOFError):
                    while not self._finished:
                        self._step()
            finally:
                self._leave()
        self._leave()  # a hang-up can come just after the end of input, and cut that save short
        return stop.status

    def _step(self) -> None:
        state = self._game.state
        if state.to_move in self._opponents and not self._awaits_top_up():
            assert state.to_move is not None
            with status_line() as status:
                status(f"{self._name(state.to_move)} is thinking...")
                opponent = self._opponents[state.to_move]
                action = opponent.choose(state, self._setup.limit, self._search_seed())
            self._move(action)
            return
        if state != self._drawn:
            self._draw()
        who = "Game over" if state.is_over else "Deal"
        if state.to_move is not None:
            who = "Top-up" if self._awaits_top_up() else self._name(state.to_move)
        line = self._keyboard.ask(f"{who}> ")
        self._no_top_up = not line and self._awaits_top_up()
        try:
            self._obey(line)
        except AzulError as error:
            self._say(str(error), "red")

    def _viewer(self, state: State) -> int | None:
        """The person whose view is shown, if any. One who types the deals has seen them all."""
        people = [seat for seat in range(len(self._names)) if seat not in self._opponents]
        if self._setup.deal == "manual" or not people:
            return None
        return state.to_move if state.to_move in people else people[0]

    def _seen(self) -> State:
        state = self._game.state
        return state if (viewer := self._viewer(state)) is None else state.seen_by(viewer)

    def _may_top_up(self) -> bool:
        return self._setup.deal == "manual" and self._game.state.can_top_up

    def _awaits_top_up(self) -> bool:
        """An agent moves at once, so the table is asked first."""
        agents_turn = self._game.state.to_move in self._opponents
        return agents_turn and self._may_top_up() and not self._no_top_up

    def _obey(self, line: str) -> None:
        if not line or line.startswith("#"):
            return
        word, *rest = line.split(maxsplit=1)
        command = _SYNONYMS.get(word.lower(), word.lower())
        if command == "save":
            self._save("".join(rest))
        elif command not in self._commands:
            self._enter(line.partition("#")[0], word)
        elif command == "swap":
            self._swap("".join(rest))
        elif rest and not rest[0].startswith("#"):
            raise NotationError(f"{command} takes nothing after it")
        else:
            {
                "hint": self._hint,
                "undo": self._undo,
                "moves": self._list_moves,
                "show": self._show,
                "help": self._help,
                "quit": self._quit,
            }[command]()

    def _enter(self, text: str, first_word: str) -> None:
        """Play a typed move or deal."""
        state = self._game.state
        try:
            if state.needs_deal or is_deal(text) or self._awaits_top_up():
                if self._setup.deal != "manual":
                    raise IllegalActionError("deals are typed only with --deal manual")
                self._game.deal(text)
                self._save_change()
                self._score_round(state)
            else:
                self._move(state.parse_action(text))
        except NotationError as error:
            if close := difflib.get_close_matches(first_word.lower(), self._commands, 1, 0.7):
                raise NotationError(f"no such command; did you mean {close[0]}?") from error
            raise

    def _move(self, action: int) -> None:
        before = self._game.state
        self._game.push(action)
        self._no_top_up = False
        self._save_change()
        self._console.print(reports.move_line(before, action, self._names, self._viewer(before)))
        self._score_round(before)

    def _score_round(self, before: State) -> None:
        """A round may end with a move, or with any of the deals that follow one."""
        if reports.ends_round(before, self._game.state):
            self._console.print()
            self._console.print(reports.round_table(self._game.record(), self._names))
            self._console.print()

    def _draw(self) -> None:
        state, self._drawn = self._seen(), self._game.state
        self._console.print()
        self._console.print(TableView(state, self._names))
        if state.is_over:
            scores = "-".join(map(str, state.scores))
            self._say(f"{outcome(state, self._names)}, {scores}. Type save, undo or quit.", "bold")
            return
        if self._may_top_up():
            example = state.sample_top_up(0)
            self._say(f"If the supply was topped up, first type its new tiles, such as {example}.")
        waits = self._awaits_top_up()
        self._say("If not, press Enter." if waits else state._view().request)

    def _show(self) -> None:
        self._draw()
        say(str(self._seen()), "dim")

    def _help(self) -> None:
        self._console.print(reports.help_table(self._game.state, self._commands))

    def _list_moves(self) -> None:
        self._console.print(MovesView(require_mover(self._game.state)))

    def _hint(self) -> None:
        state = require_mover(self._game.state)
        with status_line() as status:
            status("Thinking...")
            found = analyze(state, self._setup.limit, seed=self._search_seed(), top=_HINTS)
        self._console.print(reports.hint_table(state, found))
        best = found.moves[0]
        self._console.print(Text(f"{state.format_action(best.action)}: {best.why}"))

    def _undo(self) -> None:
        game, manual = self._game, self._setup.deal == "manual"
        states = list(game.record().states())
        typed = [
            index
            for index, (state, event) in enumerate(zip(states, game.events, strict=False))
            if (manual if is_deal(event) else state.to_move not in self._opponents)
        ]
        if not typed:
            raise IllegalActionError("there is nothing to take back")
        viewer = self._viewer(states[typed[-1]])
        steps = list(zip(game.events, states[1:], strict=True))[typed[-1] :]
        undone = [reports.event_seen(event, after, viewer) for event, after in steps]
        kept = game.record().to_dict() | {"events": game.events[: typed[-1]], "scores": None}
        self._game = Game.from_record(Record.from_dict(kept), game.seed, auto_deal=not manual)
        self._save_change()
        self._say(f"Took back {', '.join(undone)}.")

    def _swap(self, names: str) -> None:
        record = swapped(self._game.record(), names)
        self._game = Game.from_record(record, self._game.seed, auto_deal=False)
        self._save_change()
        self._say("Exchanged the two names in the game so far.")

    def _save(self, name: str) -> None:
        force = "--force" in name.split()
        if force:
            name = name.removeprefix("--force").removesuffix("--force").strip()
        if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'":
            name = name[1:-1]
        if name.startswith("-"):
            raise NotationError("expected save, save FILE or save --force FILE")
        # No shell has seen this name. Path.expanduser would raise for an unknown user.
        path = as_path(os.path.expanduser(name)) if name else None  # noqa: PTH111
        try:
            path = self._saves.save(self._record(), path, force=force)
        except FileExistsError:
            raise AzulError(f"{name} already exists; save --force {name} overwrites it") from None
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise AzulError(f"cannot save {name or 'the game'}: {cause.lower()}") from None
        self._say_saved(path)

    def _save_change(self) -> None:
        if self._saves.keep(self._record()) is None and not self._warned:
            self._warned = True
            self._say("No file can be written, so the game is not being saved.", "red")

    def _quit(self) -> None:
        if self._game.events and not self._saves.is_saved(self._record()):
            answer = self._keyboard.ask("Save the game first? [Y/n] ")
            if answer.lower() not in ("n", "no"):
                self._leave()
                return
        self._finished = True
        self._saves.discard_running()

    def _leave(self) -> None:
        """Save before any output, because the terminal may be gone."""
        if self._finished:
            return
        path = self._saves.keep(self._record())
        self._finished = True
        with suppress(OSError):
            print()
            if path is None:
                print("No file can be written. Keep this for --resume:")
                print(self._record().to_json())
            else:
                self._say_saved(path)

    def _say_saved(self, path: Path) -> None:
        name = f"./{path}" if str(path).startswith("-") else str(path)
        if self._game.state.is_over:
            advice = f"To see where it was won: azul-fast review {shlex.quote(name)}"
        else:
            seats = self._setup.seats if self._setup.refusal() else []
            advice = f"To go on: azul-fast play --resume {shlex.join([name, *seats])}"
        say(f"Saved. {advice}")

    def _record(self) -> Record:
        return self._setup.noted_in(self._game.record(self._names))

    def _search_seed(self) -> int:
        return search_seed(self._setup.seed, len(self._game.events))

    def _name(self, seat: int) -> str:
        return seat_name(seat, self._names)

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style))
