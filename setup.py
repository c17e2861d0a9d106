"""Builds the native core. The package's metadata is in pyproject.toml."""

import os
from pathlib import Path

from pybind11.setup_helpers import ParallelCompile, Pybind11Extension, build_ext
from setuptools import setup

CORE = Path("csrc")


def files(*patterns: str) -> list[str]:
    return sorted(path.as_posix() for pattern in patterns for path in CORE.rglob(pattern))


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

ParallelCompile("AZUL_FAST_BUILD_JOBS").install()
setup(
    ext_modules=[
        Pybind11Extension(
            "azul_fast._core",
            sources=files("*.cpp"),
            depends=files("*.hpp", "*.inc"),
            include_dirs=[str(CORE)],
            cxx_std=20,
            extra_compile_args=compile_flags,
            extra_link_args=link_flags,
        )
    ],
    cmdclass={"build_ext": build_ext},
)
