"""Builds whose pages are shared among several processes."""

import json
import sys

import pytest

from sites import contents, figure

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only there does a build fork")


@pytest.fixture
def book(site, monkeypatch):
    """Enough essays in a row that each of three processes gets some."""
    monkeypatch.setenv("LASTMOVE_JOBS", "3")
    for number in range(6):
        onward = f"[](e{(number + 1) % 6}.md#f)"
        site.write(f"essays/e{number}.md", f"# Essay *{number}*\n{figure(f'nim {number}', id='f')}{onward}\n")
    return site


def test_the_site_is_the_one_that_mkdocs_builds_alone(book):
    book.run("build", "--strict")
    # With a hook, nothing is kept or shared, and the search index is the search plugin's own.
    book.write("hook.py", "")
    book.replace("mkdocs.yml", "book_style: true", "book_style: true\n      fields: {unused: Unused}")
    book.run("build", "--site-dir=../forked")
    book.write("mkdocs.yml", book.read("mkdocs.yml") + "hooks: [hook.py]\n")
    book.run("build", "--site-dir=../alone", program="mkdocs")
    assert contents(book.root.parent / "forked") == contents(book.root.parent / "alone")
    found = {entry["location"] for entry in json.loads(book.read("site/search/search_index.json"))["docs"]}
    assert {"", "library/heaps/", *(f"e{number}/" for number in range(6))} <= found


def test_every_process_has_its_warnings_heard_once(book):
    for number in range(3):
        book.write(f"essays/e{number}.md", f"{figure(id='f')}[x](missing{number}.md)")
    book.write("mkdocs.yml", book.read("mkdocs.yml") + "strict: true\n")
    said = book.run("build", fails=True)
    assert [said.count(f"link 'missing{number}.md'") for number in range(3)] == [1, 1, 1]


@pytest.mark.parametrize("number", range(3))
def test_a_page_that_fails_in_any_process_fails_the_build(book, number):
    book.write(f"essays/e{number}.md", f"---\ntemplate: absent.html\n---\n{figure(id='f')}")
    assert f"e{number}.md': 'absent.html'" in book.run("build", fails=True)
    assert not (book.root / "site").exists()
