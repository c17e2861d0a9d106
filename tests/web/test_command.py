"""``azul-fast serve``."""

import logging
import re
import signal
import socket
import subprocess
import sys
import webbrowser
from queue import Queue

import pytest
from browsing import PATIENCE
from support import needs_extra

import azul_fast as az
from azul_fast._cli import main


@pytest.mark.slow
def test_it_prints_its_address_and_stops_in_mid_search():
    httpx = needs_extra("httpx", "test")
    needs_extra("fastapi", "web")
    with subprocess.Popen(
        [sys.executable, "-m", "azul_fast", "serve", "--port", "0", "--no-open"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", child.stdout.readline())[0]
            body = {"position": str(az.Game(az.Rules(players=4)).state), "seconds": 60, "top": 1}
            with httpx.stream(
                "POST", f"{url}api/search/analyse", json=body, trust_env=False, timeout=PATIENCE
            ) as response:
                lines = response.iter_lines()
                next(lines)
                child.send_signal(signal.SIGINT)
                assert child.communicate(timeout=PATIENCE) == ("", "")
            assert child.returncode == 130
        finally:
            child.kill()


@pytest.mark.slow
def test_it_opens_the_page(monkeypatch, capsys):
    needs_extra("fastapi", "web")
    from azul_fast._web.server import Server

    async def stop_at_once(_):
        pass

    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(Server, "main_loop", stop_at_once)
    assert main(["serve", "--port", "0"]) == 0
    assert opened.get(timeout=PATIENCE) in capsys.readouterr().out


def test_a_busy_port_is_named(capsys):
    needs_extra("fastapi", "web")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-open"]) == 2
    assert f"port {port}: it is in use" in capsys.readouterr().err


def test_other_log_handlers_stay_open(monkeypatch):
    needs_extra("fastapi", "web")
    closed, handler = [], logging.Handler()
    monkeypatch.setattr(handler, "close", lambda: closed.append(handler))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1]), "--no-open"]) == 2
    assert closed == []


def test_a_port_out_of_range_is_refused(capsys):
    assert main(["serve", "--port", "70000"]) == 2
    assert "--port must be a whole number from 0 to 65,535" in capsys.readouterr().err


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert main(["serve"]) == 2
    assert 'pip install ".[web]"' in capsys.readouterr().err
