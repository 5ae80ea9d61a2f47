"""How `upkeep rules` and `upkeep missed` print their pages."""

from typing import Any

from .common import Output


def show(out: Output, page: dict[str, Any]) -> None:
    if out.json:
        out.emit(page)
        return
    out.heading(page["title"])
    for section in page["sections"]:
        out.line()
        out.line((section["title"], "strong"))
        for paragraph in section["paragraphs"]:
            out.paragraph(paragraph, indent=2, lead="- ")
        for name in section["examples"]:
            out.line("    ", (f"$ upkeep examples {name}", "faint"))
