"""``azul-fast pack``."""

from pathlib import Path
from typing import Annotated

from .._base.outfiles import OutputFile
from .._storage.packed import packed
from .._storage.weights import load_weights
from .inputs import protect_input
from .options import Force, argument


def pack(
    weights: Annotated[Path, argument("WEIGHTS", "A network's weights file, as from train.")],
    out: Annotated[Path, argument("OUT", "The file to write.")],
    force: Force = False,
) -> None:
    """Convert a network for the C library and WebAssembly."""
    protect_input(str(weights), out)
    data = packed(load_weights(weights))
    with OutputFile(out, overwrite=force) as file:
        file.stream.write(data)
