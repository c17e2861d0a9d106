"""The examples in the README and the docs, each page in an empty folder of its own.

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
from support import TESTS

PAGES = [TESTS.parent / "README.md", *sorted((TESTS.parent / "docs").glob("*.md"))]
PATIENCE = 60  # seconds for one command
MISSING_EXTRA = re.compile(r'this needs .* run: pip install "\S+"')

BLOCK = re.compile(r"^(?:<!-- (\w+) -->\n+)? *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def blocks(text, language):
    """Each block to run, as its mark, its text and the number of lines above that."""
    for block in BLOCK.finditer(text):
        if block[2] == language and block[1] != "slow":
            yield block[1], block[3], text.count("\n", 0, block.start(3))


def each_page(language):
    pages = [page for page in PAGES if any(blocks(page.read_text("utf-8"), language))]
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


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@each_page("pycon")
def test_python_examples(page):
    assert run_python(page.read_text("utf-8"), page.name) > 0


@pytest.mark.slow
@each_page("console")
def test_command_examples(page):
    run_console(page.read_text("utf-8"))


def test_a_wrong_python_example_fails_at_its_line():
    page = "Sums\n```pycon\n>>> x = 1\n```\n\n```pycon\n>>> x + 1\n3\n```\n"
    with pytest.raises(pytest.fail.Exception, match="line 7"):
        run_python(page, "page")
    assert run_python(page.replace("3", "2"), "page") == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("```console\n$ azul-fast simulate \\\n  --gmaes 5\n```\n", "exited with 2"),
        ("<!-- checked -->\n```console\n$ azul-fast --version\nazul-fast 0\n```\n", "is shown as"),
    ],
    ids=["command", "output"],
)
def test_a_wrong_command_example_fails(page, message):
    with pytest.raises(pytest.fail.Exception, match=message):
        run_console(page)
