"""Builds against their peers: python -m benchmarks.building [growth]. Needs the `peers` group."""

import os
import random
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from lastmove.library.catalogue import PACKAGE

from .timing import LASTMOVE, Run, best_of, print_table, run

FIGURES_PER_ESSAY = 3581 / 500
WORDS = "the player who moves first takes a counter from one heap and leaves a position that is lost".split()  # noqa: SIM905
CONFIG = """site_name: Benchmark
docs_dir: essays
theme: {{name: material, font: false, features: [navigation.prune]}}
plugins: [search{}]
markdown_extensions: [admonition, pymdownx.superfences, toc]
"""
# For each tool: the plugin that it adds, and how it places a figure.
TOOLS = {
    "lastmove": (", lastmove", "```figure\nuse: heaps\nposition: {}\n```"),
    "markdown-exec": (
        ", markdown-exec",
        '```python exec="on" html="on"\nimport lastmove\n'
        'print(lastmove.draw("heaps", position="{}").inline)\n```',
    ),
    "floor": ("", ""),
}
_edits = count()


def program(name: str) -> Path:
    return Path(LASTMOVE).with_name(name)


def write_site(root: Path, tool: str, essays: int) -> Path:
    """The same prose for every tool, and no figure twice."""
    plugin, figure = TOOLS[tool]
    rng, figures = random.Random(1), round(essays * FIGURES_PER_ESSAY)
    heaps = rng.sample(list(product(range(1, 20), repeat=4)), figures)
    for number in range(essays):
        parts = [f"# Essay {number}"]
        for index, sizes in enumerate(heaps[number::essays]):
            prose = " ".join(rng.choices(WORDS, k=120))
            parts += [f"## Part {index}", prose, figure.format("nim " + " ".join(map(str, sizes)))]
        file = root / tool / "essays" / f"book-{number // 500}/part-{number // 25}/essay-{number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n\n".join(parts) + "\n")
    (root / tool / "essays" / "index.md").write_text("# Home\n")
    (root / tool / "mkdocs.yml").write_text(CONFIG.format(plugin))
    return root / tool


def edit(site: Path) -> str:
    word = f"edit{next(_edits)}x"
    with (site / "essays/book-0/part-0/essay-7.md").open("a") as essay:
        essay.write(f"\n{word}\n")
    return word


def edit_figure(site: Path) -> str:
    """Adds a figure that no build has drawn."""
    heap = 20 + next(_edits)
    with (site / "essays/book-0/part-0/essay-7.md").open("a") as essay:
        essay.write(f"\n{TOOLS['lastmove'][1].format(f'nim 1 {heap}')}\n")
    return f"heaps of 1 and {heap}"


def save_to_served(
    site: Path, command: Callable[[int], list[str | Path]], rest: float, edit: Callable[[Path], str] = edit
) -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def wait_for(word: str) -> float:
        started = time.perf_counter()
        while time.perf_counter() - started < 300:
            with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/book-0/part-0/essay-7/") as page:
                if word.encode() in page.read():
                    return time.perf_counter() - started
            time.sleep(0.005)
        raise TimeoutError(f"the server never showed '{word}'")

    with subprocess.Popen(
        command(port), cwd=site, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            wait_for("Essay 7")
            times = []
            for _ in range(5):
                time.sleep(rest)  # until the last edit's whole build is over
                times.append(wait_for(edit(site)))
            return median(times)
        finally:
            server.kill()


def cold(site: Path, *command: str | Path) -> Run:
    for made in ("site", ".cache"):
        shutil.rmtree(site / made, ignore_errors=True)
    return run(*command, folder=site)


def measure(root: Path) -> Iterator[tuple[str, float, str, float, str]]:
    ours, peer, floor = (write_site(root, tool, 500) for tool in TOOLS)

    def row(what: str, seconds: float, other: str, theirs: float) -> tuple[str, float, str, float, str]:
        return what, seconds, other, theirs, f"{theirs / seconds:.1f}x"

    def after_edit() -> float:
        edit(ours)
        return run(LASTMOVE, "build", folder=ours).seconds

    # In turn, so that a machine whose speed drifts treats both alike.
    pairs = [(cold(ours, LASTMOVE, "build"), cold(peer, program("mkdocs"), "build", "-q")) for _ in range(3)]
    mine, theirs = map(min, zip(*pairs, strict=True))
    yield row(f"Cold build ({mine.megabytes:.0f} MB)", mine.seconds, "markdown-exec", theirs.seconds)
    mine = cold(ours, program("mkdocs"), "build", "-q")
    yield row("Cold `mkdocs build`", mine.seconds, "markdown-exec", theirs.seconds)
    run(LASTMOVE, "build", folder=ours)
    bare, plain = best_of(2, program("mkdocs"), "build", "-q", folder=floor).seconds, "Material, no figures"
    yield row("Build after one edit", min(after_edit() for _ in range(3)), plain, bare)
    queries = {
        "Build with no edit": ["build"],
        "`usage`": ["usage"],
        "`blast NAME`": ["blast", "heaps"],
        "`blast FILE`": ["blast", str(PACKAGE / "rules" / "nim.py")],
    }
    for what, words in queries.items():
        yield row(what, best_of(3, LASTMOVE, *words, folder=ours).seconds, plain, bare)
    yield row(
        "`blast FILE` with no cache", cold(ours, LASTMOVE, *queries["`blast FILE`"]).seconds, plain, bare
    )
    shutil.rmtree(floor / "site")
    zensical = save_to_served(
        floor, lambda port: [program("zensical"), "serve", "-a", f"127.0.0.1:{port}"], bare + 2
    )
    for what, change in (("prose", edit), ("a new figure", edit_figure)):
        seconds = save_to_served(ours, lambda port: [LASTMOVE, "serve", f"--port={port}"], bare + 2, change)
        yield row(f"Save to served: {what}", seconds, "Zensical, no figures", zensical)


def growth(root: Path) -> Iterator[tuple[int, float, float, float, float]]:
    for essays in (500, 5000):
        site = write_site(root / str(essays), "lastmove", essays)
        first = cold(site, LASTMOVE, "build")
        edit(site)
        edited, usage = (run(LASTMOVE, command, folder=site).seconds for command in ("build", "usage"))
        yield essays, first.seconds, first.megabytes, edited, usage


if __name__ == "__main__":
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    with TemporaryDirectory() as folder:
        if sys.argv[1:] == ["growth"]:
            print_table(
                ["Essays", "Cold (s)", "MB", "After one edit (s)", "`usage` (s)"], growth(Path(folder))
            )
        else:
            print_table(["Task", "Last Move (s)", "Peer", "Peer (s)", "Faster by"], measure(Path(folder)))
