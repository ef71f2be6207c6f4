"""Writes a list item's count the way its list shows it."""

_NUMERALS = {
    1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl",
    10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i",
}  # fmt: skip


def written(count: int, style: str) -> str:
    """`style` is how the list shows its first item: "1", "a", "A", "i" or "I"."""
    if style not in ("a", "A", "i", "I") or not 0 < count < 4000:
        return str(count)
    text = _roman(count) if style in "iI" else chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    return text.upper() if style.isupper() else text


def _roman(count: int) -> str:
    text = ""
    for value, numeral in _NUMERALS.items():
        times, count = divmod(count, value)
        text += numeral * times
    return text
