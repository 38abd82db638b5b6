"""The LoRA adapters that teach a model to recast: the one that we ship, and a project's own."""

from dataclasses import replace
from pathlib import Path

from voicebake.models.presets import PRESETS, SERVED, Adapter, Model, file_digest

# The prompt that adapters are trained on. Under any other they would only do harm.
PROFILE = "recast"
LICENCE = "Apache-2.0"

_SHIPPED = Path(__file__).with_name("weights")
_OURS, _OWN = "voice", "own"


def shipped_path(model: Model) -> Path:
    return _SHIPPED / f"{model.preset.model_name if model.preset else model.name}.lora.gguf"


def own_path(model: Model, root: Path) -> Path:
    return root / "adapters" / f"{model.name}.lora.gguf"


def with_adapter(model: Model, profile: str, root: Path | None) -> Model:
    """The model with the project's own adapter, or else ours, if it has one and the profile is theirs."""
    if profile != PROFILE or not model.preset:
        return model
    places = ([(_OWN, own_path(model, root))] if root else []) + [(_OURS, shipped_path(model))]
    for kind, path in places:
        if path.is_file():
            return applied(Adapter(f"{kind}-{file_digest(path)[:12]}", path), model)
    return model


def applied(adapter: Adapter, model: Model) -> Model:
    return replace(model, identity=f"{model.identity}+{adapter.name}", adapter=adapter)


def has_adapter(identity: str) -> bool:
    """Whether a model runs with our adapter or a project's own. Of a served one, only its name can say so."""
    if not identity.startswith(SERVED):
        return adapter_in(identity) is not None
    name, marked, adapter = identity.removeprefix(SERVED).lower().partition("@")
    return adapter.startswith(_OURS) or bool(marked and name in PRESETS and PRESETS[name].is_tunable)


def is_own(name: str) -> bool:
    return name.startswith(_OWN)


def adapter_in(identity: str) -> dict[str, str] | None:
    """The name and licence of the adapter in a model's identity, if it has one."""
    name = identity.rpartition("+")[2]
    if not name.startswith((f"{_OURS}-", f"{_OWN}-")):
        return None
    return {"name": name, "licence": f"the project's own, on top of {LICENCE}" if is_own(name) else LICENCE}
