"""``azul-fast bench``."""

from typing import Annotated

from .. import __version__, _core
from .._base.errors import AzulError
from .._bench import node_signature, signature, workloads
from .options import Json, option
from .output import plain_table, print_blocks, print_json, progress_bar

MAX_SECONDS = 60


def bench(
    seconds: Annotated[float, option("S", "Time for each workload; 0 runs each once.")] = 0.3,
    json: Json = False,
) -> None:
    """Time the engine and print a signature of its results."""
    if not 0 <= seconds <= MAX_SECONDS:
        raise AzulError(f"--seconds must be from 0 to {MAX_SECONDS}, not {seconds}")
    loads, results, rows = workloads(), [], []
    table = plain_table("Workload", "Path", "Per second", "", left=2, trailing=1)
    with progress_bar(len(loads), "workloads") as advance:
        for load in loads:
            work, rate = load.measure(seconds)
            results.append((load, work))
            rows.append(
                {"name": load.name, "path": load.path, "unit": load.unit, "per_second": rate}
            )
            table.add_row(load.name, load.path, f"{rate:,.0f}", load.unit)
            advance(1)
    checksum, nodes = signature(results), node_signature(results)

    if json:
        machine = {"version": __version__, "cpu": _core.cpu(), "workloads": rows}
        print_json(machine | {"signature": checksum, "node_signature": nodes})
    else:
        title = f"azul-fast {__version__} on {_core.cpu()}, one thread"
        print_blocks(title, table, f"Node signature: {nodes}\nSignature: {checksum}")
