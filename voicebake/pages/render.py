"""Fills a page's template. Every value is escaped, and the page's own policy forbids other scripts and all requests."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from voicebake.language.text import printable


def render_page(name: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return printable(environment.get_template(f"{name}.html").render(values))


def is_page(text: str, title_start: str) -> bool:
    """Whether this is a page of ours with such a title."""
    head = text[:1000]
    return head.startswith("<!doctype html>") and "default-src 'none'" in head and f"<title>{title_start}" in head
