"""Options of the commands that search."""

from typing import Annotated

import typer

from .arguments import count

SecondsOption = Annotated[
    float | None, typer.Option(metavar="S", help="Time for one search or move.")
]
NodesOption = Annotated[
    int | None,
    typer.Option(parser=count, metavar="N", help="Nodes for one search or move, such as 50k."),
]
SeedOption = Annotated[
    int | None, typer.Option(metavar="S", help="With --nodes, repeats a run. Default: a new one.")
]
ThreadsOption = Annotated[int, typer.Option(metavar="T", help="Threads for a search.")]
