"""The loop behind `lastmove serve`: wait for a save, show it, and build."""

from __future__ import annotations

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from lastmove.library.cache import FOLDER
from lastmove.library.workshop import Progress
from lastmove.theory.errors import InputError

from .building import build_site
from .preview import Preview
from .site import MARKDOWN, Site
from .watching import Saves, Superseded, publisher_changed

if TYPE_CHECKING:  # it loads drawing code, and a mistake in that must not stop the server
    from .plugin import LastMovePlugin

RELOAD_SECONDS = 0.3  # left for a browser to fetch an edited page before the build takes the processor
ProgressBar = Callable[[], AbstractContextManager[Progress]]


def serve(root: Path, port: int, progress_bar: ProgressBar) -> None:
    site = Site(root)
    try:
        preview = Preview(site.root / FOLDER / "preview", port)
    except OSError as error:
        raise InputError(
            f"Cannot serve on port {port}: {error.strerror}. Choose another with --port."
        ) from None
    saves, last = Saves(site), None
    files: set[Path] = set()
    server = threading.Thread(target=preview.serve_forever, daemon=True)
    while True:
        try:
            last = _rebuild(site.root, preview, files, progress_bar, saves)
            files, saves.patience = set(), 0
        except Superseded:
            print("Starting again, with a newer save.", file=sys.stderr)
            last = None
        if not server.is_alive() and (last or preview.mistakes):
            server.start()
            print(f"Serving on http://127.0.0.1:{preview.server_port}/", flush=True)
        files |= _next_save(saves, last, preview)
        if publisher_changed(files):
            preview.server_close()
            again = ["-P", "-m", "lastmove.cli", "serve", f"--port={preview.server_port}"]
            os.execv(sys.executable, [sys.executable, *again])


def _next_save(saves: Saves, last: LastMovePlugin | None, preview: Preview) -> set[Path]:
    """Waits for one and, if it is of one essay, shows that page before any build."""
    if not last:
        return saves.wait()
    with last.edition.workshop as workshop:
        # Starting a worker would be most of the wait for an edited figure. This one serves for one save,
        # so it never outlives the code that it has loaded.
        workshop.workforce.start_early(1)
        files = saves.wait()
        saved = [file for file in files if file.is_file()]
        with suppress(Exception):  # the build that follows meets the same trouble, and reports it
            if len(saved) == 1 and (page := last.preview(saved[0])):
                preview.publish(early=dict([page]))
                time.sleep(RELOAD_SECONDS)
    return files


def _rebuild(
    root: Path, preview: Preview, files: set[Path], progress_bar: ProgressBar, saves: Saves
) -> LastMovePlugin | None:
    started = time.perf_counter()
    try:
        with progress_bar() as progress:
            report = build_site(
                Site(root), preview.folder, for_preview=True, progress=progress, meanwhile=saves.give_way
            )
    except Superseded:
        raise
    except Exception as error:  # a hook or another plugin can raise anything, and the preview must go on
        message = str(error) if isinstance(error, InputError | OSError) else traceback.format_exc()
        preview.publish(mistakes=message)
        print(message, file=sys.stderr)
        return None
    preview.publish(assets=any(file.suffix not in MARKDOWN and file.is_file() for file in files))
    print(*report.warnings, f"Built in {time.perf_counter() - started:.1f} s.", sep="\n", file=sys.stderr)
    return report.plugin
