import pytest

from lastmove.library.catalogue import Catalogue
from lastmove.library.jobs import Job
from lastmove.library.workshop import Workshop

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
            workshop.start_early(early)
            workshop.run([[job]])
        answers.append(workshop.answers[job])
    assert answers[0] == answers[1]
    assert "Nim heaps of 3 and 4" in answers[0]["svg"]
