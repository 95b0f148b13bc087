"""The loop behind `lastmove serve`: wait for a save, show it, and build."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

from lastmove.library.cache import FOLDER
from lastmove.library.workshop import Progress
from lastmove.theory.errors import InputError

from .building import build_site
from .plugin import LastMovePlugin
from .preview import Preview
from .site import MARKDOWN, Site
from .watching import publisher_changed, saves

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
    last: LastMovePlugin | None = None
    with ExitStack() as waiting:
        for count, files in enumerate(saves(site)):
            saved = [file for file in files if file.is_file()]
            if last and len(saved) == 1:
                _show_early(last, saved[0], preview)
            waiting.close()
            if publisher_changed(files):
                preview.server_close()
                again = ["-P", "-m", "lastmove.cli", "serve", f"--port={preview.server_port}"]
                os.execv(sys.executable, [sys.executable, *again])
            if last := _rebuild(site.root, preview, saved, progress_bar):
                # Starting one would be most of the wait for an edited figure. It serves for one save only,
                # so it never outlives the code that it has loaded.
                waiting.enter_context(last.edition.workshop).start_early(1)
            if not count:
                threading.Thread(target=preview.serve_forever, daemon=True).start()
                print(f"Serving on http://127.0.0.1:{preview.server_port}/", flush=True)


def _show_early(last: LastMovePlugin, file: Path, preview: Preview) -> None:
    with suppress(Exception):  # the build that follows meets the same trouble, and reports it
        if page := last.preview(file):
            preview.publish(early=dict([page]))
            time.sleep(RELOAD_SECONDS)


def _rebuild(
    root: Path, preview: Preview, saved: list[Path], progress_bar: ProgressBar
) -> LastMovePlugin | None:
    started = time.perf_counter()
    try:
        with progress_bar() as progress:
            report = build_site(Site(root), preview.folder, for_preview=True, progress=progress)
    except Exception as error:  # a hook or another plugin can raise anything, and the preview must go on
        message = str(error) if isinstance(error, InputError | OSError) else traceback.format_exc()
        preview.publish(mistakes=message)
        print(message, file=sys.stderr)
        return None
    preview.publish(assets=any(file.suffix not in MARKDOWN for file in saved))
    print(*report.warnings, f"Built in {time.perf_counter() - started:.1f} s.", sep="\n", file=sys.stderr)
    return report.plugin
