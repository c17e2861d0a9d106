"""``azul-fast bench``."""

import time
from typing import Annotated

import typer
from rich.text import Text

from .. import __version__, _core
from .._base.errors import AzulError
from .arguments import JsonOption
from .output import plain_table, print_json, progress_bar, stdout
from .workloads import Work, Workload, node_signature, signature, workloads

MAX_SECONDS = 60


def bench(
    seconds: Annotated[
        float, typer.Option(metavar="S", help="Time for each workload; 0 runs each once.")
    ] = 0.3,
    json: JsonOption = False,
) -> None:
    """Time the engine and print a signature of its results."""
    if not 0 <= seconds <= MAX_SECONDS:
        raise AzulError(f"--seconds must be from 0 to {MAX_SECONDS}, not {seconds}")
    rows, loads = [], workloads()
    with progress_bar(len(loads), "workloads") as advance:
        for workload in loads:
            rows.append((workload, *_measure(workload, seconds)))
            advance(1)
    results = [(workload, work) for workload, work, _ in rows]
    checksum, nodes = signature(results), node_signature(results)

    if json:
        listed = [
            {"name": load.name, "path": load.path, "unit": load.unit, "per_second": rate}
            for load, _, rate in rows
        ]
        machine = {"version": __version__, "cpu": _core.cpu(), "workloads": listed}
        print_json(machine | {"signature": checksum, "node_signature": nodes})
        return
    table = plain_table("Workload", "Path", "Per second", "", left=2)
    table.columns[-1].justify = "left"
    for workload, _, rate in rows:
        table.add_row(workload.name, workload.path, f"{rate:,.0f}", Text(workload.unit, "dim"))
    console = stdout()
    console.print(f"azul-fast {__version__} on {_core.cpu()}, one thread\n")
    console.print(table)
    console.print(Text.assemble("\nNode signature: ", (str(nodes), "bold")))
    console.print(Text.assemble("Signature: ", (checksum, "bold")))


def _measure(workload: Workload, seconds: float) -> tuple[Work, float]:
    """Repeat a workload for about ``seconds``. Return its work and its mean units a second."""
    units, began = 0, time.perf_counter()
    while True:
        work = workload.run()
        units += work.units
        elapsed = time.perf_counter() - began
        if elapsed >= seconds:
            return work, units / elapsed
