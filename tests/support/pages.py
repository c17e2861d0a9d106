"""Runs the examples on a page of Markdown.

A page's `pycon` blocks run in order as one doctest. In its `console` blocks, each `$ azul-fast`
line must succeed, and `$ cat FILE` creates FILE with the text shown. A comment on the line above a
block changes that:

    <!-- slow -->      the block is not run
    <!-- checked -->   the output must be as shown, with a line of `...` for any lines
"""

import doctest
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PATIENCE = 60  # seconds for one command
MISSING_EXTRA = re.compile(r'this needs .* run: pip install "\S+"')

BLOCK = re.compile(r"^(?:<!-- (\w+) -->\n+)? *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def blocks(text, language):
    """Each block to run, as its mark, its text and the number of lines above that."""
    for block in BLOCK.finditer(text):
        if block[2] == language and block[1] != "slow":
            yield block[1], block[3], text.count("\n", 0, block.start(3))


def each_page(pages, language):
    pages = [page for page in pages if any(blocks(page.read_text("utf-8"), language))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def fail_or_skip(report):
    if missing := MISSING_EXTRA.search(report):
        pytest.skip(missing[0])
    pytest.fail(report, pytrace=False)


def run_python(text, name):
    source = ""
    for _, block, lines_above in blocks(text, "pycon"):
        source += "\n" * (lines_above - source.count("\n")) + block  # keeps the line numbers
    examples = doctest.DocTestParser().get_doctest(source, {"__name__": "__main__"}, name, name, 0)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    report = []
    failed, attempted = runner.run(examples, out=report.append)
    if failed:
        fail_or_skip("".join(report))
    return attempted


def run_console(text):
    for mark, block, _ in blocks(text, "console"):
        for command, shown in COMMAND.findall(block):
            if file := re.fullmatch(r"cat (\S+)", command):
                Path(file[1]).write_text(shown, "utf-8")
            elif re.search(r"(^|\| *)azul-fast\b", command):
                output = run_in_shell(command)
                if mark == "checked" and not looks_like(shown, output):
                    pytest.fail(f"$ {command}\n{output}\nis shown as\n{shown}", pytrace=False)


def run_in_shell(command):
    alias = f'azul-fast() {{ {shlex.quote(sys.executable)} -m azul_fast "$@"; }}'
    plain = {"COLUMNS": "80", "FORCE_COLOR": "", "TTY_COMPATIBLE": "0", "PYTHONUTF8": "1"}
    with subprocess.Popen(
        ["bash", "-o", "pipefail", "-c", f"{alias}\n{command}"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | plain,
        start_new_session=True,
    ) as shell:
        try:
            output, errors = shell.communicate(timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            pytest.fail(f"$ {command}\ntakes too long; put <!-- slow --> above it", pytrace=False)
        finally:
            if shell.poll() is None:
                os.killpg(shell.pid, signal.SIGKILL)
    if shell.returncode != 0:
        fail_or_skip(f"$ {command}\nexited with {shell.returncode}\n{errors}")
    return output


def looks_like(shown, output):
    lines = [line.rstrip() for line in shown.rstrip().splitlines()]
    pattern = "".join(r"(.*\n)*" if line == "..." else re.escape(line) + r" *\n" for line in lines)
    return re.fullmatch(pattern, output) is not None
