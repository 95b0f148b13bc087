"""The command line. Each command imports what it needs when it runs, so that all of them start quickly."""

import io
import sys
from collections.abc import Sequence

import click

from lastmove.theory.errors import InputError

from .building import build, new, serve
from .checking import check
from .drawing import draw
from .queries import blast, positions, review, usage
from .solving import solve


@click.group(
    commands=[blast, build, check, draw, new, positions, review, serve, solve, usage],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="lastmove")
def lastmove() -> None:
    """Solves and draws combinatorial games, and builds a site of essays about them."""


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        lastmove(arguments, prog_name="lastmove")
    except (InputError, OSError) as error:
        sys.exit(str(error))
    except Exception as error:
        if not (fault := _fault_in_own_code(error)):
            raise
        sys.exit(fault)


def _fault_in_own_code(error: Exception) -> str | None:
    """The exception in one line, if it came from a generator or a site's own game and not from this tool."""
    import traceback

    from lastmove.library.catalogue import Catalogue
    from lastmove.library.faults import fault_in_code

    files = {frame.filename for frame in traceback.extract_tb(error.__traceback__)}
    files |= {str(getattr(error, "filename", ""))}
    theirs = any(str(source.path) in files for source in Catalogue.here().generator_sources.values())
    return fault_in_code(error, Catalogue.here()) if theirs else None
