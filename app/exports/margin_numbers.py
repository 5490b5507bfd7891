"""The Randnummern of a result line's passage. The command line needs no more of the exports."""

from typing import Any


def cited_margin_numbers(principle: dict[str, Any]) -> str:
    """With "Rn.", since Excel would take a bare "3, 4" for a number or a date."""
    numbers = sorted({source["margin_number"] for source in principle["sources"]} - {None})
    return f"Rn. {', '.join(map(str, numbers))}" if numbers else ""
