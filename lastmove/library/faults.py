"""Exceptions in an author's code, as messages. This imports none of the code that might be at fault."""

import traceback

from .catalogue import Catalogue


def fault_in_code(error: BaseException, catalogue: Catalogue) -> str:
    """An exception in one line, placed in the generator's own code if it passed through any."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}: {type(error).__name__}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    generators = {str(source.path) for source in catalogue.generator_sources.values()}
    frame = next((frame for frame in reversed(frames) if frame.filename in generators), frames[-1])
    return f"{frame.filename}:{frame.lineno}: {type(error).__name__}: {error}"
