"""The installed library, with the example, outside the checkout."""

import os
import shutil
import subprocess

import pytest
from building import EXAMPLES
from c_library import library

import azul_fast as az

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    library()
    if not shutil.which("pkg-config"):
        pytest.skip("needs pkg-config")
    folder = tmp_path_factory.mktemp("prefix")
    run("make", "-o", "lib", "install-lib", f"PREFIX={folder}", cwd=EXAMPLES.parent, check=True)
    return folder


@pytest.mark.parametrize(("static", "variant"), [(False, "classic"), (True, "sintra")])
def test_the_example_plays_a_game(prefix, tmp_path, static, variant):
    env = os.environ | {"PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig")}
    flags = run("pkg-config", "--cflags", "--libs", *["--static"] * static, "azul", env=env).stdout
    flags = flags.replace("-lazul", str(prefix / "lib" / "libazul.a")) if static else flags
    strict = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    found = [] if static else [f"-Wl,-rpath,{prefix / 'lib'}"]
    source = shutil.copy(EXAMPLES / "play_game.c", tmp_path)
    built = run("cc", *strict, source, *flags.split(), *found, "-o", "game", cwd=tmp_path)
    assert (built.returncode, built.stderr) == (0, "")

    *events, first, second = run(tmp_path / "game", variant, "7", env={}).stdout.splitlines()
    *_, last = az.Record(variant, events=events).states()
    assert last.is_over
    assert (first, second) == (
        f"level 2 scores {last.scores[0]}",
        f"level 7 scores {last.scores[1]}",
    )
    refused = run(tmp_path / "game", "chess", env={})
    assert (refused.returncode, "unknown variant" in refused.stderr) == (2, True)
