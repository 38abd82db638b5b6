"""The review page as one file: its styles, its scripts and its lines."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path

from voicebake.language.text import json_line
from voicebake.pages.render import is_page, render_page

PAGE_ENDINGS = (".html", ".htm")
_TITLE = "Voiced lines: "
_FOLDER = Path(__file__).parent / "review"
_STYLES = ("theme", "layout", "card", "dialogs", "print")
# A page from file:// cannot import, so they are joined into one module. As it loads, each uses only those before it.
_SCRIPTS = (
    *("dom", "words", "facts", "marking", "shelf", "work", "steps", "lines", "queue", "keepers", "files"),
    *("card", "list", "bars", "retakes", "dialogs", "editor", "low_risk", "printing", "actions", "keys", "main"),
)


def review_page(title: str, data: Mapping[str, object], *, is_served: bool = False) -> str:
    script = _joined(_SCRIPTS, "js")
    return render_page(
        "review/page",
        title=_TITLE + title,
        style=_joined(_STYLES, "css"),
        script=script,
        # The page's policy runs this script and no other.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        is_served=is_served,
        # Without "<", no text can end the element that holds it.
        data=json_line({"title": title, "isServed": is_served, **data}).replace("<", "\\u003c"),
    )


def is_review_page(text: str) -> bool:
    return is_page(text, _TITLE)


def _joined(names: tuple[str, ...], extension: str) -> str:
    return "\n".join((_FOLDER / f"{name}.{extension}").read_text("utf-8") for name in names)
