import pytest

from tests.support.studio import LIFT
from voicebake.domain import Affect, Kind, Turn
from voicebake.engine.chat import ChatFormat
from voicebake.errors import MachineError


def entries(sample):
    return [entry for entry in sample.catalogue.all_entries if not entry.passthrough]


@pytest.mark.parametrize("profile", ["free", "recast"])
def test_every_prompt_keeps_the_rules(sample, profile):
    renderer = sample.recipe.renderer_of(profile)
    withheld = [entry.line.text for entry in sample.catalogue.all_entries if entry.passthrough]
    for entry in entries(sample):
        prompt = str(renderer.render(entry))
        assert prompt.endswith(entry.line.text)
        assert not [text for text in withheld if text in prompt]
        if entry.line.kind is Kind.DIALOGUE:
            assert "Keep every hedge (I think, I heard, might, probably, not sure if)" in prompt
        oath = sample.sources.cultures[entry.npc.culture].oaths[0]
        assert (oath in prompt.lower()) == (entry.line.affect is Affect.HIGH and entry.line.kind is Kind.DIALOGUE)


def test_the_parts_come_in_order(sample):
    entry = next(e for e in entries(sample) if e.tell and e.npc.mood and e.npc.traits and e.names)
    turns = sample.recipe.renderer_of("free").render(entry).turns
    assert turns[0].content.index("no religion") < turns[0].content.index("The culture is")
    places = [
        turns[-1].content.index(part) for part in ("Speaker:", "mood:", "Tone:", "Delivery:", "Keep word", "Line:")
    ]
    assert places == sorted(places)


def test_source_text_is_never_template_source(studio, engine):
    studio.edit("zones/yard.yaml", LIFT, '"Pay {{ 7 * 7 }} {% raw %}."')
    studio.bake()
    assert any(request.turns[-1].content.endswith("Pay {{ 7 * 7 }} {% raw %}.") for request in engine.requests)


def test_templates_are_sandboxed(studio):
    studio.edit("prompts/free.jinja", "You are a game", "{{ setting.__class__.__mro__ }}")
    assert "SecurityError" in studio("bake", code=2).err


class Letters:
    """One token a character, with control tokens in angle brackets."""

    bos_text, eos_text, leading_bos = "<bos>", "<eos>", 1

    def __init__(self, template):
        self.chat_template = template

    def text_tokens(self, text):
        return list(map(ord, text))

    def template_tokens(self, text):
        return self.text_tokens(text.replace("<bos>", "\1").replace("<turn>", "\2"))


EACH_TURN = "{% for m in messages %}CHECK<turn>{{ m.role }}:{{ m.content }}{% endfor %}"


@pytest.mark.parametrize(
    "template",
    [
        "{{ bos_token }}" + EACH_TURN.replace("CHECK", "{{ raise_exception('no') if m.role == 'system' }}"),
        EACH_TURN.replace("CHECK", "{% if m.role == 'system' %}{% continue %}{% endif %}"),
    ],
    ids=["refuses the system turn", "drops it"],
)
def test_without_a_system_role_the_rules_survive_behind_one_bos(template):
    tokens, _ = ChatFormat(Letters(template)).encode([Turn("system", "Rules"), Turn("user", "<turn><bos>")])
    assert "".join(map(chr, tokens)) == "\1\2user:Rules\n\n<turn><bos>"


def test_a_model_without_a_template_is_refused():
    with pytest.raises(MachineError, match="no chat template"):
        ChatFormat(Letters(None))
