"""``azul-fast serve``."""

import threading
from typing import Annotated

import typer

from .._base.checks import whole_number
from .._base.extras import require
from .options import flag, option
from .running import stop_signals

# The browser keeps games by address, so the port is the same each time. It spells AZUL on a phone.
DEFAULT_PORT = 2985


def serve(
    port: Annotated[int, option("N", "The port on 127.0.0.1; 0 picks a free one.")] = DEFAULT_PORT,
    no_open: Annotated[bool, flag("--no-open", "Print the address, and open no browser.")] = False,
) -> None:
    """Play, analyse and review games in the browser."""
    whole_number("--port", port, 0, 65535)
    for module in ("fastapi", "uvicorn"):
        require(module, extra="web")
    import webbrowser

    from .._web.server import Server

    def ready(url: str) -> None:
        print(f"The board is at {url} (Ctrl-C stops it)", flush=True)
        if not no_open:  # in a thread, because a browser in the terminal does not return
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with stop_signals() as stop:
        Server(port, ready).serve_until_stopped()
    raise typer.Exit(stop.status)
