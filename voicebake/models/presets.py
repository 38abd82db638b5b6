"""The models known by name, and the identity under which any model's lines are recorded."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs
import xxhash

from voicebake.errors import InputError, MachineError, suggest

SERVED = "served:"  # begins the identity of a model on a server

_DESCRIPTION_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")


@dataclass(frozen=True)
class Preset:
    name: str
    revision: str
    licence: str
    gigabytes: float
    published: tuple[str, str] | None = None  # repository and file of a ready GGUF
    weights: str | None = None  # repository of safetensors that can be converted here
    weight_files: tuple[str, ...] = (*_DESCRIPTION_FILES, "model.safetensors")
    architecture: str = "llama"  # of those weights, by llama.cpp's name
    quantization: str = "Q4_K_M"
    variant_of: str | None = None  # the preset that has the same weights in another quantization

    @property
    def model_name(self) -> str:
        return self.variant_of or self.name

    @property
    def is_tunable(self) -> bool:
        """The trainer starts from unquantized weights, and writes adapters for one architecture."""
        return self.weights is not None and self.architecture == "llama"

    @property
    def identity(self) -> str:
        return f"{self.model_name}@{self.revision[:12]}:{self.quantization}"

    @property
    def path(self) -> Path:
        return model_folder() / f"{self.model_name}-{self.revision[:12]}-{self.quantization}.gguf"


_SMOLLM2_360M = Preset(
    "smollm2-360m",
    "a10cc1512eabd3dde888204e902eca88bddb4951",
    "Apache-2.0",
    0.27,
    weights="HuggingFaceTB/SmolLM2-360M-Instruct",
)
PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "smollm2-1.7b",
            "31b70e2e869a7173562077fd711b654946d38674",
            "Apache-2.0",
            1.06,
            published=("HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF", "smollm2-1.7b-instruct-q4_k_m.gguf"),
            weights="HuggingFaceTB/SmolLM2-1.7B-Instruct",
        ),
        # Its rows are too narrow for Q4_K, and what llama.cpp uses in its place is half as fast as this.
        replace(_SMOLLM2_360M, name="fast", variant_of=_SMOLLM2_360M.name, quantization="IQ4_NL", gigabytes=0.23),
        Preset(
            "smollm3-3b",
            "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
            "Apache-2.0",
            1.92,
            weights="HuggingFaceTB/SmolLM3-3B",
            weight_files=(
                *_DESCRIPTION_FILES,
                "chat_template.jinja",
                "model-00001-of-00002.safetensors",
                "model-00002-of-00002.safetensors",
            ),
            architecture="smollm3",
        ),
        Preset(
            "gemma-2-2b",
            "main",
            "Gemma Terms of Use",
            1.71,
            published=("bartowski/gemma-2-2b-it-GGUF", "gemma-2-2b-it-Q4_K_M.gguf"),
        ),
        Preset(
            "qwen2.5-1.5b",
            "main",
            "Apache-2.0",
            1.12,
            published=("Qwen/Qwen2.5-1.5B-Instruct-GGUF", "qwen2.5-1.5b-instruct-q4_k_m.gguf"),
        ),
        _SMOLLM2_360M,
        Preset(
            "smollm2-135m",
            "12fd25f77366fa6b3b4b768ec3050bf629380bac",
            "Apache-2.0",
            0.11,
            weights="HuggingFaceTB/SmolLM2-135M-Instruct",
        ),
    )
}


@dataclass(frozen=True)
class Adapter:
    name: str
    path: Path


@dataclass(frozen=True)
class Model:
    name: str
    identity: str
    path: Path
    preset: Preset | None = None
    adapter: Adapter | None = None


def model_folder() -> Path:
    return Path(os.environ.get("VOICEBAKE_MODELS") or platformdirs.user_cache_path("voicebake") / "models")


def resolve_model(name: str, relative_to: Path = Path()) -> Model:
    """Reads no weights and downloads nothing."""
    if preset := PRESETS.get(name.lower()):
        return Model(preset.name, preset.identity, preset.path, preset)
    path = relative_to / Path(name).expanduser()
    if path.is_file():
        return Model(path.name, f"gguf:{file_digest(path)}", path)
    if name.lower().endswith(".gguf") or os.sep in name:
        raise InputError(f"there is no model file at {path}; check the path, or name a preset from `voicebake models`")
    raise InputError(f"unknown model '{name}'; give the path of a GGUF file, or {suggest(name, PRESETS)}")


def licence_of(identity: str) -> str:
    preset = PRESETS.get(identity.removeprefix(SERVED).partition("@")[0])
    return preset.licence if preset else "unknown"


def file_digest(path: Path) -> str:
    """Of the size and 128 evenly spaced blocks: other weights differ everywhere, and a gigabyte is slow to hash."""
    size = path.stat().st_size
    hasher = xxhash.xxh3_64(str(size).encode())
    try:
        with path.open("rb") as file:
            for block in range(128):
                file.seek(size * block // 128)
                hasher.update(file.read(1 << 16))
    except OSError as error:
        raise MachineError(f"{path} cannot be read ({error.strerror}); check its permissions") from error
    return hasher.hexdigest()
