"""The examples in the README and the docs, each page in an empty folder of its own."""

import pytest
from pages import each_page, run_console, run_python
from support import TESTS

PAGES = [TESTS.parent / "README.md", *sorted((TESTS.parent / "docs").glob("*.md"))]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@each_page(PAGES, "pycon")
def test_python_examples(page):
    assert run_python(page.read_text("utf-8"), page.name) > 0


@pytest.mark.slow
@each_page(PAGES, "console")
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
