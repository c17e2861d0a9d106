"""The ``azul-fast`` command. Each command has a file, and a place in the list below."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from .. import __version__
from .running import run

# Unquoted position text has words such as -/-/-/-/- that would otherwise read as options.
_TAKES_POSITION = {"ignore_unknown_options": True}
_COMMANDS = {
    "serve": {},
    "play": {},
    "review": {},
    "puzzles": {},
    "simulate": _TAKES_POSITION | {"allow_extra_args": True},
    "dataset": {},
    "show": _TAKES_POSITION,
    "perft": _TAKES_POSITION,
    "replay": {},
    "solve": _TAKES_POSITION,
    "analyze": _TAKES_POSITION,
    "match": {},
    "engine": {},
    "train": {},
    "pack": {},
    "bench": {},
}

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _name, _settings in _COMMANDS.items():
    app.command(context_settings=_settings)(getattr(import_module(f".{_name}", __name__), _name))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"azul-fast {__version__}")
        raise typer.Exit


_VERSION = typer.Option("--version", callback=_print_version, help="Show the version.")


@app.callback()
def _options(version: Annotated[bool, _VERSION] = False) -> None:
    """A fast, exact engine for the board game Azul."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    return run(app, list(sys.argv[1:] if arguments is None else arguments) or ["--help"])
