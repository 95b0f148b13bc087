"""lastmove build, serve and new"""

from __future__ import annotations

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lastmove.theory.errors import InputError

from .output import json_option, print_json, print_table

if TYPE_CHECKING:
    from tqdm import tqdm

LOG_EVERY = 500


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar that appears with the first job, so that a build with none does not even import it."""
    bars: list[tqdm[Any]] = []

    def advance(done: int, wanted: int) -> None:
        if not sys.stderr.isatty():  # in a log, a bar that redraws itself would be noise
            if done % LOG_EVERY == 0:
                click.echo(f"Worked out {done:,} of {wanted:,} figures and values", err=True)
            return
        if not bars:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # with its thread about, the build could not fork
            bars.append(tqdm(desc="Figures and values", unit=" jobs", leave=False, delay=0.1))
        bars[0].total = wanted
        bars[0].update(done - bars[0].n)

    try:
        yield advance
    finally:
        for bar in bars:
            bar.close()


@click.command()
@click.option("--no-cache", is_flag=True, help="Work everything out afresh.")
@click.option("--site-dir", type=Path, metavar="DIR", help="Build here, in place of site/.")
@click.option("--strict", is_flag=True, help="Fail on MkDocs' warnings, such as a broken link.")
@click.option(
    "--slowest", type=click.IntRange(0), default=0, metavar="N", help="List the N slowest figures drawn."
)
@json_option
def build(no_cache: bool, site_dir: Path | None, strict: bool, slowest: int, as_json: bool) -> None:
    """Build the site."""
    import gc

    from lastmove.publish.building import build_site
    from lastmove.publish.site import Site

    gc.disable()  # until the plugin starts on the pages, all that a build makes lives to its end
    site, started = Site(Path.cwd()), time.perf_counter()
    folder = site_dir.resolve() if site_dir else site.output
    with progress_bar() as progress:
        report = build_site(site, folder, use_cache=not no_cache, strict=strict, progress=progress)
    for warning in report.warnings:
        click.echo(f"Warning: {warning}", err=True)
    gc.freeze()  # so that leaving need not look through it all
    if as_json:
        print_json(report.counts | ({"slowest": report.slowest[:slowest]} if slowest else {}))
        return
    if timed := report.slowest[:slowest]:
        print_table([("seconds", "figure"), *((round(seconds, 2), name) for seconds, name in timed)])
    counts = "essays {essays:,}, figures {placements:,} ({drawn:,} drawn), positions {positions:,}"
    click.echo(f"Built {folder} in {time.perf_counter() - started:.1f} s: {counts.format(**report.counts)}.")


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Preview the site on 127.0.0.1, following edits to essays and code."""
    from lastmove.publish import serving

    serving.serve(Path.cwd(), port, progress_bar)


@click.command()
@click.argument("folder", type=Path, metavar="DIR")
def new(folder: Path) -> None:
    """Start a site of your own."""
    import json

    from lastmove.library.catalogue import files_under
    from lastmove.publish.markup import site_src

    starter = site_src() / "starter"
    copies = {file: folder / file.relative_to(starter) for file in files_under(starter)}
    if taken := [str(target) for target in copies.values() if target.exists()]:
        raise InputError(f"Nothing was written, because these exist already: {', '.join(taken)}")
    for source, target in copies.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    config, name = folder / "mkdocs.yml", json.dumps(folder.resolve().name, ensure_ascii=False)
    config.write_text(config.read_text(encoding="utf-8").replace("NAME", name), encoding="utf-8")
    if not (ignore := folder / ".gitignore").exists():
        ignore.write_text("__pycache__/\n/.cache/\n/site/\n", encoding="utf-8")
    click.echo(f"Started a site in {folder}. Go there and run 'lastmove serve' or 'lastmove build'.")
