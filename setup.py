"""Builds the native core. The package's metadata is in pyproject.toml."""

import hashlib
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import filterfalse
from pathlib import Path
from typing import Any

import pybind11
from pybind11.setup_helpers import Pybind11Extension, build_ext
from setuptools import setup

CORE = Path("csrc")
OBJECTS = Path("build/objects")
# pybind11 costs several times what a binding file's own code does, so they compile as one.
BINDINGS = Path("build/bindings.cpp")
# The objects that know no Python, which `make lib` links too.
CORE_LIST = Path("build/core-objects.txt")
# These hold no hot loop, and optimizing them fully would take half as long again.
COLD = {"answers", "bindings", "builder", "catalog", "data", "dict", "entries"}
COLD |= {"explanation", "form", "history", "json", "position", "reasons", "view"}

# No -march: the vector kernels name their own instruction sets and are chosen at run time.
# Contracted floating point would make searches differ between processors.
compile_flags = ["-O3", "-Wall", "-Wextra", "-Wno-psabi", "-ffp-contract=off", "-pthread"]
link_flags = ["-pthread"]

if sanitizers := os.environ.get("AZUL_FAST_SANITIZE"):
    checks = [f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all"]
    compile_flags += [*checks, "-O1", "-g1", "-UNDEBUG", "-D_GLIBCXX_ASSERTIONS"]
    link_flags += checks
else:
    compile_flags += ["-DNDEBUG", "-fno-wrapv", "-g0"]


def files(*patterns: str) -> list[str]:
    return sorted(path.as_posix() for pattern in patterns for path in CORE.rglob(pattern))


def is_binding(source: str) -> bool:
    return "bind" in Path(source).parts


def is_embedding(source: str) -> bool:
    return Path(source).parts[1] in ("api", "site")


def is_cold(source: str) -> bool:
    return Path(source).stem in COLD or Path(source).parent.name in ("coach", "page")


def joined(sources: list[str], unit: Path) -> str:
    """One file that includes them all."""
    text = "".join(f'#include "{Path(source).relative_to(CORE)}"\n' for source in sources)
    if not unit.exists() or unit.read_text() != text:
        unit.parent.mkdir(parents=True, exist_ok=True)
        unit.write_text(text)
    return str(unit)


def is_ours(path: Path) -> bool:
    """pybind11's headers may be in a folder that lasts for one build."""
    return path.is_relative_to(CORE) or path == BINDINGS


def is_current(target: Path) -> bool:
    """Whether an object is newer than each of our files that the compiler read for it."""
    try:
        read = map(Path, target.with_suffix(".d").read_text().split())
        newest = max(path.stat().st_mtime_ns for path in read if is_ours(path))
        return newest < target.stat().st_mtime_ns
    except FileNotFoundError:
        return False


class IncrementalBuild(build_ext):
    """Keeps objects between builds, in a folder for each compiler and set of flags."""

    def build_extension(self, ext: Any) -> None:
        compile_files = self.compiler.compile
        command = self.compiler.compiler_so_cxx
        version = subprocess.check_output([*command, "--version"], text=True)
        setting = (command, version, ext.extra_compile_args, sys.version, pybind11.__version__)
        folder = OBJECTS / hashlib.sha256(repr(setting).encode()).hexdigest()[:12]

        def compile_stale(sources: list[str], **options: Any) -> list[str]:
            # The linker keeps the first copy of an inline function, so the cold files come last.
            bindings = joined(list(filter(is_binding, sources)), BINDINGS)
            sources = sorted([bindings, *filterfalse(is_binding, sources)], key=is_cold)
            objects = {source: folder / Path(source).with_suffix(".o") for source in sources}
            options["output_dir"] = str(folder)

            def compile_one(source: str) -> str:
                began = time.time_ns()
                flags = [*options["extra_postargs"], "-MMD", *["-O1"] * is_cold(source)]
                compile_files([source], **options | {"extra_postargs": flags})
                os.utime(objects[source], ns=(began, began))  # an edit made meanwhile is newer
                return source

            stale = [source for source in sources if not is_current(objects[source])]
            stale.sort(key=lambda source: source != bindings)  # the longest starts first
            jobs = int(os.environ.get("AZUL_FAST_BUILD_JOBS") or os.cpu_count() or 1)
            with ThreadPoolExecutor(jobs) as pool:
                running = [pool.submit(compile_one, source) for source in stale]
                try:
                    for count, done in enumerate(as_completed(running), 1):
                        print(f"[{count}/{len(stale)}] {done.result()}", flush=True)
                finally:
                    pool.shutdown(cancel_futures=True)
            core = [objects[source] for source in sources if source != bindings]
            CORE_LIST.write_text("".join(f"{target}\n" for target in core))
            return list(map(str, objects.values()))

        self.compiler.compile = compile_stale
        self.force = True  # always link: a source may have been removed, or the flags changed
        super().build_extension(ext)


setup(
    ext_modules=[
        Pybind11Extension(
            "azul_fast._core",
            sources=list(filterfalse(is_embedding, files("*.cpp"))),
            depends=files("*.hpp", "*.inc"),
            include_dirs=[str(CORE)],
            cxx_std=20,
            extra_compile_args=compile_flags,
            extra_link_args=link_flags,
        )
    ],
    cmdclass={"build_ext": IncrementalBuild},
)
