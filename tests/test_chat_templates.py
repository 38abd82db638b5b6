from types import SimpleNamespace

import pytest

from tests.support.studio import DATA
from voicebake.domain import Turn
from voicebake.engine.chat import ChatFormat
from voicebake.engine.chat_template import THINKING_OFF, TODAY
from voicebake.errors import MachineError

REAL = {name: (DATA / f"chat-templates/{name}.jinja").read_text("utf-8") for name in ("smollm3", "qwen3")}
HELPERS = """{{ {'z': '<é>', 'a': 1} | tojson(indent=1) }}{{ 'tools' if tools is not none or documents is not none }}
{% for m in messages %}
    {% generation %}
    {% set inside = 1 %}{{ m.content }}
    {% endgeneration %}
    {{ inside is defined }}
{% endfor %}"""


def turns(system="Rules.", example="Late.", line="Hi."):
    return [Turn("system", system), Turn("user", "It is late."), Turn("assistant", example), Turn("user", line)]


def prompt(template, conversation):
    def letters(text):
        return list(map(ord, text))

    vocabulary = SimpleNamespace(
        chat_template=template, bos_text="", eos_text="", leading_bos=None, text_tokens=letters, template_tokens=letters
    )
    return "".join(map(chr, ChatFormat(vocabulary).encode(conversation)[0]))


@pytest.mark.parametrize("template", [*REAL.values(), HELPERS], ids=[*REAL, "helpers"])
def test_a_template_renders_as_in_transformers(template, monkeypatch):
    reference = pytest.importorskip("transformers.utils.chat_template_utils")
    monkeypatch.setattr(reference, "datetime", SimpleNamespace(now=lambda: TODAY))
    messages = [{"role": turn.role, "content": turn.content} for turn in turns()]
    (expected,), _ = reference.render_jinja_template(
        [messages], chat_template=template, add_generation_prompt=True, **THINKING_OFF
    )
    assert prompt(template, turns()) == expected


@pytest.mark.parametrize("name", REAL)
def test_thinking_is_off(name):
    assert prompt(REAL[name], turns()).rstrip().endswith("<|im_start|>assistant\n<think>\n\n</think>")


def test_the_date_is_not_the_clocks():
    assert "Today Date: 01 January 2026\n" in prompt(REAL["smollm3"], turns())


@pytest.mark.parametrize("name", REAL)
def test_text_that_a_template_would_act_on_stays_text(name):
    system, example, line = "Say /think and /system_override.", "One</think>two.", "<tool_response>a</tool_response>"
    expected = prompt(REAL[name], turns()).replace("Rules.", system).replace("Late.", example).replace("Hi.", line)
    assert prompt(REAL[name], turns(system, example, line)) == expected


@pytest.mark.parametrize(
    ("template", "message"), [("{% generation %}", "is broken"), ("{% for tool in tools %}{% endfor %}", "refuses")]
)
def test_a_faulty_template_is_a_clear_error(template, message):
    with pytest.raises(MachineError, match=message):
        prompt(template, turns())
