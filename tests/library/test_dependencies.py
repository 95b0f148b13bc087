import shutil

import pytest

from lastmove.library.catalogue import PACKAGE, Catalogue
from lastmove.library.dependencies import Dependencies
from lastmove.library.jobs import Job
from lastmove.library.workshop import Workshop
from lastmove.theory.errors import InputError

PLAIN = "@generator\ndef mine(): ...\n"
GAME = '@ruleset\nclass Beads(Position):\n    game = "beads"\n'
MINE = Job.figure("mine", {})
SLOW = """
def slow():
    with open("calls", "a") as calls:
        calls.write("x")
    return 1
"""
SHARING = """
from lastmove.drawing import label
from lastmove.library import Figure, generator
from lastmove.library.memo import once
from ._slow import slow

@generator
def mine(word):
    print("Drawing", word)
    return Figure(label(word), "A word.", found=once(slow))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One for all the tests, so that the library's imports are read once."""
    root = tmp_path_factory.mktemp("site")
    (root / "mkdocs.yml").touch()
    return root


@pytest.fixture
def site(folder):
    def with_files(files):
        shutil.rmtree(folder / "generators", ignore_errors=True)
        for name, text in files.items():
            (folder / "generators" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "generators" / name).write_text(text, encoding="utf-8")
        return Catalogue(folder)

    return with_files


def reach(catalogue, job=MINE):
    return job.modules(Dependencies(catalogue))


def test_a_game_is_reached_however_it_is_typed(site):
    graph = Dependencies(site({"mine.py": PLAIN}))
    for text, game in [
        ("Toads and Frogs T.F", "toads_and_frogs"),
        ("-KŌNANE LR.", "konane"),
        ("1+cram2x2", "cram"),
    ]:
        reached = Job.figure("mine", {"position": text}).modules(graph)
        assert f"lastmove.rules.{game}" in reached - MINE.modules(graph)


@pytest.mark.parametrize(
    "files",
    [
        {"mine.py": '@generator\ndef mine(position="cram 2x2"): ...'},
        {"mine.py": "from .a._b import c\n" + PLAIN, "a/_b.py": "def c():\n    import lastmove.rules.cram"},
        {"mine.py": "import generators.other\n" + PLAIN, "other.py": 'START = "Cram 2x2"'},
        {"mine.py": PLAIN, "boards.txt": "cram 2x2"},
    ],
)
def test_a_game_is_reached_through_defaults_helpers_and_data(site, files):
    assert {"lastmove.rules.cram", "lastmove.drawing.boards.dominoes"} <= reach(site(files))


@pytest.mark.parametrize(
    "text",
    [
        b"def a(): ...\ndef b():\n    if a(): import late\ndef c(): ...",
        b'import late\n"""An important string\ndef with this in it"""',
        b"import late\n@important\ndef a(): ...",
    ],
)
def test_reading_only_as_far_as_the_last_import_misses_none(site, text):
    text = text.replace(b"late", b"lastmove.rules.cram")
    catalogue = Catalogue(site({}).root, {PACKAGE / "theory" / "added.py": text})
    assert "lastmove.rules.cram" in Dependencies(catalogue).closure(["lastmove.theory.added"], painted=False)


def test_the_painter_of_heaps_reaches_only_games_of_heaps(site):
    graph = Dependencies(site({"mine.py": PLAIN}))
    assert "lastmove.drawing.boards.heaps" in Job.figure("mine", {"game": "kayles"}).modules(graph)
    assert "lastmove.drawing.boards.heaps" not in Job.figure("mine", {"game": "cram"}).modules(graph)


def test_moving_a_data_file_changes_the_key(site):
    def version(name):
        graph = Dependencies(site({"mine.py": PLAIN, name: "1"}))
        return graph.version(MINE.modules(graph))

    assert version("a/data.txt") != version("b/data.txt")


@pytest.mark.parametrize("decorator", ["painter", "lasting_painter", "boards.game_painter"])
def test_a_sites_painter_reaches_only_the_pictures_of_its_game(site, decorator):
    catalogue = site(
        {"mine.py": PLAIN, "game.py": GAME, "look.py": f"@{decorator}\ndef paint(it: Beads): ..."}
    )
    assert "generators.look" in reach(catalogue, Job.figure("mine", {"position": "beads 3"}))
    assert "generators.look" not in reach(catalogue) | reach(catalogue, Job("span", "beads 3"))


def test_a_sites_painter_of_a_built_in_game_reaches_every_picture(site):
    assert "generators.look" in reach(
        site({"mine.py": PLAIN, "look.py": "@painter\ndef paint(it: Cram): ..."})
    )


def test_a_sites_game_cannot_take_a_built_in_word(site):
    with pytest.raises(InputError, match="'nim' is a built-in game"):
        site({"game.py": GAME.replace("beads", "nim")}).load_own_games()


def test_once_is_shared_between_builds_until_its_code_changes(site, folder, capfd):
    def build(word, slow):
        job = Job.figure("mine", {"word": word})
        with Workshop(site({"mine.py": SHARING, "_slow.py": slow})) as workshop:
            workshop.run([[job]])
        return workshop.answers[job]["facts"]["found"]["text"], (folder / "calls").read_text()

    assert build("a", SLOW) == build("b", SLOW) == ("1", "x")
    assert build("a", SLOW.replace("1", "2")) == ("2", "xx")
    assert "Drawing b" in capfd.readouterr().err


def test_an_interrupted_build_keeps_what_it_has_worked_out(site):
    def interrupt(done, wanted):
        raise KeyboardInterrupt

    jobs = [Job("span", text, (("function", "value"),)) for text in ("nim 1", "nim 2")]
    with Workshop(site({}), progress=interrupt) as workshop, pytest.raises(KeyboardInterrupt):
        workshop.run([jobs])
    assert workshop.cache.get_many(list(map(workshop.key, jobs))).keys() == {workshop.key(jobs[0])}
