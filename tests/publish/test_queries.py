import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from lastmove.library.catalogue import PACKAGE
from lastmove.publish.blast import blast
from lastmove.publish.history import Revision
from lastmove.publish.site import Site
from sites import contents, figure, keeping_size_and_time


def test_blast_follows_helpers_rules_and_painters(course):
    assert course.json("blast", "generators/_words.py") == {
        "generators": ["word"],
        "essays": ["a/words.md"],
        "figures": ["a/words.md#w"],
        "spans": ["a/words.md:8"],
    }
    assert course.json("blast", "heaps")["figures"] == ["b/cram.md#n", "index.md#opening"]
    assert course.json("blast", "essays/a/beads.md")["essays"] == ["a/beads.md", "a/words.md"]
    for file in ("rules/cram.py", "rules/dominoes.py", "drawing/boards/dominoes.py"):
        assert course.json("blast", str(PACKAGE / file))["figures"] == ["b/cram.md#c"]
    assert len(course.json("blast", str(PACKAGE / "drawing/canvas.py"))["figures"]) == 6
    assert "Did you mean 'heaps'" in course.run("blast", "heapz", fails=True)


def test_blast_since_sees_what_was_deleted(course):
    course.commit()
    assert course.json("blast", "--since", "HEAD")["essays"] == []
    (course.root / "generators/nibble.py").unlink()
    found = course.json("blast", "--since", "HEAD")
    assert "a/beads.md#f" in found["figures"]
    assert "a/beads.md:8" in found["spans"]
    assert "nonsense" in course.run("blast", "--since", "nonsense", fails=True)


def test_review_shows_only_what_really_changed(course):
    course.commit()
    course.replace("generators/_words.py", "one", "two")
    course.replace("generators/first_moves.py", "def first_moves", "# Only a comment.\ndef first_moves")
    course.write("essays/b/cram.md", "# Cram\n" + figure("nim 2", id="n") + figure("nim 9", id="new"))
    before = contents(course.root / "essays"), contents(course.root / ".git")
    found = course.json("review")
    assert (found["changed"], found["added"], found["removed"]) == (
        ["a/words.md#w"],
        ["b/cram.md#new"],
        ["b/cram.md#c"],
    )
    assert found["values"] == [{"span": "a/words.md =w.word", "before": "one", "after": "two"}]
    page = Path(found["page"]).read_text(encoding="utf-8")
    assert (page.count(">onex<"), page.count(">twox<")) == (2, 2)
    assert (contents(course.root / "essays"), contents(course.root / ".git")) == before


def test_review_sees_every_way_in_which_an_essay_leaves(site):
    for name in ("draft.md", "part/README.md", "old.markdown"):
        site.write(f"essays/{name}", figure(id="f"))
    site.commit()
    site.write("essays/part/index.md", "# In the README's place")
    (site.root / "essays/old.markdown").unlink()
    assert site.json("review")["removed"] == ["old.markdown#f", "part/README.md#f"]
    site.write("mkdocs.yml", site.read("mkdocs.yml") + "draft_docs: draft.md\n")
    assert "draft.md#f" in site.json("review")["removed"]


def test_positions_by_game_position_and_value(site):
    boards = ["domineering ../.#", "domineering #./..", "nim 1", "domineering 2x3"]
    site.write("essays/index.md", "".join(figure(board, "position") for board in boards))

    def found(query):
        return [row["position"] for row in site.json("positions", query)]

    assert found("∗") == found("{0|0}") == ["domineering ../.#", "nim 1"]
    assert found("{2 | −½}") == found("Domineering 2×3") == ["domineering 2x3"]
    assert found("nim") == ["nim 1"]
    assert site.json("positions", "domineering ../#.")[0]["figures"] == [
        "index.md#figure-1",
        "index.md#figure-2",
    ]


def test_solve_reads_a_list_as_other_systems_save_it(site):
    lines = site.run(
        "solve", "--json", "--moves", "-", input='\ufeffnim 3 4 5\r\n\r\n"{0,*|0}"\r\n-1/2'
    ).splitlines()
    answers = list(map(json.loads, lines))
    assert [answer["value"] for answer in answers] == ["*2", "^*", "-1/2"]
    assert [move["to"] for move in answers[0]["left"] if move["wins"]] == ["nim 1 4 5"]
    assert "whole number" in site.run("solve", "nim 3 x", fails=True)


def test_a_long_search_stops_and_says_how_to_raise_the_limit(site, monkeypatch):
    monkeypatch.setenv("LASTMOVE_MAX_POSITIONS", "100")
    assert "LASTMOVE_MAX_POSITIONS=1000" in site.run("solve", "domineering 9x9", fails=True)


def test_draw_writes_files_that_stand_alone(site):
    svg = site.run("draw", "heaps", "position=nim 1 2")
    assert ElementTree.fromstring(svg).findtext("{*}desc").startswith("Nim heaps of 1 and 2")
    assert "var(" not in svg
    for name, start in (("a.png", b"\x89PNG"), ("a.pdf", b"%PDF")):
        site.run("draw", "winning-moves", "-o", name)
        assert (site.root / name).read_bytes().startswith(start)
    assert b"LastMoveSans" in (site.root / "a.pdf").read_bytes()


@pytest.mark.parametrize("words", [["--help"], ["usage"], ["solve", "kayles 9 + domineering 2x2"]])
def test_quick_commands_import_nothing_heavy(site, words):
    command = [sys.executable, "-X", "importtime", "-m", "lastmove.cli", *words]
    lines = subprocess.run(
        command, cwd=site.root, capture_output=True, text=True, check=True
    ).stderr.splitlines()
    assert not {line.split("|")[-1].strip() for line in lines} & {
        "mkdocs",
        "numba",
        "numpy",
        "svgwrite",
        "markdown",
    }


def test_an_essay_that_is_a_link_is_known_by_both_names(site):
    site.write("elsewhere/notes.md", figure(id="a"))
    (site.root / "essays/linked.md").symlink_to(site.root / "elsewhere/notes.md")
    for name in ("essays/linked.md", "elsewhere/notes.md"):
        assert blast(Site(site.root), (), [site.root / name], {}).figures == ["linked.md#a"]
    site.commit()
    assert (Revision(site.root, "HEAD").export(site.root.parent / "then") / "essays/index.md").exists()


def test_check_reads_front_matter_and_misses_no_target(site):
    site.write("essays/a.md", "---\ndate: 2020-13-45\n---\n")
    assert "a.md:2: In the front matter" in site.run("check", "essays/a.md", fails=True)
    assert "typo.md" in site.run("check", "essays/index.md", "essays/typo.md", fails=True)


def test_a_fault_in_a_sites_own_game_is_one_line(site):
    site.write("generators/game.py", '@ruleset\nclass Beads\n    game = "beads"\n')
    assert "game.py:2: SyntaxError" in site.run("solve", "beads 3", fails=True)


def test_a_query_sees_an_edit_that_keeps_size_and_time(site):
    site.write("essays/index.md", figure(id="a"))
    assert site.json("blast", "heaps")["figures"] == ["index.md#a"]
    keeping_size_and_time(site, "essays/index.md", "id: a", "id: b")
    assert site.json("blast", "heaps")["figures"] == ["index.md#b"]
