"""Optional dependencies."""

import json
import tomllib

import pytest
from support import TESTS, needs_extra

import azul_fast as az
from azul_fast._base.extras import require


def test_an_installed_module_is_returned():
    assert require("json.decoder", extra="train") is json.decoder


def test_a_missing_package_gets_its_install_command():
    with pytest.raises(az.AzulError, match=r'needs absent_package, .* pip install "\.\[train\]"$'):
        require("absent_package.plots", extra="train")


def test_a_broken_package_is_not_called_missing(tmp_path, monkeypatch):
    (tmp_path / "broken_package.py").write_text("import absent_package")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError, match="absent_package"):
        require("broken_package", extra="train")


def test_a_test_without_its_extra_is_skipped_with_the_reason():
    with pytest.raises(pytest.skip.Exception, match=r'pip install "\.\[train\]"'):
        needs_extra("absent_package", "train")


def test_all_gathers_every_features_extra():
    project = tomllib.loads((TESTS.parent / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    features = extras.keys() - {"all", "lint", "test"}
    assert set(extras["all"]) == {package for name in features for package in extras[name]}
