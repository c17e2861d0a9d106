"""Runs the examples, and compiles Cython modules once for all tests."""

import functools
import os
import re
import runpy
import shutil
import subprocess
import sys

from support import TESTS, needs_extra

EXAMPLES = TESTS.parent / "examples"


def example(name):
    """The names that an example defines."""
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))


def python(folder, *arguments):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"CFLAGS": "-O0 -g0"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compiled_folder(tmp_path_factory):
    """A folder with the modules `tidy` from the examples, `hungry` from the docs, and `probe`."""
    needs_extra("Cython", "examples")
    needs_extra("setuptools", "examples")
    return _compiled_in(tmp_path_factory.getbasetemp() / "compiled")


@functools.cache
def _compiled_in(folder):
    folder.mkdir(exist_ok=True)
    shutil.copy2(EXAMPLES / "tidy.pyx", folder)
    shutil.copy2(TESTS / "batch" / "probe.pyx", folder)
    page = (TESTS.parent / "docs" / "compiled-policies.md").read_text("utf-8")
    (folder / "hungry.pyx").write_text(re.search(r"```cython\n(.*?)```", page, re.S)[1], "utf-8")
    python(folder, "-m", "Cython.Build.Cythonize", "-i", "*.pyx")
    return folder
