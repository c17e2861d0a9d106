"""The ``azul-fast`` command. Each command has a file, and a line in the list below."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from .. import __version__
from . import (
    analyze,
    bench,
    engine,
    match,
    perft,
    play,
    replay,
    review,
    serve,
    show,
    simulate,
    solve,
    train,
)
from .arguments import TAKES_POSITION
from .running import run

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(review.review)
app.command(context_settings=TAKES_POSITION | {"allow_extra_args": True})(simulate.simulate)
app.command(context_settings=TAKES_POSITION)(show.show)
app.command(context_settings=TAKES_POSITION)(perft.perft)
app.command()(replay.replay)
app.command(context_settings=TAKES_POSITION)(solve.solve)
app.command(context_settings=TAKES_POSITION)(analyze.analyze)
app.command()(match.match)
app.command()(engine.engine)
app.command()(train.train)
app.command()(bench.bench)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"azul-fast {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A fast, exact engine for the board game Azul."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    return run(app, list(sys.argv[1:] if arguments is None else arguments) or ["--help"])
