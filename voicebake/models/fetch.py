"""Gets a preset's GGUF onto this machine."""

from collections.abc import Callable
from pathlib import Path

from voicebake.errors import MachineError
from voicebake.models.hub import DownloadError, Notify, download, locked_scratch_folder
from voicebake.models.presets import Model, Preset
from voicebake.system.files import replacing

Quantize = Callable[[Path, Path, str], None]  # source, target and the name of a quantization


def fetch_model(model: Model, quantize: Quantize, notify: Notify) -> Path:
    """The model's file. It uses the network only if the file is not there."""
    if model.preset and not model.path.exists():
        with locked_scratch_folder(model.path, notify) as folder:
            if not model.path.exists():
                _fetch(model.preset, folder, quantize, notify)
    return model.path


def _fetch(preset: Preset, folder: Path, quantize: Quantize, notify: Notify) -> None:
    if preset.published:
        notify(f"Downloading {preset.name} ({preset.gigabytes} GB, {preset.licence}) to {preset.path.parent}")
        try:
            download(*preset.published, preset.revision, folder).replace(preset.path)
        except DownloadError as error:
            raise MachineError(f"{error}, or pass --model with the path of a copy") from error
        return
    _download_weights(preset, folder, notify)

    from voicebake.models.convert import convert_smollm

    notify(f"Converting {preset.name} to {preset.quantization}; this happens once")
    unquantized = folder / "f16.gguf"
    convert_smollm(folder, unquantized, preset.model_name)
    with replacing(preset.path) as draft:
        quantize(unquantized, draft, preset.quantization)


def fetch_weights(preset: Preset, notify: Notify) -> Path:
    """The publisher's unquantized files, which tuning needs."""
    target = preset.path.with_name(f"{preset.model_name}-{preset.revision[:12]}-weights")
    if not target.exists():
        with locked_scratch_folder(target, notify) as folder:
            if not target.exists():
                _download_weights(preset, folder / "weights", notify).rename(target)
    return target


def _download_weights(preset: Preset, folder: Path, notify: Notify) -> Path:
    assert preset.weights
    notify(f"Downloading {preset.weights} ({preset.licence})")
    for file in preset.weight_files:
        download(preset.weights, file, preset.revision, folder)
    return folder
