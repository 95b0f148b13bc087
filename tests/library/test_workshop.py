import pytest

from lastmove.library.catalogue import Catalogue
from lastmove.library.jobs import Job
from lastmove.library.workshop import Workshop
from sites import wait_until

FRAGILE = """
import os
from lastmove.drawing import label
from lastmove.library import Figure, generator

class Word(str):
    def __str__(self):
        return self

@generator
def fragile(word):
    if word == "crash":
        os._exit(1)
    return Figure(label(word), "A word.", word=Word(word))
"""
READER = """
from pathlib import Path
from lastmove.drawing import label
from lastmove.drawing.boards import painter
from lastmove.library import Figure, generator

WORD = Path(__file__).with_name("word.txt").read_text()
Path("read").touch()

@painter
def makes_every_worker_load_this(position: bytes, unit): ...

@generator
def reader():
    return Figure(label(WORD), "A word.", word=WORD)
"""


@pytest.fixture
def catalogue(tmp_path):
    (tmp_path / "mkdocs.yml").touch()
    (tmp_path / "generators").mkdir()
    (tmp_path / "generators/fragile.py").write_text(FRAGILE)
    return Catalogue(tmp_path)


def test_a_crash_is_blamed_on_its_own_job_alone(catalogue):
    jobs = [Job.figure("fragile", {"word": word}) for word in ("a", "b", "crash", "c")]
    with Workshop(catalogue) as workshop:
        workshop.run([jobs])
    answers = [workshop.answers[job] for job in jobs]
    assert "stopped without an answer" in answers.pop(2)["errors"][""]
    assert [answer["facts"]["word"]["text"] for answer in answers] == ["a", "b", "c"]


def test_a_worker_started_early_draws_what_any_other_does(catalogue):
    job, answers = Job.figure("heaps", {"position": "nim 3 4"}), []
    for early in (0, 1):
        with Workshop(catalogue, use_cache=False) as workshop:
            workshop.workforce.start_early(early)
            workshop.run([[job]])
        answers.append(workshop.answers[job])
    assert answers[0] == answers[1]
    assert "Nim heaps of 3 and 4" in answers[0]["svg"]


def test_data_saved_after_a_worker_read_it_is_not_taken_for_what_it_read(catalogue):
    data, job = catalogue.own / "word.txt", Job.figure("reader", {})
    (catalogue.own / "reader.py").write_text(READER)
    data.write_text("old")
    with Workshop(Catalogue(catalogue.root)) as workshop:
        workshop.workforce.start_early(1)
        wait_until((catalogue.root / "read").exists)
        data.write_text("new")
        workshop.run([[job]])
    assert workshop.answers[job]["facts"]["word"]["text"] == "old"
    with Workshop(Catalogue(catalogue.root)) as workshop:
        workshop.run([[job]])
    assert workshop.answers[job]["facts"]["word"]["text"] == "new"
