"""Doing a job: the only place where a build runs a generator or a game."""

import json
from contextlib import suppress

from lastmove.drawing.boards import UNIT, board
from lastmove.drawing.svg import check_size, inline_svg
from lastmove.drawing.text import written
from lastmove.rules.notation import parse
from lastmove.theory.errors import InputError, TooLarge
from lastmove.theory.limits import deep_recursion
from lastmove.theory.values import Value

from .catalogue import Catalogue
from .faults import fault_in_code
from .figure import Figure
from .jobs import Answer, Job, Sighted
from .parameters import describe
from .quoting import evaluate, holds, quote
from .registration import REQUIRED, Generator, ParameterErrors

THUMBNAIL_UNIT = 0.6 * UNIT


def answer(job: Job, catalogue: Catalogue) -> Answer:
    try:
        catalogue.load_own_games()
        with deep_recursion():
            return _answer(job, catalogue)
    except ParameterErrors as error:
        return {"errors": error.messages}
    except InputError as error:
        return {"errors": {"": str(error)}}
    except (Exception, SystemExit) as error:
        return {"errors": {"": fault_in_code(error, catalogue)}}


def _answer(job: Job, catalogue: Catalogue) -> Answer:
    details = dict(job.details)
    match job.kind:
        case "figure":
            return _record(catalogue.load(job.subject).draw(details))
        case "span":
            return quote(evaluate(details["function"], job.subject))
        case "claim":
            return {"holds": holds(json.loads(details["fact"]), job.subject)}
        case "thumbnail":
            return {"svg": _thumbnail(job.subject)}
        case "about":
            return _about(catalogue.load(job.subject))


def _record(figure: Figure) -> Answer:
    sighted: dict[str, Sighted] = {}
    for position, value, outcome in dict.fromkeys(figure.canvas.sightings):
        key = position.key().spell()
        entry = sighted.get(key) or Sighted(
            key=key, position=position.spell(), typeset=position.typeset(),
            game=position.game, title=position.title, value=None, outcome=None,
        )  # fmt: skip
        outcome = outcome or (value.outcome if isinstance(value, Value) else None)
        entry["value"] = entry["value"] if value is None else str(value)
        entry["outcome"] = entry["outcome"] if outcome is None else str(outcome)
        sighted[key] = entry
    return {
        "svg": figure.inline,
        "facts": {name.lower(): quote(fact) for name, fact in figure.facts.items()},
        "positions": list(sighted.values()),
        "play": figure.play and figure.play._asdict() | {"files": dict(figure.play.files)},
    }


def _thumbnail(spelling: str) -> str:
    position = parse(spelling)
    with suppress(TooLarge):  # a figure can solve a position that is too large to paint
        canvas = board(position, THUMBNAIL_UNIT)
        check_size(canvas)
        return inline_svg(canvas, position.title, position.typeset())
    return ""


def _about(generator: Generator) -> Answer:
    def default(value: object) -> str | None:
        return None if value is REQUIRED else "none" if value is None else written(value)

    def typed(value: object) -> str:
        if isinstance(value, list | tuple | range):
            return "; ".join(map(typed, value))
        return written(value) if isinstance(value, bool) else str(value)

    return {
        "summary": generator.summary,
        "notes": generator.notes,
        "parameters": [
            {"name": name, "kind": describe(p.kind), "default": default(p.default), "help": p.help}
            for name, p in generator.parameters.items()
        ],
        "examples": [
            {name: typed(value) for name, value in example.items()} for example in generator.examples
        ],
    }
