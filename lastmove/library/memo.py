"""Heavy results that several figures need, worked out once however many workers want them."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from .cache import FOLDER_VARIABLE, Cache, digest
from .catalogue import Catalogue
from .dependencies import BOARDS, Dependencies

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_COLLECTIONS = (tuple, list, set, frozenset)
_answers: dict[str, Any] = {}
graph_as_first_read = cache(Dependencies)


def once(function: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    """`function(*arguments)`, kept on disk during builds until the code behind it changes.

    The function must be pure and at the top of a module, the arguments must have reprs that say all
    there is to say about them, and the answer must pickle. Callers share it, so must not change it.
    """
    call = repr((function.__module__, function.__qualname__, arguments))
    if call not in _answers:
        folder = os.environ.get(FOLDER_VARIABLE)
        _answers[call] = _stored(Path(folder), call, function, arguments) if folder else function(*arguments)
    answer: Answer = _answers[call]
    return answer


def _stored(
    folder: Path, call: str, function: Callable[..., Answer], arguments: tuple[object, ...]
) -> Answer:
    from filelock import FileLock

    graph = graph_as_first_read(Catalogue.here())
    modules = {function.__module__, *_modules_of(arguments), *graph.games_in(call)}
    code = graph.closure(modules, painted=BOARDS in graph.closure(modules, painted=False))
    key, store = digest(call, graph.version(code)), Cache(folder / "results.db")
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(folder / f"{key}.lock"))
        if not (kept := store.get_many([key])):
            kept = {key: function(*arguments)}
            if graph.unchanged([code]):
                store.put(kept)
    answer: Answer = kept[key]
    return answer


def _modules_of(thing: object) -> set[str]:
    """The modules that define an argument or its type, and whatever is inside it."""
    fields = [getattr(thing, name) for name in getattr(thing, "__dataclass_fields__", ())]
    inside = (
        thing.items() if isinstance(thing, dict) else thing if isinstance(thing, _COLLECTIONS) else fields
    )
    return {getattr(thing, "__module__", "")}.union(*map(_modules_of, inside))
