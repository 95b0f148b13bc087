"""What computed spans say, and whether an author's claim about one holds."""

import re
from enum import Enum
from fractions import Fraction
from typing import Any

from lastmove.drawing.text import written
from lastmove.rules.notation import parse
from lastmove.theory.analysis import FIELDS, Analysis
from lastmove.theory.errors import InputError, suggestion
from lastmove.theory.game import Convention, Position
from lastmove.theory.loopy_grundy import Infinite
from lastmove.theory.sides import Sided
from lastmove.theory.solver import grundy
from lastmove.theory.stoppers import Stopper
from lastmove.theory.symbols import untypeset
from lastmove.theory.values import Value

from .parameters import convert

_KINDS = {Enum: "text", bool: "truth", int | Fraction: "number", Position: "position"}


def evaluate(function: str, text: str) -> object:
    """The meaning of `function(text)` in a span."""
    functions = (*FIELDS, "show", "grundy")
    if function not in functions:
        advice = f"{suggestion(function, functions)} For plain code, start it with \\=."
        raise InputError(f"There is no function called '{function}'.{advice}")
    position = parse(text)
    if function == "show":
        return position
    if function == "grundy" and position.convention is not Convention.LOOPY:
        return grundy(position)
    return Analysis(position).field("loopy_grundy" if function == "grundy" else function)


def quote(thing: object) -> dict[str, Any]:
    """A fact as plain data: how it prints, and enough to compare it with a claim."""
    if isinstance(thing, set | frozenset):
        raise TypeError("a set has no order to print in; give a sorted list as the fact")
    if isinstance(thing, list | tuple | range):
        return {"text": written(thing), "kind": "list", "plain": [quote(item) for item in thing]}
    kind = next((name for types, name in _KINDS.items() if isinstance(thing, types)), "text")
    if isinstance(thing, Infinite):
        return {"text": thing.typeset(), "kind": "infinite", "plain": str(thing)}
    if isinstance(thing, Value | Stopper | Sided):
        kind = "value"
    return {"text": written(thing), "kind": kind, "plain": written(thing) if kind == "text" else str(thing)}


def holds(fact: dict[str, Any], claim: str) -> bool:
    """Whether the claim is the quoted fact, however either is spelt."""
    match fact["kind"]:
        case _ if _bare(claim) == _bare(fact["text"]):
            return True
        case "value":
            return _equal(parse(claim), parse(fact["plain"]))
        case "infinite":
            return "".join(claim.split()) == str(fact["plain"])
        case "position":
            return parse(claim) == parse(fact["plain"]) or _same_value(claim, fact["plain"])
        case "number":
            return bool(convert(claim, Fraction) == Fraction(fact["plain"]))
        case "truth":
            return str(convert(claim, bool)) == str(fact["plain"])
        case "list":
            items = re.split(r";" if ";" in claim else r",(?![^{(]*[})])| and ", claim)
            return len(items) == len(fact["plain"]) and all(map(holds, fact["plain"], items))
    return False


def _same_value(claim: str, position: str) -> bool:
    """Bare values are compared by worth, but a board only equals itself."""
    both_bare = parse(claim).game == parse(position).game == "value"
    return both_bare and _equal(parse(claim), parse(position))


def _equal(first: Position, second: Position) -> bool:
    worth = Analysis(first).value
    return worth is not None and worth == Analysis(second).value


def _bare(text: str) -> str:
    return " ".join(untypeset(text).split())
