import random
import re
import shutil
import subprocess

import pytest

from lastmove.publish.transparency import shows_only_titles
from sites import contents, figure, keeping_size_and_time


def rename(site):
    (site.root / "essays/b/cram.md").rename(site.root / "essays/a/renamed.md")


def own_template(site):
    site.write("theme/main.html", '{% extends "base.html" %}{% block announce %}Hello{% endblock %}')
    site.replace("mkdocs.yml", "  name: material", "  name: material\n  custom_dir: theme")


EDITS = [
    lambda site: site.replace("essays/index.md", "Take any", "Remove any"),
    lambda site: site.replace("essays/a/beads.md", "nibble 5", "nibble 6"),
    lambda site: site.replace("essays/a/beads.md", "# Beads\n", "# Strings\n" + figure("nim 7")),
    lambda site: site.replace("generators/nibble.py", "0.4 * unit", "0.3 * unit"),
    lambda site: site.replace("generators/nibble.py", "LEFT else 2", "LEFT else 3"),
    lambda site: keeping_size_and_time(site, "generators/_words.py", "one", "two"),
    lambda site: keeping_size_and_time(site, "essays/a/words.md", "position: x", "position: y"),
    lambda site: (site.root / "essays/gone.md").unlink(),
    lambda site: (site.root / "site/index.html").write_text("damaged"),
    lambda site: site.replace("essays/noted.md", "Text", "[^1]: Now the title has lost its mark."),
    lambda site: site.replace("mkdocs.yml", "site_name:", "exclude_docs: '*.map'\nsite_name:"),
    lambda site: site.replace("essays/noted.md", "&a First", "&a Later"),
    rename,
    own_template,
]


def test_after_any_edit_the_build_is_byte_for_byte_the_cold_one(course, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # stale bytecode is one of the traps
    course.write("essays/gone.md", "# Gone\n" + figure("domineering 2x2", "position"))
    course.write("essays/noted.md", "---\nsummary: &a First\nsubtitle: *a\n---\n# On Nim[^1]\n\nText")
    course.run("build")
    for number, edit in enumerate(random.Random(7).sample(EDITS, len(EDITS))):
        edit(course)
        cold = subprocess.Popen(
            course.command("build", "--no-cache", f"--site-dir=../{number}"), cwd=course.root
        )
        course.run("build")
        assert cold.wait() == 0
        assert contents(course.root / "site") == contents(course.root.parent / str(number))


def test_only_what_changed_is_drawn_and_written(course):
    assert course.json("build") | {"positions": 0} == {
        "essays": 4,
        "placements": 6,
        "drawn": 6,
        "positions": 0,
    }
    assert course.json("build")["drawn"] == 0
    untouched = (course.root / "site/b/cram/index.html").stat().st_ctime_ns
    course.replace("generators/_words.py", "one", "three")
    assert course.json("build")["drawn"] == 1
    assert (course.root / "site/b/cram/index.html").stat().st_ctime_ns == untouched
    assert "threex" in course.read("site/a/words/index.html")

    for row in course.json("usage"):
        pages = [course.read(f"site/{page}index.html") for page in ("", "a/beads/", "a/words/", "b/cram/")]
        found = [page.count(f'data-generator="{row["generator"]}"') for page in pages]
        assert (sum(map(bool, found)), sum(found)) == (row["essays"], row["placements"])
        assert (
            course.read(f"site/library/{row['generator']}/index.html").count("<figure") == row["placements"]
        )


def test_a_damaged_cache_and_two_builds_at_once_cost_only_time(site):
    site.run("build")
    good, rng = contents(site.root / "site"), random.Random(1)
    for file in (site.root / ".cache").rglob("*.db"):
        data = bytearray(file.read_bytes())
        for _ in range(len(data) // 300):
            data[rng.randrange(len(data))] ^= 0xFF
        file.write_bytes(data)
    shutil.rmtree(site.root / "site/library")
    builds = [subprocess.Popen(site.command("build"), cwd=site.root) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert contents(site.root / "site") == good


def test_mistakes_are_reported_together_and_leave_the_site_alone(site):
    site.run("build")
    good = contents(site.root / "site")
    site.write("essays/a.md", figure(use="heapz") + "`=value(1x)`")
    site.write("essays/b.md", "---\nsummary: One: two\n---\n")
    site.replace("generators/winning_moves.py", "count=len(wins)", "count=1 // 0")
    for program in ("lastmove", "mkdocs"):
        said = site.run("build", fails=True, program=program)
        assert re.findall(r"essays/(\w+\.md:\d+)", said) == ["a.md:3", "a.md:6", "b.md:2", "index.md:18"]
        assert re.search(r"winning_moves\.py:\d+: ZeroDivisionError", said)
        assert contents(site.root / "site") == good


def test_a_broken_link_is_reported_by_every_build_and_fails_a_strict_one(site):
    site.write("essays/a.md", "[x](missing.md)")
    site.run("build")
    assert "missing.md" in site.run("build", "--strict", fails=True)


def test_no_folder_is_emptied_of_what_a_build_did_not_put_there(site):
    site.write("notes/thesis.txt", "precious")
    for folder in (
        "notes",
        ".",
        "essays",
        "essays/out",
        "generators/out",
        ".cache/lastmove/a",
        "notes/thesis.txt",
    ):
        assert str((site.root / folder).resolve()) in site.run("build", "--site-dir", folder, fails=True)
    site.run("build")
    site.write("site/CNAME", "mine")
    site.write("essays/index.md", "# New")
    site.run("build")
    assert (site.read("notes/thesis.txt"), site.read("site/CNAME")) == ("precious", "mine")
    assert "Nothing was written" in site.run("new", ".", fails=True)


def test_the_plugin_joins_an_existing_material_site(site):
    site.write(
        "mkdocs.yml", "site_name: Old\ntheme: {name: material}\nplugins: [lastmove]\nnav: [index.md]\n"
    )
    site.write("docs/index.md", "# Old\n" + figure())
    site.write("docs/library.md", "# My own library")
    site.run("build", "--strict", program="mkdocs")
    assert "Nim heaps of 3, 4 and 5" in site.read("site/index.html")
    assert "My own library" in site.read("site/library/index.html")


def test_first_uses_link_to_the_glossary(site):
    site.replace("mkdocs.yml", "book_style: true", "glossary: words.md")
    site.write("essays/words.md", "# Words\n\n### Nim heap\n\nA pile.")
    site.write("essays/a.md", "# A\n\n*Two* nim heaps, and a Nim heap.")
    site.run("build", "--strict")
    assert re.findall(r'<a class="lm-term" href="(.*?)">(.*?)<', site.read("site/a/index.html")) == [
        ("../words/#nim-heap", "nim heaps")
    ]


@pytest.mark.parametrize(
    ("settings", "files"),
    [
        ("use_directory_urls: false", ["404.md"]),
        ("use_directory_urls: false\nhooks: [essays/hook.py]", ["404.md", "hook.py"]),
        ("", ["a/index.html"]),
        ("", ["a/index.md"]),
        ("theme: mkdocs", []),
        ("plugins: [search, lastmove, typeset, offline]", []),
    ],
)
def test_a_second_build_of_an_odd_site_is_what_mkdocs_makes(site, settings, files):
    site.write("mkdocs.yml", f"{site.read('mkdocs.yml')}{settings}\n")
    for name in ["a.md", *files]:
        site.write(f"essays/{name}", f"# Mine: {name}\n")
    site.run("build")
    site.write("essays/a.md", "# Mine: a.md\n\nEdited.")
    site.run("build")
    site.run("build", "--site-dir=../plain", program="mkdocs")
    assert contents(site.root / "site") == contents(site.root.parent / "plain")


@pytest.mark.parametrize(
    ("tag", "is_safe"),
    [
        ('{% include "partials/nav.html" %}{{ page.content }}{{ page.meta.summary }}', True),
        ("{% if page and page.parent %}{{ page.parent.title }}{{ nav.homepage.url | url }}", True),
        ("{{ page.next_page.meta.summary }}", False),
        ("{% set other = page.next_page %}", False),
        ("{% set other = none or page.next_page %}", False),
        ("{% for item in nav %}", False),
        ("{{ build_date_utc.year }}", False),
    ],
)
def test_templates_may_name_other_pages_but_not_read_them(tmp_path, tag, is_safe):
    (tmp_path / "main.html").write_text(f"<nav>Other pages</nav>{tag}")
    assert shows_only_titles("material", [tmp_path]) == is_safe


def test_an_icon_kept_anywhere_is_never_stale(site):
    emoji = "!!python/name:material.extensions.emoji"
    settings = (
        f"{{emoji_index: {emoji}.twemoji , emoji_generator: {emoji}.to_svg , options: {{custom_icons: [i]}}}}"
    )
    site.write("mkdocs.yml", f"{site.read('mkdocs.yml')}markdown_extensions: [pymdownx.emoji: {settings}]\n")
    site.write("essays/index.md", ":my-a:")
    for name in ("first", "later"):
        site.write("i/my/a.svg", f'<svg id="{name}"></svg>')
        site.run("build")
        assert f'id="{name}"' in site.read("site/index.html")


def test_a_template_that_shows_other_pages_is_never_stale(site):
    own_template(site)
    listing = "{% for file in pages %}[{{ file.page.meta.summary }}/{{ file.page.toc | length }}]{% endfor %}"
    site.replace("theme/main.html", "Hello", listing)
    for summary in ("First", "Later"):
        for name in "ab":
            site.write(f"essays/{name}.md", f"---\nsummary: {summary} {name}\n---\n# Title")
        site.run("build")
        assert f"[{summary} a/1][{summary} b/1]" in site.read("site/index.html")
