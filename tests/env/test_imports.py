"""Each interface needs its own extra, and no other."""

import importlib
import subprocess
import sys

import pytest
from support import needs_extra

import azul_fast as az

NEEDS = {
    "gymnasium": ["gymnasium"],
    "openspiel": ["pyspiel", "open_spiel"],
    "pettingzoo": ["pettingzoo", "gymnasium"],
}


@pytest.mark.parametrize("name", NEEDS)
def test_a_missing_package_gets_its_install_command(name, monkeypatch):
    monkeypatch.delitem(sys.modules, f"azul_fast.env.{name}", raising=False)
    for package in NEEDS[name]:
        monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(az.AzulError, match=rf'pip install "\.\[{name}\]"'):
        importlib.import_module(f"azul_fast.env.{name}")


@pytest.mark.slow
@pytest.mark.parametrize("name", NEEDS)
def test_an_interface_imports_without_the_others(name):
    needs_extra(NEEDS[name][0], name)
    absent = {package for packages in NEEDS.values() for package in packages} - {*NEEDS[name]}
    code = f"import sys; sys.modules.update(dict.fromkeys({absent})); import azul_fast.env.{name}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
