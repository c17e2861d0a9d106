"""The option of the commands that can run on a cluster."""

from typing import Annotated

import typer

SchedulerOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play the games on the Dask cluster at this HOST:PORT."),
]
