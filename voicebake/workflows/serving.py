"""`models adapter`: the adapter that a bake would apply, in the form that a server loads."""

from pathlib import Path

from voicebake.engine.factory import ensure_model
from voicebake.errors import InputError
from voicebake.models import adapters
from voicebake.models.hub import Notify
from voicebake.models.presets import PRESETS, Model, resolve_model


def adapter_to_serve(model: Model, root: Path | None, peft: Path | None, threads: int, notify: Notify) -> Path:
    """Its GGUF file, or else the folder `peft`, with the adapter written in it."""
    if not (model.preset and (adapter := adapters.with_adapter(model, adapters.PROFILE, root).adapter)):
        tuned = [name for name in PRESETS if adapters.shipped_path(resolve_model(name)).is_file()]
        raise InputError(f"{model.name} has no adapter; name a model that has one: {', '.join(tuned)}")
    if not peft:
        return adapter.path

    from voicebake.tuning.peft_folder import refuse_unless_empty, write_peft

    refuse_unless_empty(peft)
    write_peft(peft, adapter.path, ensure_model(model, threads, notify), model.preset.weights)
    return peft
