"""Renders a GGUF's chat template as transformers does, with thinking off."""

import json
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NoReturn

from jinja2 import TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from voicebake.domain import Turn
from voicebake.errors import MachineError

# The real date would change every prompt, and strand every saved prefix, at midnight.
TODAY = datetime(2026, 1, 1)
# Each family of models has its own name for the switch.
THINKING_OFF = {"enable_thinking": False, "thinking": False, "thinking_budget": 0}


class _Generation(Extension):
    """`{% generation %}` marks the assistant's text for training, and changes nothing in it."""

    tags = {"generation"}

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        return nodes.Scope(parser.parse_statements(("name:endgeneration",), drop_needle=True), lineno=line)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


class ChatTemplate:
    def __init__(self, source: str | None, bos_text: str, eos_text: str) -> None:
        if not source:
            raise MachineError("this model has no chat template; use the GGUF of an instruction-tuned model")
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=[loopcontrols, _Generation]
        )
        # Jinja's own filter escapes for HTML and sorts keys.
        environment.filters["tojson"] = partial(json.dumps, ensure_ascii=False)
        names = {
            "bos_token": bos_text,
            "eos_token": eos_text,
            "add_generation_prompt": True,
            "tools": None,
            "documents": None,
            "raise_exception": _refuse,
            "strftime_now": TODAY.strftime,
        }
        try:
            self._template = environment.from_string(source, names | THINKING_OFF)
        except TemplateError as error:
            raise MachineError(f"this model's chat template is broken ({error}); use another GGUF") from error

    def render(self, turns: Sequence[Turn]) -> str | None:
        """None if the template refuses these turns."""
        try:
            return self._template.render(messages=[{"role": turn.role, "content": turn.content} for turn in turns])
        # A template is a stranger's program, and Jinja lets its mistakes through as Python's own errors.
        except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError):
            return None
