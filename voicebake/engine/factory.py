"""Opens the engine that the options ask for. Nothing imports the inference library before this does."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType

from voicebake.engine.interface import Engine
from voicebake.errors import InputError, MachineError
from voicebake.keys import digest
from voicebake.models.adapters import with_adapter
from voicebake.models.fetch import fetch_model
from voicebake.models.hub import Notify
from voicebake.models.presets import SERVED, Model, file_digest, resolve_model
from voicebake.system import cpu


@dataclass(frozen=True)
class Capacity:
    cells: int
    slots: int
    step_tokens: int
    is_brief: bool = False  # too little work to earn back the seconds that repacking the weights takes


# Each step unpacks every weight once, so long steps are cheap. The cells keep the default model within 2.5 GB.
BAKE_CAPACITY = Capacity(cells=3584, slots=128, step_tokens=128)
BRIEF_CAPACITY = replace(BAKE_CAPACITY, is_brief=True)
BRIEF_LINES = 4


@dataclass(frozen=True)
class EngineOptions:
    model: str | None = None
    threads: int = 1
    gpu_layers: int = 0
    endpoint: str | None = None
    concurrency: int = 4
    timeout: float = 120

    def resolve(self, configured: str, root: Path, profile: str) -> Model:
        """A path on the command line is relative to the working folder, and one in voicebake.toml to the project."""
        name = self.model or configured
        if self.endpoint:
            return Model(name, SERVED + name, Path())
        return with_adapter(resolve_model(name, Path() if self.model else root), profile, root)

    def identity(self, configured: str, root: Path, profile: str) -> str | None:
        """None where the project's model is a file that this machine lacks, which only a bake needs."""
        try:
            return self.resolve(configured, root, profile).identity
        except InputError:
            if self.model:
                raise
            return None


def inference_library() -> ModuleType:
    try:
        from voicebake.engine import backend
    except (ImportError, OSError, RuntimeError) as error:
        raise MachineError(
            f"llama-cpp-python cannot be loaded ({error}); reinstall voicebake, or generate with --endpoint"
        ) from error
    return backend


def ensure_model(model: Model, threads: int, notify: Notify) -> Path:
    """The model's file. The inference library loads only if the model has to be built from its weights."""

    def quantize(source: Path, target: Path, quantization: str) -> None:
        inference_library().quantize(source, target, quantization, threads)

    return fetch_model(model, quantize, notify)


def open_engine(
    model: Model,
    options: EngineOptions,
    notify: Notify,
    prefix_folder: Path | None = None,
    capacity: Capacity = BAKE_CAPACITY,
) -> Engine:
    cpu.lower_priority()
    if options.endpoint:
        from voicebake.engine.endpoint import API_KEY_VARIABLE
        from voicebake.engine.remote import RemoteEngine

        key = os.environ.get(API_KEY_VARIABLE)
        return RemoteEngine(options.endpoint, model.name, key, options.concurrency, options.timeout)

    library = inference_library()

    from voicebake.engine.local import LocalEngine
    from voicebake.engine.prefix_store import PrefixStore

    if options.gpu_layers and not library.supports_gpu():
        notify("This build of llama-cpp-python has no GPU support, so --gpu-layers has no effect.")
    path = ensure_model(model, options.threads, notify)
    backend = library.Backend(path, threads=options.threads, gpu_layers=options.gpu_layers, **vars(capacity))
    try:
        if model.adapter:
            backend.apply_adapter(model.adapter.path)
        identity = digest(file_digest(path), library.LIBRARY_VERSION, model.adapter and model.adapter.name)
        return LocalEngine(backend, PrefixStore(prefix_folder, backend, identity) if prefix_folder else None)
    except BaseException:
        backend.close()
        raise
