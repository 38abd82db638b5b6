import numpy as np
import pytest

from tests.support.studio import LIFT, SECRET
from voicebake.errors import MachineError
from voicebake.tuning.lessons import conversations
from voicebake.tuning.lora_file import Dimensions, Lora, read_lora, write_lora
from voicebake.workflows.tune import lessons_of


def test_lessons_are_approved_lines_and_examples_and_never_a_secret(baked):
    baked("approve", baked.key(LIFT), "--by", "Test")
    voiced = baked.line(LIFT)["voiced"]
    baked.edit("cultures/van-maanens-star.yaml", "The canteen is open until ten.", SECRET)
    project = baked.project()
    lessons = lessons_of(project)
    assert [lesson.voiced for lesson in lessons if lesson.entry.zone.id == "yard"] == [voiced]
    assert "Seal's broken? Crate gets turned down." in {lesson.voiced for lesson in lessons}
    assert SECRET not in str(conversations(lessons, project.recipe.renderer, 0))


def test_an_adapter_reads_back_as_it_was_written(tmp_path):
    names = [
        f"model.layers.1.self_attn.{module}.lora_{side}.weight" for module in ("q_proj", "v_proj") for side in "AB"
    ]
    matrices = {name: np.arange(64, dtype=np.float32).reshape(16, 4) + index for index, name in enumerate(names)}
    layout = Dimensions(2, {"q_proj": 2})
    write_lora(tmp_path / "a.gguf", Lora(matrices, 8), layout)
    assert all(
        (matrices[name] == matrix).all() for name, matrix in read_lora(tmp_path / "a.gguf", names, layout).items()
    )


def test_eight_bit_layers_give_the_products_and_gradients_of_float_ones():
    torch = pytest.importorskip("torch")
    if not torch.cpu.get_capabilities().get("avx2"):
        pytest.skip("this CPU trains in floats")
    from voicebake.tuning import eight_bit

    torch.manual_seed(0)
    layer, inputs = torch.nn.Linear(128, 192, bias=False).requires_grad_(False), torch.randn(2, 9, 128)
    inputs[..., 5] *= 500
    inputs[0, 3] = 0
    layer.weight[:, 5] = 0

    def product_and_gradient():
        product = layer(inputs.requires_grad_())
        return product, torch.autograd.grad(product.square().sum(), inputs)[0]

    exact = product_and_gradient()
    eight_bit.quantize(layer, passes_gradients=True)
    for rough, fine in zip(product_and_gradient(), exact, strict=True):
        assert (rough - fine).norm() < 0.03 * fine.norm()


def test_tuning_says_what_it_cannot_do(studio):
    assert "smollm2-1.7b" in studio("tune", "--model", "gemma-2-2b", code=2).err
    studio.edit("voicebake.toml", 'profile = "recast"', 'profile = "free"')
    assert 'profile = "recast"' in studio("tune", code=2).err


@pytest.mark.model
def test_tuning_resumes_and_the_next_bake_uses_its_adapter(real_studio, small_model, monkeypatch):
    trainer = pytest.importorskip("voicebake.tuning.trainer", reason="run `make install-tuning`").Trainer
    train = trainer.train

    def interrupted(*arguments):
        yield next(train(*arguments))
        raise MachineError("the power failed")

    with monkeypatch.context() as patch:
        patch.setattr(trainer, "train", interrupted)
        real_studio("tune", code=3)
    (report,) = real_studio("tune", "--json").json
    assert report["resumed_at"] == 1
    assert report["surprise_after"] < report["surprise_before"]
    assert (real_studio.root / report["adapter"]).is_file()
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    real_studio.bake("--only", "dialogue", "--limit", "1")
    (line,) = (line for line in real_studio.lines() if line["state"] in ("pending", "failed"))
    shown = real_studio("show", line["key"]).out
    assert "+own-" in shown
    assert ", recast: " in shown
