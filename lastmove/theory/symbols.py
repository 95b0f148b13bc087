"""ASCII notation in true symbols, and back again."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

SUPERSCRIPTS, SUBSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
SYMBOLS = {
    "+-": "±", "-": "−", "*": "∗", "^^": "⇑", "vv": "⇓", "^": "↑", "v": "↓",
    "Tiny": "⧾", "Miny": "⧿", "1/2": "½", "1/4": "¼", "3/4": "¾",
}  # fmt: skip
_TOKEN = re.compile(r"(Tiny|Miny)\((\d+)\)|<(\d+)>|Tiny|Miny|\+-|\^\^|vv|v|[a-z]+|\d+(?:/\d+)?|\|+|.")


@lru_cache(maxsize=1024)
def typeset(spelling: str) -> str:
    """A value's ASCII spelling in true symbols."""

    def symbol(token: re.Match[str]) -> str:
        if token[1]:
            return SYMBOLS[token[1]] + "".join(SUBSCRIPTS[int(digit)] for digit in token[2])
        if token[3]:
            return "".join(SUPERSCRIPTS[int(digit)] for digit in token[3])
        if token[0].startswith("|"):
            return f" {token[0]} "
        return ", " if token[0] == "," else SYMBOLS.get(token[0], token[0])

    return _TOKEN.sub(symbol, spelling)


_PLAIN = str.maketrans(
    {symbol: text for text, symbol in SYMBOLS.items() if "/" not in text}
    | dict.fromkeys("–—‐‑", "-") | dict.fromkeys("⋆∗＊", "*") | dict.fromkeys("×✕", "x")
    | dict.fromkeys("∣│｜", "|") | dict.fromkeys("‖∥", "||") | dict.fromkeys("\u200b\ufeff\u00ad\u2060", "")
    | {"⁄": "/", "’": "'", "…": "...", "·": ".", "→": ">", "\r": "\n"}
)  # fmt: skip


def untypeset(text: str) -> str:
    """Text pasted from a page or a word processor, as the ASCII that it stands for."""
    if text.isascii():
        return text

    def fraction(match: re.Match[str]) -> str:
        part = Fraction(unicodedata.normalize("NFKC", match[2]).replace("⁄", "/"))
        return str(int(match[1] or 0) + part)

    text = re.sub(r"(\d{0,100})([¼-¾⅐-⅞])", fraction, text)
    text = re.sub(f"[{SUPERSCRIPTS}]+", r"<\g<0>>", text)
    text = re.sub(f"[{SUBSCRIPTS}]+", r"(\g<0>)", text)
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096, typed=True)
def typeset_number(x: Fraction | int) -> str:
    """A count or a fraction as prose prints it."""
    return f"{int(x):,}".replace("-", "−") if x == int(x) and abs(int(x)) > 9999 else typeset(str(x))


def loosely(text: str) -> str:
    """Words as a game is named in notation, however they were typed: Dawson's Chess is dawsons-chess."""
    return re.sub(r"[ _]+", "-", untypeset(text).strip().lower().replace("'", ""))
