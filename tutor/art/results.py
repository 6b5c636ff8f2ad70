"""Results as small tables, for a notebook's cell."""

import re
from collections.abc import Iterable, Sequence
from html import escape

_NUMBER = re.compile(r"[±+−]? ?[\d.,]*%?")


def results_table(caption: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """HTML with plain text in its cells. A column of numbers is set to the right."""
    rows = [[first.replace(" ", "\N{NO-BREAK SPACE}"), *rest] for first, *rest in rows]
    sides = ["right" if all(map(_NUMBER.fullmatch, column)) else "left" for column in zip(*rows, strict=True)]

    def line(tag: str, cells: Sequence[str]) -> str:
        inside = "".join(
            f'<{tag} style="text-align:{side}">{_with_red_suits(escape(cell))}</{tag}>'
            for cell, side in zip(cells, sides, strict=True)
        )
        return f"<tr>{inside}</tr>"

    body = "".join(line("td", row) for row in rows)
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p>{_with_red_suits(escape(caption))}</p>'
        f'<table style="margin-left:0"><thead>{line("th", head)}</thead><tbody>{body}</tbody></table></div>'
    )


def _with_red_suits(html: str) -> str:
    return re.sub("[♥♦]", r'<span style="color:#d93644">\g<0></span>', html)
