"""Opens the engine that the options ask for. Nothing imports the inference library before this does."""

import os
import platform
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from voicebake.engine import amx
from voicebake.engine.interface import Engine
from voicebake.errors import InputError, MachineError
from voicebake.keys import digest
from voicebake.models.adapters import with_adapter
from voicebake.models.fetch import fetch_model
from voicebake.models.hub import Notify
from voicebake.models.presets import SERVED, Model, file_digest, resolve_model
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.engine.backend import Backend

EVERY_LAYER = -1


@dataclass(frozen=True)
class Capacity:
    cells: int
    slots: int
    step_tokens: int
    is_brief: bool = False  # too little work to earn back the seconds that repacking the weights takes


# The cells keep the default model within 2.5 GB.
BAKE_CAPACITY = Capacity(cells=3584, slots=128, step_tokens=128)
BRIEF_CAPACITY = replace(BAKE_CAPACITY, is_brief=True)
BRIEF_LINES = 4


@dataclass(frozen=True)
class EngineOptions:
    model: str | None = None
    threads: int = 1
    gpu_layers: int = EVERY_LAYER
    endpoint: str | None = None
    concurrency: int = 4
    timeout: float = 120

    def resolve(self, configured: str, root: Path, profile: str) -> Model:
        """The model to run. A path given as a flag starts from the working folder, and a configured one from `root`."""
        name = self.model or configured
        if self.endpoint:
            return Model(name, SERVED + name, Path())
        return with_adapter(resolve_model(name, Path() if self.model else root), profile, root)

    def identity(self, configured: str, root: Path, profile: str) -> str | None:
        """The model's identity, or None where the project names a file that this machine lacks."""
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
        from voicebake.engine.remote import RemoteEngine
        from voicebake.engine.server_errors import API_KEY_VARIABLE

        key = os.environ.get(API_KEY_VARIABLE)
        return RemoteEngine(options.endpoint, model.name, key, options.concurrency, options.timeout, notify)

    library = inference_library()

    from voicebake.engine.local import LocalEngine
    from voicebake.engine.prefix_store import PrefixStore

    path = ensure_model(model, options.threads, notify)
    backend = _load(library, path, options, capacity, notify)
    try:
        if model.adapter:
            backend.apply_adapter(model.adapter.path)
        identity = digest(file_digest(path), library.LIBRARY_VERSION, model.adapter and model.adapter.name)
        return LocalEngine(backend, PrefixStore(prefix_folder, backend, identity) if prefix_folder else None)
    except BaseException:
        backend.close()
        raise


def is_gpu_opt_in() -> bool:
    """Whether a GPU is used only when asked for. On an Intel Mac's, Metal is known to write garbage."""
    return (platform.system(), platform.machine()) == ("Darwin", "x86_64")


def _load(library: ModuleType, path: Path, options: EngineOptions, capacity: Capacity, notify: Notify) -> "Backend":
    """The model on the GPU if there is one that takes it, and otherwise on the CPU."""

    def load(gpu_layers: int) -> "Backend":
        may_repack = not capacity.is_brief and gpu_layers != EVERY_LAYER
        if may_repack and "AMX_INT8 = 1" in library.system_info() and not amx.works(path, library.LIBRARY_FILE):
            notify("This build of llama-cpp-python fails with AMX, so the model runs without it.")
            may_repack = False
        sizes = {"cells": capacity.cells, "slots": capacity.slots, "step_tokens": capacity.step_tokens}
        backend: Backend = library.Backend(
            path, threads=options.threads, gpu_layers=gpu_layers, may_repack=may_repack, **sizes
        )
        return backend

    is_asked_for = options.gpu_layers > 0
    wants_a_gpu = is_asked_for or (options.gpu_layers == EVERY_LAYER and not is_gpu_opt_in())
    if wants_a_gpu and (gpus := library.gpus()):
        try:
            return load(options.gpu_layers)
        except MachineError as error:
            notify(f"The model could not be loaded on {', '.join(gpus)}, so the CPU is tried: {error}")
    elif is_asked_for:
        notify("This build of llama-cpp-python finds no GPU, so --gpu-layers has no effect.")
    return load(0)
