"""The labels that browsers and word processors count out for list items."""

_ROMAN = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")),
    *((40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)
_LARGEST_SPELT = 3999


def numeral(number: int, style: str) -> str:
    """`number` in the style whose first label is `style`: "1", "a", "A", "i" or "I"."""
    if style not in ("a", "A", "i", "I") or not 0 < number <= _LARGEST_SPELT:
        return str(number)
    if style in "aA":
        rounds, letter = divmod(number - 1, 26)
        return chr(ord(style) + letter) * (rounds + 1)
    label = ""
    for value, digits in _ROMAN:
        times, number = divmod(number, value)
        label += digits * times
    return label.upper() if style == "I" else label


def integer(text: str | None, default: int) -> int:
    """A small number from an attribute, which may hold anything."""
    return int(text) if text and text.isdecimal() and len(text) < 7 else default
